// Drawing what the table has been asked, while the answer is on its way.

import { reasonOf } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { h, redraw } from "../kit/dom.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {QuickRoom} from "./sitting.js" */

/**
 * The question is put when its answer is first drawn.
 * @param {QuickRoom} room @param {string} question @param {number} [game]
 * @returns {(show: (answer: any) => Child) => Child}
 */
export function answerTo(room, question, game) {
  /** @type {{answer?: unknown, trouble?: string} | null} */
  let state = null;
  return (show) => {
    if (!state) {
      state = {};
      room
        .ask(question, game)
        .then(
          (answer) => (state = { answer }),
          (error) => (state = { trouble: reasonOf(error) }),
        )
        .then(redraw);
    }
    if (state.answer) return show(state.answer);
    if (!state.trouble) return h("p.row.soft", { role: "status" }, h("i.spinner"), "One moment…");
    return [h("p", { role: "alert" }, state.trouble), button("Try again", () => (state = null))];
  };
}

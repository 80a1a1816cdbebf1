// Stepping through a finished game, with every hand face up.

import { face } from "../../football/quick-cards.js";
import { seatColor } from "../../kit/colors.js";
import { button, iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import * as kicking from "../kicking/kicking.js";
import { seatName } from "../sitting.js";
import { piles } from "../table/piles.js";
import { pitch } from "../table/pitch.js";
import { bug } from "../table/scoreboard.js";

/** @import {Frame} from "../protocol.js" */
/** @import {QuickRoom} from "../sitting.js" */

/** @param {Frame} frame */
const scores = ({ scene }) =>
  scene.lines.some(({ event }) => event.type === "played" && event.play.points);

/** @param {QuickRoom} room @param {Frame[]} frames @param {{move: number}} at How many moves have been made. */
export function replay(room, frames, at) {
  const place = frames.filter(({ move }) => move <= at.move).length - 1;
  const last = frames.length - 1;
  const { scene, hands } = frames[place];
  /** @param {number} to */
  const go = (to) => (at.move = frames[Math.max(0, Math.min(last, to))].move);
  const nextScore = frames.findIndex((frame, index) => index > place && scores(frame));
  const handRows = hands.map((cards, seat) =>
    h(
      "li",
      { style: { color: seatColor(seat % 2) } },
      h("b.clip", null, seatName(room, seat)),
      h(
        "div",
        null,
        cards.map((card) => face(card)),
      ),
    ),
  );
  return h(
    ".qc-replay",
    null,
    h(
      "div",
      null,
      bug({ room, scene }),
      pitch({ room, scene, kicking }, innerWidth > 600 ? 36 : 44),
    ),
    h(".row", null, piles(scene), h("ul.qc-hands", null, handRows)),
    h("p", { role: "status" }, scene.lines.map(({ text }) => text).join(" ")),
    h(
      ".row.qc-transport",
      null,
      iconButton("back", "Previous move", () => go(place - 1), { class: "square" }),
      h("input", {
        type: "range",
        "aria-label": "Move",
        max: last,
        value: place,
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => go(target.valueAsNumber),
      }),
      iconButton("next", "Next move", () => go(place + 1), { class: "square" }),
      button("Score", () => go(nextScore < 0 ? last : nextScore), {
        icon: "skip",
        "aria-label": "Next score",
      }),
    ),
  );
}

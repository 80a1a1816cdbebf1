// The deck and the pile.

import { cardBack } from "../../football/card.js";
import { face, nameOf } from "../../football/quick-cards.js";
import { tappable } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { offer } from "./hint.js";

/** @import {Scene} from "../protocol.js" */
/** @import {Sitting} from "../sitting.js" */

/** @param {Scene} scene @param {Sitting} [sitting] Without one, they are only to look at. */
export function piles({ top, deck_left, pile_size }, sitting) {
  /** @param {"deck" | "pile"} source @param {string} label @param {import("../../kit/dom.js").Child} card */
  const stack = (source, label, card) => {
    const pick = /** @type {const} */ ({ type: "pick", source });
    const props = { "data-pile": source, "aria-label": label };
    const inside = [card, h("small", null, source)];
    if (!sitting?.hand) return h("div", { ...props, role: "img" }, inside);
    const why = !sitting.may(pick) && sitting.hand[`why_not_${source}`];
    const tap = tappable(() => sitting.choose(pick), why);
    return h("button", { ...props, ...tap, ...offer(sitting, pick) }, inside);
  };
  return h(
    ".qc-piles",
    null,
    stack("deck", `Deck: ${deck_left} left`, cardBack({ count: deck_left })),
    stack(
      "pile",
      `Pile: ${top ? nameOf(top) : "empty"}`,
      top ? face(top, { class: { pile: pile_size > 2 } }) : cardBack({ count: 0 }),
    ),
  );
}

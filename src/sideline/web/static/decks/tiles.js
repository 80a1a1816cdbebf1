// The parts that the deck's sheets share.

import { cardBack } from "../football/card.js";
import { iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { LOOKS } from "./games.js";

/** @import {Child, Props} from "../kit/dom.js" */
/** @import {GameName} from "../protocol.js" */
/** @import {Field} from "./protocol.js" */

/** A card as it is dealt, or face down if too much of it is wrong. @param {GameName} game @param {unknown} card */
export const drawn = (game, card) =>
  h("span.deck-face", { "aria-hidden": true }, card ? LOOKS[game].draw(card) : cardBack());

/** A card's name and text. @param {Child} name @param {{text?: string} | null | undefined} card */
export const caption = (name, card) =>
  h("span.deck-words", null, h("b", null, name), card?.text && h("small", null, card.text));

/** @param {string} reason @param {Props} [props] */
export const mistake = (reason, props) => h("p.deck-mistake", props, icon("flag"), reason);

/** Advice, which does not stop a deck from being played. @param {string} text */
export const note = (text) => h("p.deck-note", null, icon("help"), text);

export const waiting = () => h("p.row.soft", { role: "status" }, h("i.spinner"), "One moment…");

/**
 * A number to type, or to count up and down.
 * @param {Field} field @param {string} label @param {string} value
 * @param {(value: string) => unknown} onchange @param {Props} [props]
 */
export function stepper({ least, most, step }, label, value, onchange, props) {
  /** @param {1 | -1} way */
  const move = (way) => () => {
    const from = (Number.parseInt(value) || 0) / step;
    const to = (way > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1) * step;
    onchange(String(Math.max(least, Math.min(most ?? to, to))));
  };
  const repeats = { class: "square", "data-repeats": true };
  return h(
    ".deck-stepper",
    null,
    iconButton("minus", `${label}: fewer`, move(-1), repeats),
    h("input", {
      value,
      "aria-label": label,
      inputmode: "numeric",
      autocomplete: "off",
      onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
      oninput: typed(onchange),
      ...props,
    }),
    iconButton("plus", `${label}: more`, move(1), repeats),
  );
}

/** @param {(text: string) => unknown} use */
export const typed =
  (use) =>
  (/** @type {{target: HTMLInputElement}} */ { target }) =>
    // Half of an emoji is not text that the server can read.
    use(target.value.replace(/\p{Surrogate}/gu, ""));

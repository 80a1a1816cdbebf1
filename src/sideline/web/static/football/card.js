import { tappable } from "../kit/controls.js";
import { h } from "../kit/dom.js";

/** @import {Child, Props} from "../kit/dom.js" */

/** @param {string} text */
const longestWord = (text) => Math.max(...text.split(/[ -]/).map((word) => word.length));

/**
 * A card, face up. It is `--card` wide (6rem unless a parent says), and all on it scales to that.
 * @param {Props & {
 *   title: string, art?: Child, text?: Child, corner?: Child, color?: string,
 *   onclick?: (event: MouseEvent) => unknown, why?: string | null | false, selected?: boolean,
 * }} card `why` says why it cannot be played. `color` must be light: dark text goes on it.
 */
export function card({ title, art, text, corner, color, onclick, why, selected, ...props }) {
  const pressable = onclick || why;
  return h(
    pressable ? "button.card" : "span.card",
    {
      ...(pressable ? { ...tappable(onclick, why), "aria-pressed": selected } : {}),
      ...props,
      style: { "--tint": color, ...props.style },
    },
    h(
      "span.card-face",
      null,
      h("b.card-title", { style: { "--letters": longestWord(title) } }, title),
      h("span.card-art", { "aria-hidden": true }, art),
      text && h("span.card-text", null, text),
      corner != null && h("span.card-corner", null, corner),
    ),
  );
}

/**
 * A card face down, or with `count` a pile of them.
 * @param {Props & {label?: string, count?: number, color?: string, onclick?: (event: MouseEvent) => unknown}} [pile]
 */
export function cardBack({ label, count, color, onclick, ...props } = {}) {
  const state = count === 0 ? ".empty" : (count ?? 0) > 1 ? ".pile" : "";
  return h(
    `${onclick ? "button" : "span"}.card.back${state}`,
    { ...(onclick ? tappable(onclick) : {}), ...props, style: { "--tint": color, ...props.style } },
    h(
      "span.card-face",
      null,
      count != null && h("b", null, count),
      label && h("small", null, label),
    ),
  );
}

/**
 * Chalkboard art for a card, on a 48 by 48 grid.
 * @param {string} chalk A path in white.
 * @param {string} [accent] A path in the card's colour.
 */
export function chalkArt(chalk, accent) {
  return h(
    "svg.chalk",
    { viewBox: "0 0 48 48" },
    h("path", { d: chalk }),
    accent && h("path.accent", { d: accent }),
  );
}

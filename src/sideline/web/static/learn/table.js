// What the games borrow from Learning Mode. Everything opens as a sheet over the table.

import { picture } from "../football/player.js";
import { reasonOf } from "../kit/api.js";
import { loadStyles, redraw } from "../kit/dom.js";
import { toast } from "../kit/notices.js";
import { explained, findTerm, showGlossary, showTerm } from "./handbook/glossary.js";
import { showHowToPlay } from "./handbook/howto.js";
import { findPosition, showPosition } from "./handbook/positions.js";
import { loadHandbook } from "./library.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {Handbook} from "./protocol.js" */

await loadStyles("/static/learn/diagrams/diagrams.css");

export { picture as positionArt };

const RETRY_MS = 10_000;
/** @type {Handbook | null} */
let loaded = null;
let nextTry = 0;

/** @param {(handbook: Handbook) => unknown} use */
async function withHandbook(use) {
  await loadHandbook().then(use, (error) => toast(reasonOf(error), "error"));
}

/** @param {string} id */
export function openPosition(id) {
  return withHandbook((handbook) => {
    const position = findPosition(handbook, id);
    if (position) showPosition(handbook, position);
  });
}

/** One term, or without one the whole glossary. @param {string} [word] */
export function openGlossary(word = "") {
  return withHandbook((handbook) => {
    const term = findTerm(handbook, word);
    if (term) showTerm(handbook, term);
    else showGlossary(handbook);
  });
}

/** @param {string} game "snap-decisions" or "quick-count". */
export async function openHowToPlay(game) {
  showHowToPlay(game);
}

/** A text with its football terms as buttons. It is plain until the glossary has come. @param {string} text @returns {Child} */
export function withTerms(text) {
  if (loaded) return explained(loaded, text);
  if (Date.now() >= nextTry) {
    nextTry = Date.now() + RETRY_MS;
    loadHandbook().then(
      (handbook) => ((loaded = handbook), redraw()),
      () => {},
    );
  }
  return text;
}

// News of the cards. It takes the prompt's place, and only once the football has had its moment.

import { redraw } from "../../kit/dom.js";

/** @import {Scene} from "../scene.js" */

const RESULT_ALONE = 2500;
const MOST_WAITING = 3;

let quiet = false;
let quietTimer = 0;
/** The first is being read, or is next. @type {{text: string, timer?: number}[]} */
let waiting = [];

/** Leave a result by itself for a moment. */
export function holdNews() {
  quiet = true;
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => ((quiet = false), redraw()), RESULT_ALONE);
  redraw();
}

/** @param {Scene} scene */
export const cardsTurn = ({ football }) => !quiet && football.stage !== "in_air";

/** @param {string} text */
export function addNews(text) {
  waiting = [...waiting, { text }].slice(-MOST_WAITING);
  redraw();
}

export const clearNews = () => void (waiting = []);

/** What to show now. News that the football interrupts is shown again. @param {Scene} scene */
export function news(scene) {
  const [first] = waiting;
  if (!first) return null;
  if (!cardsTurn(scene)) return void (first.timer = void clearTimeout(first.timer));
  const read = () => ((waiting = waiting.filter((other) => other !== first)), redraw());
  first.timer ??= setTimeout(read, 2000 + 40 * first.text.length);
  return first.text;
}

// After a game: the race, how well everyone called it, and each play again.

import { choices } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";
import { accuracy, highlights } from "./calls.js";
import { race } from "./race.js";
import { playCard, stepper } from "./steps.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Listing, Recap} from "../protocol.js" */
/**
 * @typedef {{names: string[], recap: Recap, listing?: Listing | null}} Answer
 * @typedef {Answer & {shown: number[], at: number, tab: string}} Story
 *   `shown` is the sides that there is room for, best first. `at` counts the plays made so far.
 */

await loadStyles("/static/snap/recap/recap.css");

const MOST_SHOWN = 4;
const TABS = /** @type {const} */ ([
  ["race", "The race"],
  ["calls", "Calls"],
  ["plays", "Replay"],
]);

/** @type {WeakMap<Answer, Story>} */
const stories = new WeakMap();

/** @param {Answer} answer @param {number | null} side @returns {Story} */
function storyOf(answer, side) {
  const { race: scores, frames } = answer.recap;
  const ranked = scores
    .map((_, each) => each)
    .sort((a, b) => scores[b][frames.length] - scores[a][frames.length]);
  const shown = ranked.slice(0, MOST_SHOWN);
  if (side !== null && ranked.includes(side) && !shown.includes(side)) shown[MOST_SHOWN - 1] = side;
  return { ...answer, shown, at: frames.length, tab: "race" };
}

const nothing = () =>
  h("p.soft.center", null, "No play was ruled in this game, so there is nothing to look back on.");

/** One above the other, or side by side on a phone held sideways. @param {Child} chart @param {Child} words */
const split = (chart, words) => h(".recap-split", null, h("div", null, chart), words);

/** The recap as a sheet, for a phone. @param {Answer} answer @param {number | null} side The viewer's own. */
export function openRecap(answer, side) {
  const story = storyOf(answer, side);
  /** @param {string} tab */
  const turn = (tab) =>
    Object.assign(story, { tab, at: tab === "plays" ? 1 : story.recap.frames.length });
  openSheet(
    "Recap",
    () =>
      story.recap.frames.length
        ? h(
            ".recap.recap-sheet",
            null,
            choices("Recap", TABS, story.tab, turn),
            story.tab === "race" && split(race(story, 340, 200), highlights(story)),
            story.tab === "calls" && accuracy(story),
            story.tab === "plays" &&
              split([race(story, 340, 120), stepper(story)], playCard(story, true)),
          )
        : nothing(),
    { lasting: true },
  );
}

/** The whole recap at once, for the board. @param {Answer} answer The same object on every draw. @param {number | null} side @returns {Child} */
export function recapPanel(answer, side) {
  const story = stories.get(answer) ?? storyOf(answer, side);
  stories.set(answer, story);
  if (!story.recap.frames.length) return nothing();
  return h(
    ".recap.recap-board",
    null,
    h(
      "section.panel",
      null,
      h(".row", null, h("h2", null, "The race"), stepper(story)),
      race(story, 560, 165),
      playCard(story, false),
    ),
    h("section.panel", null, h("h2", null, "Against the coach"), accuracy(story)),
    h("section.panel", null, h("h2", null, "Highlights"), highlights(story)),
  );
}

// One real play to rule or to call: the picture, the calls, and then the verdict.

import { CALLS } from "../../football/snap-cards.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { broadcast } from "../diagrams/broadcast.js";
import { DEFENSE_CALLS, likeliest, oddsBars, OFFENSE_CALLS } from "../diagrams/odds.js";
import { verdict } from "../frame.js";
import { explained } from "../handbook/glossary.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Drill, Exercise, Handbook} from "../protocol.js" */
/** @typedef {{offense?: string, defense?: string}} Calls */
/** @typedef {{exercise: Exercise, calls: Calls, result?: ReturnType<typeof judge>}} Attempt */

/** @type {Record<string, string>} */
const HINTS = {
  ...Object.fromEntries(Object.entries(CALLS).map(([call, { text }]) => [call, text])),
  neither: "A sack",
};
/** @type {Record<string, string>} */
const FORMATIONS = {
  under_center: "The quarterback is under center.",
  shotgun: "The quarterback is in the shotgun.",
  pistol: "The quarterback is in the pistol.",
  wildcat: "They are in the wildcat.",
};

/**
 * A wrong prediction counts as a miss only if the coach would not have made it either.
 * @param {Drill} drill @param {Exercise} exercise @param {Calls} calls
 */
export function judge(drill, exercise, calls) {
  const halves = [
    {
      made: calls.offense,
      truth: exercise.offense ?? (drill === "rule" ? "neither" : null),
      among: OFFENSE_CALLS,
    },
    { made: calls.defense, truth: exercise.defense, among: DEFENSE_CALLS },
  ].filter(({ truth }) => truth);
  const wrong = halves.filter(({ made, truth }) => made !== truth);
  const missed = wrong.some(
    ({ made, among }) => drill === "rule" || made !== likeliest(exercise.odds, among),
  );
  const right = wrong.length === 0;
  const half = wrong.length < halves.length;
  const title = right
    ? "Right"
    : half
      ? "Half right"
      : missed
        ? "Not this time"
        : "Sound call, bad luck";
  return { right, missed, title, close: half || !missed };
}

/** @param {Drill} drill @param {Attempt} attempt @param {() => unknown} submit */
export const submitButton = (drill, { calls }, submit) =>
  button(drill === "rule" ? "Check" : "Snap", submit, {
    class: "primary big grow",
    why: !(calls.offense && calls.defense) && "Pick one from each row first.",
  });

/** @param {Handbook} handbook @param {Drill} drill @param {Attempt} attempt @param {Child} chip */
export function exerciseView(handbook, drill, { exercise, calls, result }, chip) {
  const { situation, listing } = exercise;
  /** @param {keyof Calls} half @param {string[]} options */
  const row = (half, options) =>
    h(
      `.drill-calls.${half}-calls`,
      { role: "group", "aria-label": `The ${half}` },
      options.map((call) =>
        button([h("b", null, call), h("small", null, HINTS[call])], () => (calls[half] = call), {
          "aria-pressed": calls[half] === call,
        }),
      ),
    );
  const setting = `${exercise.down}. ${FORMATIONS[situation.formation ?? ""] ?? ""}`;
  return [
    h(
      ".lesson-intro.row",
      null,
      h("h2.eyebrow.grow", { tabindex: -1 }, `${listing.season} season · ${listing.round}`),
      chip && h("span.chip", null, chip),
    ),
    h(".lesson-figure", null, broadcast(exercise, drill === "rule" || Boolean(result))),
    h(
      ".lesson-side",
      null,
      result
        ? verdict(
            result.right ? "right" : result.close ? "close" : "wrong",
            result.title,
            h("small", null, `You said ${calls.offense} and ${calls.defense}.`),
            h("p", null, explained(handbook, exercise.explanation)),
            drill === "call" && [
              h("b.eyebrow", null, "The coach, before the snap"),
              oddsBars(exercise.odds),
              h("small", null, exercise.advice),
            ],
          )
        : [
            h(
              ".caption",
              null,
              h("p", null, explained(handbook, drill === "rule" ? exercise.action : setting)),
            ),
            row("offense", drill === "rule" ? [...OFFENSE_CALLS, "neither"] : OFFENSE_CALLS),
            row("defense", DEFENSE_CALLS),
          ],
    ),
  ];
}

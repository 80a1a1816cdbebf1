// Chances as two stacked bars: one for the offense's calls and one for the defense's.

import { h } from "../../kit/dom.js";

export const OFFENSE_CALLS = ["run", "pass"];
export const DEFENSE_CALLS = ["stop", "contain", "allow"];

/** @param {Record<string, number>} chances @param {string[]} calls */
export const likeliest = (chances, calls) =>
  calls.reduce((best, call) => (chances[call] > chances[best] ? call : best));

/** @param {Record<string, number>} chances */
export function oddsBars(chances) {
  return h(
    ".learn-odds",
    null,
    [OFFENSE_CALLS, DEFENSE_CALLS].map((calls) =>
      h(
        "p",
        null,
        calls.map((call) =>
          h(
            `span.odds-${call}`,
            { style: { "flex-grow": String(chances[call]) } },
            `${call} ${Math.round(chances[call] * 100)}% `,
          ),
        ),
      ),
    ),
  );
}

// The referee's buttons: what was tried, then how it ended.

import { button } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { ENDINGS } from "../protocol.rules.js";

/** @import {Verdict} from "../protocol.js" */

await loadStyles("/static/snap/sheets.css");

/** Each button's words, and a hint under them. @type {Record<NonNullable<Verdict["ending"]> | "usual", string[]>} */
const ENDING_WORDS = {
  usual: ["It stands"],
  stop: ["Stop", "No gain"],
  contain: ["Contain", "Short gain"],
  allow: ["Allow", "First down"],
  touchdown: ["Touchdown"],
  turnover: ["Turnover", "Or a safety"],
  good: ["Good"],
  missed: ["Missed"],
  blocked: ["Blocked"],
  wiped_out: ["Wiped out", "By a foul"],
};
/** @type {[Verdict["attempt"], string][]} */
const ATTEMPTS = [
  ["run", "Run"],
  ["pass", "Pass"],
  ["sack", "Sack"],
  ["punt", "Punt"],
  ["field_goal", "Field goal"],
  ["unstated", "Foul, no attempt"],
  ["kickoff", "Kickoff"],
  ["extra_point", "Extra point"],
  ["dead_ball", "Foul before the snap"],
];

/** The first tap, kept until the second. @type {{about: string, attempt?: Verdict["attempt"], fumble?: boolean}} */
let begun = { about: "" };

/**
 * @param {string} about Names the play, so that a first tap is never carried to another.
 * @param {boolean} fumbles Whether the house rules care about a fumble.
 * @param {(verdict: Verdict) => unknown} onverdict
 */
export function verdictPad(about, fumbles, onverdict) {
  /** @param {Verdict} verdict */
  const give = (verdict) => ((begun = { about: "" }), onverdict(verdict));
  const first = begun.about === about && ATTEMPTS.find(([attempt]) => attempt === begun.attempt);
  const pad = { key: "pad", role: "group", "aria-label": "Referee's buttons" };
  if (!first) {
    const buttons = ATTEMPTS.map(([attempt, label], at) =>
      button(
        label,
        () => (ENDINGS[attempt].length > 1 ? (begun = { about, attempt }) : give({ attempt })),
        {
          class: at < 2 ? "offense" : "",
        },
      ),
    );
    return h(".pad", pad, h("p.eyebrow", null, "What was the play?"), buttons);
  }
  const [attempt, label] = first;
  /** @type {readonly Verdict["ending"][]} */
  const all = ENDINGS[attempt];
  const fromScrimmage = all.includes("stop");
  // A sack's usual end is a stop, which has its own button.
  const endings = all.filter((ending) => ending || !fromScrimmage);
  const { fumble = false } = begun;
  return h(
    ".pad",
    pad,
    h("p.eyebrow", null, `${label}: how did it end?`),
    endings.map((ending, at) => {
      const [text, hint] = ENDING_WORDS[ending ?? "usual"];
      return button(
        [text, hint && h("small", null, hint)],
        () => give({ attempt, ending, fumble }),
        {
          class: fromScrimmage && at < 3 ? "defense" : "",
        },
      );
    }),
    fumbles &&
      fromScrimmage &&
      button("With a fumble", () => (begun.fumble = !fumble), { "aria-pressed": fumble }),
    button("Back", () => (begun = { about: "" }), { icon: "back", class: "quiet" }),
  );
}

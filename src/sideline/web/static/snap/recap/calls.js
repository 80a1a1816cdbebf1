// How each side called the game, beside the coach.

import { seatColor } from "../../kit/colors.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

/** @import {Caller, Tally} from "../protocol.js" */
/** @import {Story} from "./recap.js" */

/** @type {[string, (caller: Caller) => Tally][]} */
const MEASURES = [
  ["All calls", (caller) => caller.overall],
  ["1st down", (caller) => caller.by_down[0]],
  ["2nd down", (caller) => caller.by_down[1]],
  ["3rd down", (caller) => caller.by_down[2]],
  ["4th down", (caller) => caller.by_down[3]],
  ["Run", (caller) => caller.by_call.run],
  ["Pass", (caller) => caller.by_call.pass],
  ["Stop", (caller) => caller.by_call.stop],
  ["Contain", (caller) => caller.by_call.contain],
  ["Allow", (caller) => caller.by_call.allow],
];

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {Tally} tally @param {Tally} coach @param {string} color */
function cell({ right, made }, coach, color) {
  if (!made)
    return h(
      "td.soft",
      null,
      h("span", { "aria-hidden": true }, "–"),
      h("span.unseen", null, "no calls"),
    );
  const better = right * coach.made > coach.right * made;
  return h(
    "td",
    { style: { "--tint": color, "--share": percent(right / made) } },
    h(
      "b",
      null,
      percent(right / made),
      better && [icon("star"), h("span.unseen", null, " beats the coach, ")],
    ),
    h("small", null, `${right}/${made}`),
  );
}

/** @param {Story} story */
export function accuracy({ recap, names, shown }) {
  const columns = [
    ...shown.map((side) => ({
      name: names[side],
      caller: recap.sides[side],
      color: seatColor(side),
    })),
    { name: "Coach", caller: recap.coach, color: "var(--soft)" },
  ];
  // A referee need not give the down, and then its rows would all be blank.
  const downsKnown = recap.coach.by_down.some(({ made }) => made);
  const measures = MEASURES.filter(([name]) => downsKnown || !name.endsWith("down"));
  const some = shown.length < names.length && ` Showing ${shown.length} of ${names.length} sides.`;
  return h(
    "table.recap-table",
    null,
    h("caption", null, "Calls that were right. ", icon("star"), " A star beats the coach.", some),
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        columns.map(({ name, color }) =>
          h("th.clip", { scope: "col", style: { color }, title: name }, h("bdi", null, name)),
        ),
      ),
    ),
    h(
      "tbody",
      null,
      measures.map(([name, of]) =>
        h(
          "tr",
          { class: { "recap-group": name === "1st down" || name === "Run" } },
          h("th", { scope: "row" }, name),
          columns.map(({ caller, color }) => cell(of(caller), of(recap.coach), color)),
        ),
      ),
    ),
  );
}

/** Each side's best streak and boldest right call. @param {Story} story */
export function highlights({ recap, names, shown }) {
  return h(
    "ul.recap-highlights",
    null,
    shown.map((side) => {
      const { best_streak: streak, boldest } = recap.sides[side];
      const when =
        boldest && (recap.frames[boldest.frame].down_and_distance || `play ${boldest.frame + 1}`);
      return h(
        "li",
        { style: { "--tint": seatColor(side) } },
        h(
          "h3.row",
          null,
          h("bdi.clip", null, names[side]),
          recap.outcome?.winners.includes(side) && [icon("trophy"), h("span.unseen", null, "won")],
        ),
        boldest
          ? [
              h("p", null, "Best streak: ", h("b", null, `${streak} in a row`)),
              h(
                "p",
                null,
                "Boldest: ",
                h("b", null, boldest.call),
                ` on ${when} (${percent(Math.max(0.01, boldest.chance))} likely)`,
              ),
            ]
          : h("p", null, "No right calls this time."),
      );
    }),
  );
}

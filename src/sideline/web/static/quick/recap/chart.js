// Every drive of a game as a bar along the field, and each side's totals.

import { nameOf } from "../../football/quick-cards.js";
import { seatColor } from "../../kit/colors.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { countOf } from "../../kit/words.js";
import { AND, inPairs, sideName } from "../sitting.js";

/** @import {ChartedDrive, Recap, Totals} from "../protocol.js" */
/** @import {QuickRoom} from "../sitting.js" */

/** @type {[keyof Totals, string][]} */
const TOTALS = [
  ["touchdowns", "Touchdowns"],
  ["field_goals", "Field goals"],
  ["pass_yards", "Passing yards"],
  ["run_yards", "Rushing yards"],
  ["longest_play", "Longest play"],
  ["plays_cancelled", "Plays flagged"],
];
/** Shown only for a game that had some. @type {[keyof Totals, string][]} */
const KICKING = [
  ["extra_points", "Extra points"],
  ["two_point_tries", "Two-point tries"],
  ["return_yards", "Return yards"],
];
const RESULTS = {
  touchdown: "TD",
  field_goal: "FG",
  end_of_half: "Half",
  end_of_game: "End",
  under_way: "",
};

/** A drive is listed under the quarter of its last play. @param {ChartedDrive} drive */
const quarterOf = ({ plays, quarter }) => plays.at(-1)?.quarter ?? quarter;

/** @param {QuickRoom} room @param {ChartedDrive} drive */
function driveRow(room, drive) {
  const { side, plays, cancelled, yards, points, result, tried } = drive;
  const quarter = quarterOf(drive);
  const label = [
    countOf(yards, "yard"),
    ...plays.map(nameOf),
    ...cancelled.map((play) => `flagged ${nameOf(play)}`),
    ...(tried ? [`try for ${tried.points} ${tried.good ? "good" : "no good"}`] : []),
  ];
  return h(
    "li",
    { style: { "--side": seatColor(side) } },
    h("small", null, quarter > 4 ? "OT" : `Q${quarter}`),
    h("b.clip", { "data-pairs": inPairs(room) }, sideName(room, side, AND)),
    h(
      "span.qc-bar",
      { role: "img", "aria-label": label.join(", ") },
      plays.map(
        ({ kind, yards }) =>
          yards > 0 &&
          h("i", { "data-kind": kind, style: { width: `${yards}%` } }, yards >= 10 && yards),
      ),
      cancelled.map(({ start, yards }) =>
        h("u", { style: { left: `${start + yards}%` } }, icon("flag")),
      ),
    ),
    h(points ? "span.chip" : "small", null, RESULTS[result], tried && ` ${points}`),
  );
}

/** @param {QuickRoom} room @param {Recap} recap */
export function driveChart(room, { drives, totals }) {
  /** @param {number} side @param {keyof Totals} total */
  const cell = (side, total) => {
    const share = totals[side][total] / Math.max(1, ...totals.map((each) => each[total]));
    return h(
      "td",
      { style: { "--side": seatColor(side), "--share": `${share * 100}%` } },
      totals[side][total],
    );
  };
  /** @param {number} side */
  const heading = (side) =>
    h("th.clip", { scope: "col", style: { color: seatColor(side) } }, sideName(room, side));
  const kicking = KICKING.filter(([total]) => totals.some((side) => side[total]));
  const returns = totals.some((side) => side.return_yards);
  return h(
    ".qc-recap",
    null,
    h(
      "div",
      null,
      drives.length
        ? h(
            "ol.qc-chart",
            { "aria-label": "Drive chart", "data-tries": drives.some(({ tried }) => tried) },
            [...drives]
              .sort((one, other) => quarterOf(one) - quarterOf(other))
              .map((drive) => driveRow(room, drive)),
          )
        : h("p", null, "Nobody made a play."),
      h(
        "small",
        null,
        "Solid is a run, and pale is a pass. ",
        returns && "Dark is a kickoff return. ",
        icon("flag"),
        " marks a cancelled play.",
      ),
    ),
    h(
      "table.qc-totals",
      { "aria-label": "Totals" },
      h("tr", null, heading(0), h("td"), heading(1)),
      [...TOTALS, ...kicking].map(([total, title]) =>
        h("tr", null, cell(0, total), h("th", { scope: "row" }, title), cell(1, total)),
      ),
    ),
  );
}

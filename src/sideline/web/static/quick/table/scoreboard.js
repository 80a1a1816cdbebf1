// The score, the clock and the play-by-play.

import { scoreBug } from "../../football/scorebug.js";
import { seatColor } from "../../kit/colors.js";
import { h } from "../../kit/dom.js";
import { AND, inPairs, sideName } from "../sitting.js";

/** @import {Line} from "../protocol.js" */
/** @import {Shown} from "../sitting.js" */

const SIDES = [0, 1];

/** @param {Shown} shown */
export function bug({ room, scene }) {
  const { outcome, scores, clock, deck_left } = scene;
  const teams = SIDES.map((side) => ({
    code: sideName(room, side, AND),
    color: seatColor(side),
    score: scores[side],
    ball: !outcome && scene.turn % 2 === side,
  }));
  const left = deck_left ? `${deck_left} left` : "Last turn";
  return h(
    ".qc-bug",
    {
      "data-pairs": inPairs(room),
      style: { "--left": `${deck_left / room.view.options.deck_size}` },
    },
    scoreBug({ teams, clock: outcome ? "" : clock, down: outcome ? "Final" : left }),
  );
}

/** @param {Shown} shown */
export function lineScore({ room, scene: { by_quarter, scores } }) {
  const quarters = by_quarter[0].length > 4 ? [1, 2, 3, 4, "OT"] : [1, 2, 3, 4];
  /** @param {number[]} points @param {number} at */
  const scored = (points, at) =>
    at < 4 ? (points[at] ?? "–") : points.slice(4).reduce((a, b) => a + b);
  return h(
    "table.qc-line-score",
    { "aria-label": "Score by quarter", "data-pairs": inPairs(room) },
    h(
      "tr",
      null,
      ["Quarter", ...quarters, "T"].map((title) => h("th", { scope: "col" }, title)),
    ),
    SIDES.map((side) =>
      h(
        "tr",
        { style: { "--side": seatColor(side) } },
        h("th.clip", { scope: "row" }, sideName(room, side, AND)),
        quarters.map((_, at) => h("td", null, scored(by_quarter[side], at))),
        h("td", null, scores[side]),
      ),
    ),
  );
}

/** The newest first. In a `glimpse`, the others show only if there is room. @param {Line[]} lines */
export function playByPlay(lines, glimpse = false) {
  const rows = lines.map(({ number, text, event }, at) => {
    const spare = glimpse && at < lines.length - 1;
    const seat = "seat" in event ? event.seat : "play" in event ? event.play.seat : null;
    const style = { "--side": seat == null ? "var(--gold)" : seatColor(seat % 2) };
    return h("span", { key: number, "data-event": event.type, "data-scenery": spare, style }, text);
  });
  return h("span.qc-lines", null, rows.reverse());
}

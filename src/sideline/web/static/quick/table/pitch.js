// Both drives, as cards laid along one field, between the two sides' name plates.

import { field, stadium } from "../../football/field.js";
import { face } from "../../football/quick-cards.js";
import { seatColor } from "../../kit/colors.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { countOf } from "../../kit/words.js";
import { FIELD_GOAL_RANGE, GOAL_LINE } from "../protocol.rules.js";
import { seatName, seatsOf, sideName } from "../sitting.js";

/** @import {Card, Play} from "../protocol.js" */
/** @import {Shown} from "../sitting.js" */

const ENDS = {
  left: { code: "Quick", color: "#16336e" },
  right: { code: "Count", color: "#a3182f" },
};

/** Each card ends where its yards do, tucked under the one before or the end zone. @param {Play} play */
function laid({ kind, yards, start, turned_up }) {
  /** @param {Play["kind"] | "catch"} kind @param {string} at Yards from the play's start. */
  const lay = (kind, at) =>
    face(turned_up ?? /** @type {Card} */ ({ kind, yards }), {
      "data-yards": kind === "pass" ? "" : yards || "FG",
      style: { "--at": at },
    });
  return h(
    "li",
    {
      key: `${start} ${kind} ${yards}`,
      "data-kind": kind,
      style: { "--from": `${start}`, "--yards": `${yards}`, "z-index": `${GOAL_LINE - start}` },
    },
    lay(kind === "pass" ? "catch" : kind, `${yards || "var(--laid)"}`),
    kind === "pass" && lay(kind, `min(${yards / 2}, var(--laid))`),
  );
}

/** @param {Shown} shown @param {number} side */
const scoredBy = ({ scene }, side) => (scene.turn % 2 === side ? scene.scored : null);

/** @param {Shown} shown @param {number} side */
function lane(shown, side) {
  const { plays, yards } = scoredBy(shown, side) ?? shown.scene.drives[side];
  return h(
    ".qc-lane",
    { "data-lane": side, style: { "--side": seatColor(side), "--ball": `${yards}%` } },
    h("i.qc-gain"),
    h(
      "ol.qc-drive",
      { "aria-label": `The drive of ${sideName(shown.room, side)}` },
      plays.map(laid),
    ),
    h("i.qc-ball"),
    shown.kicking?.inLane(shown.scene, side),
  );
}

/** @param {Shown} shown @param {number} seat */
function player({ room, scene }, seat) {
  const { bot, away } = room.info.seats[seat];
  const up = scene.turn === seat && !scene.outcome;
  const cards = scene.hand_sizes[seat];
  const standIn = room.view.pace?.bot_seats.includes(seat);
  return h(
    ".qc-player",
    { "data-seat": seat, "aria-current": up || null },
    (bot || standIn) && icon("bot"),
    h("b.clip", null, seatName(room, seat)),
    away && h("small", null, "away"),
    h("span", { role: "img", "aria-label": countOf(cards, "card") }, Array(cards).fill(h("i"))),
  );
}

/** @param {Shown} shown @param {number} side */
function plate(shown, side) {
  const needed = GOAL_LINE - shown.scene.drives[side].yards;
  const points = scoredBy(shown, side)?.plays.at(-1)?.points;
  return h(
    ".qc-plate",
    { style: { "--side": seatColor(side) } },
    seatsOf(shown.room, side).map((seat) => player(shown, seat)),
    h(
      "p.qc-to-go",
      null,
      points && h("span.chip", null, `+${points}`),
      h("b", { key: needed }, needed),
      " to go",
    ),
  );
}

/** This device's side is the nearer. @param {Shown} shown @param {number} depth In yards. */
export function pitch(shown, depth) {
  const near = (shown.room.me?.seat ?? 1) % 2;
  const turf = h(
    ".qc-turf",
    null,
    field(
      { label: "The field. Both sides drive from left to right.", ...ENDS, depth },
      h("path.qc-range", { d: `M${FIELD_GOAL_RANGE} 0V${depth}` }),
    ),
    lane(shown, 1 - near),
    lane(shown, near),
  );
  return h(
    "section.qc-pitch",
    { "aria-label": "Drives" },
    plate(shown, 1 - near),
    shown.room.isBoard ? stadium(turf) : turf,
    plate(shown, near),
  );
}

// A card that only shows its text: everyone reads it, and the referee moves cards for it.

import { actionCard } from "../../football/snap-cards.js";
import { button, choices } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { claimHost } from "../../room/index.js";
import { clockOf, listed, openTableSheet } from "../scene.js";
import { movedText, tablePlace } from "../table/moved.js";

/** @import {MoveCards, Moved, Settle, Unsettled} from "../protocol.js" */
/** @import {Scene, SnapRoom} from "../scene.js" */
/** @typedef {{kind: Moved["kind"], count: number, source?: number | null, to?: number | null}} Draft */

await loadStyles("/static/snap/referee/settling.css");

const KINDS = /** @type {const} */ ([
  ["offense", "Offense"],
  ["defense", "Defense"],
  ["action", "Action"],
]);
const MOST_ON_BOARD = 3;

/** @param {Scene} scene @param {Unsettled} one */
function playedBy({ name }, { side, card, hits }) {
  return `Played by ${name(side)}${card.target === "one" ? ` on ${listed(hits.map(name))}` : ""}.`;
}

/** @param {Scene} scene @param {Unsettled} one @param {MoveCards | Settle} action */
const send = ({ room }, { moved = [] }, action) =>
  room.act({ type: "settle_card", moved: moved.length, action });

/** @param {Scene} scene @param {Draft} draft @param {"source" | "to"} end @param {string} label */
function places({ table, name }, draft, end, label) {
  const key = draft.kind === "action" ? "actions" : draft.kind;
  /** @type {[number | null | undefined, import("../../kit/dom.js").Child][]} */
  const options = [];
  for (const [seat, side] of table.sides.entries())
    if (side.playing)
      options.push([seat, [h("bdi", null, name(seat)), " ", h("i", null, side[key])]]);
  options.push([null, tablePlace(draft.kind, end)]);
  return field(
    label,
    choices(label, options, draft[end], (place) => (draft[end] = place)),
  );
}

/** @param {string} label @param {import("../../kit/dom.js").Child} control */
const field = (label, control) => h(".settle-field", null, h("span.eyebrow", null, label), control);

/** @param {Scene} scene @param {Unsettled} one @param {Draft} draft */
function mover(scene, one, draft) {
  const { kind, count, source, to } = draft;
  const move = source !== undefined &&
    to !== undefined &&
    source !== to && { kind, count, source, to };
  /** @param {string} sign @param {string} label @param {number} by */
  const step = (sign, label, by) =>
    button(sign, () => (draft.count = Math.max(1, count + by)), {
      class: "square",
      "aria-label": label,
    });
  const make = () => {
    // So that a second tap moves nothing.
    Object.assign(draft, { source: undefined, to: undefined, count: 1 });
    return move && send(scene, one, { type: "move_cards", number: one.number, ...move });
  };
  return [
    field(
      "Cards",
      choices("Cards", KINDS, kind, (chosen) => (draft.kind = chosen)),
    ),
    places(scene, draft, "source", "From"),
    places(scene, draft, "to", "To"),
    h(
      ".settle-move",
      null,
      step("−", "One fewer", -1),
      button(`Move ${count}`, make, {
        class: { primary: move },
        "aria-label": move ? `Move ${movedText(move, scene.name)}` : null,
        why: !move && "Choose two places: one to take from, and one to move to.",
      }),
      step("+", "One more", 1),
    ),
  ];
}

/** @param {SnapRoom} room @param {Unsettled} opened */
function openCard(room, { number, card }) {
  /** @type {Draft} */
  const draft = { kind: "offense", count: 1 };
  openTableSheet(room, card.name, (scene, close) => {
    const one = scene.table.unsettled?.find((each) => each.number === number);
    if (!one) return void queueMicrotask(close);
    const { referee } = scene.controls;
    return [
      h(
        ".settle-card",
        null,
        actionCard(card, { text: null, "aria-hidden": true }),
        h("p.grow", null, card.text, h("small", null, playedBy(scene, one))),
        scene.table.timer?.kind === "settle" && clockOf(scene, scene.card_timer),
      ),
      referee
        ? mover(scene, one, draft)
        : [
            h("p.soft", null, "Settle it out loud. The referee or the host moves the cards."),
            claimHost(room),
          ],
      h(
        ".settle-moves",
        { role: "status" },
        one.moved?.length
          ? one.moved.map((move) => h("p", null, `Moved ${movedText(move, scene.name)}.`))
          : h("p.soft", null, "Cards are picked blind, and everyone is told of each move."),
      ),
      referee && button("It's settled", () => send(scene, one, { type: "settle", number })),
    ];
  });
}

/** @param {Scene} scene */
export function settleButton({ room, controls, table: { unsettled = [] } }) {
  const choose = () =>
    openTableSheet(room, "Cards to settle", (scene, close) =>
      scene.table.unsettled?.map((one) =>
        button(
          [one.card.name, h("small", null, playedBy(scene, one))],
          () => (close(), openCard(room, one)),
          {
            key: one.number,
            class: "settle-choice",
          },
        ),
      ),
    );
  const open = unsettled.length > 1 ? choose : () => openCard(room, unsettled[0]);
  if (controls.referee) return button("Settle", open, { class: "primary" });
  return !room.isBoard && button("Read it", open);
}

/** The newest card on the table. A board has room for its text and its moves. @param {Scene} scene */
export function onTheTable(scene) {
  const { unsettled = [] } = scene.table;
  const one = unsettled[unsettled.length - 1];
  const more = unsettled.length > 1 ? ` and ${unsettled.length - 1} more` : "";
  const moves = (one.moved ?? []).slice(-MOST_ON_BOARD);
  return h(
    ".notice.unsettled",
    null,
    h(
      "p.grow",
      null,
      h("b", null, one.card.name),
      scene.room.isBoard
        ? [
            ` “${one.card.text}”`,
            h("small", null, `${playedBy(scene, one)} The table settles this${more}.`),
            moves.map((move) =>
              h("small", null, `The referee moved ${movedText(move, scene.name)}.`),
            ),
          ]
        : `${more} ${more ? "are" : "is"} on the table.`,
    ),
    settleButton(scene),
  );
}

// The table as this device sits at it.

import { whenLoaded } from "../kit/lazy.js";
import { GOAL_LINE } from "./protocol.rules.js";

/** @import {Action, Arm, Move, QuickView, Scene} from "./protocol.js" */
/** @typedef {import("../room/game.js").Room<QuickView, Move>} QuickRoom */
/** @typedef {NonNullable<ReturnType<typeof sittingAt>>} Sitting */
/** @typedef {{room: QuickRoom, scene: Scene, kicking?: ReturnType<typeof kicking>}} Shown What is face up, now or in a replay. */

const kicking = whenLoaded(() => import("./kicking/kicking.js"));

/** What kickoffs and extra points add to a table that has them. @param {QuickRoom} room */
export const kickingAt = ({ view: { options } }) =>
  options.rules.kickoffs || options.rules.extra_points ? kicking() : null;

/** Joins a pair's names where the styles may stand one over the other. */
export const AND = " &\n";

/** @param {QuickRoom} room */
export const inPairs = (room) => room.info.seats.length > 2;

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {QuickRoom} room @param {number} seat */
export const seatName = (room, seat) => room.info.seats[seat]?.name ?? "";

/** @param {QuickRoom} room @param {number} side */
export const seatsOf = (room, side) => [...room.info.seats.keys()].filter((n) => n % 2 === side);

/** @param {QuickRoom} room @param {number} side */
export const sideName = (room, side, and = " & ") =>
  seatsOf(room, side)
    .map((seat) => seatName(room, seat))
    .join(and);

/** The seated people who share this device. @param {QuickRoom} room */
export const playersHere = ({ info, you }) =>
  info.members.filter(({ id, seat }) => seat != null && you.members.includes(id));

/** @param {QuickRoom} room @param {boolean} covered The holder's hand is to stay hidden. */
export function sittingAt(room, covered) {
  const { scene, pace, options } = room.view;
  if (!scene || !pace) return null;
  const hand = covered || room.isBoard ? null : room.view.hand;
  const sent = room.pending.find((move) => move.type === "choose")?.action;
  return {
    room,
    scene,
    pace,
    options,
    hand,
    covered,
    /** The choice that is on its way, or waits for the beat to end. */
    chosen: sent ?? hand?.answer,
    myTurn: hand?.seat === scene.turn,
    needed: GOAL_LINE - scene.drives[(hand?.seat ?? scene.turn) % 2].yards,
    /** @param {Action} action */
    may: (action) => Boolean(hand?.legal.some((legal) => same(legal, action))),
    /** A second tap, before the first is answered, is dropped. @param {Action} action */
    choose: (action) => sent || room.act({ type: "choose", step: pace.step, action }),
  };
}

/** With the change that is on its way. @param {QuickRoom} room @returns {Arm} */
export const armed = ({ pending, view }) =>
  pending.filter((move) => move.type === "arm").pop() ?? view.hand?.armed ?? { type: "arm" };

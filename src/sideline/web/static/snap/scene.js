// What every part of the Snap Decisions table reads.

/** @import {Room} from "../room/game.js" */
/** @import {Countdown, Move, Outcome, SnapView, View} from "./protocol.js" */
/** @typedef {Room<SnapView, Move>} SnapRoom */
/** @typedef {NonNullable<ReturnType<typeof sceneOf>>} Scene */
/** @typedef {"offense" | "defense"} Half */

import { countdown } from "../football/countdown.js";
import { openSheet } from "../kit/sheet.js";

/** @type {Half[]} */
export const HALVES = ["offense", "defense"];

/** Nothing, in the lobby. @param {SnapRoom} room */
export function sceneOf(room) {
  const { football, game } = room.view;
  if (!football || !game) return null;
  return {
    ...room.view,
    room,
    football,
    game,
    table: game.public,
    /** @param {number} side */
    name: (side) => room.info.seats[side]?.name ?? `Side ${side + 1}`,
    /** @param {View["legal"][number]} action */
    choose: (action) => room.act({ type: "choose", snap: football.snap, action }),
  };
}

/**
 * A sheet that is drawn from the table as it is now.
 * @param {SnapRoom} room
 * @param {string} title
 * @param {(scene: Scene, close: () => void) => import("../kit/dom.js").Child} body
 */
export function openTableSheet(room, title, body) {
  return openSheet(title, (close) => {
    const scene = sceneOf(room);
    return scene && body(scene, close);
  });
}

/** Whether this side makes calls, as a watcher and a side that is out of overtime do not. @param {Scene} scene */
export const calling = ({ game: { seat }, table }) => seat != null && table.sides[seat].playing;

/** @param {Scene} scene */
export const isBeginner = ({ game, table }) => table.rules.beginners?.includes(game.seat ?? -1);

/** This side's calls for the latest snap that is waiting for its result. @param {Scene} scene */
export function lockedCalls({ football, table, game, counted, watched }) {
  const snap = football.waiting.at(-1)?.snap;
  if (watched) return counted.find((calls) => calls.snap === snap)?.prediction;
  return game.mine?.waiting[table.waiting.findIndex((waiting) => waiting.snap === snap)];
}

/** @param {Scene} scene @param {Countdown | null} timer */
export const clockOf = ({ room }, timer) => timer && countdown(room.localTime(timer.ends_at));

/** Nothing is certain. Halves round away from 50, so that run and pass make 100. @param {number} chance */
export const percent = (chance) =>
  `${Math.max(1, Math.min(99, Math.round(50 + (chance - 0.5) * 100.0001)))}%`;

/** "Mom, Dad and 3 more". @param {string[]} names */
export function listed(names) {
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** @param {Scene} scene @param {Outcome} outcome */
export function winnerLine({ game, name }, { winners }) {
  if (winners.length !== 1) return `${listed(winners.map(name))} share the win`;
  return winners[0] === game.seat ? "You win!" : `${name(winners[0])} for the win!`;
}

/** @param {string} id Such as "free_safety". */
export const positionTitle = (id) =>
  id.replace(/(^|_)(.)/g, (_, gap, letter) => (gap && " ") + letter.toUpperCase());

/** Whether the piles never run out. @param {Scene["table"]} table */
export const endless = ({ rules }) => (rules.length ?? "piles") !== "piles";

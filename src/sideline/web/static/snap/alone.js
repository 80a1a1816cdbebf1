// Someone who plays alone keeps nobody waiting, and has nobody to hide a hand from.

import { lazily } from "../kit/lazy.js";
import { sheetIsOpen } from "../kit/sheet.js";
import { isAlone, ladders } from "../room/index.js";

/** @import {SnapRoom} from "./scene.js" */

let pausedForSheet = false;

/** The game waits while they read. A pause of their own is left as it is. @param {SnapRoom} room */
export function waitForSheets(room) {
  const { controls, paced, options } = room.view;
  // A real TV does not stop for a sheet.
  const pause = paced === "timer" || options.source?.type === "rehearsal" ? controls.pause : null;
  const reading = Boolean(pause) && sheetIsOpen() && isAlone(room);
  if (reading === pausedForSheet) return;
  const latest = room.pending.filter((move) => move.type === "pause").pop();
  if (reading && (latest ? latest.paused : !pause?.paused)) return;
  pausedForSheet = reading;
  if (pause) room.act({ ...pause, paused: reading });
}

/** @param {SnapRoom} room */
export function climb(room) {
  const { game, number } = room.view;
  const [outcome, seat] = [game?.public.outcome, game?.seat];
  if (!outcome || seat == null || !isAlone(room)) return;
  const accuracy = async () => (await room.ask("recap", number)).recap.sides[seat].overall;
  lazily(ladders(), (m) =>
    m.countResult(room, number, outcome.winners.join() === `${seat}`, accuracy),
  );
}

// Each game's ladder of bots, and how this device has fared on it.

import { recall, remember } from "../../kit/device.js";

/** @import {GameName} from "../../protocol.js" */
/** @import {Room} from "../game.js" */

export const RUNGS = ["rookie", "pro", "allpro"];
const GAMES_KEPT = 20;

/** @param {unknown} value */
const count = (value) => (Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : 0);

/** A damaged part costs only itself. @param {GameName} game */
export function ladder(game) {
  /** @type {any} */
  const kept = recall(`ladder.${game}`, {});
  return {
    rungs: RUNGS.map((_, at) => ({
      won: count(kept.rungs?.[at]?.won),
      played: count(kept.rungs?.[at]?.played),
    })),
    streak: count(kept.streak),
    best: count(kept.best),
    right: count(kept.right),
    calls: count(kept.calls),
    /** @type {string[]} */
    counted: Array.isArray(kept.counted) ? kept.counted : [],
  };
}

/** The one above the highest that has been beaten. @param {GameName} game */
export function nextRung(game) {
  const beaten = ladder(game)
    .rungs.map(({ won }) => won > 0)
    .lastIndexOf(true);
  return RUNGS[Math.min(beaten + 1, RUNGS.length - 1)];
}

/** A game counts, once, if all the others were bots of one level. @param {Room} room @param {number} number @param {boolean} won @param {() => Promise<{right: number, made: number}>} [accuracy] */
export async function countResult({ code, info, me }, number, won, accuracy) {
  const others = info.seats.filter((_, seat) => seat !== me?.seat).map(({ bot }) => bot);
  const rung = new Set(others).size === 1 ? RUNGS.indexOf(others[0] ?? "") : -1;
  const [kept, game] = [ladder(info.game), `${code} ${number}`];
  if (me?.seat == null || rung < 0 || kept.counted.includes(game)) return;
  kept.counted = [...kept.counted, game].slice(-GAMES_KEPT);
  kept.rungs[rung].played++;
  kept.rungs[rung].won += Number(won);
  kept.streak = won ? kept.streak + 1 : 0;
  kept.best = Math.max(kept.best, kept.streak);
  remember(`ladder.${info.game}`, kept);
  const tally = await accuracy?.().catch(() => null);
  if (!tally) return;
  const now = ladder(info.game);
  remember(`ladder.${info.game}`, {
    ...now,
    right: now.right + tally.right,
    calls: now.calls + tally.made,
  });
}

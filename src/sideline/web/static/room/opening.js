// Opening a room from this device: for a family, or alone against the ladder's bots.

import { api, reasonOf } from "../kit/api.js";
import { recall, remember } from "../kit/device.js";
import { toast } from "../kit/notices.js";
import { nextRung } from "./solo/ladder.js";
import { addressOf, keepPass } from "./link/passes.js";

/** @import {GameName, NewRoom, Opening} from "../protocol.js" */

let busy = false;

/** One request at a time, so that a double tap opens one room. @param {() => Promise<string>} find */
export async function goTo(find) {
  if (busy) return;
  busy = true;
  try {
    location.assign(await find());
  } catch (error) {
    toast(reasonOf(error), "error");
  }
  busy = false;
}

/** With no name, this device is the board. @param {NewRoom} body @param {Opening} [opening] */
async function open(body, opening) {
  if (body.game === "snap-decisions")
    body.options = { check_taps: true, deal_next: true, ...body.options };
  const pass = {
    ...(await api("/api/rooms", { body })),
    game: body.game,
    board: body.name == null,
    opening,
  };
  keepPass(pass);
  return addressOf(pass);
}

/** @param {NewRoom} body */
export const host = (body) => goTo(() => open(body));

/** The one seen longest ago, so that none repeats until the rest have been seen. @param {Opening["kind"][]} kinds */
async function nextOpening(kinds) {
  /** @type {Opening[]} */
  const all = await api("/api/openings");
  const seen = [recall("openings", /** @type {string[]} */ ([]))].flat();
  const [opening] = all
    .filter(({ kind }) => kinds.includes(kind))
    .map((one) => ({ one, order: seen.indexOf(one.id) + Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ one }) => one);
  remember("openings", [...seen.filter((id) => id !== opening.id), opening.id]);
  return opening;
}

/** @param {GameName} game @param {Opening["kind"][]} kinds */
export function playAlone(game, bot = nextRung(game), kinds = ["quarter", "drive"]) {
  const body = { game, name: recall("name", "Player 1"), solo: true };
  return goTo(async () => {
    if (game === "quick-count") return open({ ...body, bots: [bot] });
    const opening = await nextOpening(kinds);
    const { period, clock, end, kind } = opening;
    const source = { type: "replay", game: opening.game, start: { period, clock }, end };
    const rules = { length: kind === "game" ? "quarter" : "game" };
    return open({ ...body, bots: [bot, bot], options: { source, rules } }, opening);
  });
}

// What a play's facts say about where the ball went, in yards from the offense's own goal line.

import { lineOfScrimmage, within } from "./lineups.js";

/** @import {Side} from "./lineups.js" */
/** @import {Play, Situation} from "./protocol.js" */
/** @typedef {{side: Side, yard: number}} Possession */
/** @typedef {Play & {after: Possession | null}} Facts `after` is who snaps next, and from where. */

export const END_ZONES = { offense: 103, defense: -3 };

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "offense" ? "defense" : "offense");

/** @param {number} yard */
export const inPlay = (yard) => within(yard, 0.5, 99.5);

/** @param {Play} play */
export const enforced = ({ fouls = [] }) =>
  fouls.filter(({ status = "accepted" }) => status === "accepted");

/** @param {Play} play */
export const isKick = ({ kind }) => ["punt", "kickoff", "field_goal", "extra_point"].includes(kind);

/** @param {Situation} situation */
const half = ({ period = 0 }) => Math.ceil((period ?? 0) / 2);

/**
 * No source says where an interception or a fumble ended, but the next snap does.
 * @param {Play} play @param {Situation | null | undefined} next @returns {Facts}
 */
export function factsOf(play, next) {
  const { situation = {} } = play;
  const follows = next?.offense && (next.phase ?? "scrimmage") === "scrimmage";
  if (!follows || next.to_goal == null || half(next) !== half(situation))
    return { ...play, after: null };
  if (play.touchdown || play.safety) return { ...play, after: null };
  return next.offense === situation.offense
    ? { ...play, after: { side: "offense", yard: 100 - next.to_goal } }
    : { ...play, after: { side: "defense", yard: next.to_goal } };
}

/** Where the offense's own run or catch ended, before any turnover or penalty. @param {Facts} facts */
export function reached(facts) {
  const { situation = {}, yards = 0, turnover, kind } = facts;
  const line = lineOfScrimmage(situation);
  const stands = !turnover && !facts.wiped_out && !enforced(facts).length;
  if (!turnover && (facts.touchdown || facts.good || facts.nullified_score) && !facts.intercepted)
    return END_ZONES.offense;
  if (facts.safety && !turnover) return END_ZONES.defense;
  if (situation.phase === "try" && kind === "sack") return line - 6;
  const yard = line + (stands ? yards : (facts.gain ?? 0));
  return yard >= 100 && facts.wiped_out ? END_ZONES.offense : inPlay(yard);
}

/**
 * Who had the ball at the whistle, and where, once it had changed hands.
 * @param {Facts} facts @param {Side} side Whose it is, and `guess` where, if nothing says otherwise.
 * @param {number} guess @returns {Possession}
 */
export function afterChange(facts, side, guess) {
  if (facts.touchdown) {
    const scorer = facts.offense_points ? "offense" : facts.defense_points ? "defense" : side;
    return { side: scorer, yard: END_ZONES[scorer] };
  }
  if (facts.safety) return { side, yard: END_ZONES[other(side)] };
  if (facts.touchback) return { side: "defense", yard: END_ZONES.offense + 2 };
  if (!facts.after || facts.wiped_out) return { side, yard: inPlay(guess) };
  const walked = enforced(facts).reduce(
    (sum, { by, yards = 0 }) => sum + (by === "defense" ? yards : -yards),
    0,
  );
  return { side: facts.after.side, yard: inPlay(facts.after.yard - walked) };
}

/** Where a penalty leaves the ball, if there is one to walk off and that is known. @param {Facts} facts */
export function afterPenalty(facts) {
  const kickedOut = facts.kind === "kickoff" && facts.out_of_bounds && facts.return_yards == null;
  if (!facts.wiped_out && !enforced(facts).length && !kickedOut) return null;
  if (facts.touchdown || facts.safety || facts.good) return null;
  const changed = facts.turnover || (isKick(facts) && !facts.wiped_out);
  if (changed) return facts.after?.yard ?? null;
  return inPlay(lineOfScrimmage(facts.situation ?? {}) + (facts.yards ?? 0));
}

// A Play becomes the movement of 22 players and the ball. The play-by-play gives the kind of play,
// its side, its depth and its yards. The paths between those facts are a reconstruction.

import { afterPenalty, factsOf } from "./facts.js";
import { kickoff, placeKick, punt } from "./kicks.js";
import { sideOf, within } from "./lineups.js";
import { along, between, Script } from "./script.js";
import * as scrimmage from "./scrimmage.js";

/** @import {Facts} from "./facts.js" */
/** @import {Side, Spot} from "./lineups.js" */
/** @import {Play, Situation} from "./protocol.js" */
/** @import {Pose, Track} from "./script.js" */
/**
 * @typedef {Pick<Script, "line" | "tracks" | "flights" | "poses" | "words" | "flag">
 *   & {whistle: number, seconds: number, names: Record<string, string>}} Movement
 * @typedef {{role: string, side: Side, spot: Spot, pace: Spot, pose: Pose | null, posed: number}} Player
 *   `pace` is in yards a second, and `posed` is how long he has held the pose.
 * @typedef {{spot: Spot, height: number, holder: string | null, flying: boolean}} Ball
 */

/** @type {Record<Play["kind"], (script: Script, facts: Facts) => void>} */
const KINDS = {
  run: scrimmage.run,
  scramble: scrimmage.scramble,
  kneel: scrimmage.kneel,
  shovel: scrimmage.pass,
  pass: scrimmage.pass,
  spike: scrimmage.spike,
  sack: scrimmage.sack,
  botched_snap: scrimmage.botchedSnap,
  punt,
  kickoff,
  field_goal: placeKick,
  extra_point: placeKick,
  dead_ball: scrimmage.deadBall,
  unstated: scrimmage.unstated,
  unreadable: scrimmage.unstated,
};
const HANDS = 1.5;
const BLUR = 0.12;
const SETTLE = 0.6;

/** The teams lined up and waiting. @param {Situation} situation @returns {Movement} */
export function beforeTheSnap(situation) {
  return { ...new Script(situation), whistle: 0, seconds: 0, names: {} };
}

/**
 * @param {Play} play
 * @param {Situation | null} [next] The snap after it, which tells where a turnover ended.
 * @returns {Movement}
 */
export function movement(play, next) {
  const facts = factsOf(play, next);
  const script = new Script(play.situation ?? {});
  KINDS[play.kind](script, facts);
  const whistle = script.now;
  if (play.safety) script.shout("Safety");
  if (play.touchback) script.shout("Touchback");
  for (const [role, track] of Object.entries(script.tracks)) pullUp(script, role, track);
  if (play.fouls?.length) throwFlag(script);
  const placed = afterPenalty(facts);
  if (placed !== null) {
    script.now += 0.6;
    script.send("walk", 0.7 + Math.abs(placed - script.ball()[0]) / 50, [placed, 0]);
  }
  return { ...script, whistle, seconds: script.now + SETTLE, names: namesIn(script, play) };
}

/** Nobody stops dead at the whistle, unless he is down or has the ball. @param {Script} script @param {string} role @param {Track} track */
function pullUp(script, role, track) {
  const { now } = script;
  const [was, spot] = [along(track, now - 0.2), along(track, now)];
  const posing = script.poses.some((pose) => pose.role === role && pose.until === Infinity);
  script.cut(role);
  if (role !== script.holder && !posing) script.go(role, now + 0.45, between(was, spot, 1.9));
}

/** @param {Script} script */
function throwFlag(script) {
  const [x, y] = script.ball();
  const at = Math.max(0.5, script.now - 0.5);
  script.flag = { at, spot: [within(x - 3, -8, 108), within(y + (y > 8 ? -5 : 5), -24, 24)] };
  script.now += 0.7;
  script.shout("Flag");
}

/** Whom the source names, by role. @param {Script} script @param {Play} play */
function namesIn({ flights }, { players = {}, kind }) {
  const { passer, receiver, runner, returner, defender, recoverer } = players;
  /** @type {Record<string, string>} */
  const names = {};
  for (const { how, taker } of flights) {
    if (!taker) continue;
    const caught = sideOf(taker) === "offense" ? receiver : defender;
    const keeps = !flights.some((flight) => flight.how === "handoff");
    const snapped = passer || (keeps && kind !== "botched_snap" ? runner : "");
    const name = { snap: snapped, handoff: runner, pass: caught, kick: returner, loose: recoverer };
    if (how !== "walk") names[taker] ||= name[how] ?? "";
  }
  return names;
}

/** Averaged over a moment, which rounds a track's corners. @param {Track} track @param {number} time */
function smoothly(track, time) {
  const blur = within(time, 0, BLUR);
  const around = between(along(track, time - blur), along(track, time + blur), 0.5);
  return between(around, along(track, time), 1 / 3);
}

/** @param {Movement} movement @param {number} time @returns {Ball} */
export function ballAt({ line, tracks, flights }, time) {
  const flight = flights.filter(({ at }) => at < time).pop();
  if (!flight) return { spot: [line, 0], height: 0, holder: null, flying: false };
  const { how, at, lands, from, to, rise, by, taker } = flight;
  const ends = taker && how !== "loose" ? HANDS : flight.height;
  if (time >= lands) {
    const spot = taker ? smoothly(tracks[taker], time) : to;
    return { spot, height: taker ? HANDS : ends, holder: taker, flying: false };
  }
  const part = (time - at) / (lands - at);
  const earlier = flights[flights.indexOf(flight) - 1]?.height ?? 0;
  const begins = by && how !== "walk" ? (how === "pass" ? 2.6 : 1) : earlier;
  const arc =
    how === "loose" ? Math.abs(Math.sin(part * Math.PI * 3)) * (1 - part) : 4 * part * (1 - part);
  const height = begins + (ends - begins) * part + rise * arc;
  return { spot: between(from, to, part), height, holder: null, flying: how !== "walk" };
}

/** @param {Movement} movement @param {number} time @returns {Player[]} */
export function playersAt({ tracks, poses }, time) {
  return Object.entries(tracks).map(([role, track]) => {
    const [was, spot] = [smoothly(track, time - 0.1), smoothly(track, time)];
    const held = poses.find((each) => each.role === role && each.from < time && time < each.until);
    return {
      role,
      side: sideOf(role),
      spot,
      pace: [(spot[0] - was[0]) * 10, (spot[1] - was[1]) * 10],
      pose: held?.pose ?? null,
      posed: held ? time - held.from : 0,
    };
  });
}

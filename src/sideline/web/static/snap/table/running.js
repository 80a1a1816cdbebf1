// The last play, run on the field. With no TV, this is where people learn what happened, so its
// result waits for the whistle.

import { redraw } from "../../kit/dom.js";
import { whenLoaded } from "../../kit/lazy.js";

/** @import {Reel} from "../../football/stage/stage.js" */
/** @import {Scene} from "../scene.js" */

/** However short the countdown to the next snap, this much of it is left for calling. */
const CALLING_SHARE = 0.4;

const load = whenLoaded(() => import("../../football/stage/stage.js"));
let wanted = false;
/** @type {Scene | null} */
let latest = null;
/** @type {Reel | null} */
let reel = null;
/** The table as it was before the play that is running. @type {Scene | null} */
let held = null;
let timer = 0;
/** @type {(() => unknown)[]} */
const waiting = [];

/** @param {Scene} scene */
export const noTv = ({ paced }) => paced === "timer";

/** A phone fetches it only after its first call, or once there is a play to show. @param {Scene} scene @param {boolean} [now] */
export function stageCode({ game, football }, now) {
  const called = game.mine?.prediction?.offense || game.mine?.prediction?.defense;
  wanted ||= Boolean(
    now || called || !game.mine || football.last_play || football.stage === "in_air",
  );
  return wanted ? load() : null;
}

/** @param {Scene} scene */
const playOf = ({ football: { recent, last_play: play } }) => `${recent[0]?.snap} ${play?.id}`;

/** A play that the referee entered has no facts to draw. @param {Scene} scene */
function reelOf(scene) {
  const { last_play: play, recent, spot, snap_in: countdown } = scene.football;
  const code = stageCode(scene);
  if (!code || !play?.id || recent[0].by_hand) return null;
  const longest = countdown ? countdown.length * (1 - CALLING_SHARE) : undefined;
  const over = JSON.stringify(spot?.situation) === JSON.stringify(play.situation);
  return new code.Reel(play, over ? null : spot?.situation, longest);
}

function release() {
  clearTimeout(timer);
  held = null;
  for (const act of waiting.splice(0)) act();
  redraw();
}

/** Notice a new play, and start it. @param {Scene} scene */
export function lastReel(scene) {
  const before = latest;
  latest = scene;
  if (!before || playOf(before) === playOf(scene)) return (reel ??= reelOf(scene));
  if (held) queueMicrotask(release);
  reel = reelOf(scene);
  const onward = (scene.football.recent[0]?.snap ?? -1) >= (before.football.recent[0]?.snap ?? -1);
  if (!reel || !onward || before.number !== scene.number) return reel;
  reel.roll();
  if (noTv(scene) && reel.left && !held) {
    held = before;
    timer = setTimeout(release, reel.left);
  }
  return reel;
}

/** The table as far as the viewer has seen it. @param {Scene} scene */
export function asSeen(scene) {
  lastReel(scene);
  return held ?? scene;
}

/** Act now or, if a play's result is still to be seen, at its whistle. @param {() => unknown} act */
export function afterPlay(act) {
  if (held) waiting.push(act);
  else act();
}

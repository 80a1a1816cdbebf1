// Runs, passes and sacks, from the snap to the whistle.

import { carry, finish, fumble, heading, runBack, scrambleFor } from "./carrying.js";
import { afterChange, inPlay, reached } from "./facts.js";
import { within } from "./lineups.js";
import { apart, between } from "./script.js";

/** @import {Facts} from "./facts.js" */
/** @import {Spot} from "./lineups.js" */
/** @import {Script} from "./script.js" */

const BLOCKS = { LT: "RE", LG: "NT", C: null, RG: "DT", RT: "LE" };
/** @type {Record<string, string>} */
const COVER = { X: "RCB", SL: "NB", TE: "SS", Z: "LCB", RB: "MLB" };
const WAYS = { left: -1, middle: 0, right: 1 };
const DEEP = 16;

/** Left, middle or right, as -1, 0 or 1. @param {Script} script @param {Facts} facts */
const wayOf = (script, { direction }) =>
  direction ? WAYS[direction] : Math.round(script.vary(-1.4, 1.4));

/** @param {Script} script */
export function snap(script) {
  script.send("snap", 0.1 + (script.line - script.at("QB")[0]) / 20, "QB");
}

/** The two lines lock together until then. @param {Script} script @param {number} until @param {(right: number) => Spot} shove How far, by a blocker's place in the line. */
function block(script, until, shove) {
  for (const [blocker, rusher] of Object.entries(BLOCKS)) {
    const right = script.at(blocker)[1];
    const [past, across] = shove(right);
    for (const [time, part] of [
      [script.now + 0.45, 0.35],
      [until, 1],
    ]) {
      const x = script.line - 0.7 + past * part + script.vary(-0.3, 0.3);
      script.go(blocker, time, [x, right + across * part]);
      if (rusher) script.go(rusher, time, [x + 1.3, right * 1.06 + across * part]);
    }
  }
}

/** @param {Script} script @param {number} until */
export function protect(script, until) {
  block(script, until, (right) => [-1.6 - Math.abs(right) * 0.6, right * 0.1]);
}

/** A stem straight up the field and then a break, with a defender a step away. @param {Script} script @param {string} role @param {number} time @param {Spot} to */
function route(script, role, time, to) {
  const [from, guard] = [script.at(role), COVER[role]];
  /** @type {Spot} */
  const bend = [from[0] + (to[0] - from[0]) * 0.65, from[1] + (to[1] - from[1]) * 0.15];
  const part = apart(from, bend) / (apart(from, bend) + apart(bend, to) || 1);
  const breaks = script.now + (time - script.now) * within(part, 0.1, 0.9);
  for (const each of [role, guard]) script.cut(each);
  script.go(role, breaks, bend);
  script.go(role, time, to);
  script.go(guard, time, [Math.max(script.line + 3, to[0] + 2.2), to[1] + 1.4]);
}

/** Everyone plays a pass until then, and the passer drops back. @param {Script} script @param {number} until @returns {Spot} Where he sets up. */
function dropBack(script, until) {
  const { line, now } = script;
  const far = Math.min(until - now, 4);
  protect(script, until);
  for (const role of ["X", "SL", "TE", "Z"]) {
    const right = script.at(role)[1];
    const across = within(right + script.vary(-2.4, 2.4) * far, -23, 23);
    route(script, role, until, [Math.min(107, line + far * script.vary(2.6, 5.6)), across]);
  }
  for (const role of ["WLB", "MLB", "FS"]) {
    const [x, y] = script.at(role);
    script.go(role, until, [Math.min(x + far * (role === "FS" ? 3 : 1.2), line + 28), y * 1.3]);
  }
  script.go("RB", now + 1, [line - 5.4, 3.6]);
  script.go("RB", Math.max(until, now + 1.1), [line - 5, 4.4]);
  /** @type {Spot} */
  const pocket = [Math.max(-8, Math.min(line - 7.6, script.at("QB")[0])), 0];
  script.go("QB", now + 0.9, pocket);
  return pocket;
}

/** A carrier has reached his spot: he is tackled, scores or fumbles. @param {Script} script @param {Facts} facts @param {string} [tackler] */
function conclude(script, facts, tackler) {
  const [x] = script.ball();
  if (facts.turnover) fumble(script, facts, afterChange(facts, "defense", x - 2), tackler);
  else if (facts.fumble) fumble(script, facts, { side: "offense", yard: reached(facts) }, tackler);
  else finish(script, facts, tackler);
}

/** How far he carries it: a ball that is fumbled and then scores was lost short of the line. @param {Facts} facts */
const carriedTo = (facts) => (facts.fumble ? inPlay(reached(facts)) : reached(facts));

/** @param {Script} script @param {Facts} facts */
export function run(script, facts) {
  const { line } = script;
  const [way, yard] = [wayOf(script, facts), carriedTo(facts)];
  const hole = way ? way * script.vary(5, 9.5) : script.vary(-1.4, 1.4);
  const push = within((yard - line) * 0.4, -1.5, 2);
  block(script, script.now + 2.1, (right) => [push, way * 1.2 + Math.sign(right - hole) * 0.9]);
  for (const role of ["X", "SL", "Z"]) {
    const [x, y] = script.at(COVER[role]);
    script.go(role, script.now + 1.6, [Math.min(x, line + 5) - 1.4, y * 0.92]);
  }
  snap(script);
  if (!facts.fake) {
    const depth = Math.max(-8, Math.min(line - 4.8, script.ball()[0]));
    const meshes = script.now + Math.max(0.6, apart(script.at("RB"), [depth, way]) / 7);
    script.go("QB", meshes, [depth, way - 0.8]);
    script.go("QB", meshes + 1.4, [depth - 2, -3 * (way || 1)]);
    script.go("RB", meshes, [depth, way]);
    script.go("RB", meshes + 0.1, [depth + 0.5, way]);
    script.now = meshes;
    script.send("handoff", 0.1, "RB");
  }
  if (yard > line) carry(script, [line - 1, hole], 7.4);
  else carry(script, between(script.ball(), [yard, hole], 0.6), 7);
  carry(script, heading(script, facts, yard), yard - line > 8 ? undefined : 6);
  conclude(script, facts);
}

/** @param {Script} script @param {Facts} facts */
export function scramble(script, facts) {
  const leaves = script.now + 1.8;
  const pocket = dropBack(script, leaves + 0.8);
  snap(script);
  script.go("QB", leaves - 0.7, pocket);
  script.now = leaves;
  carry(script, [Math.max(-8, script.line - 4), (wayOf(script, facts) || 0.15) * 10], 7.4);
  carry(script, heading(script, facts, carriedTo(facts)), 7.4);
  conclude(script, facts);
}

/** @param {Script} script @param {Facts} facts */
export function sack(script, facts) {
  const [yard, way] = [carriedTo(facts), script.vary(-1, 1) < 0 ? -1 : 1];
  const [rusher, hurried] = [way < 0 ? "RE" : "LE", script.now + 1.7];
  const pocket = dropBack(script, hurried + 1);
  snap(script);
  script.go("QB", hurried - 0.6, pocket);
  script.go(rusher, hurried, [script.line - 6, way * 7.4]);
  script.now = hurried;
  carry(script, facts.out_of_bounds ? heading(script, facts, yard) : [yard, -way * 2.5], 4.4);
  script.shout("Sack");
  conclude(script, facts, rusher);
}

/** Where the ball comes down. @param {Script} script @param {Facts} facts */
function airYard(script, facts) {
  const { line } = script;
  const deep = facts.depth === "deep";
  const usual = Math.min(107, line + (deep ? script.vary(20, 30) : script.vary(5, 11)));
  if (facts.intercepted) {
    const back = facts.return_yards ?? 0;
    if (facts.touchback) return 105;
    if (facts.fumble || facts.wiped_out) return usual;
    if (facts.touchdown) return back ? Math.min(109, back) : usual;
    return facts.after ? Math.min(109, afterChange(facts, "defense", usual).yard + back) : usual;
  }
  if (!facts.complete) {
    const interfered = facts.fouls?.some(({ name }) => name === "defensive pass interference");
    return interfered && facts.yards ? line + Math.max(3, facts.yards) : usual;
  }
  const gain = carriedTo(facts) - line;
  if (facts.kind === "shovel") return line - 2;
  if (line + gain > 100 && gain < (deep ? 36 : 15)) return line + gain;
  if (deep && gain > DEEP) return line + within(gain * 0.8, DEEP, 45);
  return line + (gain > 2 ? Math.min(gain * script.vary(0.5, 0.85), 12) : gain - 1.5);
}

/** @param {Script} script @param {Facts} facts */
export function pass(script, facts) {
  const { line, now: start } = script;
  const [way, yard] = [wayOf(script, facts), airYard(script, facts)];
  const wide = facts.out_of_bounds ? 22 : yard < line + 1 ? 10 : script.vary(12, 20);
  /** @type {Spot} */
  const spot = [yard, way && facts.kind !== "shovel" ? way * wide : script.vary(-3, 3)];
  const outside = way < 0 ? (wide < 15 ? "SL" : "X") : way > 0 ? "Z" : "TE";
  const target = yard < line + 1 ? "RB" : outside;
  const flight = 0.25 + apart([line - 7.6, 0], spot) / 24;
  const runs = Math.max(...[target, COVER[target]].map((role) => apart(script.at(role), spot)));
  const arrives = start + Math.max(1.6 + flight, runs / 7.2);
  const pocket = dropBack(script, arrives);
  route(script, target, arrives, spot);
  snap(script);
  script.now = arrives - flight;
  script.go("QB", script.now - 0.3, pocket);
  script.go("QB", arrives + 0.6, pocket);
  script.pose("QB", "throw", script.now - 0.45, script.now + 0.1);
  const arc = { rise: flight * flight * 1.7 };
  if (facts.intercepted) {
    script.meet(COVER[target], arrives, spot);
    script.meet(target, arrives, [yard + 1.8, spot[1] + 1.2]);
    script.pose(COVER[target], "arms", arrives - 0.3, arrives + 0.1);
    script.send("pass", flight, COVER[target], arc);
    script.shout("Intercepted");
    return runBack(script, facts, afterChange(facts, "defense", yard - (facts.return_yards ?? 0)));
  }
  script.pose(target, "arms", arrives - 0.3, arrives + 0.1);
  if (!facts.complete) {
    script.send("pass", flight, [yard + 1.6, spot[1] + way * 1.5], arc);
    script.shout("Incomplete");
    const [x, y] = script.ball();
    return script.send("loose", 0.7, [x + 2.5, y + way], { rise: 0.8 });
  }
  script.send("pass", flight, target, arc);
  carry(script, heading(script, facts, carriedTo(facts)));
  conclude(script, facts);
}

/** @param {Script} script @param {Facts} facts */
export function kneel(script, facts) {
  block(script, script.now + 1, () => [0, 0]);
  snap(script);
  const [from, yard] = [script.ball()[0], reached(facts)];
  script.now += 0.5 + Math.abs(yard - from) / 5;
  script.go("QB", script.now, [yard, 0]);
  script.pose("QB", "kneel");
}

/** @param {Script} script */
export function spike(script) {
  block(script, script.now + 1, () => [0, 0]);
  snap(script);
  script.pose("QB", "throw", script.now, (script.now += 0.45));
  script.send("pass", 0.15, [script.ball()[0] + 0.8, 1]);
  script.shout("Spike");
  script.send("loose", 0.7, [script.ball()[0], 3], { rise: 1.4 });
}

/** @param {Script} script @param {Facts} facts */
export function botchedSnap(script, facts) {
  block(script, script.now + 1, () => [-0.5, 0]);
  snap(script);
  script.shout("Fumble");
  const yard = reached(facts);
  const end = facts.turnover ? afterChange(facts, "defense", yard - 3) : null;
  scrambleFor(script, facts, end ?? { side: "offense", yard });
}

/** The source tells of a foul, but not of the play: it is shown no further than the snap. @param {Script} script */
export function unstated(script) {
  block(script, script.now + 1.2, () => [0, 0]);
  snap(script);
  script.now += 1;
}

/** @param {Script} script @param {Facts} facts */
export function deadBall(script, { fouls: [foul] = [] }) {
  if (/false start|offside|encroachment|neutral zone/.test(foul?.name ?? "")) {
    const role = foul.by === "offense" ? "RT" : "LE";
    const [x, y] = script.at(role);
    script.go(role, 0.5, [x - 2, y + 0.6]);
  }
  script.now = 0.8;
}

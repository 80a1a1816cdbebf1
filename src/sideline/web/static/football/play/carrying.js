// What can follow any kind of play: a run with the ball, a tackle, and a loose ball.

import { other } from "./facts.js";
import { SIDELINE, sideOf, within } from "./lineups.js";
import { apart, between } from "./script.js";

/** @import {Facts, Possession} from "./facts.js" */
/** @import {Spot} from "./lineups.js" */
/** @import {Script} from "./script.js" */

const SPRINT = 8.4;

/** @param {Script} script */
const carrierOf = (script) => /** @type {string} */ (script.holder);

/** Whoever has the ball runs there, weaving if it is far. @param {Script} script @param {Spot} to */
export function carry(script, to, speed = SPRINT) {
  const [carrier, from] = [carrierOf(script), script.ball()];
  const far = apart(from, to);
  const cuts = Math.floor(far / 11);
  let [time, last] = [script.now, from];
  script.cut(carrier);
  for (let cut = 1; cut <= cuts + 1; cut++) {
    const spot = between(from, to, cut / (cuts + 1));
    if (cut <= cuts) spot[1] = within(spot[1] + script.vary(1, 3) * (cut % 2 ? 1 : -1), -25, 25);
    time += Math.max(0.3, apart(last, spot) / speed);
    script.go(carrier, time, (last = spot));
  }
  script.chase(time);
  script.now = time;
}

/** The nearest opponent arrives. @param {Script} script @param {string} [tackler] */
export function hit(script, tackler) {
  const spot = script.ball();
  tackler ??= script.nearest(other(sideOf(carrierOf(script))), spot);
  const from = script.at(tackler);
  script.meet(tackler, script.now, between(spot, from, 0.9 / Math.max(0.9, apart(spot, from))));
  return tackler;
}

/** Which side of the field a run drifts to on its way to that yard. @param {Script} script @param {Facts} facts @param {number} yard @returns {Spot} */
export function heading(script, facts, yard) {
  const [x, y] = script.ball();
  const outward = Math.sign(y) || 1;
  if (facts.out_of_bounds) return [yard, outward * (facts.fumble ? 22 : SIDELINE + 0.6)];
  return [yard, within(y + outward * Math.abs(yard - x) * script.vary(-0.1, 0.3), -22, 22)];
}

/** The carrier has gone as far as he will. @param {Script} script @param {Facts} facts @param {string} [tackler] */
export function finish(script, facts, tackler) {
  const carrier = carrierOf(script);
  const [x, y] = script.ball();
  const attacking = sideOf(carrier) === "offense";
  if (attacking ? x >= 100 : x <= 0) {
    script.pose(carrier, "arms");
    if (facts.touchdown || facts.good) script.shout(facts.good ? "Good" : "Touchdown");
  } else if (facts.touchback && x >= 100) {
    script.pose(carrier, "kneel");
  } else if (Math.abs(y) < SIDELINE) {
    for (const role of [carrier, hit(script, tackler)]) script.pose(role, "down");
  }
}

/** The ball is on the ground, and ends up with that side at that yard. @param {Script} script @param {Facts} facts @param {Possession} end */
export function scrambleFor(script, facts, { side, yard }) {
  const [x, y] = script.ball();
  const loser = script.holder;
  const forward = side === "offense" ? 1 : -1;
  const returned = (yard - x) * forward > 4;
  /** @type {Spot} */
  const rolls = [returned ? x + forward * 2 : yard, within(y + (y > 0 ? -4 : 4), -24, 24)];
  const seconds = 1.1 + apart([x, y], rolls) / 12;
  if (facts.out_of_bounds && !returned && loser && sideOf(loser) === side) {
    const out = (Math.sign(y) || 1) * (SIDELINE + 0.6);
    return script.send("loose", seconds, [yard, out], { rise: 1.2, chased: true });
  }
  script.send("loose", seconds, rolls, { rise: 1.2, chased: true });
  const finder = script.nearest(side, rolls);
  script.meet(finder, script.now, rolls);
  script.holder = script.flights[script.flights.length - 1].taker = finder;
  if (!returned) return fallOn(script, facts);
  carry(script, heading(script, facts, yard));
  finish(script, facts);
}

/** @param {Script} script @param {Facts} facts */
function fallOn(script, facts) {
  script.pose(carrierOf(script), "down");
  if (facts.touchdown) script.shout("Touchdown");
}

/** A hit knocks the ball loose. @param {Script} script @param {Facts} facts @param {Possession} end @param {string} [tackler] */
export function fumble(script, facts, end, tackler) {
  const carrier = carrierOf(script);
  hit(script, tackler);
  script.pose(carrier, "down", script.now, script.now + 1.2);
  script.go(carrier, script.now + 1.2, script.ball());
  script.shout("Fumble");
  scrambleFor(script, facts, end);
}

/** A return to that yard or, if it was fumbled, as far as it got. @param {Script} script @param {Facts} facts @param {Possession} end */
export function runBack(script, facts, end) {
  const [x] = script.ball();
  const lost = facts.fumble || end.side === "offense";
  const yard = lost ? within(x - (facts.return_yards ?? 0), 1, 108) : end.yard;
  carry(script, heading(script, facts, yard));
  if (lost) fumble(script, facts, end);
  else finish(script, facts);
}

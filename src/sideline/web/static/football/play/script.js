// A play while it is being written: each player's track, and each flight of the ball.
// The few who touch the ball are told where to be and when. The rest follow it by themselves.

import { formationOf, LINEMEN, lineOfScrimmage, lineUp, sideOf, within } from "./lineups.js";

/** @import {Side, Spot} from "./lineups.js" */
/** @import {Situation} from "./protocol.js" */
/**
 * @typedef {[number, number, number][]} Track Seconds, and the spot reached by then.
 * @typedef {"snap" | "handoff" | "pass" | "kick" | "loose" | "walk"} How
 *   A "walk" is the referee's, with a penalty's yards.
 * @typedef {{how: How, at: number, lands: number, from: Spot, to: Spot, rise: number,
 *   by: string | null, taker: string | null, height: number}} Flight `height` is at its end.
 * @typedef {"down" | "kneel" | "arms" | "throw" | "kick"} Pose
 */

const STEP = 0.2;
const ELBOW_ROOM = 2.8;

/** @param {Spot} from @param {Spot} to */
export const apart = (from, to) => Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);

/** @param {Spot} from @param {Spot} to @param {number} part @returns {Spot} */
export const between = (from, to, part) => [
  from[0] + (to[0] - from[0]) * part,
  from[1] + (to[1] - from[1]) * part,
];

/** @param {Track} track @param {number} time @returns {Spot} */
export function along(track, time) {
  let last = track.length - 1;
  while (last > 0 && track[last][0] > time) last--;
  const [began, x, y] = track[last];
  if (last === track.length - 1 || time <= began) return [x, y];
  const [ends, toX, toY] = track[last + 1];
  return between([x, y], [toX, toY], (time - began) / (ends - began));
}

export class Script {
  /** @type {Flight[]} */
  flights = [];
  /** @type {{role: string, pose: Pose, from: number, until: number}[]} */
  poses = [];
  /** What an announcer would shout. @type {{at: number, word: string}[]} */
  words = [];
  /** @type {{at: number, spot: Spot} | null} */
  flag = null;
  /** How far the ball's own story has been written. */
  now = 0;
  /** @type {string | null} */
  holder = null;
  /** @type {Spot} */
  #resting;
  #seed = 1;

  /** @param {Situation} situation */
  constructor(situation) {
    this.line = lineOfScrimmage(situation);
    this.formation = formationOf(situation);
    this.#resting = [this.line, 0];
    /** @type {Record<string, Track>} */
    this.tracks = {};
    for (const [role, spot] of Object.entries(lineUp(this.formation, this.line)))
      this.tracks[role] = [[0, ...spot]];
    this.#seed += Math.abs(this.line * 7919 + (situation.clock ?? 0) * 104729);
  }

  /** A detail that no source records. Every screen picks the same. @param {number} low @param {number} high */
  vary(low, high) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return low + ((high - low) * this.#seed) / 2147483647;
  }

  /** @param {string} role */
  at(role, time = this.now) {
    return along(this.tracks[role], time);
  }

  ball(time = this.now) {
    return this.holder ? this.at(this.holder, time) : this.#resting;
  }

  /** Forget what he was to do after that time. @param {string} role */
  cut(role, time = this.now) {
    const spot = this.at(role, time);
    this.tracks[role] = [...this.tracks[role].filter(([when]) => when < time), [time, ...spot]];
  }

  /** Be there by then, from the last place that he has to be before it. @param {string} role @param {number} time @param {Spot} spot */
  go(role, time, [x, y]) {
    const track = this.tracks[role];
    while (track.length > 1 && track[track.length - 1][0] >= time) track.pop();
    track.push([time, within(x, -9.5, 109.5), within(y, -28, 28)]);
  }

  /** Bend what he has been doing, so that it brings him there by then. @param {string} role @param {number} time @param {Spot} spot */
  meet(role, time, spot) {
    const [x, y] = this.at(role, time);
    const since = Math.max(0, time - 0.5 - apart([x, y], spot) / 2.5);
    const before = this.tracks[role];
    this.cut(role, since);
    for (let when = since + STEP; when < time - STEP / 2; when += STEP) {
      const [wasX, wasY] = along(before, when);
      const part = (when - since) / (time - since);
      this.go(role, when, [wasX + (spot[0] - x) * part, wasY + (spot[1] - y) * part]);
    }
    this.go(role, time, spot);
  }

  /** Anyone but the last player to have the ball, whose past is settled. @param {Side} side @param {Spot} spot */
  nearest(side, spot, time = this.now) {
    const touched = this.flights.flatMap(({ by, taker }) => [by, taker]);
    return Object.keys(this.tracks)
      .filter((role) => sideOf(role) === side && !touched.includes(role))
      .map((role) => ({ role, away: apart(this.at(role, time), spot) }))
      .reduce((best, each) => (each.away < best.away ? each : best)).role;
  }

  /**
   * The ball leaves now, for a player or a spot.
   * @param {How} how @param {number} seconds @param {string | Spot} to
   * @param {{rise?: number, height?: number, chased?: boolean}} [options]
   */
  send(how, seconds, to, { rise = 0, height = 0, chased = false } = {}) {
    const [at, lands] = [this.now, this.now + seconds];
    const taker = typeof to === "string" ? to : null;
    const spot = typeof to === "string" ? this.at(to, lands) : to;
    const by = this.holder;
    this.flights.push({ how, at, lands, from: this.ball(), to: spot, rise, by, taker, height });
    if (taker) this.cut(taker, lands);
    [this.holder, this.#resting] = [null, spot];
    if (chased) this.chase(lands, taker ? sideOf(taker) : null);
    [this.holder, this.now] = [taker, lands];
  }

  /** @param {string} role @param {Pose} pose */
  pose(role, pose, from = this.now, until = Infinity) {
    this.poses.push({ role, pose, from, until });
  }

  /** @param {string} word */
  shout(word, at = this.now) {
    this.words.push({ at, word });
  }

  /**
   * Everyone with nothing else to do makes for the ball until then.
   * @param {number} until @param {Side | null} [escorts] The side that keeps its distance.
   */
  chase(until, escorts = this.holder ? sideOf(this.holder) : null) {
    const players = Object.entries(this.tracks).map(([role, track], number) => {
      const free = Math.max(this.now, track[track.length - 1][0]);
      const [was, spot] = [along(track, free - STEP), along(track, free)];
      if (free === this.now) this.cut(role);
      const escort = sideOf(role) === escorts;
      const big = LINEMEN.includes(role) && this.formation !== "kickoff";
      const speed = (big ? 3.8 : 7.2) * (escort ? 0.75 : 1) + (number % 3) * 0.3;
      const gap = escort ? 7 + (number % 4) * 3 : 3 + (number % 5) * 1.9;
      const pace = [(spot[0] - was[0]) / STEP, (spot[1] - was[1]) / STEP];
      return { role, free, spot, pace, speed, gap };
    });
    const steps = Math.ceil((until - this.now) / STEP);
    const step = (until - this.now) / steps;
    for (let count = 1; count <= steps; count++) {
      const time = this.now + count * step;
      const goal = this.ball(Math.min(until, time + 0.5));
      for (const player of players) {
        const { role, free, spot, pace, speed, gap } = player;
        if (time < free + step / 2) {
          player.spot = this.at(role, time);
          continue;
        }
        const far = apart(spot, goal) || 1;
        const urge = within((far - gap) * 2.5, 0, speed) / far;
        // From far away he keeps to his lane.
        const want = [(goal[0] - spot[0]) * urge, ((goal[1] - spot[1]) * urge) / (1 + far / 25)];
        for (const other of players) {
          const room = other === player ? Infinity : apart(spot, other.spot) + 0.01;
          if (room > ELBOW_ROOM) continue;
          const push = ((ELBOW_ROOM - room) * 5) / room;
          for (const axis of [0, 1]) want[axis] += (spot[axis] - other.spot[axis]) * push;
        }
        for (const axis of [0, 1]) pace[axis] += (within(want[axis], -8, 8) - pace[axis]) * 0.45;
        this.go(role, time, [spot[0] + pace[0] * step, spot[1] + pace[1] * step]);
        player.spot = this.at(role, time);
      }
    }
  }
}

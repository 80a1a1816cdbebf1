// A camera on the sideline. On the ground, `x` is yards from the left goal line and `y` is yards
// beyond the middle of the field.

import { within } from "../play/lineups.js";
import { ballAt } from "../play/movement.js";

/** @import {Spot} from "../play/lineups.js" */
/** @import {Movement} from "../play/movement.js" */
/** @typedef {1 | -1} Heading The way that the offense attacks: 1 is to the right. */

const DISTANCE = 105;
const GLANCES = [-1, -0.8, -0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6];

export class Camera {
  /**
   * @param {number} width @param {number} height In CSS pixels.
   * @param {Heading} heading @param {Spot} focus @param {number} yards The least to take in.
   */
  constructor(width, height, heading, [along, right], yards) {
    this.width = width;
    this.height = height;
    this.heading = heading;
    const closest = Math.min(width / 38, Math.max(height / 30, Math.min(height / 15, 6.5)));
    /** Pixels to a yard. */
    this.yard = Math.min(closest * Math.min(1, 38 / yards) ** 0.5, width / yards);
    this.tilt = within(height / (56 * this.yard), 0.24, 0.7);
    const [x, y] = this.ground([along, right]);
    const reach = Math.min(66, width / this.yard / 2);
    this.x = within(x, reach - 19, 119 - reach);
    this.y = y * within(1.3 - height / (53 * this.tilt * this.yard), 0.3, 0.8);
  }

  /** A play's spot, on the ground. @param {Spot} spot @returns {Spot} */
  ground([along, right]) {
    return this.heading > 0 ? [along, -right] : [100 - along, right];
  }

  /** On the screen, and the pixels to a yard there. @param {number} x @param {number} y */
  see(x, y, height = 0) {
    const scale = (this.yard * DISTANCE) / (DISTANCE + y - this.y);
    const up = (y - this.y) * this.tilt + height;
    return [this.width / 2 + (x - this.x) * scale, this.height * 0.54 - up * scale, scale];
  }
}

/**
 * It glances ahead of the ball only once the play has begun, and pulls back for a long ball.
 * @param {Movement} movement @param {number} time @returns {[Spot, number]}
 */
export function following(movement, time) {
  const seen = GLANCES.map((by) => ballAt(movement, time + by * within(time, 0, 1)));
  /** @param {(ball: (typeof seen)[0]) => number} of */
  const mean = (of) => seen.reduce((sum, ball) => sum + of(ball), 0) / seen.length;
  const travel = Math.abs(seen[seen.length - 1].spot[0] - seen[0].spot[0]);
  const yards = 38 + Math.max(0, travel - 14) * 0.5 + Math.max(0, mean((b) => b.height) - 2) * 2;
  return [[mean(({ spot }) => spot[0]) + 1.5, mean(({ spot }) => spot[1])], yards];
}

/** The whole of the ball's journey at once. @param {Movement} movement @returns {[Spot, number]} */
export function surveying(movement) {
  const times = [...movement.flights.flatMap(({ at, lands }) => [at, lands]), 0, movement.whistle];
  const yards = times.map((time) => ballAt(movement, time).spot[0]);
  const [low, high] = [Math.min(...yards), Math.max(...yards)];
  const right = ballAt(movement, movement.whistle).spot[1];
  return [[(low + high) / 2, right * 0.7], Math.max(38, high - low + 22)];
}

// All that moves: the players, the ball and the flag. Each is drawn standing on the origin.
// Angles are as in poses.js.

import { LINEMEN, within } from "../play/lineups.js";

/** @import {TeamLook} from "../../kit/colors.js" */
/** @import {Player} from "../play/movement.js" */
/** @import {Pen} from "./ground.js" */
/** @typedef {{shirt: string, pants: string, socks: string, trim: string}} Uniform */
/** @typedef {{lean: number, arms: number[], legs: number[]}} Stance */

const INK = "#0a1228";
const SKINS = ["#8d5a3b", "#e8b48f", "#5f3a26", "#c98d62", "#74492f"];
const READY = { lean: 22, arms: [10, 70, -15, 50], legs: [38, -12, 2, -32] };
const SET = { lean: 72, arms: [12, 6, -30, 30], legs: [72, -28, 30, -62] };
const BLOCKING = { lean: 36, arms: [70, 100, 80, 110], legs: [50, -14, -14, -44] };
const FLAT = { lean: 90, arms: [100, 95, 80, 90], legs: [-84, -96, -90, -115] };
const KNEELING = { lean: 20, arms: [30, 50, 40, 60], legs: [84, -4, 0, -88] };
const COCKED = { lean: -8, arms: [-105, -175, 80, 100], legs: [-20, -30, 32, 4] };
const THROWN = { lean: 24, arms: [-250, -265, -10, 40], legs: [-28, -52, 30, 0] };
const KICKED = { lean: -16, arms: [-75, -60, 80, 95], legs: [105, 112, 0, -6] };
const PIGSKIN = new Path2D("M-6.4 0Q0-7.6 6.4 0 0 7.6-6.4 0z");
const CLOTH = new Path2D("M-8-7a2.6 2.6 0 1 1 4-2L10-5 6 0 8 7-3 4z");

/** The visitors wear white. @param {TeamLook} team @param {boolean} visiting @returns {Uniform} */
export const uniform = ({ color, second_color: trim = "#fff" }, visiting) =>
  visiting
    ? { shirt: "#f7f9ff", pants: "#dfe5f2", socks: color, trim: color }
    : { shirt: color, pants: trim, socks: color, trim };

/** @param {Stance} from @param {Stance} to @param {number} part @returns {Stance} */
function blend(from, to, part) {
  /** @param {number} start @param {number} end */
  const mix = (start, end) => start + (end - start) * within(part, 0, 1);
  return {
    lean: mix(from.lean, to.lean),
    arms: from.arms.map((angle, joint) => mix(angle, to.arms[joint])),
    legs: from.legs.map((angle, joint) => mix(angle, to.legs[joint])),
  };
}

/** @param {number} stride @returns {Stance} */
function running(stride) {
  const [swing, lift] = [Math.sin(stride), Math.cos(stride)];
  const [near, far] = [14 + swing * 46, 14 - swing * 46];
  return {
    lean: 24,
    arms: [-swing * 55, 85 - swing * 55, swing * 55, 85 + swing * 55],
    legs: [near, near - 52 - lift * 44, far, far - 52 + lift * 44],
  };
}

/** @param {Player} player @param {number} number @param {number} time @param {boolean} crouches */
function stanceOf({ pace, pose, posed }, number, time, crouches) {
  const resting = crouches ? blend(SET, BLOCKING, time * 3) : READY;
  const speed = Math.hypot(...pace);
  const moving = blend(resting, running(time * 12 + number * 1.7), speed / (crouches ? 6 : 4));
  if (pose === "down") return blend(moving, FLAT, posed * 4);
  if (pose === "kneel") return blend(moving, KNEELING, posed * 4);
  if (pose === "kick") return blend(moving, KICKED, posed * 7);
  if (pose === "arms")
    return blend(moving, { ...moving, lean: 0, arms: [150, 170, 200, 185] }, posed * 7);
  if (pose === "throw") return blend(blend(moving, COCKED, posed * 6), THROWN, (posed - 0.35) * 7);
  return moving;
}

/** @param {number[]} from @param {number} degrees @param {number} length */
const reach = ([x, y], degrees, length) => [
  x + Math.sin(degrees / 57.3) * length,
  y + Math.cos(degrees / 57.3) * length,
];

/** @param {number[]} from @param {number[]} angles @param {number} length */
function limb(from, [upper, lower], length) {
  const joint = reach(from, upper, length);
  return [from, joint, reach(joint, lower, length)];
}

/** @param {Pen} pen @param {string} color @param {number} width @param {number[][][]} lines */
function stroke(pen, color, width, ...lines) {
  pen.beginPath();
  for (const line of lines) line.forEach(([x, y], point) => pen[point ? "lineTo" : "moveTo"](x, y));
  [pen.strokeStyle, pen.lineWidth] = [color, width];
  pen.stroke();
}

/** @param {Pen} pen @param {string} color @param {number[]} centre @param {number} wide */
function blot(pen, color, [x, y], wide, high = wide) {
  pen.beginPath();
  pen.ellipse(x, y, wide, high, 0, 0, 7);
  pen.fillStyle = color;
  pen.fill();
}

/** A shadow or, under whoever has the ball, a ring. @param {Pen} pen @param {number} size @param {boolean} [ringed] */
export function drawShadow(pen, size, ringed) {
  blot(pen, ringed ? "#ffd23f66" : "#0000003d", [0, 0], size, size * 0.32);
  if (!ringed) return;
  [pen.strokeStyle, pen.lineWidth] = ["#ffd23f", 1.4];
  pen.stroke();
}

/**
 * He faces right.
 * @param {Pen} pen @param {Player} player @param {Uniform} kit
 * @param {{number: number, time: number, kickoff: boolean, carrying: boolean}} moment
 */
export function drawPlayer(pen, player, kit, { number, time, kickoff, carrying }) {
  const big = LINEMEN.includes(player.role) && !kickoff;
  const { lean, arms, legs } = stanceOf(player, number, time, big);
  const [nearLeg, farLeg] = [0, 2].map((at) => limb([0, 0], legs.slice(at), 7));
  const [waist, shoulder, head] = [2, 8, 14.6].map((up) => reach([0, 0], 180 - lean, up));
  const [nearArm, farArm] = [0, 2].map((at) => limb(shoulder, arms.slice(at), 5.4));
  const [skin, build] = [SKINS[number % SKINS.length], big ? 10.4 : 8.4];
  pen.translate(0, -1.5 - Math.max(2, ...[...nearLeg, ...farLeg].map(([, y]) => y)));
  stroke(pen, INK, 5.2, nearLeg, farLeg);
  stroke(pen, skin, 2.8, farArm);
  stroke(pen, kit.socks, 3, nearLeg.slice(1), farLeg.slice(1));
  stroke(pen, kit.pants, 4.2, nearLeg.slice(0, 2), farLeg.slice(0, 2));
  stroke(pen, INK, build + 1.6, [waist, shoulder]);
  stroke(pen, kit.shirt, build, [waist, shoulder]);
  blot(pen, INK, head, 5.2);
  blot(pen, kit.shirt, head, 4.4);
  blot(pen, skin, [head[0] + 2.5, head[1] + 1.5], 2.1);
  const helmet = (/** @type {number[][]} */ points) =>
    points.map(([x, y]) => [head[0] + x, head[1] + y]);
  stroke(
    pen,
    kit.trim,
    1.5,
    helmet([
      [-3.2, -1],
      [-1, -3.1],
      [2.2, -2.7],
    ]),
  );
  stroke(
    pen,
    "#e8eefc",
    0.9,
    helmet([
      [1.5, 1.8],
      [5.6, 1.8],
      [4.6, 4.4],
      [1.5, 4],
    ]),
  );
  stroke(pen, skin, 2.9, nearArm);
  stroke(pen, kit.trim, 4, [shoulder, reach(shoulder, arms[0], 1.6)]);
  if (!carrying) return;
  pen.translate(nearArm[2][0], nearArm[2][1]);
  drawBall(pen, -0.5);
}

/** @param {Pen} pen @param {number} turn */
export function drawBall(pen, turn) {
  pen.rotate(turn);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ["#a34f1c", "#fff3e0", 1];
  pen.fill(PIGSKIN);
  pen.stroke(PIGSKIN);
  stroke(pen, "#fff", 0.9, [
    [-2.2, 0],
    [2.2, 0],
  ]);
}

/** @param {Pen} pen @param {number} turn */
export function drawFlag(pen, turn) {
  pen.rotate(turn);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ["#ffe600", INK, 1];
  pen.fill(CLOTH);
  pen.stroke(CLOTH);
}

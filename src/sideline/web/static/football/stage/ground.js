// All that stands still: the crowd, the turf, its paint and the posts.

import { inkOn } from "../../kit/colors.js";
import { SIDELINE } from "../play/lineups.js";

/** @import {TeamLook} from "../../kit/colors.js" */
/** @import {Camera} from "./camera.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const WALL = SIDELINE + 5;
const SEAT = 8;
const SHIRTS = ["#ff9a56", "#5cc8ff", "#8f9fc9", "#e8eefc", "#39497a", "#c8465a", "#39497a"];

/** @type {HTMLCanvasElement | undefined} */
let spectators;
let typeface = "";

/** @param {number} size */
export function font(size) {
  typeface ||= getComputedStyle(document.documentElement).getPropertyValue("--display");
  return `italic 800 ${size}px ${typeface}`;
}

function crowd() {
  const tile = Object.assign(document.createElement("canvas"), { width: 512, height: 128 });
  const pen = /** @type {Pen} */ (tile.getContext("2d"));
  pen.fillStyle = "#0b1530";
  pen.fillRect(0, 0, 512, 128);
  for (let seat = 0; seat < 64 * 16; seat++) {
    const [row, mixed] = [seat >> 6, Math.imul(seat, seat * 2654435761 + 97) >>> 9];
    const [x, y] = [(seat % 64) * SEAT + (row % 2) * 2, row * SEAT];
    if (seat % 32 < 2) continue;
    pen.globalAlpha = 0.15 + row / 26;
    pen.fillStyle = SHIRTS[mixed % SHIRTS.length];
    pen.fillRect(x, y + 4, 6, 4);
    pen.fillStyle = mixed % 3 ? "#d9a984" : "#8d5a3b";
    pen.fillRect(x + 1.5, y + 1, 3, 3);
  }
  return tile;
}

/** @param {Pen} pen @param {Camera} camera */
function stands(pen, camera) {
  const [start, foot, scale] = camera.see(-110, WALL);
  const [top, wide] = [foot - scale * 1.3, scale * 44];
  if (foot <= 0) return;
  pen.fillStyle = "#070d1d";
  pen.fillRect(0, 0, camera.width, foot);
  spectators ??= crowd();
  for (let x = start; x < camera.width; x += wide)
    for (let tier = top; x + wide > 0 && tier > 0; tier -= wide / 3.8)
      pen.drawImage(spectators, x, tier - wide / 4, wide, wide / 4);
  pen.fillStyle = "#16336e";
  pen.fillRect(0, top, camera.width, foot - top);
}

/** Fill rectangles on the ground. @param {Pen} pen @param {Camera} camera @param {string} color @param {number[][]} patches As left, right, near and far. */
function paint(pen, camera, color, patches) {
  pen.beginPath();
  for (const [left, right, near = -SIDELINE, far = SIDELINE] of patches) {
    const [x, low, wide] = camera.see(left, near);
    const [farX, high, farWide] = camera.see(left, far);
    const [end, farEnd] = [x + (right - left) * wide, farX + (right - left) * farWide];
    if (low < 0 || high > camera.height) continue;
    if (Math.max(end, farEnd) < 0 || Math.min(x, farX) > camera.width) continue;
    pen.moveTo(x, low);
    pen.lineTo(end, low);
    pen.lineTo(farEnd, high);
    pen.lineTo(farX, high);
  }
  pen.fillStyle = color;
  pen.fill();
}

/** Draw flat on the grass, in tenths of a yard. @param {Pen} pen @param {Camera} camera @param {number} x @param {number} y @param {() => void} draw */
function onGrass(pen, camera, x, y, draw) {
  const [[across, down, scale], [beyond, above]] = [camera.see(x, y), camera.see(x, y + 0.1)];
  if (Math.abs(across - camera.width / 2) > camera.width / 2 + scale * 12) return;
  pen.save();
  pen.transform(scale / 10, 0, across - beyond, down - above, across, down);
  draw();
  pen.restore();
}

/** @param {number} from @param {number} to @param {number} step */
const every = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, n) => from + n * step);
const MOWN = every(0, 90, 10).map((x) => [x, x + 5]);
const FIVES = every(5, 95, 5).map((x) => [x - 0.08, x + 0.08]);
const HASHES = every(1, 99, 1).flatMap((x) =>
  [-26.2, -3.5, 2.7, 25.4].map((y) => [x - 0.06, x + 0.06, y, y + 0.8]),
);
const GOAL_LINES = [0, 100].map((x) => [x - 0.18, x + 0.18]);

/**
 * @param {Pen} pen @param {Camera} camera
 * @param {{left: TeamLook, right: TeamLook, scrimmage: number | null, firstDown: number | null}} marks
 */
export function drawGround(pen, camera, { left, right, scrimmage, firstDown }) {
  pen.fillStyle = "#135a2f";
  pen.fillRect(0, 0, camera.width, camera.height);
  stands(pen, camera);
  const edge = SIDELINE + 1;
  paint(pen, camera, "#e9f0ec", [
    [-11, 111, SIDELINE, edge],
    [-11, 111, -edge, -SIDELINE],
    [-11, -10],
    [110, 111],
  ]);
  paint(pen, camera, "#1f8243", [[0, 100]]);
  paint(pen, camera, "#27904c", MOWN);
  [left, right].forEach((team, end) => {
    paint(pen, camera, team.color, [[end * 110 - 10, end * 110]]);
    onGrass(pen, camera, end * 110 - 5, 0, () => {
      pen.rotate((end - 0.5) * Math.PI);
      pen.font = font(66);
      pen.fillStyle = `${inkOn(team.color)}6`;
      pen.fillText((team.name?.split(" ").pop() ?? team.code).toUpperCase(), 0, 0, 400);
    });
  });
  paint(pen, camera, "#ffffff8c", camera.yard > 5 ? [...FIVES, ...HASHES] : FIVES);
  paint(pen, camera, "#fff", GOAL_LINES);
  pen.font = font(44).replace("italic", "");
  pen.fillStyle = "#ffffffb3";
  for (const x of every(10, 90, 10))
    for (const y of [-16, 16])
      onGrass(pen, camera, x, y, () => pen.fillText(`${5 - Math.abs(x / 10 - 5)} 0`, 0, 0));
  if (scrimmage !== null) paint(pen, camera, "#3d9bff", [[scrimmage - 0.2, scrimmage + 0.2]]);
  if (firstDown !== null) paint(pen, camera, "#ffe600", [[firstDown - 0.2, firstDown + 0.2]]);
}

/** The down and distance, on an arrow that points the offense's way. @param {Pen} pen @param {Camera} camera @param {number} line @param {TeamLook} team @param {string} text */
export function drawDown(pen, camera, line, team, text) {
  const { heading } = camera;
  const behind = line - heading * 10;
  onGrass(pen, camera, Math.abs(behind - 50) < 45 ? behind : line + heading * 11, -11, () => {
    const arrow = new Path2D("M-62-28H48L68 0 48 28H-62z");
    pen.scale(heading, 1);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [team.color, "#fff", 2];
    pen.fill(arrow);
    pen.stroke(arrow);
    pen.scale(heading, 1.6);
    pen.font = font(25);
    pen.fillStyle = inkOn(team.color);
    pen.fillText(text.toUpperCase(), 0, 1, 104);
  });
}

/** Turned a little toward the camera, which would otherwise see one upright. @param {Pen} pen @param {Camera} camera */
export function drawPosts(pen, camera) {
  pen.beginPath();
  for (const out of [-1, 1]) {
    const x = 50 + out * 60;
    const foot = [
      [x + out * 1.6, 0, 0],
      [x + out * 1.6, 0, 2.8],
      [x, 0, 3.6],
    ];
    const [far, near] = [1, -1].map((side) => [x - out * side * 1.4, side * 3.4]);
    for (const bar of [
      foot,
      [
        [...far, 12],
        [...far, 3.6],
        [...near, 3.6],
        [...near, 12],
      ],
    ])
      bar.forEach(([along, y, height], point) => {
        const [across, down] = camera.see(along, y, height);
        pen[point ? "lineTo" : "moveTo"](across, down);
      });
  }
  [pen.strokeStyle, pen.lineWidth] = ["#ffe600", camera.yard * 0.32];
  pen.stroke();
}

// Draws a position's pose as a player in uniform.

import { h } from "../kit/dom.js";
import { DEFENSE, OFFENSE, SPECIAL } from "./poses.js";

/** @import {Pose} from "./poses.js" */
/** @typedef {[number, number]} Point */

const OUTLINE = "#0a1228";
const GROUND = 90;
const SKINS = ["#8d5a3b", "#e8b48f", "#5f3a26", "#c98d62", "#74492f"];
const UNIFORMS = [
  { poses: OFFENSE, jersey: "#ff8a3d", shade: "#c85f1c", helmet: "#fff4e6", pants: "#f4f1e8" },
  { poses: DEFENSE, jersey: "#38a8f0", shade: "#1f73b0", helmet: "#d6ecff", pants: "#dfe8f5" },
  { poses: SPECIAL, jersey: "#a878f0", shade: "#7449bd", helmet: "#ffe27a", pants: "#f4f1e8" },
];

/** @param {Point} from @param {number} degrees @param {number} length @returns {Point} */
function reach([x, y], degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return [x + Math.sin(angle) * length, y + Math.cos(angle) * length];
}

/** @param {Point} from @param {number} upper @param {number} lower @param {number} length */
function limb(from, upper, lower, length) {
  const joint = reach(from, upper, length);
  return { from, joint, end: reach(joint, lower, length), upper, lower };
}

/** The joints, with the hip at the origin. @param {Pose} pose */
function skeleton({ lean, arms, legs, ball }) {
  const up = 180 - lean;
  const shoulder = reach([0, 0], up, 23);
  const near = limb(reach(shoulder, up + 90, 3), arms[0], arms[1], 13.5);
  const far = limb(reach(shoulder, up - 90, 3), arms[2], arms[3], 13.5);
  /** @type {Record<string, Point>} */
  const held = { hand: near.end, far: far.end, tuck: reach(reach(near.joint, arms[1], 9), 180, 4) };
  /** @type {Point | undefined} */
  const at = Array.isArray(ball)
    ? [near.end[0] + ball[0], near.end[1] + ball[1]]
    : ball && held[ball];
  return {
    shoulder,
    head: reach(shoulder, 180 - lean * 0.75 - 6, 13),
    arms: [near, far],
    legs: [limb([0, 0], legs[0], legs[1], 18), limb([0, 0], legs[2], legs[3], 18)],
    ball: at,
  };
}

/** @param {Point[]} points */
const through = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** Strokes that share one outline. @param {[Point[], number, string][]} parts Points, width and colour. */
function inked(parts) {
  return [
    parts.map(([points, width]) =>
      h("path", { d: through(points), stroke: OUTLINE, "stroke-width": width + 2 }),
    ),
    parts.map(([points, width, stroke]) =>
      h("path", { d: through(points), stroke, "stroke-width": width }),
    ),
  ];
}

/** @param {string} color @param {string} stripe @param {string} skin */
function helmet(color, stripe, skin) {
  return [
    h("path", { d: "M0-3h8v7q-1 5-8 4z", fill: skin, stroke: OUTLINE }),
    h("path", {
      d: "M9.4-2.5A9.6 9.6 0 1 0-7.5 6.5Q-2 6 0 9.5H3.5Q1.5 2 3.5-2z",
      fill: color,
      stroke: OUTLINE,
    }),
    h("path", { d: "M6.3-5.6A8 8 0 0 0-7.6-1", stroke: stripe, "stroke-width": 2 }),
    h("circle", { cx: -1.4, cy: 2.6, r: 1.2, fill: OUTLINE }),
    h("circle", { cx: 6, cy: 0.4, r: 0.8, fill: OUTLINE }),
    h("path", {
      d: "M2.5 3.4H11.4Q11.6 9.6 3.5 8.4M7.4 3.4v5",
      stroke: "#e8eefc",
      "stroke-width": 1.2,
    }),
  ];
}

/** A football about 14 long, at the origin. */
export function football() {
  return [
    h("path", {
      d: "M-7 0Q0-8.4 7 0 0 8.4-7 0z",
      fill: "#9c4d1e",
      stroke: "#fff3e0",
      "stroke-width": 0.8,
    }),
    h("path", {
      d: "M-2.6 0h5.2M-1.5-1.2v2.4M0-1.2v2.4M1.5-1.2v2.4",
      stroke: "#fff",
      "stroke-width": 0.7,
    }),
  ];
}

/** @param {Pose} pose @param {number} handX */
function scenery({ prop, fast }, handX) {
  return [
    fast && h("path", { d: "M5 34h13M2 43h11M7 52h9", stroke: "#ffffff59", "stroke-width": 1.6 }),
    prop === "sled" && [
      h("path", {
        d: `M${handX + 7} 60L${handX + 15} 89H${handX - 2}`,
        stroke: "#8e9bbd",
        "stroke-width": 2.5,
      }),
      h("path", { d: `M${handX + 6} 30V66`, stroke: "#ffd23f", "stroke-width": 9 }),
    ],
    prop === "posts" &&
      h("path", { d: "M72 4V40H94V4M83 40V84", stroke: "#ffd23f", "stroke-width": 2 }),
    prop === "goal-line" && [
      h("path", { d: "M84 86l7 10", stroke: "#fff", "stroke-width": 2.5 }),
      h("path", { d: "M85 86V73h5V86z", fill: "#ff5a2a" }),
    ],
    prop === "sight" &&
      h("path", {
        d: "M86 20a8 8 0 1 0 .1 0M86 16v7M86 33v7M74 28h7M91 28h7",
        stroke: "#ffd23f",
        "stroke-width": 1.4,
      }),
  ];
}

/** A position's picture, on a 100 by 100 grid with no background. @param {string} id */
export function picture(id) {
  const uniform = UNIFORMS.find(({ poses }) => Object.hasOwn(poses, id)) ?? UNIFORMS[0];
  const pose = uniform.poses[id] ?? OFFENSE.quarterback;
  const { build = 1, lean, lift = 0, number } = pose;
  const body = skeleton(pose);
  const skin = SKINS[number % SKINS.length];

  const ends = [...body.arms, ...body.legs].flatMap(({ joint, end }) => [joint, end]);
  const points = [
    ...ends,
    reach(body.head, 180, 6),
    reach(body.head, 90, 7),
    body.ball ?? body.head,
  ];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const room = pose.prop === "sled" || pose.prop === "sight" ? 14 : 0;
  const scale = Math.min(1.12, (82 - room) / (right - left), (79 - lift) / (bottom - top));
  const across = 50 - room / 2 - ((left + right) / 2) * scale;

  /** @param {ReturnType<typeof limb>} arm @param {string} sleeve */
  const drawArm = ({ from, joint, end, upper }, sleeve) =>
    inked([
      [[from, joint, end], 4.6 * build ** 0.7, skin],
      [[from, reach(from, upper, 5)], 8.4 * build ** 0.7, sleeve],
      [[end, end], 5.8, "#fff"],
    ]);
  /** @param {ReturnType<typeof limb>} leg @param {string} pants @param {string} sock */
  const drawLeg = ({ from, joint, end, lower }, pants, sock) =>
    inked([
      [[joint, end], 5.2 * build ** 0.6, sock],
      [[from, joint, reach(joint, lower, 3)], 8.6 * build ** 0.8, pants],
      [[end, reach(end, Math.max(lower, -60) * 0.7 + 85, 5.5)], 4.6, "#fff"],
    ]);
  const waist = reach([0, 0], 180 - lean, 6);
  const pads = reach([0, 0], 180 - lean, 19);
  const [chestX, chestY] = reach(reach([0, 0], 180 - lean, 11), 90 - lean, 1.5);
  const mirror = pose.left ? "scale(-1 1)" : "";

  return h(
    "svg.portrait",
    {
      viewBox: "0 0 100 100",
      "aria-hidden": true,
      fill: "none",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    h("circle", { cx: 50, cy: 48, r: 40, fill: uniform.jersey, opacity: 0.16 }),
    h("ellipse", { cx: 50, cy: GROUND + 1, rx: 45, ry: 7, fill: "#1c7a3f" }),
    h("ellipse", { cx: 50, cy: GROUND + 1, rx: 26, ry: 3, fill: "#00000047" }),
    h(
      "g",
      { transform: pose.left ? "translate(100 0)scale(-1 1)" : null },
      scenery(pose, across + body.arms[1].end[0] * scale),
      h(
        "g",
        { transform: `translate(${across} ${GROUND - 2 - lift - bottom * scale})scale(${scale})` },
        drawArm(body.arms[1], uniform.shade),
        drawLeg(body.legs[1], "#aeb6c8", uniform.shade),
        drawLeg(body.legs[0], uniform.pants, uniform.jersey),
        inked([
          [[waist, pads], 14.5 * build, uniform.jersey],
          [
            [reach(pads, 90 - lean, 3.5), reach(pads, 270 - lean, 3.5)],
            14 * build ** 0.7,
            uniform.jersey,
          ],
        ]),
        h(
          "text",
          {
            transform: `translate(${chestX} ${chestY})rotate(${Math.min(lean, 60)})${mirror}`,
            fill: "#fff",
          },
          number,
        ),
        h(
          "g",
          { transform: `translate(${body.head})rotate(${lean * 0.15})` },
          helmet(uniform.helmet, uniform.jersey, skin),
        ),
        pose.ball === "tuck" || drawArm(body.arms[0], uniform.jersey),
        body.ball && h("g", { transform: `translate(${body.ball})rotate(-30)` }, football()),
        pose.ball === "tuck" && drawArm(body.arms[0], uniform.jersey),
      ),
    ),
  );
}

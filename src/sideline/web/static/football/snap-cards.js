// The faces of the prediction cards and action cards.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { card, chalkArt } from "./card.js";

/** @typedef {"offense" | "defense"} Half */
/** @typedef {"run" | "pass" | "stop" | "contain" | "allow"} Call */

/** @param {number} x @param {number} y */
const o = (x, y) => `M${x} ${y - 3}a3 3 0 1 0 .1 0`;
/** @param {number} x @param {number} y */
const x = (x, y) => `M${x - 3} ${y - 3}l6 6m0-6l-6 6`;
/** @param {number} x @param {number} y */
const up = (x, y) => `M${x - 5} ${y + 5}l5-5 5 5`;

/** @type {Record<Call, {half: Half, text: string, art: [string, string]}>} */
export const CALLS = {
  run: {
    half: "offense",
    text: "On foot",
    art: [
      o(6, 27) + o(15, 27) + o(34, 27) + o(43, 27) + o(22, 42),
      `M23 36q3-8 2-14t0-16${up(25, 6)}`,
    ],
  },
  pass: {
    half: "offense",
    text: "In the air",
    art: [o(9, 41) + o(41, 12) + "M41 19v24", "M10 33Q13 10 33 10M28 5l5 5-5 5"],
  },
  stop: {
    half: "defense",
    text: "No gain",
    art: [`M24 44V28${up(24, 28)}` + x(9, 11) + x(24, 11) + x(39, 11), "M4 21h40"],
  },
  contain: {
    half: "defense",
    text: "Short gain",
    art: [
      "M4 6h6m5 0h6m6 0h6m5 0h6" + x(11, 17) + x(37, 17) + "M4 38h40",
      `M24 45V19${up(24, 19)}`,
    ],
  },
  allow: {
    half: "defense",
    text: "First down",
    art: ["M4 21h6m5 0h3m12 0h3m5 0h6" + x(9, 31) + x(39, 31), `M24 45V4${up(24, 4)}`],
  },
};

/** @satisfies {Record<string, [string, string]>} */
const EFFECTS = {
  cancel: [x(24, 22) + o(24, 42), "M20 37C4 30 6 14 21 7M14 5l7 2-2 7"],
  steal: ["M27 7h14v20H27z" + o(11, 41), "M23 15Q11 17 11 32M6 27l5 5 5-5"],
  study: ["M4 24Q24 2 44 24 24 46 4 24z", "M24 18a6 6 0 1 0 .1 0"],
  discard: ["M6 19h7l12-9v28l-12-9H6z", "M31 18q4 6 0 12M37 12q9 12 0 24"],
  shutdown: ["M16 22v-7a8 8 0 0 1 16 0v7", "M11 22h26v19H11zM24 29v5"],
  option: [o(24, 42) + "M24 36V27", "M24 27L9 10M9 18v-8h8M24 27l15-17M39 18v-8h-8"],
  hail_mary: [o(6, 42) + "M32 26v9h13v-9M38.5 35v10", "M7 35C12-4 34-2 38 20M33 16l5 5 4-6"],
  take: ["M13 7h22v34H13z", "M24 17v14M17 24h14"],
  draw: ["M21 13H8v28h19v-5", "M21 6h19v28H21zM27 20h7M30.5 16.5v7"],
  swap: [
    "M4 15h12v18H4zM32 15h12v18H32z",
    "M12 10Q24 0 36 10M35 4l1 6-6 1M36 38Q24 48 12 38M13 44l-1-6 6-1",
  ],
  give: ["M7 21h14v20H7z" + x(39, 36), "M14 16Q30-2 39 27M33 23l6 5 3-7"],
  return: ["M10 32h28M10 38h28M10 44h28", "M40 5Q24 3 24 25M18 19l6 6 6-6"],
  text: ["M5 8h38v26H22l-9 9v-9H5z", "M13 17h22M13 25h14"],
};

/** Each of the standard deck's look-alikes has its own move. @type {Record<string, [string, string]>} */
const BY_NAME = {
  "Stiff Arm": [o(13, 32) + x(39, 24), `M18 30l13-4M30 20l3 12M13 25V6${up(13, 6)}`],
  Hurdle: [x(24, 36) + "M4 44h40", "M6 37Q24-8 41 35M35 32l6 4 3-7"],
  "Spin Move": [x(38, 28), "M22 45V30c0-14-18-12-15-2s19 4 19-22M21 11l5-5 5 5"],
  Interception: [o(7, 41) + x(36, 12) + o(42, 30), "M8 34Q12 12 28 12M23 7l5 5-5 5"],
  "Forced Fumble": [
    "M14 34C12 22 22 12 34 14c2 12-8 22-20 20zM20 28l8-8",
    "M9 13L5 9M20 7V3M7 24H3M39 35l4 4M28 41v4M41 24h4",
  ],
  "All-Out Blitz": [
    x(7, 7) + x(24, 7) + x(41, 7) + o(24, 42),
    "M8 14l9 21M24 14v18M40 14l-9 21M20 28l4 4 4-4",
  ],
};

/** @param {{name: string, effect: keyof typeof EFFECTS, text: string}} action @param {import("../kit/dom.js").Props} [props] */
export function actionCard({ name, effect, text }, props) {
  const art = Object.hasOwn(BY_NAME, name) ? BY_NAME[name] : EFFECTS[effect];
  return card({ title: name, art: chalkArt(...art), text, color: "var(--action)", ...props });
}

/** A call as the others see it: made, face down or missing. @param {Half} half @param {string | null | undefined} call @param {boolean} [right] */
export function callChip(half, call, right) {
  /** @param {string} text */
  const unseen = (text) => h("span.unseen", null, text);
  const face =
    call === "hidden"
      ? [icon("lock"), unseen(`${half} face down`)]
      : (call ?? ["–", unseen(`no ${half} call`)]);
  return h(
    "span.chip.call",
    { key: `${half} ${call}`, class: { [half]: true, missing: !call, wrong: right === false } },
    right != null && [icon(right ? "check" : "close"), unseen(right ? "right:" : "wrong:")],
    face,
  );
}

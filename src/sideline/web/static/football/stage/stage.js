// The field with its 22 players: lined up, or running a real play. It is a canvas, since a phone
// cannot restyle a few hundred SVG limbs sixty times a second.

import { iconButton } from "../../kit/controls.js";
import { recall, remember } from "../../kit/device.js";
import { h, loadStyles, redraw } from "../../kit/dom.js";
import { stillness } from "../../kit/motion.js";
import { beforeTheSnap, movement } from "../play/movement.js";
import { drawFrame } from "./frame.js";

/** @import {Play, Situation} from "../play/protocol.js" */
/** @import {Shot} from "./frame.js" */
/**
 * @typedef {object} Showing
 * @property {string} label
 * @property {Shot["teams"]} [teams]
 * @property {Situation} [situation] The teams line up for it whenever no play is on.
 * @property {Reel | null} [reel]
 */

await loadStyles("/static/football/stage/stage.css");

const LONGEST_MS = 6500;
const LINGER_MS = 1500;
const STILL_MS = 4000;
const SHARPEST = 2;
const LATE_MS = 25;
const LEAST_DETAIL = 0.5;

/** A play, and how far it has run. */
export class Reel {
  #began = -Infinity;
  /** Whether it is this device's first, which says what it is. */
  first = false;

  /**
   * @param {Play} play @param {Situation | null} [next] The snap after it.
   * @param {number} [longest] Milliseconds. A longer play is speeded up to fit.
   */
  constructor(play, next, longest = LONGEST_MS) {
    this.situation = play.situation ?? {};
    this.movement = movement(play, next);
    this.length = Math.min(this.movement.seconds * 1000, longest, LONGEST_MS);
  }

  /** @param {number} [wait] Milliseconds for which the teams stay set. */
  roll(wait = 0) {
    this.#began = performance.now() + wait;
    this.first = !recall("seen a play", false);
    remember("seen a play", true);
    return this;
  }

  /** Milliseconds until the players have stopped. */
  get left() {
    return stillness() ? 0 : Math.max(0, this.#began + this.length - performance.now());
  }

  /** Milliseconds until the picture may move on. */
  get stays() {
    return this.#began + (stillness() ? STILL_MS : this.length + LINGER_MS) - performance.now();
  }

  /** @returns {Shot} */
  get shot() {
    const { movement, situation } = this;
    const time = movement.seconds * Math.max(0, 1 - this.left / this.length);
    return { movement, situation, time, still: stillness() };
  }
}

/** @type {WeakMap<Element, () => void>} */
const painters = new WeakMap();
/** What each place on the page is to show. @type {Map<string, Showing>} */
const showings = new Map();
const resizes = new ResizeObserver((seen) =>
  seen.forEach(({ target }) => painters.get(target)?.()),
);

/** @param {Showing} showing */
const reelOn = ({ reel, situation }) => (reel && (!situation || reel.stays > 0) ? reel : null);

let [detail, lateness, lastFrame] = [1, 0, 0];

/** A device that keeps missing frames runs its plays with fewer pixels. @param {number} now */
function keepUp(now) {
  const gap = now - lastFrame;
  lastFrame = now;
  // A much longer gap is a pause between plays.
  if (gap && gap < 8 * LATE_MS) lateness = lateness * 0.95 + Number(gap > LATE_MS);
  if (lateness > 3) [detail, lateness] = [Math.max(LEAST_DETAIL, detail * 0.8), 0];
}

/** Paints when something has changed, and every frame while a play runs. @param {HTMLCanvasElement} canvas @param {string} place */
function project(canvas, place) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  let [frame, timer, painted] = [0, 0, ""];
  const paint = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    if (!canvas.isConnected) return resizes.unobserve(canvas);
    const showing = /** @type {Showing} */ (showings.get(place));
    const { teams, situation = {} } = showing;
    const reel = reelOn(showing);
    const shot = reel?.shot ?? { movement: beforeTheSnap(situation), situation, time: 0 };
    if (reel?.left) frame = requestAnimationFrame((now) => (keepUp(now), paint()));
    else if (reel && reel.stays > 0) timer = setTimeout(() => (paint(), redraw()), reel.stays + 1);
    const { clientWidth: width, clientHeight: height } = canvas;
    const sign = JSON.stringify([width, height, shot.time, shot.situation, teams]);
    if (sign === painted || !width || !height) return;
    painted = sign;
    const sharpness = Math.min(SHARPEST, devicePixelRatio) * (reel?.left ? detail : 1);
    const [wide, high] = [width, height].map((size) => Math.round(size * sharpness));
    if (canvas.width !== wide || canvas.height !== high)
      [canvas.width, canvas.height] = [wide, high];
    pen.setTransform(sharpness, 0, 0, sharpness, 0, 0);
    drawFrame(pen, width, height, { ...shot, teams });
    canvas.dataset.shows = !reel ? "lineup" : reel.left ? "play" : "result";
  };
  painters.set(canvas, paint);
  resizes.observe(canvas);
}

/** @param {string} place Names it among the stages on the page. @param {Showing} showing */
export function stage(place, showing) {
  const { label, reel } = showing;
  showings.set(place, showing);
  queueMicrotask(() => {
    const canvas = document.querySelector(`canvas[data-place="${place}"]`);
    if (canvas) painters.get(canvas)?.();
  });
  return h(
    ".stage",
    { key: "stage" },
    h("canvas", {
      role: "img",
      "aria-label": label,
      "data-place": place,
      oncreate: (/** @type {HTMLCanvasElement} */ canvas) => project(canvas, place),
    }),
    reelOn(showing)?.first && h("small.reconstructed", null, "Reconstructed from the play-by-play"),
    reel && iconButton("undo", "Watch the play again", () => reel.roll(400), { class: "again" }),
  );
}

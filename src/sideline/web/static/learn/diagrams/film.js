// A play in motion, which can be paused and scrubbed. Frames are written straight to the SVG,
// since drawing the whole page sixty times a second would be too much for a phone.

import { football } from "../../football/player.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { stillness } from "../../kit/motion.js";
import { arrow, fitLabels, keepLegible, token, turf, VIEW, viewBox } from "./turf.js";

/** @import {Animation, Handbook} from "../protocol.js" */

const SET_SECONDS = 0.7;
const SPEED = 0.85;
const HEADROOM = 7;
const WIDEST = 1.9;
const HEIGHTS = { snap: 0, handoff: 0, pitch: 0.3, fumble: 0.3, pass: 0.8, kick: 1.4 };

/** @param {number[]} from @param {number[]} to @param {number} part */
const between = (from, to, part) => from.map((value, axis) => value + (to[axis] - value) * part);

/** @param {number[][]} route @param {number} time */
function exactly(route, time) {
  const next = route.findIndex(([when]) => when > time);
  if (next < 0) return route[route.length - 1].slice(1);
  const [from, to] = [route[next - 1], route[next]];
  return between(from, to, (time - from[0]) / (to[0] - from[0])).slice(1);
}

/** Averaged over a moment, which rounds a route's corners. @param {number[][]} route @param {number} time */
function place(route, time) {
  const blur = Math.min(0.15, time);
  return between(
    between(exactly(route, time - blur), exactly(route, time + blur), 0.5),
    exactly(route, time),
    1 / 3,
  );
}

/** @param {Animation} play @param {number} time @returns {{at: number[], height: number}} */
function ballAt(play, time) {
  /** @param {string} role @returns {(when: number) => number[]} */
  const carriedBy = (role) => (when) => place(play.routes[role], when).map((value) => value + 0.8);
  /** @type {(when: number) => number[]} */
  let rest = () => [0, 0];
  for (const { how, at, lands, to, spot } of play.ball) {
    if (time < at) break;
    const arrives = lands ?? at + 0.15;
    const next = to ? carriedBy(to) : () => spot ?? [0, 0];
    if (time < arrives) {
      const part = (time - at) / (arrives - at);
      const bounces = how === "fumble" ? 3 : 1;
      return {
        at: between(rest(at), next(arrives), part),
        height: HEIGHTS[how] * Math.abs(Math.sin(part * Math.PI * bounces)),
      };
    }
    rest = next;
  }
  return { at: rest(time), height: 0 };
}

/** @param {HTMLElement} root @param {Animation} play @param {number} zoom */
function project(root, play, zoom) {
  /** @param {string} selector */
  const part = (selector) => /** @type {Element} */ (root.querySelector(selector));
  const scrubber = /** @type {HTMLInputElement} */ (part("input"));
  const [svg, ball, flag, toggle] = ["svg.overhead", ".film-ball", ".film-flag", "button"].map(
    part,
  );
  const players = Object.entries(play.routes).map(([role, route]) => ({
    route,
    node: part(`[data-role="${role}"]`),
  }));
  const deepest = Math.min(...players.map(({ route }) => route[0][2]));
  const bottom = zoom > 1 ? deepest - 5 : Math.min(VIEW.ahead - VIEW.height - 1, deepest - 4);
  const receiver = play.routes[play.ball.find(({ how }) => how === "pass")?.to ?? ""];
  let time = 0;
  let frame = 0;

  /** @param {number} seconds */
  const show = (seconds) => {
    time = Math.min(seconds, play.seconds);
    const now = Math.max(0, time);
    for (const { route, node } of players) {
      const [x, y] = place(route, now);
      node.setAttribute("transform", `translate(${x} ${-y})`);
    }
    const { at, height } = ballAt(play, now);
    ball.setAttribute(
      "transform",
      `translate(${at[0]} ${-at[1]})rotate(-65)scale(${0.13 * zoom * (1 + height)})`,
    );
    // The camera pulls back to keep the whole play in view, and follows only a longer ball than that.
    const top = Math.max(at[1], receiver ? place(receiver, now)[1] : -Infinity) + HEADROOM * zoom;
    const wide = Math.max(zoom, Math.min(WIDEST, (top - bottom) / VIEW.height));
    const edge = Math.max(top, bottom + VIEW.height * wide);
    svg.setAttribute("viewBox", viewBox(wide, edge - VIEW.ahead * wide));
    fitLabels(/** @type {SVGSVGElement} */ (svg));
    if (play.flag) {
      const [x, y] = place(play.routes[play.flag.on], play.flag.at);
      const flown = Math.min(1, (now - play.flag.at) / 0.5);
      const [flagX, flagY] = between(
        [Math.sign(x) * 22, y - 8],
        [x + Math.sign(x) * 3.4, y - 2.4],
        flown,
      );
      flag.setAttribute(
        "transform",
        `translate(${flagX} ${-flagY})rotate(${flown * 360})scale(${flown > 0 ? 1 : 0})`,
      );
    }
    scrubber.value = String(now);
    scrubber.style.setProperty("--played", `${(now / play.seconds) * 100}%`);
    root.classList.toggle("ended", time >= play.seconds);
  };
  /** @param {boolean} rolling */
  const roll = (rolling) => {
    cancelAnimationFrame(frame);
    root.classList.toggle("rolling", rolling);
    toggle.setAttribute("aria-label", rolling ? "Pause" : "Run the play");
    if (!rolling) return;
    if (time >= play.seconds) time = -SET_SECONDS / 2;
    let last = performance.now();
    const step = () => {
      const now = performance.now();
      show(time + (Math.min(now - last, 100) / 1000) * SPEED);
      last = now;
      if (time < play.seconds && root.isConnected) frame = requestAnimationFrame(step);
      else roll(false);
    };
    frame = requestAnimationFrame(step);
  };
  toggle.addEventListener("click", () => roll(!root.classList.contains("rolling")));
  scrubber.addEventListener("input", () => {
    roll(false);
    show(Number(scrubber.value));
  });
  show(stillness() ? 0 : -SET_SECONDS);
  roll(!stillness());
}

/**
 * @param {Handbook} handbook
 * @param {string} name A play in the handbook.
 * @param {string} label What it shows, for a screen reader.
 * @param {boolean} [ruled] It ends with its ruling.
 */
export function film(handbook, name, label, ruled) {
  const play = handbook.plays[name];
  const offense = handbook.formations[play.offense];
  const zoom = offense.unit === "kickoff" ? 1.5 : 1;
  const throws = play.ball.filter(({ how }) => how === "pass" || how === "kick");
  const roles = Object.keys(play.routes).sort(
    (a, b) => Number(play.stars.includes(a)) - Number(play.stars.includes(b)),
  );
  return h(
    ".film",
    { key: name, oncreate: (/** @type {HTMLElement} */ root) => project(root, play, zoom) },
    h(
      "svg.overhead",
      { role: "img", "aria-label": label, oncreate: keepLegible },
      turf(play.to_goal, play.distance),
      play.stars.map((role) =>
        arrow(
          play.routes[role].map((point) => point.slice(1)),
          "faint",
        ),
      ),
      throws.map(({ at, lands }) =>
        arrow([ballAt(play, at).at, ballAt(play, lands ?? at).at], "thrown"),
      ),
      roles.map((role) =>
        token(
          role,
          handbook.roles[role]?.label,
          role in offense.spots,
          { class: { star: play.stars.includes(role) } },
          zoom,
        ),
      ),
      h("g.film-ball", null, football()),
      h("path.film-flag", {
        d: play.flag ? "M-1.4-1.2a.5.5 0 1 1 .7-.3L1.6-.7 1 .3 1.3 1.5-.6 1z" : null,
      }),
    ),
    ruled && h("span.chip.film-ruling", null, `Ruling: ${play.ruling}`),
    h(
      ".film-controls",
      null,
      h("button", { type: "button" }, icon("play"), icon("pause"), icon("undo")),
      h("input", {
        type: "range",
        min: 0,
        max: play.seconds,
        step: 0.1,
        "aria-label": "Seconds into the play",
      }),
    ),
  );
}

import { teamStyle } from "../kit/colors.js";
import { h } from "../kit/dom.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {TeamLook} from "../kit/colors.js" */

const HOME = { code: "", color: "#16336e" };

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * The field from the sideline. One unit is a yard: 0 is the left goal line and 100 the right.
 * The ball and the lines glide to each new place.
 * @param {{
 *   label: string, left?: TeamLook, right?: TeamLook, depth?: number,
 *   ball?: number | null, scrimmage?: number | null, firstDown?: number | null, heading?: 1 | -1,
 *   trail?: {key: string | number, from: number, to: number, air?: boolean} | null,
 * }} state `depth` is the height in yards: about 20 for a phone's strip, 53.3 for the real thing.
 *   `scrimmage` is at the ball unless given. `trail` draws the path of the last play.
 * @param {...Child} children More SVG, over the turf and under the ball.
 */
export function field(state, ...children) {
  const { label, left = HOME, right = HOME, depth = 22, ball, firstDown, heading, trail } = state;
  const { scrimmage = ball } = state;
  const middle = depth / 2;
  const size = Math.min(4.4, depth / 4.6);
  const hashes = depth > 30 ? [0.4, depth * 0.38, depth * 0.6, depth - 1.3] : [0.3, depth - 1.2];
  const numbers = depth > 30 ? [depth * 0.17, depth * 0.83] : [depth - 4.2];
  /** @param {number} yard */
  const at = (yard) => ({ transform: `translate(${yard}px, 0)` });
  /** @param {string} name @param {number | null | undefined} yard */
  const line = (name, yard) =>
    yard != null && h(`path.glide.${name}`, { d: `M0 0V${depth}`, style: at(yard) });
  /** @param {TeamLook} team @param {number} x @param {number} turn */
  const endZone = (team, x, turn) => {
    const name = depth > 30 ? (team.name?.split(" ").pop() ?? team.code) : team.code;
    const fit = Math.min(6.5, (depth * 1.45) / Math.max(3, name.length));
    return h(
      "g.end-zone",
      { style: teamStyle(team), "data-scenery": true },
      h("rect", { x, width: 10, height: depth }),
      h(
        "text",
        { transform: `translate(${x + 5} ${middle})rotate(${turn})`, "font-size": fit },
        name,
      ),
    );
  };
  return h(
    "svg.field",
    { viewBox: `-10.5 -.5 121 ${depth + 1}`, role: "img", "aria-label": label },
    h("rect.turf", { width: 100, height: depth }),
    h("path.mown", {
      d: upTo(10)
        .map((n) => `M${n * 10} 0h5v${depth}h-5z`)
        .join(""),
    }),
    endZone(left, -10, -90),
    endZone(right, 100, 90),
    h("path.yard-lines", {
      d: upTo(19)
        .map((n) => `M${n * 5 + 5} 0V${depth}`)
        .join(""),
    }),
    h("path.hashes", { d: hashes.map((y) => `M.92 ${y + 0.45}H100`).join("") }),
    h("path.bounds", { d: `M-10 0H110V${depth}H-10zM0 0V${depth}M100 0V${depth}` }),
    numbers.map((y) =>
      upTo(9).map((n) =>
        h("text.yards", { x: n * 10 + 10.3, y, "font-size": size }, 50 - Math.abs(n - 4) * 10),
      ),
    ),
    line("first-down", firstDown != null && firstDown > 0 && firstDown < 100 ? firstDown : null),
    line("scrimmage", scrimmage),
    h("g", null, children),
    trail &&
      h("path.trail", {
        key: trail.key,
        pathLength: 1,
        d: `M${trail.from} ${middle}Q${(trail.from + trail.to) / 2} ${trail.air ? -middle / 2 : middle} ${trail.to} ${middle}`,
      }),
    ball != null &&
      h(
        "g.glide",
        { key: "ball", style: at(ball) },
        h(
          "g",
          { transform: `translate(0 ${middle})scale(${depth > 30 ? 0.9 : 1.15})` },
          heading &&
            h("path.heading", {
              d: "M4-1.5l1.5 1.5L4 1.5M6.2-1.5l1.5 1.5-1.5 1.5",
              transform: `scale(${heading} 1)`,
            }),
          h("path.pigskin", { d: "M-2.7 0Q0-3.2 2.7 0 0 3.2-2.7 0z" }),
          h("path.laces", { d: "M-1.1 0h2.2M-.6-.45v.9M0-.45v.9M.6-.45v.9" }),
        ),
      ),
  );
}

/** The field tilted under the lights, for the board. @param {Child} drawn A `field()` about 40 deep. */
export function stadium(drawn) {
  return h(".stadium", null, h(".stands"), drawn);
}

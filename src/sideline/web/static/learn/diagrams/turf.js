// The field from above, with the offense going up the screen. One unit is a yard, and the ball is
// at the origin. The screen's y is the negative of yards downfield.

import { h } from "../../kit/dom.js";

/** @import {Child, Props} from "../../kit/dom.js" */

const HALF_WIDTH = 26.7;
const LABEL = 1.25;
export const VIEW = { width: 38, height: 30, ahead: 17.5 };

/** @param {number} zoom @param {number} pan Yards downfield. */
export function viewBox(zoom, pan) {
  const { width, height, ahead } = VIEW;
  return `${(-width * zoom) / 2} ${-ahead * zoom - pan} ${width * zoom} ${height * zoom}`;
}

const SMALLEST_LABEL = 11.2;

/** Seen from afar, the players that matter grow until their labels can be read, and the rest have none. @param {SVGSVGElement} svg */
export function fitLabels(svg) {
  const token = /** @type {SVGGElement | null} */ (svg.querySelector(".token > g"));
  const size = Number(token?.dataset.size ?? 1);
  const grow = SMALLEST_LABEL / (LABEL * size * (svg.getScreenCTM()?.a || Infinity));
  svg.style.setProperty("--grow", String(Math.max(1, grow)));
  svg.toggleAttribute("data-far", grow > 1.2);
}

/** @param {SVGSVGElement} svg */
export const keepLegible = (svg) => new ResizeObserver(() => fitLabels(svg)).observe(svg);

/** @param {number} toGoal @param {number} distance Yards to the yellow line. 0 draws neither line. */
export function turf(toGoal, distance) {
  /** @param {number} yard From the offense's own goal line. */
  const y = (yard) => 100 - toGoal - yard;
  /** @param {number} at */
  const across = (at) => `M${-HALF_WIDTH} ${at}H${HALF_WIDTH}`;
  const fives = Array.from({ length: 21 }, (_, n) => n * 5);
  return h(
    "g",
    { "aria-hidden": true },
    h("rect.grass", { x: -100, y: y(160), width: 200, height: 220 }),
    h("path.mown", {
      d: fives
        .filter((n) => n % 10)
        .map((n) => `${across(y(n))}v5H${-HALF_WIDTH}z`)
        .join(""),
    }),
    h("rect.paint", { x: -HALF_WIDTH, y: y(110), width: HALF_WIDTH * 2, height: 10 }),
    h("text.paint-name", { y: y(106.5) }, "End zone"),
    h("path.fives", { d: fives.map((n) => across(y(n))).join("") }),
    h("path.ticks", { d: `M-3.1 ${y(100) - 0.05}v100M3.1 ${y(100) - 0.05}v100` }),
    h("path.edge", { d: `${across(y(110))}V${y(-10)}H${-HALF_WIDTH}z${across(y(100))}` }),
    fives
      .filter((n) => n % 10 === 0 && n % 100)
      .map((n) =>
        [-1, 1].map((side) =>
          h(
            "text.numeral",
            { transform: `translate(${side * 13} ${y(n)})rotate(${side * -90})` },
            Math.min(n, 100 - n),
          ),
        ),
      ),
    h("path.posts", { d: `M-3.1 ${y(115)}V${y(111)}H3.1V${y(115)}M0 ${y(111)}V${y(110)}` }),
    distance > 0 && h("path.blue-line", { d: across(0) }),
    distance > 0 && distance < toGoal && h("path.yellow-line", { d: across(-distance) }),
  );
}

/**
 * One player: a circle on offense and a square on defense.
 * @param {string} role @param {string | undefined} label @param {boolean} attacking @param {Props} props @param {number} [size]
 */
export function token(role, label, attacking, props, size = 1) {
  return h(
    `g.token.${attacking ? "attacker" : "defender"}`,
    { key: role, "data-role": role, ...props },
    h(
      "g",
      { "data-size": size, style: { "--size": `${size}` } },
      attacking
        ? h("circle.body", { r: 1.12 })
        : h("rect.body", { x: -1.05, y: -1.05, width: 2.1, height: 2.1, rx: 0.45 }),
      h("text", { "font-size": LABEL }, label),
    ),
  );
}

/** A chalk arrow through spots. @param {number[][]} spots As [right, downfield]. @param {string} [kind] @returns {Child} */
export function arrow(spots, kind = "") {
  const points = spots.filter(
    ([x, y], n) => !n || Math.hypot(x - spots[n - 1][0], y - spots[n - 1][1]) > 0.2,
  );
  if (points.length < 2) return null;
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const bends = points.slice(1, -1).map(([bendX, bendY], n) => {
    const [nextX, nextY] = points[n + 2];
    return `Q${bendX} ${-bendY} ${(bendX + nextX) / 2} ${-(bendY + nextY) / 2}`;
  });
  const turn = (Math.atan2(x - fromX, y - fromY) * 180) / Math.PI;
  return h(
    "g.arrow",
    { class: kind },
    h("path", { d: `M${points[0][0]} ${-points[0][1]}${bends.join("")}L${x} ${-y}` }),
    h("path.tip", { d: "M-.7.7L0-.5.7.7z", transform: `translate(${x} ${-y})rotate(${turn})` }),
  );
}

// The race: each side's player cards after every play.

import { seatColor } from "../../kit/colors.js";
import { h } from "../../kit/dom.js";

/** @import {Story} from "./recap.js" */

const MARGIN = { left: 24, right: 96, top: 10, bottom: 20 };
const LABEL_HEIGHT = 16;
const DASHES = ["none", "7 4", "1 5", "10 4 1 4"];

/** A round step that gives about four ticks. @param {number} most */
function ticks(most) {
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => most / size <= 5) ?? 200;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, tick) => tick * step);
}

/** Move labels apart, keeping their order. @param {number[]} wanted From the top down. @param {number} floor */
function spread(wanted, floor) {
  let last = -Infinity;
  const lowered = wanted.map((y) => (last = Math.max(y, last + LABEL_HEIGHT)));
  return lowered.map((y, place) => Math.min(y, floor - (wanted.length - 1 - place) * LABEL_HEIGHT));
}

/** @param {Story} story @param {number} width @param {number} height */
export function race({ recap, names, shown, at }, width, height) {
  const plays = recap.frames.length;
  const most = Math.max(1, ...recap.race.map((scores) => Math.max(...scores)));
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
  /** @param {number} play */
  const x = (play) => MARGIN.left + (play / plays) * (right - MARGIN.left);
  /** @param {number} cards */
  const y = (cards) => floor - (cards / most) * (floor - MARGIN.top);
  /** @param {number} side @param {number} upTo */
  const line = (side, upTo) =>
    `M${recap.race[side]
      .slice(0, upTo + 1)
      .map((cards, play) => `${x(play)} ${y(cards)}`)
      .join("L")}`;
  const standing = [...shown].sort((a, b) => recap.race[b][at] - recap.race[a][at]);
  const labels = spread(
    standing.map((side) => y(recap.race[side][at])),
    floor + 8,
  );
  const summary = standing.map((side) => `${names[side]} ${recap.race[side][at]}`).join(", ");
  return h(
    ".recap-race",
    { role: "img", "aria-label": `Player cards after play ${at} of ${plays}: ${summary}` },
    h(
      "svg",
      { viewBox: `0 0 ${width} ${height}` },
      ticks(most).map((cards) => [
        h("path.recap-grid", { d: `M${MARGIN.left} ${y(cards)}H${right}` }),
        h("text", { x: MARGIN.left - 6, y: y(cards), "text-anchor": "end" }, cards),
      ]),
      ticks(plays).map((play) =>
        h("text", { x: x(play), y: floor + 12, "text-anchor": "middle" }, play || "Play"),
      ),
      recap.race.map((_, side) => h("path.recap-ghost", { d: line(side, plays) })),
      at < plays && h("path.recap-cursor", { d: `M${x(at)} ${MARGIN.top - 6}V${floor}` }),
      shown.map((side, place) =>
        h(
          "g",
          { stroke: seatColor(side) },
          h("path.recap-line", { d: line(side, at), "stroke-dasharray": DASHES[place] }),
          h("circle", { cx: x(at), cy: y(recap.race[side][at]), r: 3, fill: seatColor(side) }),
          h("path.recap-line", {
            d: `M${right + 7} ${labels[standing.indexOf(side)]}h14`,
            "stroke-dasharray": DASHES[place],
          }),
        ),
      ),
    ),
    // Names are HTML, which can cut a long one short.
    standing.map((side, place) =>
      h(
        "span.recap-label",
        {
          key: side,
          style: {
            top: `${(labels[place] / height) * 100}%`,
            left: `${((right + 25) / width) * 100}%`,
            color: seatColor(side),
          },
        },
        h("b", null, recap.race[side][at]),
        h("bdi.clip", null, names[side]),
      ),
    ),
  );
}

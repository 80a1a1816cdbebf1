// The cards' faces. A pass and its catch share a colour, and side by side make one throw.

import { h } from "../kit/dom.js";
import { card } from "./card.js";

/** @typedef {{kind: keyof typeof ART, yards: number}} Card */

const THROWS = ["#7ff0e0", "#8fd3ff", "#c9a2ff", "#ff8fc0"];
/** A path in white, one in the card's colour, one dashed, and where the ball is. */
const ART = {
  run: ["M17 3l5 5m0-5l-5 5M28 17l5 5m0-5l-5 5", "M4 18q9 5 17-2t22-6m-6-5l6 5-5 6"],
  pass: ["", "", "M23 11Q34 5 50 5", "13 17)rotate(-35"],
  catch: ["", "M27 21q15 9 18-9", "M-2 5q14 0 25 4", "33 14)rotate(30"],
  field_goal: ["", "M9 6v24h30V6M24 30v18m-6 0h12", "", "24 15)rotate(-65"],
  penalty: ["M10 9a3.5 3.5 0 1 0 .1 0", "M14 16l28 3-7 11 4 15-22-6z"],
};

/** @param {{kind: string}} card */
export const titleOf = ({ kind }) => kind.replace("_", " ");

/** @param {{kind: string, yards: number}} card Or a play. */
export const nameOf = (card) => (card.yards ? `${card.yards}-yard ` : "") + titleOf(card);

/** @param {Card} card */
export function colorOf({ kind, yards }) {
  if (!yards) return kind === "penalty" ? "#ffe600" : "#ffb98a";
  return kind === "run" ? "#6fe39a" : THROWS[Math.ceil(yards / 10) % THROWS.length];
}

/** @param {Card} shown @param {import("../kit/dom.js").Props} [props] */
export function face(shown, props) {
  const [chalk, accent, dashed, ball] = ART[shown.kind];
  const color = colorOf(shown);
  const art = h(
    "svg.chalk",
    { viewBox: "0 0 48 54", style: { padding: "0" } },
    h("path", { d: chalk, "stroke-width": 1.6 }),
    h("path.accent", { d: accent, fill: shown.kind === "penalty" ? color : null }),
    h("path.accent", { d: dashed, "stroke-dasharray": "3 5" }),
    ball &&
      h("path", {
        d: "M-9 0q9-11 18 0-9 11-18 0zM-4 0h8M-2-1.5v3m2-3v3m2-3v3",
        fill: "#a4521f",
        "stroke-width": 0.9,
        transform: `translate(${ball})`,
      }),
    h(
      "text.display",
      {
        x: 23,
        y: 49,
        fill: "#fff",
        stroke: "none",
        "text-anchor": "middle",
        style: { "font-size": "28px" },
      },
      shown.yards || "",
    ),
  );
  const role = props?.onclick || props?.why ? null : "img";
  return card({ title: titleOf(shown), art, color, role, "aria-label": nameOf(shown), ...props });
}

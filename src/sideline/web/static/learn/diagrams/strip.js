// The ball alone on the field, seen from the sideline, with the offense heading right.

import { field } from "../../football/field.js";
import { football } from "../../football/player.js";
import { h } from "../../kit/dom.js";
import { token } from "./turf.js";

/** @import {TeamLook} from "../../kit/colors.js" */
/** @import {FieldShot, Formation} from "../protocol.js" */

const OWN = { code: "Defend", name: "Defend", color: "#a8480f" };
const TARGET = { code: "Score", name: "Score", color: "#145d94" };
const DOWNS = ["", "1st", "2nd", "3rd", "4th"];

/** Such as "2nd & 6". @param {FieldShot} shot */
function downAndDistance({ down, line, ball }) {
  return down && line != null ? `${DOWNS[down]} & ${line >= 100 ? "Goal" : line - ball}` : "";
}

/** Such as "its own 25". @param {number} yard */
export function spotName(yard) {
  if (yard >= 100) return "the end zone";
  if (yard <= 0) return "its own end zone";
  return yard === 50
    ? "midfield"
    : yard < 50
      ? `its own ${yard}`
      : `the other team's ${100 - yard}`;
}

/** @param {FieldShot} shot @param {number} depth @param {number} unit A size that looks the same at any zoom. */
function glow({ glow: name, start, ball, line }, depth, unit) {
  /** @param {number} from @param {number} to @param {string} kind @param {string} [text] */
  const band = (from, to, kind, text) => [
    h(`rect.band.${kind}`, { x: from, width: to - from, height: depth }),
    text &&
      h("text.band-name", { x: (from + to) / 2, y: depth * 0.17, "font-size": unit * 4.6 }, text),
  ];
  const from = start ?? ball;
  const gain = line ?? 100;
  switch (name) {
    case "scrimmage":
      return band(ball - 1.5, ball + 1.5, "beat.blue");
    case "line":
      return band(gain - 1.5, gain + 1.5, "beat.yellow");
    case "red-zone":
      return band(80, 100, "red");
    case "end-zone":
      return band(100, 110, "beat.yellow");
    case "calls":
      return [
        band(from - 15, from, "red", "Stop"),
        band(from, gain, "plain", "Contain"),
        band(gain, gain + 15, "blue", "Allow"),
      ];
  }
  return null;
}

/** Both teams over the ball, a step back so that it shows. @param {Formation[]} teams @param {number} ball @param {number} depth */
function linedUp(teams, ball, depth) {
  const squeeze = Math.min(1, depth / 37);
  return h(
    "g.glide",
    { key: "teams", style: { transform: `translate(${ball}px, ${depth / 2}px)` } },
    teams.map(({ unit, spots }) =>
      Object.entries(spots).map(([role, [right, ahead]]) => {
        const transform = `translate(${ahead * squeeze + Math.sign(ahead) * 1.5} ${right * squeeze})`;
        return token(role, "", unit === "offense", { transform }, squeeze);
      }),
    ),
  );
}

/**
 * @param {FieldShot} shot
 * @param {{window?: number[] | null, depth?: number, left?: TeamLook, right?: TeamLook, teams?: Formation[]}} [view]
 *   `window` is the stretch to show, in yards from the offense's own goal line.
 */
export function strip(shot, { window, depth: deep, left = OWN, right = TARGET, teams } = {}) {
  const { ball, start, by, line, banner, clock, running } = shot;
  const [from, to] = window ?? [-15, 115];
  const unit = (to - from) / 100;
  const depth = deep ?? Math.min(53.3, (to - from) * 0.66);
  const middle = depth / 2;
  const down = downAndDistance(shot);
  const origin = start ?? ball;
  const lands = by === "incomplete" ? Math.min(origin + 13, 107) : ball;
  const rise = by && by !== "run" ? middle * (by === "kick" ? 0.7 : 0.4) : 0;
  const scrimmage = shot.down || shot.teams ? ball : line != null ? origin : null;
  const moved = by && start != null && lands === ball ? `from ${spotName(start)} to` : "at";
  const label = [
    down,
    `The ball is ${moved} ${spotName(ball)}`.replace("is from", "goes from"),
    banner,
  ];
  const drawn = field(
    { label: label.filter(Boolean).join(". "), left, right, depth, scrimmage, firstDown: line },
    glow(shot, depth, unit),
    teams && linedUp(teams, ball, depth),
    h("path.posts", {
      d: [-1, 1]
        .map((end) => `M${50 + end * 63.5} ${middle - 4}H${50 + end * 60.5}v8H${50 + end * 63.5}`)
        .join(""),
    }),
    h(
      "g",
      { key: `${start} ${by} ${by && ball}`, class: by && `by-${by}` },
      by &&
        h("path.wake", {
          d: `M${origin} ${middle}Q${(origin + lands) / 2} ${middle - rise * 2} ${lands} ${middle}`,
          "stroke-width": unit * 0.8,
        }),
      h(
        "g.travel",
        {
          style: {
            "--from": `${origin}px`,
            "--lands": `${lands}px`,
            "--rise": `${-rise}px`,
            transform: `translateX(${ball}px)`,
          },
        },
        h(
          "g.loft",
          null,
          h(
            "g",
            { transform: `translate(0 ${middle})scale(${unit * (teams ? 0.4 : 0.52)})` },
            football(),
            !by && !teams && ball < 98 && h("path.onward", { d: "M10-3l3 3-3 3M15-3l3 3-3 3" }),
          ),
        ),
      ),
    ),
  );
  drawn.props.viewBox = `${from} -1 ${to - from} ${depth + 2}`;
  return h(
    ".gridiron",
    { class: { moving: by, close: window } },
    drawn,
    h(
      ".gridiron-bug",
      { "aria-hidden": true },
      clock && h("span.chip", null, `${clock} · ${running ? "running" : "stopped"}`),
      down && h("span.chip.gridiron-down", { key: down }, down),
    ),
    banner &&
      h("b.gridiron-banner", { key: `${banner} ${start} ${ball}`, "aria-hidden": true }, banner),
  );
}

/** A stretch of field that holds the whole of a shot, and is at least `least` yards long. @param {FieldShot} shot */
export function around({ ball, start, line, by }, least = 50) {
  const origin = start ?? ball;
  const yards = [ball, origin, line ?? ball, by === "incomplete" ? origin + 13 : ball];
  const [low, high] = [Math.min(...yards) - 6, Math.max(...yards) + 6];
  const length = Math.min(134, Math.max(least, high - low));
  const from = Math.max(-16, Math.min(118 - length, (low + high - length) / 2));
  return [from, from + length];
}

/** The whole field, small, with a frame around the stretch in close-up. @param {number} ball @param {number[]} window */
export function locator(ball, [from, to]) {
  const [left, right] = [Math.max(-10, from), Math.min(110, to)];
  return h(
    ".locator",
    { "aria-hidden": true },
    field(
      {
        label: "The whole field",
        left: { ...OWN, code: "" },
        right: { ...TARGET, code: "" },
        depth: 11,
        ball: Math.min(ball, 107),
      },
      h("path.unframed", { d: `M-10 0H${left}v11H-10zM${right} 0H110v11H${right}z` }),
      h("rect.framed", { x: left, width: right - left, height: 11, rx: 1 }),
    ),
  );
}

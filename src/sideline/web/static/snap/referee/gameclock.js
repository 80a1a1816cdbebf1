import { choices, form, input } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";

/** @import {GameClock} from "../protocol.js" */

const PERIODS = /** @type {const} */ ([
  [1, "Q1"],
  [2, "Q2"],
  [3, "Q3"],
  [4, "Q4"],
  [5, "OT"],
]);

/**
 * Ask for a quarter and the time left in it.
 * @param {string} title
 * @param {{period?: number | null, clock?: number | null} | null | undefined} from
 * @param {(at: GameClock) => unknown} onset
 */
export function openGameClock(title, from, onset) {
  let period = from?.period ?? 1;
  const clock = from?.clock ?? 900;
  /** @param {string} name @param {number | string} value @param {number} max */
  const part = (name, value, max) =>
    input(name, { name, value, type: "number", min: 0, max, required: true, inputmode: "numeric" });
  openSheet(title, (close) =>
    form(
      ({ Minutes, Seconds }) => (
        close(),
        onset({ period, clock: Math.min(900, Number(Minutes) * 60 + Number(Seconds)) })
      ),
      { class: "stack" },
      choices("Quarter", PERIODS, period, (chosen) => (period = chosen)),
      h(
        ".row.even.scoreboard",
        null,
        part("Minutes", Math.floor(clock / 60), 15),
        part("Seconds", String(clock % 60).padStart(2, "0"), 59),
      ),
      h("button.button.primary", null, "Go there"),
    ),
  );
}

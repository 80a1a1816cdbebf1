// After the game: the drive chart, the decisions that cost most, and the replay.

import { face } from "../../football/quick-cards.js";
import { button, choices } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";
import { answerTo } from "../answers.js";
import { driveChart } from "./chart.js";
import { replay } from "./replay.js";

/** @import {Mistake} from "../protocol.js" */
/** @import {QuickRoom} from "../sitting.js" */

await loadStyles("/static/quick/sheets.css");

/** @param {Mistake[]} mistakes @param {(move: number) => void} revisit */
function decisions(mistakes, revisit) {
  if (!mistakes.length)
    return h("p.center", null, "None of your decisions cost you much. Well played.");
  /** @param {Mistake} mistake */
  const row = ({ cost, hand, text, move }) =>
    h(
      "li",
      null,
      h(
        "p.qc-cost",
        null,
        h("b", null, `−${Math.round(cost * 100)}%`),
        h("small", null, "chance to win"),
      ),
      h(
        ".qc-shown",
        null,
        hand.map((card) => face(card)),
      ),
      h("p", null, text),
      button("See it", () => revisit(move), { icon: "play" }),
    );
  return [
    h(
      "p.soft",
      null,
      "The choices that cost you most, as All-Pro estimates it from what you could see.",
    ),
    h("ol.qc-mistakes", null, mistakes.map(row)),
  ];
}

/** @param {QuickRoom} live */
export function openRecap(live) {
  // It stays open through a rematch, so it keeps that game's seats.
  /** @type {QuickRoom} */
  const room = Object.create(live, {
    info: { value: live.info },
    view: { value: live.view },
    me: { value: live.me },
  });
  const game = room.view.pace?.game;
  const [recap, review, frames] = ["recap", "review", "replay"].map((question) =>
    answerTo(room, question, game),
  );
  const tabs = ["Drives", ...(room.view.hand ? ["Decisions"] : []), "Replay"];
  const at = { move: 0 };
  let tab = "Drives";
  /** @param {number} move */
  const revisit = (move) => {
    at.move = move;
    tab = "Replay";
  };
  const body = () => {
    return [
      live.info.phase === "playing" &&
        h("p.notice", { role: "status" }, "The next game has begun."),
      h(
        ".qc-tabs",
        null,
        choices(
          "Recap",
          tabs.map((name) => /** @type {const} */ ([name, name])),
          tab,
          (name) => (tab = name),
        ),
      ),
      tab === "Drives" && recap((answer) => driveChart(room, answer)),
      tab === "Decisions" && review((answer) => decisions(answer, revisit)),
      tab === "Replay" && frames((answer) => replay(room, answer, at)),
    ];
  };
  openSheet("Recap", body, { wide: true, lasting: true });
}

/** An earlier game's, whose seats may since have changed. @param {import("../protocol.js").Recap} recap @param {string[]} names */
export function openDrives(recap, names) {
  const then = /** @type {QuickRoom} */ ({ info: { seats: names.map((name) => ({ name })) } });
  openSheet("Recap", () => driveChart(then, recap), { wide: true });
}

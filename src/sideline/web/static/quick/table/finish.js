// The final whistle: who won, and what to do next.

import { seatColor } from "../../kit/colors.js";
import { button, iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { lazily } from "../../kit/lazy.js";
import { isAlone, openLadder } from "../../room/index.js";
import { playersHere, sideName } from "../sitting.js";
import { lineScore } from "./scoreboard.js";

/** @import {Outcome} from "../protocol.js" */
/** @import {QuickRoom, Sitting} from "../sitting.js" */

/** @param {QuickRoom} room @param {Outcome} outcome */
export function winnerLine(room, { winners }) {
  const here = playersHere(room);
  if (!winners.length) return "A draw";
  if (here.length === 1 && winners.includes(here[0].seat ?? -1)) return "You win!";
  return `${sideName(room, winners[0])} ${winners.length > 1 ? "win" : "wins"}!`;
}

/** @param {Sitting} sitting @param {Outcome} outcome */
export function finish(sitting, outcome) {
  const { room, pace } = sitting;
  const [ours, theirs] = room.view.wins_today;
  const winner = winnerLine(room, outcome);
  const notes = [
    outcome.reason === "resignation" && "By resignation.",
    outcome.reason === "overtime" && "In overtime.",
    pace.of_the_day > 1 &&
      `Games won today: ${sideName(room, 0)} ${ours}, ${sideName(room, 1)} ${theirs}.`,
    !room.you.host && "The host can start a rematch.",
  ];
  const recap = () => lazily(import("../recap/recap.js"), (m) => m.openRecap(room));
  return h(
    "section.qc-finish",
    { "aria-label": "Result", style: { "--side": seatColor(outcome.winners[0] ?? 5) } },
    h("h2", { "data-long": winner.length > 24 }, icon("trophy"), " ", winner),
    lineScore(sitting),
    h("small", null, notes.filter(Boolean).join(" ")),
    h(
      ".row",
      null,
      button("Recap", recap, { icon: "chart", class: "grow", "data-move": "recap" }),
      room.you.host &&
        button("Rematch", () => room.send({ type: "start" }), { class: "primary grow" }),
      isAlone(room) &&
        iconButton("trophy", "Your ladder", () => openLadder("quick-count"), { class: "square" }),
      iconButton("download", "Download the record", () => room.downloadRecord(), {
        class: "square",
      }),
    ),
  );
}

// What opens over the table during a game.

import { face, nameOf } from "../../football/quick-cards.js";
import { button, toggle } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { confirmSheet, openSheet } from "../../kit/sheet.js";
import { countOf } from "../../kit/words.js";
import { answerTo } from "../answers.js";
import { armed, same, sideName, sittingAt } from "../sitting.js";
import { isCovered } from "./cover.js";
import { wordsFor } from "./prompt.js";
import { lineScore, playByPlay } from "./scoreboard.js";

/** @import {Discard, Hand, Line} from "../protocol.js" */
/** @import {QuickRoom, Sitting} from "../sitting.js" */

await loadStyles("/static/quick/sheets.css");

/** @param {QuickRoom} room */
export function openPenalty(room) {
  const holder = room.me?.id;
  openSheet("Penalty card", (close) => {
    const sitting = sittingAt(room, isCovered(room));
    const hand = room.me?.id === holder ? sitting?.hand : null;
    if (!sitting || !hand?.cards.some(({ card }) => card.kind === "penalty")) {
      queueMicrotask(close);
      return null;
    }
    const arm = armed(room);
    const immediate = sitting.options.rules.immediate_penalty_only;
    const play = hand.flaggable;
    const target = play && (play.points && play.yards ? "touchdown" : nameOf(play));
    return [
      h(
        ".qc-shown",
        null,
        face({ kind: "penalty", yards: 0 }),
        h(
          "p",
          null,
          `It undoes ${immediate ? "a play against you as it is made" : "the last play made against you"}, even a score. Arm it, and it is thrown for you. Nobody else can tell.`,
        ),
      ),
      !immediate &&
        sitting.myTurn &&
        sitting.scene.phase === "pick" &&
        h("p.notice", null, "To throw it on this turn, pick from the deck or the pile first."),
      target &&
        button(`Cancel their ${target} now`, () => (close(), sitting.choose({ type: "flag" })), {
          class: "primary",
          icon: "flag",
        }),
      toggle("On their next score", Boolean(arm.score), (score) => room.act({ ...arm, score })),
      toggle("On their next play of 30 or more", Boolean(arm.long), (long) =>
        room.act({ ...arm, long }),
      ),
    ];
  });
}

/** @param {Sitting} sitting @param {Hand} hand @param {Discard} discard */
export function warnOfTouchdown({ room, pace, needed, choose }, { touchdown, cards }, discard) {
  const [first] = touchdown;
  const scoring = touchdown.flatMap((play) => {
    const halves = cards.filter((held) => same(held.play, play)).map(({ card }) => card);
    const kinds = play.type === "pass" ? ["pass", "catch"] : ["run"];
    return kinds.flatMap((kind) => halves.find((card) => card.kind === kind) ?? []);
  });
  openSheet("You have a touchdown in hand", (close) => {
    if (room.view.pace?.step !== pace.step || isCovered(room)) return void queueMicrotask(close);
    return [
      h(
        ".qc-shown",
        null,
        scoring.map((card) => face(card)),
      ),
      h(
        "p.center",
        null,
        `That is exactly the ${countOf(needed, "yard")} that you need. A discard ends your turn.`,
      ),
      h(
        ".row.even",
        null,
        button("Discard anyway", () => (close(), choose(discard))),
        button(wordsFor(first), () => (close(), choose(first)), {
          class: "primary",
          autofocus: true,
        }),
      ),
    ];
  });
}

/** @param {QuickRoom} room */
export function openPlays(room) {
  /** @type {Map<number, Line>} */
  const known = new Map();
  const game = room.view.pace?.game;
  const earlier = answerTo(room, "plays");
  openSheet("Play by play", (close) => {
    const { scene, pace } = room.view;
    if (!scene || pace?.game !== game) return void queueMicrotask(close);
    return [
      lineScore({ room, scene }),
      earlier((/** @type {Line[]} */ lines) => {
        for (const line of [...lines, ...scene.lines]) known.set(line.number, line);
        return playByPlay([...known.values()]);
      }),
    ];
  });
}

/** @param {QuickRoom} room */
export function confirmResigning(room) {
  const { pace, hand } = room.view;
  if (!pace || !hand) return;
  const text = `The game goes to ${sideName(room, 1 - (hand.seat % 2))}.`;
  confirmSheet("Resign?", text, "Resign", () => room.act({ type: "resign", game: pace.game }));
}

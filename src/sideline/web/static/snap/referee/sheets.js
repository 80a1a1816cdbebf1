// The referee's sheets: getting back in step, ruling by hand, and correcting the play-by-play.

import { button, choices, form, input } from "../../kit/controls.js";
import { h, loadStyles, redraw } from "../../kit/dom.js";
import { closeSheets, confirmSheet } from "../../kit/sheet.js";
import { countOf } from "../../kit/words.js";
import { openTableSheet } from "../scene.js";
import { narration, rulingChips } from "../table/ruling.js";
import { openGameClock } from "./gameclock.js";
import { onTheTable } from "./settling.js";
import { verdictPad } from "./verdict.js";

/** @import {Called, Move, Waiting} from "../protocol.js" */
/** @import {Scene, SnapRoom} from "../scene.js" */

await loadStyles("/static/snap/sheets.css");

/** Go back to the table, where the effect shows. @param {SnapRoom} room @param {Move} move */
const doing = (room, move) => () => (closeSheets(), room.act(move));

/** @param {string} label @param {string} hint @param {() => unknown} onclick */
const tool = (label, hint, onclick) =>
  button([label, h("small", null, hint)], onclick, { key: label });

/** @param {SnapRoom} room */
export function openRuling(room) {
  openTableSheet(room, "Rule this play", ({ football, table }) =>
    verdictPad(`step ${football.step}`, Boolean(table.rules.any_fumble_stops), (verdict) =>
      doing(room, { type: "rule", step: football.step, verdict })(),
    ),
  );
}

/** @param {SnapRoom} room @param {Called} called */
function openCorrection(room, { snap, narration }) {
  openTableSheet(room, "Correct the ruling", ({ table }) => [
    h("p.soft", null, narration),
    verdictPad(`correct ${snap}`, Boolean(table.rules.any_fumble_stops), (verdict) =>
      doing(room, { type: "correct", snap, verdict })(),
    ),
  ]);
}

/** @param {SnapRoom} room */
export function openTvShows(room) {
  openGameClock("My TV shows", room.view.football?.spot?.situation, (at) =>
    doing(room, { type: "tv_shows", at })(),
  );
}

/** @param {SnapRoom} room */
function openDown(room) {
  const known = room.view.football?.next?.situation;
  let down = known?.down ?? 1;
  /** @param {string} label @param {string} name @param {number | null | undefined} value */
  const yards = (label, name, value) =>
    input(label, {
      name,
      value,
      type: "number",
      min: 1,
      max: 99,
      placeholder: "–",
      inputmode: "numeric",
    });
  openTableSheet(room, "Down and distance", () =>
    form(
      ({ distance, to_goal }) =>
        doing(room, {
          type: "set_down",
          down,
          distance: Number(distance) || null,
          to_goal: Number(to_goal) || null,
        })(),
      { class: "stack" },
      choices(
        "Down",
        [
          [1, "1st"],
          [2, "2nd"],
          [3, "3rd"],
          [4, "4th"],
        ],
        down,
        (chosen) => (down = chosen),
      ),
      h(
        ".row.even.scoreboard",
        null,
        yards("Yards to go", "distance", known?.distance ?? 10),
        yards("Yards to the goal", "to_goal", known?.to_goal),
      ),
      h("button.button.primary", null, "Set"),
    ),
  );
}

/** @param {SnapRoom} room @param {number} snap */
function confirmVoid(room, snap) {
  const text = "Nobody's calls win anything on it. Back one undoes this.";
  confirmSheet("Void this snap?", text, "Void it", doing(room, { type: "void", snap }));
}

/** @param {Scene} scene @param {number} before */
const missedOne = ({ room, football: { step } }, before) =>
  button("Missed one before", doing(room, { type: "skip", step, before }));

/** @param {Scene} scene @param {Move} whistle */
function confirmWhistle({ room, football: { waiting } }, whistle) {
  const lost = waiting.length
    ? ` ${countOf(waiting.length, "snap")} with no ruling yet will win nothing.`
    : "";
  const text = `The football game is over, and the cards are counted.${lost}`;
  confirmSheet("Final whistle?", text, "Blow the whistle", doing(room, whistle));
}

/** @param {Scene} scene @param {Waiting} waiting */
function waitingRow(scene, { snap, spot, void: voided }) {
  const { room, controls, paced } = scene;
  return h(
    "li",
    { key: snap },
    h(
      ".verdict",
      null,
      h("span.chip", null, voided ? "Void" : "Waiting"),
      h("small", null, spot ? `${spot.clock} ${spot.down}` : "A locked snap"),
    ),
    controls.referee &&
      h(
        ".row.even",
        null,
        paced !== "auto" && button("Stray tap", doing(room, { type: "drop", snap })),
        !voided && button("Void", () => confirmVoid(room, snap)),
        controls.skip && missedOne(scene, snap),
      ),
  );
}

/** @param {Scene} scene @param {Called} called */
function calledRow(scene, called) {
  const { room, controls, paced } = scene;
  const { snap, how } = called;
  const tapped = paced === "taps" && (how === "paid" || how === "void");
  return h(
    "li",
    { key: `called ${called.snap}` },
    h(".verdict", null, rulingChips(called), h("small", null, `${called.clock} ${called.down}`)),
    narration(called.narration),
    controls.referee &&
      called.correctable &&
      h(
        ".row.even",
        null,
        button("Correct", () => openCorrection(room, called)),
        how === "paid" && button("Void", () => confirmVoid(room, snap)),
        tapped && controls.skip && missedOne(scene, snap),
        tapped && button("Stray tap", doing(room, { type: "drop", snap })),
      ),
  );
}

/** @type {{of?: string, plays: Called[]}} */
let asked = { plays: [] };

/** The view has only the latest few, so the rest are asked for when they change. @param {Scene} scene */
function history({ room, number, football: { step, recent } }) {
  const of = `${room.code} ${number} ${step} ${recent[0]?.snap}`;
  if (asked.of !== of) {
    const latest = (asked = {
      of,
      plays: asked.of?.startsWith(`${room.code} ${number} `) ? asked.plays : [],
    });
    room.ask("history").then(
      (plays) => ((latest.plays = plays), redraw()),
      () => {},
    );
  }
  return asked.plays;
}

/** Newest first. @param {Scene} scene */
function plays(scene) {
  const { waiting, recent } = scene.football;
  const older = history(scene).filter((play) => recent.every(({ snap }) => snap !== play.snap));
  if (!waiting.length && !recent.length) return h("p.soft", null, "No plays yet.");
  return h(
    "ul.plays",
    null,
    waiting.map((snap) => waitingRow(scene, snap)).reverse(),
    [...recent, ...older].map((called) => calledRow(scene, called)),
  );
}

/** @param {SnapRoom} room */
export function openPlays(room) {
  openTableSheet(room, "Play by play", (scene) => [
    plays(scene),
    scene.lines.length > 0 && h("h3", null, "Cards and corrections"),
    scene.lines.map(({ id, text }) => h("small", { key: id }, text)).reverse(),
  ]);
}

/** @param {SnapRoom} room */
export function openReferee(room) {
  openTableSheet(room, "Referee", (scene) => {
    const { controls, football } = scene;
    const { back, skip, final_whistle, void: latest } = controls;
    /** @param {number} offer @param {boolean} accept */
    const answer = (offer, accept) => () => room.act({ type: "answer_offer", offer, accept });
    return [
      football.offers.map(({ id, text }) =>
        h(
          ".crowd.stack",
          { key: id },
          h("p", null, text),
          h(
            ".row.even",
            null,
            button("Dismiss", answer(id, false)),
            button("Accept", answer(id, true), { class: "primary" }),
          ),
        ),
      ),
      Boolean(scene.table.unsettled?.length) && onTheTable(scene),
      football.feed && h("p.notice", null, h("b", null, "Feed"), " ", football.feed.text),
      football.next?.down &&
        h(
          "p",
          null,
          h("span.soft", null, "Next snap: "),
          h("b", null, `${football.next.clock} ${football.next.down}`),
        ),
      h(
        ".tools",
        null,
        back && tool("Back one", `Undo ${controls.undoes}`, doing(room, back)),
        skip && tool("Skip one", "Nobody tapped for the last play", doing(room, skip)),
        latest && tool("Void", "The latest snap pays nobody", () => confirmVoid(room, latest.snap)),
        controls.tv_shows && tool("My TV shows…", "Jump to a game clock", () => openTvShows(room)),
        controls.rule && tool("Rule by hand", "Say what the play was", () => openRuling(room)),
        controls.set_down &&
          tool("Down and distance", "For the field and the coach", () => openDown(room)),
        final_whistle &&
          tool("Final whistle", "The football is over", () => confirmWhistle(scene, final_whistle)),
      ),
      h("h3", null, "This game's plays"),
      plays(scene),
    ];
  });
}

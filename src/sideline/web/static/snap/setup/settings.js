// The host's sheets for the pace of the football, the coach and house rules.

import { deckSetting } from "../../decks/setting.js";
import { choices, toggle } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";
import { openGameClock } from "../referee/gameclock.js";
import { HOUSE_RULES } from "./rules.js";

/** @import {HouseRules, Options} from "../protocol.js" */
/** @import {SnapRoom} from "../scene.js" */

await loadStyles("/static/snap/sheets.css");

/** Changes on their way, so that two quick taps both count. @type {Options[]} */
let unanswered = [];

/** @param {SnapRoom} room @returns {Options} */
const current = (room) => Object.assign({}, room.view.options, ...unanswered);

/** @param {SnapRoom} room @param {Options} change */
async function set(room, change) {
  unanswered.push(change);
  await room.configure({ ...change });
  unanswered = unanswered.filter((other) => other !== change);
}

/** @type {typeof choices} */
const question = (label, ...rest) =>
  h(".input", { key: label }, h("span", null, label), choices(label, ...rest));

/** @param {number[]} values @returns {[number, string][]} */
const seconds = (values) => values.map((value) => [value, `${value} s`]);

/** @param {SnapRoom} room */
export function openStart(room) {
  const { source } = current(room);
  if (source?.type === "replay")
    openGameClock("Start from", source.start, (start) =>
      set(room, { source: { ...source, start } }),
    );
}

/** @param {SnapRoom} room */
export function openPace(room) {
  openSheet("Pace", () => {
    const options = current(room);
    const { source, pace, pace_seconds = 0, reveal_seconds = 0, snappers } = options;
    const { paced } = room.view;
    const timed = source?.type === "replay" && pace === "timer";
    /** @type {[Options["pace"], string][]} */
    const paces = [
      ["auto", "Hands-free"],
      ["taps", "Tapping Snap"],
    ];
    if (source?.type === "replay") paces.push(["timer", "A timer"]);
    return [
      paced !== "hand" &&
        question("What moves the football on", paces, pace, (pace) => set(room, { pace })),
      pace === "auto" &&
        paced === "taps" &&
        h("p.notice", null, "This game's snaps have no times, so it is paced by taps."),
      (timed || source?.type === "rehearsal") &&
        question(
          "Time between snaps",
          seconds([5, 10, 15, 20, 30, 45]),
          pace_seconds,
          (pace_seconds) => set(room, { pace_seconds }),
        ),
      source?.type === "rehearsal" &&
        question(
          "The feed, against the TV",
          [
            [-20, "20 s behind"],
            [20, "20 s ahead"],
            [40, "40 s ahead"],
          ],
          source.lead ?? 20,
          (lead) => set(room, { source: { ...source, lead } }),
        ),
      paced === "taps" &&
        question(
          "Show the result this long after the snap",
          [[0, "At once"], ...seconds([4, 8, 12, 20])],
          reveal_seconds,
          (reveal_seconds) => set(room, { reveal_seconds }),
        ),
      paced !== "auto" &&
        question(
          "Who may tap Snap",
          [
            ["anyone", "Anyone"],
            ["players", "Players"],
            ["referee", "Referee"],
          ],
          snappers,
          (snappers) => set(room, { snappers }),
        ),
      question(
        "Time to cancel an action card",
        seconds([8, 15, 30, 60]),
        options.answer_seconds ?? 8,
        (answer_seconds) => set(room, { answer_seconds }),
      ),
      toggle(
        "Deal the next game",
        options.deal_next ?? pace === "auto",
        (deal_next) => set(room, { deal_next }),
        "By itself, after a look at the result.",
      ),
    ];
  });
}

/** @param {SnapRoom} room */
export function openCoach(room) {
  openSheet("The coach", () => {
    const { coach_for_all = false, coach_for = [] } = current(room);
    /** @param {number} id @param {boolean} on */
    const coach = (id, on) =>
      set(room, { coach_for: on ? [...coach_for, id] : coach_for.filter((other) => other !== id) });
    return [
      h("p.soft", null, "Before each snap, the coach gives the odds of every call, and says why."),
      toggle("Coach for everyone", coach_for_all, (coach_for_all) => set(room, { coach_for_all })),
      !coach_for_all && [
        h("p.eyebrow", null, "Or only for"),
        room.info.members.map(({ id, name }) =>
          toggle(name, coach_for.includes(id), (on) => coach(id, on)),
        ),
      ],
    ];
  });
}

/** @param {SnapRoom} room */
export function openHouseRules(room) {
  openSheet("House rules", () => {
    const { rules = {} } = current(room);
    /** @param {HouseRules} change */
    const rule = (change) => set(room, { rules: { ...rules, ...change } });
    return [
      room.info.phase !== "lobby" &&
        h("p.notice", null, "Rules and decks change from the next game."),
      h(
        ".house-rules",
        null,
        HOUSE_RULES.map(([name, title, hint]) =>
          toggle(title, Boolean(rules[name]), (on) => rule({ [name]: on }), hint),
        ),
      ),
      h("p.eyebrow", null, "Beginners call only run or pass"),
      room.info.seats.map(({ name }, side) => {
        const others = rules.beginners?.filter((other) => other !== side) ?? [];
        return toggle(name, Boolean(rules.beginners?.includes(side)), (on) =>
          rule({ beginners: on ? [...others, side] : others }),
        );
      }),
      (rules.length ?? "piles") === "piles" &&
        question(
          "Cards in each pile",
          [
            [6, "6"],
            [12, "12"],
            [null, "Usual"],
            [44, "44"],
            [88, "88"],
            [200, "200"],
          ],
          rules.pile_size ?? null,
          (pile_size) => rule({ pile_size }),
        ),
      deckSetting(room),
    ];
  });
}

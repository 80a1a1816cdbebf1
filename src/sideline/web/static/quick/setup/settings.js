// The host's sheets: house rules, the deck, and the pace of play.

import { deckSetting } from "../../decks/setting.js";
import { choices, form, input, toggle } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { toast } from "../../kit/notices.js";
import { openSheet } from "../../kit/sheet.js";
import { answerTo } from "../answers.js";
import { HOUSE_RULES } from "./rules.js";

/** @import {QuickRoom} from "../sitting.js" */

await loadStyles("/static/quick/sheets.css");

/** @param {QuickRoom} room */
export function openHouseRules(room) {
  const sentences = answerTo(room, "rules");
  openSheet("House rules", () => {
    const { rules } = room.view.options;
    const fixed = !room.you.host
      ? "The host chooses the rules."
      : room.info.phase === "playing" && "The rules can change once this game is over.";
    /** @param {string} rule @param {boolean} on */
    const set = (rule, on) =>
      fixed ? toast(fixed) : room.configure({ rules: { ...rules, [rule]: on } });
    return [
      fixed && h("p.soft", null, fixed),
      sentences((said) =>
        HOUSE_RULES.map(([rule, title]) =>
          toggle(title, Boolean(rules[rule]), (on) => set(rule, on), said[rule]),
        ),
      ),
      deckSetting(room),
    ];
  });
}

/** @param {QuickRoom} room */
export function openPace(room) {
  /** @param {string} label @param {string} note @param {"turn_seconds" | "beat_seconds"} option @param {(number | null)[]} lengths */
  const seconds = (label, note, option, lengths) => [
    h("p", null, h("b", null, label), h("br"), h("small", null, note)),
    choices(
      label,
      lengths.map((length) => /** @type {const} */ ([length, length ? `${length} s` : "Off"])),
      room.view.options[option],
      (length) => room.configure({ [option]: length }),
    ),
  ];
  openSheet("Pace", () => {
    const { stand_in, hints } = room.view.options;
    return [
      seconds("Turn timer", "When it runs out, a bot finishes the turn.", "turn_seconds", [
        null,
        15,
        30,
        60,
        120,
      ]),
      seconds(
        "Time to throw a flag",
        "After every play, and twice as long after a score.",
        "beat_seconds",
        [1, 2, 3, 5],
      ),
      toggle(
        "Stand-in bot",
        stand_in,
        (stand_in) => room.configure({ stand_in }),
        "Plays for someone who has left, until they are back.",
      ),
      toggle(
        "Hints",
        hints,
        (hints) => room.configure({ hints }),
        "Anyone may ask what All-Pro would do.",
      ),
    ];
  });
}

/** @param {QuickRoom} room */
export function openPassAndPlay(room) {
  openSheet("Pass and play", (close) =>
    form(
      async ({ name }) => (await room.send({ type: "join", name })) && close(),
      { class: "stack" },
      h("p.soft", null, "Share this device. A cover hides each hand between turns."),
      input("Who else is playing on it?", { name: "name", required: true, autofocus: true }),
      h("button.button.primary", null, "Add player"),
    ),
  );
}

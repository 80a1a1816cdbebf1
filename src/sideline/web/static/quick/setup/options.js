// The game and its house rules, as the lobby shows them.

import { face } from "../../football/quick-cards.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { lazily } from "../../kit/lazy.js";
import { openDeck } from "../../room/index.js";
import { sideName } from "../sitting.js";
import { HOUSE_RULES } from "./rules.js";

/** @import {Card} from "../protocol.js" */
/** @import {QuickRoom} from "../sitting.js" */

/** @type {Card[]} */
const FAN = [
  { kind: "run", yards: 5 },
  { kind: "pass", yards: 30 },
  { kind: "catch", yards: 30 },
  { kind: "penalty", yards: 0 },
];

/** @param {(sheets: typeof import("./settings.js")) => unknown} open */
export const settings = (open) => () => lazily(import("./settings.js"), open);

/** @param {QuickRoom} room */
export function options(room) {
  const { rules, own_deck, deck_size, turn_seconds, hints } = room.view.options;
  const chosen = [
    ...HOUSE_RULES.map(([rule, title]) => rules[rule] && title),
    own_deck && `Own deck of ${deck_size}`,
    turn_seconds && `${turn_seconds} s a turn`,
    !hints && "No hints",
  ].filter(Boolean);
  const sides =
    room.info.seats.length === 4
      ? `${sideName(room, 0)} play ${sideName(room, 1)}.`
      : "For two, or four in pairs.";
  return [
    h("h2", null, "The game"),
    h(
      ".qc-fan",
      { "aria-hidden": true },
      FAN.map((card) => face(card)),
    ),
    h("p.soft", null, `Race to exactly 100 yards. ${sides}`),
    chosen.length > 0 &&
      h(
        ".row.wrap",
        null,
        chosen.map((title) => h("span.chip", null, title)),
      ),
    h(
      ".row.even",
      null,
      button(
        "House rules",
        settings((m) => m.openHouseRules(room)),
      ),
      button("Deck", () => openDeck(room)),
      room.you.host &&
        button(
          "Pace",
          settings((m) => m.openPace(room)),
          { icon: "clock" },
        ),
    ),
    !room.isBoard &&
      button(
        "Pass and play",
        settings((m) => m.openPassAndPlay(room)),
        { icon: "people" },
      ),
  ];
}

// Each game's rules in a few illustrated steps.

import { card, cardBack, chalkArt } from "../../football/card.js";
import { picture } from "../../football/player.js";
import { face } from "../../football/quick-cards.js";
import { actionCard, CALLS } from "../../football/snap-cards.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { openSheet } from "../../kit/sheet.js";
import { strip } from "../diagrams/strip.js";
import { quickRules, snapRules } from "./rules.js";

/** @import {Child} from "../../kit/dom.js" */
/** @typedef {{title: string, text: string, art: Child}} Step */

const [OFFENSE, DEFENSE, ACTION] = ["offense", "defense", "action"].map((name) => `var(--${name})`);

const SNAP_CHOICES =
  "The action deck, the 8 seconds and leaving field goals unscored are Sideline's own choices.";
const QUICK_CHOICES =
  "The mix of cards, the single pick, the freedom not to play and the penalty's finer points are Sideline's own choices.";

/** @param {...Child} things */
const hand = (...things) => h(".howto-hand", { "aria-hidden": true }, things);
/** @param {string} text */
const sign = (text) => h("b.display", null, text);
/** @param {string} title @param {string} id @param {string} color */
const player = (title, id, color) => card({ title, color, art: picture(id) });

/** @returns {Step[]} */
const snapDecisions = (words = snapRules()) => [
  {
    title: "Call the snap",
    text: words.call,
    art: hand(
      Object.entries(CALLS).map(([title, { half, art }]) =>
        card({ title, color: `var(--${half})`, art: chalkArt(...art) }),
      ),
    ),
  },
  {
    title: "Watch the play",
    text: words.watch,
    art: strip(
      { start: 35, by: "run", ball: 40, line: 45, glow: "calls" },
      { window: [22, 58], depth: 13 },
    ),
  },
  {
    title: "Win cards",
    text: words.win,
    art: hand(
      player("Flanker", "flanker", OFFENSE),
      sign("+"),
      player("Spy", "spy", DEFENSE),
      sign("="),
      cardBack({ label: "Action", color: ACTION }),
    ),
  },
  {
    title: "Play action cards",
    text: words.cards,
    art: hand(
      actionCard({ name: "Interception", effect: "steal", text: "" }),
      sign("vs"),
      actionCard({ name: "Juke", effect: "cancel", text: "" }),
    ),
  },
  {
    title: "Most player cards wins",
    text: words.end,
    art: hand(
      cardBack({ label: "Offense", count: 0, color: OFFENSE }),
      cardBack({ label: "Defense", count: 0, color: DEFENSE }),
      icon("trophy"),
    ),
  },
];

/**
 * The step for a house rule that turns up the deck's top card.
 * @param {string | undefined} text @param {string} title
 * @param {Parameters<typeof face>[0]} turnedUp @param {string} result
 */
const ifInForce = (text, title, turnedUp, result) =>
  text ? [{ title, text, art: hand(face(turnedUp), sign(result)) }] : [];

/** @returns {Step[]} */
const quickCount = (words = quickRules()) => [
  {
    title: "Drive exactly 100 yards",
    text: words.drive,
    art: strip(
      { start: 80, by: "pass", ball: 100, banner: "80 + 20 = 100" },
      { window: [56, 116], depth: 19 },
    ),
  },
  {
    title: "Pick one card",
    text: words.pick,
    art: hand(cardBack({ label: "Deck" }), sign("or"), face({ kind: "catch", yards: 20 })),
  },
  {
    title: "Play, then discard",
    text: words.play,
    art: hand(
      face({ kind: "run", yards: 5 }),
      sign("or"),
      face({ kind: "pass", yards: 20 }),
      sign("+"),
      face({ kind: "catch", yards: 20 }),
    ),
  },
  {
    title: "Two special cards",
    text: words.special,
    art: hand(face({ kind: "field_goal", yards: 0 }), face({ kind: "penalty", yards: 0 })),
  },
  ...ifInForce(words.kickoff, "Return the kickoff", { kind: "catch", yards: 30 }, "70 to go"),
  ...ifInForce(words.try, "Kick, or go for two", { kind: "run", yards: 5 }, "Good!"),
  {
    title: "The deck is the clock",
    text: "Each time through the deck is a quarter. Halftime clears every hand and drive, so score before it. After a tie, the first score wins. With four players, partners share a drive and a score, but not their hands.",
    art: hand(["Q1", "Q2", "Q3", "Q4"].map((label) => cardBack({ label }))),
  },
];

/** @param {string} game */
export function showHowToPlay(game) {
  const snap = game.startsWith("snap");
  const steps = snap ? snapDecisions() : quickCount();
  openSheet(
    "How to play",
    () => [
      h("p.eyebrow", null, snap ? "Snap Decisions" : "Quick Count"),
      h(
        "ol.howto",
        null,
        steps.map(({ title, text, art }, place) =>
          h("li", null, art, h("h3", null, `${place + 1}. ${title}`), h("p", null, text)),
        ),
      ),
      h("p.soft", null, `${snap ? SNAP_CHOICES : QUICK_CHOICES} The host can add house rules.`),
      // A new tab, so that the seat at the table is kept.
      snap &&
        h(
          "a.button",
          { href: "/learn", target: "_blank" },
          icon("book"),
          "New to football? Learn it",
        ),
    ],
    { wide: true },
  );
}

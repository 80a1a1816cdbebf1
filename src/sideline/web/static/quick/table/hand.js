// The holder's cards, and the row of buttons under them.

import { face, nameOf } from "../../football/quick-cards.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { lazily } from "../../kit/lazy.js";
import { armed, kickingAt, same } from "../sitting.js";
import { offer } from "./hint.js";

/** @import {Action, Card, Hand, Held} from "../protocol.js" */
/** @import {Sitting} from "../sitting.js" */

/** @param {(sheets: typeof import("./sheets.js")) => unknown} open */
export const sheet = (open) => () => lazily(import("./sheets.js"), open);

/** Runs, then each pass beside its catch, then the special cards. @param {Card} card */
const rank = ({ kind, yards }) =>
  kind === "run" ? yards : 200 + (yards || 200) * 2 + +(kind !== "pass");

/** The card taken from the pile, until the next thing happens. @param {Sitting} sitting @param {Held[]} cards */
function fromThePile({ scene, myTurn }, cards) {
  const event = scene.lines.at(-1)?.event;
  return myTurn && event?.type === "took" && cards.find(({ card }) => same(card, event.card));
}

/** @param {Sitting} sitting @param {Hand} hand @param {Held} held @param {boolean} taken */
function heldCard(sitting, hand, { card, play, why_not_play }, taken) {
  const { scene, room, may, choose, needed } = sitting;
  const giving = may({ type: "give", card });
  /** @type {Action} */
  const action = giving ? { type: "give", card } : play;
  const arms = card.kind === "penalty" && !giving && !(scene.phase === "window" && may(play));
  const { score, long } = armed(room);
  const verb = giving ? "Give" : card.yards === needed ? "Score!" : "Play";
  const tag = arms ? (score || long ? "Armed" : may(play) ? "Play" : "Arm") : may(action) && verb;
  const first = scene.phase === "pick" ? "Pick from the deck or the pile" : "Make your try";
  const early = /pick|try/.test(scene.phase) ? `${first} first.` : "Just a moment.";
  const why = why_not_play ?? (sitting.myTurn ? early : "It isn't your turn.");
  return h(
    "li",
    { key: `${hand.seat} ${nameOf(card)}`, "data-tag": tag },
    face(card, {
      ...offer(sitting, action),
      "aria-label": `${tag ? `${tag}: ` : ""}${nameOf(card)}`,
      onclick: arms ? sheet((m) => m.openPenalty(room)) : () => choose(action),
      why: !arms && !may(action) && why,
    }),
    taken && h("small.qc-taken", null, "From pile"),
  );
}

/** @param {Sitting} sitting @param {Hand} hand @param {Held} held */
function discardButton(sitting, hand, { card, why_not_discard }) {
  /** @type {Action} */
  const action = { type: "discard", card };
  const warn = sheet((m) => m.warnOfTouchdown(sitting, hand, action));
  return button("Discard", hand.touchdown.length ? warn : () => sitting.choose(action), {
    ...offer(sitting, action),
    class: "qc-discard",
    "aria-label": `Discard ${nameOf(card)}`,
    why: why_not_discard,
  });
}

/** @param {Sitting} sitting @param {string} yes @param {Action} action @param {string} no */
function answers(sitting, yes, action, no) {
  /** @param {string} label @param {Action} action @param {string} [look] */
  const answer = (label, action, look) =>
    button(label, () => sitting.choose(action), {
      ...offer(sitting, action),
      class: look,
      key: label,
    });
  return [answer(no, { type: "wait" }), answer(yes, action, "primary")];
}

/** @param {Sitting} sitting @param {Hand} hand @param {Held[]} cards */
function buttons(sitting, hand, cards) {
  const { room, scene, myTurn, may } = sitting;
  if (may({ type: "call" })) return answers(sitting, "Pick it up!", { type: "call" }, "No call");
  if (scene.phase === "window" && hand.flaggable)
    return answers(sitting, "Throw the flag", { type: "flag" }, "Let it go");
  if (myTurn && scene.phase === "try")
    return kickingAt(room)?.tryButtons(sitting, (action) => offer(sitting, action));
  if (myTurn && scene.phase === "play")
    return cards.map((held) => discardButton(sitting, hand, held));
  const now = myTurn && (scene.phase === "window" ? "Play" : "Pick");
  if (now || !cards.some(({ card }) => card.kind === "penalty")) {
    const steps = ["Pick", "Play", "Discard"].map((step) =>
      h("li", { "aria-current": step === now }, step),
    );
    return h("ol.qc-steps", { "aria-label": "A turn" }, steps);
  }
  const arm = armed(room);
  /** @param {string} label @param {"score" | "long"} on */
  const trigger = (label, on) =>
    button(label, () => room.act({ ...arm, [on]: !arm[on] }), {
      key: on,
      class: "qc-arm",
      icon: arm[on] ? "check" : "flag",
      "aria-pressed": Boolean(arm[on]),
    });
  return [trigger("Flag their next score", "score"), trigger("Flag their next 30+ yards", "long")];
}

/** @param {Sitting} sitting @param {Hand} hand */
export function handOfCards(sitting, hand) {
  const cards = [...hand.cards].sort((one, other) => rank(one.card) - rank(other.card));
  return h(
    "section.qc-hand",
    {
      "aria-label": "Your hand",
      style: { "--count": `${Math.max(4, cards.length)}` },
    },
    h(
      "ul.qc-cards",
      null,
      cards.map((held) => heldCard(sitting, hand, held, held === fromThePile(sitting, cards))),
    ),
    h(".qc-buttons", null, buttons(sitting, hand, cards)),
  );
}

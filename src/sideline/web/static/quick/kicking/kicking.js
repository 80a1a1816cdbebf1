// Kickoffs and extra points at the table. Only a game with one of those house rules loads this.

import { face, nameOf } from "../../football/quick-cards.js";
import { seatColor } from "../../kit/colors.js";
import { button } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { banner, celebrate } from "../../kit/motion.js";
import { sound } from "../../kit/sound.js";

/** @import {Action, Card, Line, Scene, Tried} from "../protocol.js" */
/** @import {Sitting} from "../sitting.js" */

await loadStyles("/static/quick/kicking/kicking.css");

/** What may follow a card's turning up without taking it off the field. */
const IN_PASSING = ["drew", "last_turn", "quarter_ended"];

/** All that fits on a card lying on a phone's field. @type {Record<string, string>} */
const MARKS = { field_goal: "FG", penalty: "P" };

/** @param {Card} card */
const named = (card) => (card.yards ? nameOf(card) : `${nameOf(card)} card`);

/** @param {Tried} tried */
const resultOf = ({ good, points }) =>
  good ? (points === 1 ? "Extra point!" : "Two points!") : "No good";

/** @param {Line["event"]} [event] */
function turnedUp(event) {
  switch (event?.type) {
    case "returned": {
      const { seat, turned_up, yards } = event.play;
      return { seat, card: turned_up, says: "Kickoff return", left: yards > 50, laid: true };
    }
    case "touchback":
      return { seat: event.seat, card: event.card, says: "Touchback" };
    case "tried":
      return { seat: event.seat, card: event.card, says: resultOf(event), left: true };
  }
}

/** In a side's lane: the card that it has just turned up, or word of a kickoff to come. @param {Scene} scene @param {number} side */
export function inLane({ lines, awaiting_kickoff, scored, turn, outcome }, side) {
  const line = lines.filter(({ event }) => !IN_PASSING.includes(event.type)).at(-1);
  const shown = turnedUp(line?.event);
  if (line && shown && shown.seat % 2 === side)
    return h(
      ".qc-turned",
      { key: line.number, "data-event": line.event.type, "data-left": shown.left },
      shown.card &&
        !shown.laid &&
        face(shown.card, { "data-yards": shown.card.yards || MARKS[shown.card.kind] }),
      h("p", null, h("b", null, shown.says), shown.card && h("span", null, named(shown.card))),
    );
  const empty = !outcome && !(scored && turn % 2 === side);
  return empty && awaiting_kickoff.includes(side) && h("p.qc-awaiting", null, "Kickoff to come");
}

/** @param {Line["event"]} event */
export function flourish(event) {
  if (event.type === "touchback") return sound("card");
  if (event.type !== "tried") return;
  if (!event.good) return (banner(resultOf(event), "var(--bad)"), sound("whistle"));
  (event.points === 2 ? celebrate : banner)(resultOf(event), seatColor(event.seat % 2));
  sound(event.points === 2 ? "fanfare" : "card");
}

/** A headline and a line under it. @param {Sitting} sitting @param {string} name The scorer's. */
export function askForTry({ scene: { tries }, myTurn }, name) {
  const [kick, two] = tries.map(({ takes }) => takes.toLowerCase());
  if (!two)
    return [myTurn ? "Kick the extra point" : `${name}'s extra point`, `${tries[0].takes}.`];
  return [myTurn ? "Kick, or go for two?" : `${name}'s try`, `A kick ${kick}. Two is ${two}.`];
}

/** @param {Sitting} sitting @param {(action: Action) => object} offer */
export const tryButtons = ({ scene, choose }, offer) =>
  scene.tries.map(({ action, percent }) =>
    button(
      [action.points === 1 ? "Kick for 1" : "Go for 2", " ", h("small", null, `${percent}%`)],
      () => choose(action),
      { ...offer(action), key: `try ${action.points}`, class: "qc-try" },
    ),
  );

/** @param {Sitting} sitting */
export function tip({ scene, hand, myTurn, needed }) {
  if (!myTurn || !hand) return null;
  const event = scene.lines.at(-1)?.event;
  if (event?.type === "returned")
    return `Your kickoff return starts the drive: exactly ${needed} to go. Now tap the deck or the pile.`;
  if (event?.type === "touchback")
    return "That card is no return, so you start at 0. Now tap the deck, or take it from the pile.";
  const gains = hand.legal.some(({ type }) => type === "run" || type === "pass");
  const discards = hand.legal.some(({ type }) => type === "discard");
  if (gains && discards && scene.deck_left && scene.awaiting_kickoff.includes(hand.seat % 2))
    return "You may play on. A kickoff return comes next turn only if your drive is still empty.";
  return null;
}

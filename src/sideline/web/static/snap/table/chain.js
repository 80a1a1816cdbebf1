// An action card in play: the chain of cancels, a hand laid open, and the last call.

import { actionCard } from "../../football/snap-cards.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { isAlone } from "../../room/index.js";
import { settling } from "../referee/controls.js";
import { clockOf, listed } from "../scene.js";
import { cardsTurn } from "./news.js";
import { hand } from "./predictions.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Card} from "../protocol.js" */
/** @import {Scene} from "../scene.js" */

/** @param {Scene} scene @param {Card[]} cards @param {string} title @param {string} text @param {Child[]} answers */
function showdown(scene, cards, title, text, answers) {
  const played = cards.slice(-3).map((card) => actionCard(card, { text: null }));
  if (!answers.length && !cardsTurn(scene)) return null;
  return h(
    "section.showdown",
    { key: "showdown", class: { urgent: answers.length }, "aria-label": "Action card" },
    cards.length > 0 && h(".played", { "aria-hidden": true }, played),
    h("p.grow", null, h("b", null, title), " ", text),
    clockOf(scene, scene.card_timer),
    answers.length > 0 && h(".answers", null, answers),
  );
}

/** @param {{type: string}} action */
const isAnswer = ({ type }) => ["cancel", "take", "decline"].includes(type);

/** The window that the holder of this device has let go by. */
let letStand = "";

/** @param {Scene} scene */
function answerWindow({ room, table, lines }) {
  const played = lines.filter(({ event }) => event?.type === "card_played").pop();
  return `${room.me?.id} ${played?.id} ${table.chain.length}`;
}

/**
 * Only someone who can cancel is asked. Letting a card stand sends nothing: if it ended the window
 * early, the others would know who had been asked.
 * @param {Scene} scene
 */
function cancelOrNot(scene) {
  const cancel = scene.game.legal.find((action) => action.type === "cancel");
  if (!cancel || letStand === answerWindow(scene)) return [];
  const stand = () =>
    isAlone(scene.room) ? scene.choose({ type: "decline" }) : (letStand = answerWindow(scene));
  return [
    button("Let it stand", stand),
    // Every kind of cancel does the same.
    button(`Cancel with ${cancel.card}`, () => scene.choose(cancel), { class: "primary" }),
  ];
}

/** Nothing, while no card is pending. @param {Scene} scene */
export function pendingCard(scene) {
  const { table, game, room } = scene;
  const answered = room.pending.some(
    (move) => move.type === "choose" && move.action.type !== "predict",
  );
  /** @param {number} side */
  const who = (side) => (side === game.seat ? "you" : scene.name(side));
  /** A name may be a team's, so its verb must suit one or many. @param {number} side */
  const actor = (side) => (side === game.seat ? "You" : scene.name(side));
  /** On a shared phone, the answer may be someone else's to give. */
  const sharers = room.info.members
    .filter(({ id, seat }) => seat !== game.seat && room.viewOf(id)?.game?.legal.some(isAnswer))
    .map(({ id, name }) => button(`Pass to ${name}`, () => room.hold(id), { class: "primary" }));
  /** @param {Child[]} own */
  const answers = (own) => (!answered && game.legal.some(isAnswer) && own.length ? own : sharers);

  if (table.study) {
    const { side, target, card } = table.study;
    const pick = hand((m) => m.openStudy(room));
    return showdown(
      scene,
      [card],
      `${actor(side)} may pick a card from ${who(target)}.`,
      "",
      answers([button("Pick a card", pick, { class: "primary" })]),
    );
  }
  const top = table.chain.at(-1);
  if (top) {
    const under = table.chain.at(-2);
    return showdown(
      scene,
      table.chain.map(({ card }) => card),
      `${actor(top.side)} played ${top.card.name} on ${listed(top.hits.map(who))}.`,
      under ? `It cancels ${under.card.name}.` : `It says: “${top.card.text}”`,
      answers(cancelOrNot(scene)),
    );
  }
  if (table.stage !== "last_call") return null;
  if (table.timer?.kind === "settle") {
    const cards = (table.unsettled ?? []).map(({ card }) => card);
    const which = cards.length > 1 ? `${cards.length} cards` : cards[0].name;
    const open = [settling()?.settleButton(scene)].filter(Boolean);
    return showdown(scene, cards, `Settle ${which}.`, "The count waits for the table.", open);
  }
  return showdown(
    scene,
    [],
    "Last call!",
    "Play your action cards now, before the count.",
    answers([button("I'm done", () => scene.choose({ type: "decline" }))]),
  );
}

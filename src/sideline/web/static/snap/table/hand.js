// Sheets for a side's own cards: playing an action card, and reading the players that it has won.

import { card } from "../../football/card.js";
import { actionCard } from "../../football/snap-cards.js";
import { seatColor } from "../../kit/colors.js";
import { button } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { say } from "../../kit/notices.js";
import { closeSheets } from "../../kit/sheet.js";
import { countOf } from "../../kit/words.js";
import { openPosition, positionArt } from "../../learn/table.js";
import { HALVES, clockOf, isBeginner, openTableSheet, positionTitle } from "../scene.js";

/** @import {Cancel, Card, PlayCard} from "../protocol.js" */
/** @import {Half, Scene, SnapRoom} from "../scene.js" */

await loadStyles("/static/snap/sheets.css");

/** @type {Partial<Record<Card["effect"], string>>} */
const AIMING = { swap: "Swap with", give: "Give to" };

/** @param {Scene} scene @param {Card} chosen @param {PlayCard | Cancel} action */
function playButton(scene, chosen, action) {
  const play = () => (closeSheets(), scene.choose(action));
  if (action.type === "play_card" && action.target != null) {
    const { offense, defense, actions } = scene.table.sides[action.target];
    const holds = `${offense} offense, ${defense} defense, ${countOf(actions, "action card")}`;
    return button(
      [
        h("span", null, `${AIMING[chosen.effect] ?? "Play on"} ${scene.name(action.target)}`),
        h("small", null, holds),
      ],
      play,
      {
        key: action.target,
        class: "target",
        style: { "--seat": seatColor(action.target) },
      },
    );
  }
  const pile = action.type === "play_card" && action.pile;
  return button(pile ? `Take from the ${pile} pile` : "Play it", play, { class: "primary" });
}

/** @param {SnapRoom} room @param {Card} chosen */
function openCard(room, chosen) {
  openTableSheet(room, chosen.name, (scene) => {
    const held = scene.game.mine?.hand.find(({ card }) => card.name === chosen.name);
    const ways = scene.game.legal.flatMap((action) =>
      (action.type === "play_card" || action.type === "cancel") && action.card === chosen.name
        ? [action]
        : [],
    );
    return [
      h(".row.held", null, actionCard(chosen, { text: null }), h("p", null, chosen.text)),
      ways.length > 0 &&
        h(
          ".ways",
          null,
          ways.map((action) => playButton(scene, chosen, action)),
        ),
      !ways.length && h("p.why-not", null, held ? held.why_not : "You no longer hold this card."),
      chosen.effect === "text" &&
        h("p.soft", null, "The table settles this one, and the referee moves any cards."),
    ];
  });
}

/** @param {SnapRoom} room */
export function openHand(room) {
  const held = room.view.game?.mine?.hand ?? [];
  say(held.map(({ card }) => `${card.name}. ${card.text}`).join(" ") || "No action cards yet.");
  openTableSheet(room, "Your action cards", (scene) => {
    const hand = scene.game.mine?.hand ?? [];
    if (!hand.length) {
      const how = isBeginner(scene)
        ? "Every other right call wins one"
        : "Get both calls right on one snap to win one";
      return h("p", null, `None yet. ${how}. Everyone draws one after a kickoff or punt.`);
    }
    return h(
      ".spread",
      { class: { full: hand.length > 6 } },
      hand.map(({ card, copies, why_not }) =>
        actionCard(card, {
          key: card.name,
          class: { resting: why_not },
          "data-copies": copies > 1 ? `×${copies}` : null,
          onclick: () => openCard(room, card),
        }),
      ),
    );
  });
}

/** The hand that is laid open to this side. @param {SnapRoom} room */
export function openStudy(room) {
  openTableSheet(room, "Pick a card", (scene, close) => {
    const cards = new Map(scene.game.mine?.studying.map((card) => [card.name, card]));
    if (!cards.size) queueMicrotask(close);
    return [
      h("p.row", null, clockOf(scene, scene.card_timer), "Tap the one that you want."),
      h(
        ".spread",
        { class: { full: cards.size > 6 } },
        [...cards.values()].map((card) =>
          actionCard(card, {
            key: card.name,
            "aria-label": `Take ${card.name}`,
            onclick: () => (close(), scene.choose({ type: "take", card: card.name })),
          }),
        ),
      ),
    ];
  });
}

/** @param {Half} half @param {string} id */
function playerCard(half, id) {
  return card({
    key: id,
    title: positionTitle(id),
    art: positionArt(id),
    color: `var(--${half})`,
    onclick: () => openPosition(id),
  });
}

/** @param {SnapRoom} room */
export function openPlayers(room) {
  openTableSheet(room, "Your players", ({ game: { mine } }) => {
    const cards = HALVES.flatMap((half) => (mine?.[half] ?? []).map((id) => playerCard(half, id)));
    return [
      h(
        "p.soft",
        null,
        cards.length
          ? "Tap a player to see where he lines up and what he does."
          : "None yet. Each right call wins one.",
      ),
      h(".spread.full", null, cards),
    ];
  });
}

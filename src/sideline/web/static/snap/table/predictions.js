// A side's place at the table: the five prediction cards, the two piles and its own hand.

import { card, cardBack, chalkArt } from "../../football/card.js";
import { CALLS } from "../../football/snap-cards.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { lazily } from "../../kit/lazy.js";
import { sheetIsOpen } from "../../kit/sheet.js";
import { sound } from "../../kit/sound.js";
import { nounFor } from "../../kit/words.js";
import { endless, isBeginner, lockedCalls, percent } from "../scene.js";

/** @import {Predict} from "../protocol.js" */
/** @import {Half, Scene} from "../scene.js" */

/** @param {(sheets: typeof import("./hand.js")) => unknown} open */
export const hand = (open) => () => lazily(import("./hand.js"), open);

/** A tap that is still on its way counts as made. @param {Scene} scene @param {Half} half */
function chosen(scene, half) {
  const { room, table, football } = scene;
  const { mine } = scene.game;
  const tapped = room.pending.flatMap((move) =>
    move.type === "choose" &&
    move.snap === football.snap &&
    move.action.type === "predict" &&
    CALLS[move.action.call].half === half
      ? [move.action.call]
      : [],
  );
  const made = table.stage === "in_air" ? lockedCalls(scene) : mine?.prediction;
  return tapped.at(-1) ?? made?.[half];
}

/** @param {Scene} scene @param {Predict["call"]} call */
function whyNot({ room, game, table, watched, football }, call) {
  const { half } = CALLS[call];
  if (game.legal.some((action) => action.type === "predict" && CALLS[action.call].half === half))
    return null;
  if (room.me?.half && room.me.half !== half) return `Your teammates call the ${half}.`;
  if (game.seat != null && !table.sides[game.seat].playing)
    return "Only the leaders play overtime.";
  if (table.stage === "in_air") return "The ball is snapped, so the calls are locked.";
  if (watched && football.stage !== "over") return football.prompt;
  return table.stage === "open"
    ? `You can't call the ${half} on this snap.`
    : "There are no more snaps to call.";
}

/** @param {Scene} scene @param {Predict["call"]} call */
function predictionCard(scene, call) {
  const { half, text, art } = CALLS[call];
  const picked = chosen(scene, half);
  const selected = picked === call;
  const odds = scene.coach && percent(scene.coach[call]);
  return card({
    title: call[0].toUpperCase() + call.slice(1),
    art: [
      chalkArt(...art),
      selected && h("span.tick", null, icon(scene.table.stage === "open" ? "check" : "lock")),
    ],
    text: odds ? [h("span.unseen", null, "Coach "), odds] : text,
    style: { "--odds": odds },
    color: `var(--${half})`,
    class: { passed: picked && !selected, coached: odds },
    "data-call": call,
    "aria-keyshortcuts": call[0],
    selected,
    why: whyNot(scene, call),
    // Beside a slow feed, the same card again is a call for the next snap.
    onclick: () => (sound("tap"), scene.choose({ type: "predict", call })),
  });
}

// A call's first letter taps its card, wherever the focus is.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey || sheetIsOpen()) return;
  for (const card of document.querySelectorAll("button[data-call]"))
    if (card.getAttribute("aria-keyshortcuts") === key?.toLowerCase())
      /** @type {HTMLElement} */ (card).click();
});

/** @param {Scene} scene @param {Half} half @param {(() => unknown)} [onclick] */
export function pile({ table }, half, onclick) {
  const { cards, sudden_death } = table[half];
  return cardBack({
    label: half,
    count: endless(table) ? undefined : cards,
    color: `var(--${half})`,
    class: { contested: sudden_death.length },
    "data-pile": half,
    onclick,
  });
}

/** @param {Scene} scene @param {Scene} seen Its piles and hand give away no play that is still running. */
export function predictions(scene, seen) {
  const { room, game } = seen;
  const beginner = isBeginner(scene);
  const held = game.mine?.hand ?? [];
  const count = held.reduce((sum, { copies }) => sum + copies, 0);
  const playable = game.legal.some((action) => action.type === "play_card");
  /** @param {Half} half @param {Predict["call"][]} calls */
  const row = (half, calls) => [
    pile(
      seen,
      half,
      hand((m) => m.openPlayers(room)),
    ),
    calls.map((call) => predictionCard(scene, call)),
  ];
  return h(
    ".calls",
    { key: "calls", role: "group", "aria-label": "Your calls" },
    row("offense", ["run", "pass"]),
    cardBack({
      label: nounFor(count, "Action card"),
      count,
      "aria-label": `Your action cards: ${count}`,
      color: "var(--action)",
      class: { hand: true, playable },
      onclick: hand((m) => m.openHand(room)),
    }),
    row("defense", beginner ? [] : ["stop", "contain", "allow"]),
    beginner &&
      h(
        "p.beginner",
        null,
        "Just call run or pass. Half of your right calls also win a defender and an action card.",
      ),
  );
}

/** While a result is up, the football goes on, and these count in the next game. @param {Scene} scene */
export function callsBetweenGames(scene) {
  const calls = scene.game.legal.flatMap((action) =>
    action.type === "predict" ? action.call : [],
  );
  /** @param {Predict["call"]} call */
  const one = (call) =>
    button(call, () => scene.choose({ type: "predict", call }), {
      class: CALLS[call].half,
      "aria-pressed": chosen(scene, CALLS[call].half) === call,
    });
  return (
    calls.length > 0 &&
    h(
      ".between-games",
      { role: "group", "aria-label": "Your calls" },
      h("p.eyebrow", null, "Next game coming up. Call its first snap"),
      calls.map(one),
    )
  );
}

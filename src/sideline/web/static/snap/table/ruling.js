// The last play: its ruling, the reason, and who won what.

import { callChip } from "../../football/snap-cards.js";
import { h } from "../../kit/dom.js";
import { whenLoaded } from "../../kit/lazy.js";
import { countOf } from "../../kit/words.js";
import { HALVES, isBeginner, listed } from "../scene.js";

/** @import {Called, Prediction, Public} from "../protocol.js" */
/** @import {Scene} from "../scene.js" */

const WORDY = 130;

const glossary = whenLoaded(() => import("../../learn/table.js"));
const earlier = whenLoaded(() => import("./last-game.js"));

/** Text whose football terms open the glossary, once that has loaded. @param {string} text */
export function narration(text) {
  return h("p.narration", null, glossary()?.withTerms(text) ?? text);
}

/** @param {Called} called */
export function rulingChips({ ruling, how, corrected }) {
  const calls = how === "paid" ? HALVES.filter((half) => ruling[half]) : [];
  const other =
    how === "void" ? "Void" : how === "skipped" ? "Skipped" : ruling.kick ? "Kick" : "No ruling";
  return [
    calls.length
      ? calls.map((half) => callChip(half, ruling[half]))
      : h("span.chip.call", null, other),
    corrected && h("span.chip.corrected", null, "Corrected"),
  ];
}

/** What one side won by a play, in words. @param {Called} called @param {number} side */
export function winnings({ offense, defense, actions }, side) {
  /** @param {number[]} sides @param {string} noun */
  const won = (sides, noun) => {
    const count = sides.filter((winner) => winner === side).length;
    return count ? [countOf(count, noun)] : [];
  };
  return [...won([...offense, ...defense], "player"), ...won(actions, "action card")].join(", ");
}

/**
 * A ruled snap is not paid until the card in play is settled, and every TV has shown it.
 * @param {Public} table @param {Called} called
 */
export const unpaid = ({ waiting, last }, { snap, how }) =>
  waiting.some((locked) => locked.snap === snap) || (how === "paid" && snap > (last?.snap ?? 0));

/** The calls of this side that a play was scored against. @param {Scene} scene @param {Called} called */
function madeFor({ table, game, counted }, called) {
  const paid = table.last?.snap === called.snap && game.seat != null;
  if (called.how !== "paid") return null;
  return paid
    ? table.last?.results[game.seat ?? 0]
    : counted.find(({ snap }) => snap === called.snap);
}

/** How this side's calls fared. Nothing, if it made none that were scored. @param {Scene} scene @param {Called} called */
export function fared(scene, called) {
  const made = madeFor(scene, called);
  if (made?.right?.length) return "right";
  return HALVES.some((half) => called.ruling[half] && made?.prediction?.[half]) ? "wrong" : null;
}

/** @param {Partial<Prediction> | undefined} prediction */
const inWords = (prediction) =>
  HALVES.flatMap((half) => prediction?.[half]?.toUpperCase() ?? []).join(", ");

/** @param {Scene} scene @param {Called} called */
function payout(scene, called) {
  const { table, name, watched } = scene;
  const { seat } = scene.game;
  const fate = fared(scene, called);
  /** @param {string} text */
  const note = (text) => h("span.payout", null, text);
  if (unpaid(table, called)) {
    if (table.chain.length || table.study) return note("Paid once the action card is settled");
    if (fate === "right") return h("b.payout.won", null, "Right! Any cards follow");
    return watched && fate && note("Not this time");
  }
  if (seat != null) {
    const won = winnings(called, seat);
    if (won) return h("b.payout.won", null, `You won ${won}`);
    return (
      fate && note(fate === "right" ? "A right call, with no card to take" : "No cards for you")
    );
  }
  const winners = [...new Set([...called.offense, ...called.defense])];
  return winners.length > 0 && h("b.payout.won", null, `Cards to ${listed(winners.map(name))}`);
}

/** Which calls were counted: those that were face down, and hands-free this side's. @param {Scene} scene @param {Called} called */
function turnedUp(scene, called) {
  const { last, rules } = scene.table;
  const results = last?.snap === called.snap && called.how === "paid" ? last.results : [];
  const hidden = results.flatMap(({ prediction, face_down }, side) =>
    (rules.hidden_predictions || face_down?.length) && inWords(prediction)
      ? `${scene.name(side)} ${inWords(prediction)}`
      : [],
  );
  if (hidden.length)
    return h("p.turned-up", null, h("b", null, "Turned up: "), hidden.slice(0, 8).join(" · "));
  const mine = scene.watched && inWords(madeFor(scene, called)?.prediction);
  return mine && h("p.turned-up", null, h("b", null, "You called "), mine);
}

/** @param {Scene} scene */
export function lastRuling(scene) {
  const { recent } = scene.football;
  const [called] = recent;
  const props = { "aria-label": "Last play", tabindex: 0 };
  const { opening } = scene.room;
  const unbegun = scene.number === 1 && recent.length < 2 && called?.how !== "paid";
  if (opening && opening.game === scene.listing?.game && unbegun)
    return h(
      "section.ruling",
      props,
      h("p.eyebrow", null, opening.title),
      h("p.narration", null, opening.intro),
    );
  if (!called && scene.watched?.needs && scene.watched.tvs.length > 1) {
    const text =
      "The plays, the scores and your cards stay hidden until then, so that nothing is spoiled.";
    return h(
      "section.ruling",
      props,
      h("p.eyebrow", null, "Set your TV"),
      h("p.narration", null, text),
    );
  }
  const before = !called && scene.of_the_day > 1 && earlier()?.lastGame(scene);
  if (before) return h("section.ruling", props, h("p.eyebrow", null, "Last game"), before);
  if (!called) {
    const defense = isBeginner(scene) ? "" : ", and how the defense will fare";
    return h(
      "section.ruling",
      props,
      h("p.eyebrow", null, "Before each snap"),
      h(
        "p.narration",
        null,
        `Pick what the offense will do${defense}. Each right call wins a player card. Most cards wins.`,
      ),
    );
  }
  return h(
    "section.ruling",
    { ...props, class: { wordy: called.narration.length > WORDY }, "data-snap": called.snap },
    h(
      ".verdict",
      { key: called.snap },
      rulingChips(called),
      h("span.when.soft", null, called.clock),
      payout(scene, called),
    ),
    turnedUp(scene, called),
    narration(called.narration),
  );
}

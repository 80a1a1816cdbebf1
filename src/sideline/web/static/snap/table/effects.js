// Motion, sound and announcements for what changed between two views.

import { seatColor } from "../../kit/colors.js";
import { celebrate, confetti, flyCard } from "../../kit/motion.js";
import { announce, say } from "../../kit/notices.js";
import { closeSheets } from "../../kit/sheet.js";
import { signal, sound } from "../../kit/sound.js";
import { positionTitle, winnerLine } from "../scene.js";
import { addNews, clearNews, holdNews } from "./news.js";
import { fared, unpaid, winnings } from "./ruling.js";
import { promptText } from "./snapbar.js";

/** @import {Called, Change, Line, SnapView} from "../protocol.js" */
/** @import {Scene} from "../scene.js" */

const MOST_IN_FLIGHT = 18;
const BY_CARDS = ["card", "swap", "give", "return"];

/** A side's tile or, for no side, the pile. A phone shows no action deck. @param {number | null} side @param {string} kind */
function find(side, kind) {
  if (side != null) return document.querySelector(`[data-side="${side}"]`);
  return document.querySelector(`[data-pile=${kind}]`) ?? document.querySelector(".ruling");
}

/** @param {Scene} scene @param {Called} called */
function showRuling({ football, listing, game }, called) {
  const play = football.last_play;
  holdNews();
  announce(called.narration);
  const won = game.seat != null && winnings(called, game.seat);
  say(`${called.narration}${won ? ` You won ${won}.` : ""}`);
  if (game.seat == null) sound("whistle");
  // The field itself shows a flag or a turnover, and no banner may cover it.
  if (play?.touchdown) {
    const code = play.defense_points ? play.situation?.defense : play.situation?.offense;
    confetti([listing?.away, listing?.home].find((team) => team?.code === code)?.color);
  }
}

/** @param {Scene} scene @param {Called} called */
function showPay(scene, called) {
  const won = scene.game.seat != null && winnings(called, scene.game.seat);
  if (won) announce(`You won ${won}.`);
  const paid = { offense: called.offense, defense: called.defense, action: called.actions };
  Object.entries(paid)
    .flatMap(([kind, sides]) => sides.map((side) => ({ kind, to: find(side, kind) })))
    .filter(({ to }) => to)
    .slice(0, MOST_IN_FLIGHT)
    .forEach(({ kind, to }, order) =>
      flyCard(find(null, kind), to, { color: `var(--${kind})`, delay: 300 + order * 110 }),
    );
}

/** @param {Line} line */
function showLine({ event, text }) {
  announce(text);
  if (event?.type === "moved")
    flyCard(find(event.source, event.kind), find(event.to, event.kind), {
      color: `var(--${event.kind})`,
    });
  if (event?.type === "card_played") sound("card");
  if (event?.type === "card_resolved") say(text);
}

/** @param {Scene} scene @param {Change} change */
function privately({ name }, { won, kind, name: card, other, cause }) {
  const title = kind === "action" ? `the ${card} card` : `the ${positionTitle(card)}`;
  return won
    ? `You ${cause === "card" ? "took" : "got"} ${title}${other == null ? "" : ` from ${name(other)}`}.`
    : `You ${cause === "give" || cause === "swap" ? "gave" : "lost"} ${title}${other == null ? "" : ` to ${name(other)}`}.`;
}

/** @param {Line["event"]} event @param {Change["cause"]} cause */
const isMove = (event, cause) => event?.type === "moved" && event.cause === cause;

/** A text card's own words are a tap away. @param {Line} line */
const briefly = ({ event, text }) =>
  event?.type === "card_resolved" ? `${event.card.name} is for the table to settle.` : text;

/** @param {Scene} scene @param {SnapView} before */
export function showChanges(scene, before) {
  const { football, table, game, room } = scene;
  const was = before.number === scene.number ? before.game?.public : null;
  if (!was || !before.football) return announce(promptText(scene));

  const [called] = football.recent;
  const fresh = called && !before.football.recent.some(({ snap }) => snap === called.snap);
  if (fresh) showRuling(scene, called);
  /** @param {Called} play */
  const justPaid = (play) =>
    !unpaid(table, play) && ((play === called && fresh) || unpaid(was, play));
  for (const play of football.recent.slice(0, 3).filter(justPaid)) showPay(scene, play);
  const fate = called && (scene.watched ? fresh : justPaid(called)) && fared(scene, called);
  if (fate) signal(fate);
  if (football.prompt !== before.football.prompt)
    announce(`${football.next?.down ?? ""} ${promptText(scene)}`);
  if (football.stage === "in_air" && before.football.stage !== "in_air") sound("snap");

  const lines = scene.lines.filter(({ id }) => id > (before.lines.at(-1)?.id ?? -1));
  lines.forEach(showLine);
  const mine =
    game.mine?.changes.filter(({ move, cause }) => move > was.move && BY_CARDS.includes(cause)) ??
    [];
  // A pending card and sudden death have panels of their own, and a party plays too many to list.
  const news = lines.filter(
    ({ event }) =>
      !table.chain.length &&
      event?.type !== "sudden_death" &&
      (table.sides.length <= 4 || !event || isMove(event, "referee")),
  );
  const swap = lines.map(({ event }) => event).find((event) => isMove(event, "swap"));
  const told = mine.length
    ? mine.map((change) => privately(scene, change))
    : news.slice(news.at(-2)?.event?.type === "rewound" ? -1 : -2).map(briefly);
  // A swap may be of whole hands, which are too many to list.
  const text =
    swap?.type === "moved" && told.length && mine.length !== 2
      ? [`${scene.name(swap.source ?? 0)} and ${scene.name(swap.to ?? 0)} swapped cards.`]
      : told;
  // What the referee has just said replaces whatever it may have undone.
  if (news.some(({ event }) => !event)) clearNews();
  if (text.length && !room.isBoard && !table.outcome) addNews(text.join(" "));

  const asked = (/** @type {typeof was} */ { chain }) =>
    chain.at(-1)?.answering.includes(game.seat ?? -1);
  if (asked(table) && !asked(was)) {
    // The couch can hear this, so it is the same with a cancel in hand as without.
    signal("turn");
    const top = table.chain[table.chain.length - 1];
    say(`${scene.name(top.side)} played ${top.card.name}. ${top.card.text}`);
    // There are only seconds to answer, and a sheet would hide the buttons.
    if (game.legal.some(({ type }) => type === "cancel") && football.stage !== "paused")
      closeSheets();
  }
  if (scene.watched?.needs === "tap" && before.watched?.needs !== "tap") signal("turn");
  if (table.outcome && !was.outcome) {
    celebrate(winnerLine(scene, table.outcome), seatColor(table.outcome.winners[0] ?? 0));
    announce(winnerLine(scene, table.outcome));
    sound("fanfare");
  }
}

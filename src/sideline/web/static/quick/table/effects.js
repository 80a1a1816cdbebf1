// Motion, sound, announcements and focus for what has just happened.

import { nameOf } from "../../football/quick-cards.js";
import { seatColor } from "../../kit/colors.js";
import { banner, celebrate, flyCard, stillness, throwFlag } from "../../kit/motion.js";
import { announce, say, toast } from "../../kit/notices.js";
import { sound } from "../../kit/sound.js";
import { kickingAt } from "../sitting.js";
import { winnerLine } from "./finish.js";
import { prompt } from "./prompt.js";
import { setTips } from "./tips.js";

/** @import {Line} from "../protocol.js" */
/** @import {Sitting} from "../sitting.js" */

const [DECK, PILE] = [".qc [data-pile=deck]", ".qc [data-pile=pile]"];
const BANNER_MS = 1500;
let seen = { game: 0, line: -1, said: "", late: false };
/** @type {Element[]} */
let lying = [];

/** Slide a card, already drawn in its place, in from another. @param {Element | null} card @param {string} from */
function arrive(card, from, delay = 0) {
  const start = document.querySelector(from)?.getBoundingClientRect();
  if (!card || !start || stillness()) return;
  const { x, y, width } = card.getBoundingClientRect();
  const across = start.x + start.width / 2 - x - width / 2;
  const transform = `translate(${across}px, ${start.y - y}px) rotate(-14deg)`;
  const frames = [{ transform, opacity: 0 }, { opacity: 1, offset: 0.15 }, { transform: "none" }];
  card.closest(".qc > *")?.animate({ zIndex: [2, 2] }, 480 + delay);
  card.animate(frames, { duration: 480, delay, easing: "ease-out", fill: "backwards" });
}

/** @param {Sitting} sitting @param {Line} line @param {(within: string) => Element[]} fresh */
function show({ room, scene, hand }, { event }, fresh) {
  /** @param {number} seat */
  const place = (seat) => (seat === hand?.seat ? ".qc-cards" : `.qc [data-seat="${seat}"]`);
  /** @param {string} from @param {number} seat */
  const deal = (from, seat) =>
    seat === hand?.seat
      ? fresh(".qc-cards").forEach((card, order) => arrive(card, from, order * 120))
      : flyCard(from, place(seat));
  switch (event.type) {
    case "dealt":
      scene.hand_sizes.forEach((_, seat) => deal(DECK, seat));
      return event.quarter % 4 === 1 && banner(event.quarter > 1 ? "Overtime" : "Kickoff");
    case "drew":
    case "took":
      return deal(event.type === "drew" ? DECK : PILE, event.seat);
    case "gave":
      return deal(place(event.seat), event.partner);
    case "discarded":
      return arrive(document.querySelector(`${PILE} .card`), place(event.seat));
    case "touchback":
    case "tried":
      arrive(document.querySelector(".qc-turned"), DECK);
      return kickingAt(room)?.flourish(event);
    case "returned":
    case "played": {
      const { seat, points, yards } = event.play;
      for (const play of fresh(`[data-lane="${seat % 2}"]`))
        arrive(play, event.play.turned_up ? DECK : place(seat));
      if (points) celebrate(yards ? "Touchdown" : "It's good!", seatColor(seat % 2));
      return sound(points ? "fanfare" : "card");
    }
    case "flagged":
      if (event.play.points) banner("No score!");
      throwFlag(`[data-lane="${event.play.seat % 2}"] .qc-ball`);
      return sound("whistle");
    case "called":
      return banner("Pick it up!");
    case "last_turn":
      return banner("Last turn", "var(--bad)");
    case "quarter_ended":
      return (
        event.quarter < 4 && banner(event.quarter === 2 ? "Halftime" : `End of Q${event.quarter}`)
      );
    case "ended":
      if (event.outcome.reason !== "resignation") setTips(false);
      celebrate(winnerLine(room, event.outcome), seatColor(event.outcome.winners[0] ?? 5));
      return sound("fanfare");
  }
}

// A laptop may have come here by keyboard, before there was anything to hear its keys.
let typing = matchMedia("(pointer: fine)").matches;
for (const type of ["keydown", "pointerdown"])
  addEventListener(type, () => (typing = type === "keydown"));

/** When the focused control has gone or gone dead, the keyboard lands on the first move. */
export function keepFocus() {
  const focused = document.activeElement;
  if (!typing || !focused?.matches("body, .qc [aria-disabled]")) return;
  const first = document.querySelector(".qc [data-move]:not([data-move=flag])");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

/** @param {Sitting} sitting */
export function showChanges(sitting) {
  const { scene, pace, myTurn } = sitting;
  const last = scene.lines.at(-1)?.number ?? -1;
  // Someone who comes in part-way, or back from sleep, is not shown what they missed.
  const since = pace.game === seen.game ? seen.line : -1;
  const lines =
    last - since > scene.lines.length || (since < 0 && last > 2)
      ? []
      : scene.lines.filter(({ number }) => number > since);
  const before = lying;
  lying = [...document.querySelectorAll(".qc-cards > li, .qc .qc-drive > li")];
  /** @param {string} within */
  const fresh = (within) => lying.filter((card) => card.closest(within) && !before.includes(card));
  let scored = false;
  for (const line of lines) {
    announce(line.text);
    const { event } = line;
    // A score's banner has its moment before the clock's.
    if (scored && (event.type === "quarter_ended" || event.type === "last_turn"))
      setTimeout(show, BANNER_MS, sitting, line, fresh);
    else show(sitting, line, fresh);
    scored ||= event.type === "tried" || ("play" in event && event.play.points > 0);
  }
  const plays = lines.filter(({ event }) => !["drew", "discarded"].includes(event.type));
  const drew = myTurn && lines.some(({ event }) => event.type === "drew" || event.type === "took");
  const cards = drew && sitting.hand?.cards.map(({ card }) => nameOf(card)).join(", ");
  if (plays.length || cards)
    say(`${plays.map(({ text }) => text).join(" ")} ${cards ? `You hold: ${cards}.` : ""}`);
  const said = sitting.hand?.legal.some(({ type }) => type !== "wait")
    ? prompt(sitting).join(". ").replace(/([!?])\./, "$1")
    : "";
  if (said && said !== seen.said) announce(said);
  // A chance to flag is silent, since a sound would tell the room who holds the card.
  if (myTurn && lines.some(({ event }) => event.type === "discarded")) sound("turn");
  const late = pace.timed_out != null && pace.timed_out === sitting.room.me?.seat;
  if (late && !seen.late) toast("Your time ran out, so a bot finished your turn.");
  seen = { game: pace.game, line: last, said, late };
}

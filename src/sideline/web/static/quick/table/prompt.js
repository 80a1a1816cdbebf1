// The line that tells a player what the table is waiting for.

import { countdown } from "../../football/countdown.js";
import { nameOf } from "../../football/quick-cards.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { openMySeat } from "../../room/index.js";
import { kickingAt, seatName } from "../sitting.js";
import { askForHint, hintAsked } from "./hint.js";
import { tipFor } from "./tips.js";

/** @import {Action} from "../protocol.js" */
/** @import {Sitting} from "../sitting.js" */

/** @param {Action} action */
export function wordsFor(action) {
  if ("card" in action) return `${action.type} the ${nameOf(action.card)}`;
  if ("yards" in action) return `${action.type} for ${action.yards}`;
  if ("points" in action) return action.points > 1 ? "go for two" : "kick for 1";
  if ("source" in action) return `pick from the ${action.source}`;
  return {
    kick: "kick",
    flag: "throw the flag",
    call: "call for it",
    wait: "let it go",
    resign: "resign",
  }[action.type];
}

/** A headline and a line under it. @param {Sitting} sitting */
export function prompt(sitting) {
  const { room, scene, pace, hand, myTurn, needed, chosen, may, covered } = sitting;
  const { phase, turn, top } = scene;
  const name = seatName(room, turn);
  const partner = seatName(room, (turn + 2) % 4);
  if (covered && room.me?.seat === turn && !pace.beat)
    return [`Pass to ${room.me?.name}`, "Everyone else, look away."];
  if (phase === "window") {
    const play = (scene.scored ?? scene.drives[turn % 2]).plays.at(-1);
    const what = !play ? "play" : play.points && play.yards ? "touchdown" : nameOf(play);
    if (!hand?.flaggable) return [`${what}!`, "Any flag on the play?"];
    if (chosen) return [chosen.type === "flag" ? "Flag on its way" : "Letting it go", ""];
    return [`Flag that ${what}?`, "Your penalty card can cancel it."];
  }
  if (phase === "call") {
    const card = top ? nameOf(top) : "";
    if (!may({ type: "call" }))
      return [`${myTurn ? "Your" : `${name}'s`} turn`, `${partner} may call for the ${card}.`];
    return ["Pick it up?", `${name} would take the ${card}, then hand you a card.`];
  }
  if (pace.timed_out === turn)
    return ["Time's up", `A bot is finishing ${myTurn ? "your" : `${name}'s`} turn.`];
  if (phase === "try") return kickingAt(room)?.askForTry(sitting, name) ?? ["Touchdown!", ""];
  if (!myTurn) {
    const standIn = pace.bot_seats.includes(turn) && !room.info.seats[turn].bot;
    const doing =
      phase === "pick"
        ? "Deck or pile?"
        : phase === "give"
          ? `Handing ${partner} a card.`
          : "Play or discard?";
    return [`${name}'s turn`, standIn ? `A bot is standing in until ${name} is back.` : doing];
  }
  if (phase === "give") return [`Hand ${partner} a card`, "The one from the pile, or any other."];
  if (phase === "pick")
    return [
      "Your turn: pick a card",
      hand?.why_not_pile ?? hand?.why_not_deck ?? "Tap the deck or the pile.",
    ];
  const last = scene.deck_left ? "" : "Last turn: no more cards come. ";
  if (hand?.legal.every(({ type }) => type === "discard"))
    return ["Discard a card", `${last}Nothing can be played.`];
  return ["Play or discard", `${last}You need exactly ${needed}.`];
}

/** @param {Sitting} sitting */
export function promptPanel(sitting) {
  const { room, pace, hand, options, myTurn } = sitting;
  const asked = hintAsked(sitting);
  const [title, line] = asked?.hint
    ? [`Hint: ${wordsFor(asked.hint.action)}`, asked.hint.reason]
    : prompt(sitting);
  const tip = !asked?.hint && tipFor(sitting);
  const deciding = (hand?.legal.length ?? 0) > 1;
  const ends = pace.beat?.ends_at ?? pace.turn_ends;
  return h(
    "section.qc-prompt",
    { "aria-label": "Now", "data-mine": myTurn || deciding, "data-step": pace.step },
    ends != null && h("span", { key: ends }, countdown(room.localTime(ends))),
    h(
      ".grow",
      { "aria-live": asked ? "polite" : null },
      h("h2", null, title),
      h("p", { class: { "qc-tip": tip } }, tip || line),
    ),
    room.me &&
      room.me.seat == null &&
      button(room.me.waiting ? "Next game" : "Ask for a seat", () => openMySeat(room), {
        class: "qc-hint",
        icon: room.me.waiting ? "check" : undefined,
      }),
    deciding &&
      options.hints &&
      pace.beat?.ends_at == null &&
      !asked?.hint &&
      button(asked ? h("i.spinner") : "Hint", () => askForHint(sitting), {
        "aria-label": "Hint",
        class: "qc-hint",
      }),
  );
}

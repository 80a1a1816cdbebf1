// A first game on this device explains itself, a step at a time.

import { recall, remember } from "../../kit/device.js";
import { kickingAt } from "../sitting.js";

/** @import {Sitting} from "../sitting.js" */

export const tipsAreOn = () => recall("quick-tips", true);

/** @param {boolean} on */
export const setTips = (on) => remember("quick-tips", on);

/** @param {Sitting} sitting */
export function tipFor(sitting) {
  const { room, scene, pace, hand, myTurn, needed, may } = sitting;
  const { rules } = sitting.options;
  const touchdown = rules.extra_points ? "6 points and a try" : "7 points";
  const { phase, quarter, deck_left } = scene;
  if (!hand || pace.timed_out === scene.turn || !tipsAreOn() || room.info.seats[scene.turn].away)
    return null;
  const onKicking = kickingAt(room)?.tip(sitting);
  if (onKicking) return onKicking;
  const can = (/** @type {string} */ move) => hand.legal.some(({ type }) => type === move);
  if (myTurn && phase === "pick" && hand.legal.length > 1) {
    return needed === 100
      ? `Drive exactly 100 yards for ${touchdown}. First tap the deck, or the pile's top card.`
      : rules.no_put_back
        ? "Tap the deck, or take the pile's card. You can't discard that one this turn."
        : "Tap the deck, or take the pile's card if it's a run or matches one of yours.";
  }
  if (myTurn && phase === "play" && deck_left) {
    if (can("kick")) return `Past the dashed line you may kick for 3, or go on for ${touchdown}.`;
    if (can("pass"))
      return "That pass and catch match. Tap either to play both, and draw two more.";
    if (can("run"))
      return `Tap a run to gain its yards and draw again. ${rules.must_play ? "You must play it before you discard." : "A discard ends your turn."}`;
    if (rules.score_ends_turn && scene.scored) return "A score ends your turn. Discard a card.";
    if (hand.cards.some(({ card, play }) => card.yards > needed && !may(play)))
      return `You can't go past 100: you need exactly ${needed}. Discard to end your turn.`;
    return "A pass needs a catch of the same yards. Discard to end your turn.";
  }
  if (myTurn || (phase !== "pick" && phase !== "play")) return null;
  if (hand.cards.some(({ card }) => card.kind === "penalty"))
    return `Your penalty card cancels ${rules.immediate_penalty_only ? "a play as it is made" : "their latest play"}, even a score. Arm it below.`;
  if (quarter > 4) return "In overtime, the first score wins.";
  if (quarter % 2) return "The deck is the clock: when it runs out, the quarter ends.";
  return quarter === 2
    ? "Score before the deck runs out: halftime clears every drive."
    : "Most points when the deck runs out wins.";
}

// Each game's rules in words, as they stand at this table.

import { inForce } from "../../football/in-force.js";

/** @param {...unknown} sentences */
const told = (...sentences) => sentences.filter(Boolean).join(" ");

export function snapRules() {
  const { rules = {}, paced, pace_seconds: pace, answer_seconds: answer = 8 } = inForce;
  /** @type {Record<string, string>} */
  const locks = {
    auto: "Calls lock by themselves as your TV shows the snap.",
    timer: `The ball is snapped every ${pace} seconds, and the play runs on your screen.`,
    taps: "Calls lock when someone taps Snap.",
    hand: "Calls lock when someone taps Snap, and the referee says what the play was.",
  };
  /** @type {Record<string, string>} */
  const ends = {
    quarter: "the end of the quarter",
    half: "the end of the half",
    game: "the final whistle",
  };
  return {
    call: told(
      "Before each play of a real football game, pick run or pass for the offense, and stop, contain or allow for the defense. You can change your mind until the snap.",
      rules.standing_calls && "Your calls stay until you change them.",
      rules.hidden_predictions && "They are face down until the play is ruled.",
    ),
    watch: told(
      locks[paced ?? ""] ?? "Calls lock at the snap.",
      `Stop is no gain, an interception or ${rules.any_fumble_stops ? "any" : "a lost"} fumble.`,
      "Contain is a gain short of the yellow line. Allow is a first down or a touchdown.",
      rules.sack_is_pass ? "A sack is a pass." : "Sacks are neither run nor pass.",
      rules.field_goals_count
        ? "A good field goal is allow, and a missed one is stop."
        : "Kicks win no players.",
    ),
    win: told(
      "Each right call wins a player card. Both right wins an action card too, and everyone draws one after a kickoff or punt.",
      rules.beginners?.length
        ? "A beginner calls only run or pass, and half of their right calls count as both."
        : "Tap a player that you have won to read about him.",
    ),
    cards: `Between snaps, play as many as you like, to steal cards or help your next call. If one hits you, you have ${answer} seconds to cancel it${inForce.own_deck ? "" : " with a Juke, Stiff Arm, Hurdle or Spin Move"}.${inForce.own_deck ? " If a card only shows its text, settle it out loud, and the referee or host moves the cards." : ""}`,
    end: told(
      ends[rules.length]
        ? `Count up at ${ends[rules.length]}. The piles never run out.`
        : "Count up once the last player is won, or at the final whistle. If a pile is too small to pay everyone who was right, they call face down until one is left to take it all.",
      rules.last_call && "The count waits 15 seconds for last cards.",
      "Tied leaders play four more snaps, while there is football left.",
    ),
  };
}

export function quickRules() {
  const { rules = {}, turn_seconds: timer } = inForce;
  const [longest, shortest] = inForce.own_deck
    ? ["the deck's longest", "the deck's shortest"]
    : ["a 40-yard", "a 10-yard"];
  return {
    drive: `Your cards add up from turn to turn. Exactly 100 is a touchdown, worth ${rules.extra_points ? "6 and a try" : 7}, and you may never go past it. Most points after four quarters wins.`,
    kickoff:
      rules.kickoffs &&
      "To open each half, and on your next turn after you score, the deck's top card is turned up for you if your drive is empty. A run, pass or catch is a return: it starts your drive, and can't be flagged. Any other card is a touchback, and goes on the pile.",
    try:
      rules.extra_points &&
      `After a touchdown, choose, and turn up the deck's top card. A kick is 1 point, and misses only on the penalty or ${longest} pass or catch. Going for 2 needs any run, or ${shortest} catch. Overtime has no try.`,
    pick: told(
      "You hold three. Start your turn by taking the top of the deck, or the top of the face-up pile.",
      rules.no_put_back && "A card from the pile can't be discarded in the same turn.",
      rules.pick_it_up && "Your partner may first ask you to pick it up, and hand them a card.",
    ),
    play: told(
      "A run gains by itself. A pass needs its matching catch, and the pair counts once. Draw to replace them and play again, as often as you like. Discarding one card ends your turn.",
      rules.must_play && "You can't discard while you hold a play that fits.",
      rules.score_ends_turn && "After a score, you play no more in that turn.",
      timer && `After ${timer} seconds, a bot finishes your turn.`,
    ),
    special: told(
      "The field goal scores 3 once your drive has reached 70 yards. The penalty undoes the last play made against you, even a touchdown:",
      rules.immediate_penalty_only
        ? "use it at once, or the play stands."
        : "use it at once, or on your turn if they haven't played since and the deck hasn't been shuffled.",
    ),
  };
}

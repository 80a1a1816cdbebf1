// Who won the game before this one.

import { h, redraw } from "../../kit/dom.js";
import { countOf } from "../../kit/words.js";
import { listed } from "../scene.js";

/** @import {PastGame} from "../../protocol.js" */
/** @import {Scene} from "../scene.js" */

/** @type {{before?: number, game?: PastGame}} */
let previous = {};

/** The next game may be dealt while all eyes are on the TV. @param {Scene} scene */
export function lastGame({ room, number }) {
  if (previous.before !== number) {
    const asked = (previous = /** @type {typeof previous} */ ({ before: number }));
    room.ask("games").then(
      (/** @type {PastGame[]} */ games) => {
        asked.game = games.find(({ key }) => Number(key) === number - 1);
        redraw();
      },
      () => {},
    );
  }
  if (!previous.game?.winners.length) return null;
  const { names, scores, winners } = previous.game;
  const who = listed(winners.map((side) => names[side]));
  const cards = countOf(scores[winners[0]], "card");
  return h("p.narration", null, `${who} won with ${cards}. Its recap is in the menu, under Finished games.`);
}

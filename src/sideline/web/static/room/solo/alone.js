// The ladder as a sheet: results so far, and a game at any rung.

import { choices } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { openSheet } from "../../kit/sheet.js";
import { countOf } from "../../kit/words.js";
import { BOT_NOTES, GAMES, botTitle } from "../games.js";
import { RUNGS, ladder, nextRung } from "./ladder.js";
import { playAlone } from "../opening.js";

/** @import {GameName, Opening} from "../../protocol.js" */

/** @type {[Opening["kind"], string][]} */
const KINDS = [
  ["drive", "A famous drive"],
  ["quarter", "A close 4th quarter"],
  ["game", "A whole game"],
];

/** @param {GameName} game */
export function openLadder(game) {
  let kind = KINDS[1][0];
  openSheet(`${GAMES[game].title} alone`, () => {
    const { rungs, best, right, calls } = ladder(game);
    const facts = [
      best && `Best streak: ${countOf(best, "win")}`,
      calls && `Right calls: ${Math.round((100 * right) / calls)}% of ${calls}`,
    ];
    return [
      game === "snap-decisions" &&
        choices("The football", KINDS, kind, (chosen) => (kind = chosen)),
      RUNGS.map((bot, at) => {
        const { won, played } = rungs[at];
        return h(
          "button.person",
          { onclick: () => playAlone(game, bot, [kind]) },
          icon(won ? "trophy" : "bot"),
          h(
            "span.grow",
            null,
            h("b", null, botTitle(bot)),
            h("small", null, played ? `Won ${won} of ${played}` : BOT_NOTES[bot]),
          ),
          bot === nextRung(game) ? h("span.chip", null, "Next") : icon("next"),
        );
      }),
      h("p.center.soft", null, facts.filter(Boolean).join(" · ") || "Win a game to climb a rung."),
    ];
  });
}

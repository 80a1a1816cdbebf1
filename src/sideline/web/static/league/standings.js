import { seatColor } from "../kit/colors.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { countOf, nounFor } from "../kit/words.js";

/** @import {LeagueView} from "./protocol.js" */

/** @param {string} day */
export const dayName = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString("en-US", { month: "short", day: "numeric" });

/** @param {LeagueView} view @param {string} game @param {(player: number) => unknown} open */
export function standingsTable({ standings, players, you }, game, open) {
  const rows = standings[game];
  const most = Math.max(1, rows[0].wins);
  return h(
    "ol.ranks",
    null,
    rows.map(({ player, games, wins, score, streak }, place) =>
      h(
        "li",
        { key: player },
        h(
          "button",
          {
            class: { you: player === you },
            style: { "--tint": seatColor(player - 1), "--share": `${(100 * wins) / most}%` },
            onclick: () => open(player),
          },
          h(
            "span.place",
            null,
            wins === most ? [icon("trophy"), h("span.unseen", null, "Leader")] : place + 1,
          ),
          h(
            "span.grow",
            null,
            h("b", null, players[player]),
            h(
              "small",
              null,
              `${games} played · ${countOf(score, game === "quick-count" ? "point" : "card")}${streak > 1 ? ` · won ${streak} in a row` : ""}`,
            ),
          ),
          h("strong", null, wins, h("small", null, nounFor(wins, "win"))),
        ),
      ),
    ),
  );
}

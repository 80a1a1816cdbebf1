// Finished games, each with its recap and its record.

import { reasonOf } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { h, redraw } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { toast } from "../../kit/notices.js";
import { openSheet } from "../../kit/sheet.js";

/** @import {PastGame} from "../../protocol.js" */
/** @import {GameScreens, Room} from "../game.js" */

/** The game whose recap is on its way. The first one waits for its code too. @type {PastGame["key"] | null} */
let opening = null;

/** @param {PastGame[]} games @param {(game: PastGame) => Promise<unknown>} recap @param {(game: PastGame) => unknown} save */
export function pastGames(games, recap, save) {
  /** @param {PastGame} game */
  const open = async (game) => {
    opening = game.key;
    redraw();
    await recap(game).catch((error) => toast(reasonOf(error), "error"));
    opening = null;
    redraw();
  };
  /** @param {PastGame} game @param {number} at */
  const row = (game, at) => {
    const order = [...game.names.keys()].sort((a, b) => game.scores[b] - game.scores[a]);
    const sides = order
      .slice(0, 4)
      .map((side) =>
        h(
          "span",
          null,
          game.winners.includes(side) && icon("trophy"),
          h("bdi", null, game.names[side]),
          ` ${game.scores[side]}`,
        ),
      );
    return h(
      "li.row.wrap.past-game",
      { key: game.key },
      h("p.grow", null, h("small", null, `Game ${at + 1}`), sides),
      button([opening === game.key && h("i.spinner"), "Recap"], () => open(game), {
        "aria-label": `Recap of game ${at + 1}`,
        "aria-busy": opening === game.key,
      }),
      iconButton("download", `Download the record of game ${at + 1}`, () => save(game)),
    );
  };
  return h("ol.stack", null, games.map(row).reverse());
}

/** @param {Room} room @param {GameScreens} screens */
export function openPastGames(room, screens) {
  /** @type {PastGame[]} */
  let games = [];
  let note = "One moment…";
  room.ask("games").then(
    (found) => ((games = found), (note = "No game has been finished here yet."), redraw()),
    (error) => ((note = reasonOf(error)), redraw()),
  );
  openSheet("Finished games", () =>
    games.length
      ? pastGames(
          games,
          async ({ key, names }) => screens.showRecap(await room.ask("recap", Number(key)), names),
          ({ key }) => room.downloadRecord(Number(key)),
        )
      : h("p", null, note),
  );
}

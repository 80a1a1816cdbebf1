// What the organiser can do: players, seasons, the export and the end.

import { reasonOf, request } from "../kit/api.js";
import { button, form, input } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { clearErrors, toast } from "../kit/notices.js";
import { closeSheets, confirmSheet, openSheet } from "../kit/sheet.js";
import { leagueKeys } from "../room/index.js";

/** @import {OpenLeague} from "./page.js" */
/** @import {LeagueCommand} from "./protocol.js" */

/** @param {unknown} error */
const complain = (error) => toast(reasonOf(error), "error");

/** @param {OpenLeague} league @param {LeagueCommand} command @param {() => unknown} done */
function send(league, command, done) {
  clearErrors();
  return league.ask("/commands", { command }).then(done).then(league.load).catch(complain);
}

/** @param {OpenLeague} league @param {number} one @param {number} other */
const haveMet = ({ view }, one, other) =>
  Object.values(view.standings)
    .flat()
    .some(({ player, ahead_of }) =>
      player === one ? ahead_of[other] : player === other && ahead_of[one],
    );

/** @param {OpenLeague} league @param {number} player */
function openPlayer(league, player) {
  const name = league.view.players[player];
  const others = Object.entries(league.view.players).filter(([id]) => Number(id) !== player);
  openSheet(name, (close) => [
    form(
      ({ name }) => send(league, { type: "rename", player, name }, close),
      { class: "stack" },
      input("Name", { name: "name", value: name, required: true }),
      h("button.button", null, "Rename"),
    ),
    others.length > 0 && h("p.eyebrow", null, "Is this someone else, under another name?"),
    others.map(([into, other]) =>
      button(`Merge into ${other}`, () =>
        confirmSheet(
          `Merge ${name} into ${other}?`,
          `${haveMet(league, player, Number(into)) ? "They have played against each other, so they may be two people. Each such game would count once, for the better score. " : ""}${name}'s games and phones become ${other}'s. This can't be undone.`,
          "Merge",
          () => send(league, { type: "merge", player, into: Number(into) }, close),
        ),
      ),
    ),
    player !== league.view.you &&
      button(
        "Remove from the league",
        () =>
          confirmSheet(
            `Remove ${name}?`,
            "They leave the standings, and their phones are shut out. This can't be undone.",
            "Remove",
            () => send(league, { type: "remove", player }, close),
          ),
        { class: "danger" },
      ),
  ]);
}

/** @param {OpenLeague} league */
export function openManaging(league) {
  const { league: id, token } = league.key;
  const newSeason = () =>
    send(league, { type: "new_season", after: league.view.seasons.length - 1 }, () => {
      closeSheets();
      history.replaceState(history.state, "", location.pathname);
    });
  const end = () =>
    request(`/api/leagues/${id}`, { token, method: "DELETE" }).then(async () => {
      (await leagueKeys()).dropKey(id);
      location.replace("/");
    }, complain);
  openSheet("Manage the league", () => [
    h("p.eyebrow", null, "Players"),
    h(
      ".row.wrap",
      null,
      Object.entries(league.view.players).map(([player, name]) =>
        button(name, () => openPlayer(league, Number(player)), { key: player }),
      ),
    ),
    button("Export the results", () => download(`/api/leagues/${id}/results.csv`, token), {
      icon: "download",
    }),
    button(
      "Start a new season",
      () =>
        confirmSheet(
          "Start a new season?",
          "The standings begin again. Earlier seasons can still be seen.",
          "Start it",
          newSeason,
        ),
      { icon: "flag" },
    ),
    button(
      "Delete the league",
      () =>
        confirmSheet(
          `Delete ${league.view.name}?`,
          "Every result and record goes with it, for good.",
          "Delete",
          end,
        ),
      { class: "danger" },
    ),
  ]);
}

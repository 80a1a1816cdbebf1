// A league's page: its standings, its games, and the way to the day's room.

import { reasonOf } from "../kit/api.js";
import { button, choices, iconButton } from "../kit/controls.js";
import { h, mount, redraw } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { icon } from "../kit/icons.js";
import { alerts, toast } from "../kit/notices.js";
import { openSheet } from "../kit/sheet.js";
import { GAMES, leagueKeys, pastGames } from "../room/index.js";
import { notice, openDoor } from "./door.js";
import { openManaging } from "./organiser.js";
import { openPlayer } from "./player.js";
import { dayName, standingsTable } from "./standings.js";

/** @import {GameName, LeaguePass} from "../protocol.js" */
/** @import {GameLoaders} from "../room/game.js" */
/** @import {LeagueView} from "./protocol.js" */
/** @typedef {{key: LeaguePass, view: LeagueView, ask: (path: string, body?: unknown) => Promise<any>, load: () => Promise<unknown>}} OpenLeague */

const [keys, past] = await Promise.all([leagueKeys(), pastGames()]);
const REFRESH_EVERY = 15_000;
const SHUT_OUT = "This phone is no longer in the league. If you still are, pick your name.";

/** @param {HTMLElement} root @param {string} id @param {GameLoaders} loaders @param {string} [trouble] @returns {Promise<void>} */
export async function openLeague(root, id, loaders, trouble) {
  const key = keys.keyTo(id);
  try {
    if (key) return await show(root, key, loaders);
    await openDoor(root, id, trouble);
  } catch (error) {
    if (key && keys.isShutOut(error))
      return (keys.dropKey(id), openLeague(root, id, loaders, SHUT_OUT));
    mount(root, () => notice("Out of bounds", h("p", { role: "alert" }, reasonOf(error))));
  }
}

/** @param {LeaguePass} key */
function openInvitation({ league, name }) {
  openSheet("The league's link", () => [
    h("img.league-qr", { src: `/api/leagues/${league}/qr.svg`, alt: `QR code for ${name}` }),
    h(
      "p.center",
      null,
      "It leads to the league's current room, for as long as this computer keeps its address.",
    ),
    h("a.button", { href: `/league/${league}/room` }, "Follow the link"),
  ]);
}

/** @param {HTMLElement} root @param {LeaguePass} key @param {GameLoaders} loaders */
async function show(root, key, loaders) {
  // The address holds the season and the day, so that a reload keeps them.
  /** @type {OpenLeague["ask"]} */
  const ask = (path, body) => keys.askLeague(key, path, body);
  /** @type {OpenLeague} */
  const league = {
    key,
    ask,
    view: await ask(location.search),
    load: () => ask(location.search).then((view) => ((league.view = view), redraw())),
  };
  /** @param {Record<string, string>} query */
  const turnTo = (query) => {
    history.replaceState(history.state, "", `?${new URLSearchParams(query)}`);
    return league.load().catch((error) => toast(reasonOf(error), "error"));
  };
  setInterval(() => document.hidden || league.load().catch(() => {}), REFRESH_EVERY);
  document.title = `${league.view.name} · Sideline`;

  function games() {
    const { games, day, days } = league.view;
    const path = (/** @type {string} */ game) => `/games/${game}`;
    return (
      games.length > 0 &&
      h(
        "section.panel.stack",
        null,
        h("h2", null, `Games on ${dayName(day ?? days[0])}`),
        past.pastGames(
          games,
          async ({ key, game, names }) => {
            const [answer, screens] = await Promise.all([
              ask(`${path(key)}/recap`),
              loaders[/** @type {GameName} */ (game)](),
            ]);
            return screens.showRecap(answer, names);
          },
          (game) => download(`/api/leagues/${key.league}${path(game.key)}/record`, key.token),
        ),
      )
    );
  }

  mount(
    alerts,
    keys.doorbell(key, () => location.reload()),
  );
  mount(root, () => {
    const { name, seasons, season, days, day, standings, organiser } = league.view;
    const played = /** @type {GameName[]} */ (Object.keys(GAMES)).filter(
      (game) => standings[game]?.length,
    );
    return h(
      "main.league",
      null,
      h(
        "header.row.wrap",
        null,
        h("a.button.square.quiet", { href: "/", "aria-label": "Sideline home" }, icon("home")),
        h("h1.grow", null, name),
        h(
          ".row",
          null,
          iconButton("qr", "The league's link", () => openInvitation(key)),
          organiser && iconButton("people", "Manage the league", () => openManaging(league)),
        ),
      ),
      button("Play today", () => keys.playToday(key), { class: "primary big" }),
      h(
        ".stack.when",
        null,
        seasons.length > 1 &&
          choices("Season", [...seasons.entries()], season, (at) => turnTo({ season: `${at}` })),
        days.length > 0 &&
          choices(
            "Game day",
            [
              [null, "Whole season"],
              ...days.map((one) => /** @type {[string | null, string]} */ ([one, dayName(one)])),
            ],
            day,
            (day) => turnTo({ season: `${season}`, ...(day && { day }) }),
          ),
      ),
      h(
        ".stack",
        null,
        played.map((game) =>
          h(
            "section.panel.stack",
            { key: game },
            h("h2", null, GAMES[game].title),
            standingsTable(league.view, game, (player) => openPlayer(league, player)),
          ),
        ),
        !played.length &&
          h(
            "p.panel.center",
            null,
            "No game has been finished this season. The standings begin with the first.",
          ),
      ),
      games(),
    );
  });
}

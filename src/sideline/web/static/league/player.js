// A player's page: their calling week by week beside the coach's, and their head to head.

import { api, reasonOf } from "../kit/api.js";
import { h, redraw } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { GAMES } from "../room/index.js";
import { dayName } from "./standings.js";

/** @import {GameName} from "../protocol.js" */
/** @import {OpenLeague} from "./page.js" */
/** @import {LeagueView, Progress, Week} from "./protocol.js" */

const WEEKS_SHOWN = 20;

/** @param {Week[]} weeks @param {string} name */
function chart(weeks, name) {
  /** @param {string} kind @param {number} right @param {number} made */
  const bar = (kind, right, made) => {
    const share = `${Math.round((100 * right) / made)}%`;
    return h(
      `span.bar.${kind}`,
      { style: { "--share": share } },
      h("span.unseen", null, kind === "par" ? "coach " : " "),
      h("b", null, share),
    );
  };
  return [
    h(
      "p.row.wrap.key",
      null,
      h("span.theirs", null, name),
      h("span.par", null, "The coach, on the same snaps"),
    ),
    h(
      "ol.weeks",
      {
        "aria-label": "Right calls, week by week",
        tabindex: 0,
        oncreate: (/** @type {Element} */ list) => list.scrollTo(list.scrollWidth, 0),
      },
      weeks
        .slice(-WEEKS_SHOWN)
        .map(({ day, made, right, coach }) =>
          h(
            "li",
            null,
            bar("theirs", right, made),
            bar("par", coach, made),
            h("small", null, dayName(day)),
          ),
        ),
    ),
  ];
}

/** @param {LeagueView} view @param {number} player */
function headToHead({ standings, players }, player) {
  return Object.entries(standings).map(([game, rows]) => {
    const own = rows.find((row) => row.player === player);
    const met = rows
      .map((other) => ({
        name: players[other.player],
        ahead: own?.ahead_of[other.player] ?? 0,
        behind: other.ahead_of[player] ?? 0,
      }))
      .filter(({ ahead, behind }) => ahead + behind);
    return (
      own && [
        h("h3", null, GAMES[/** @type {GameName} */ (game)].title),
        h("small", null, `Won ${own.wins} of ${own.games}. Best streak: ${own.best_streak}.`),
        met.map(({ name, ahead, behind }) =>
          h(
            "p.row",
            null,
            h("span.grow", null, `Against ${name}`),
            h("b", null, `${ahead}–${behind}`),
          ),
        ),
      ]
    );
  });
}

/** @param {OpenLeague} league @param {number} player */
export function openPlayer(league, player) {
  const name = league.view.players[player];
  /** @type {Progress | undefined} */
  let progress;
  let [note, situation] = ["One moment…", ""];
  Promise.all([league.ask(`/players/${player}`), api("/api/learn/course")])
    .then(
      ([found, course]) => {
        [progress, note] = [
          found,
          "Their calls will be charted here after a game of Snap Decisions.",
        ];
        situation = course.tendencies[found.misses_most]?.label ?? "";
      },
      (error) => (note = reasonOf(error)),
    )
    .then(redraw);
  openSheet(name, () => [
    progress?.weeks.length ? [h("h3", null, "Right calls"), chart(progress.weeks, name)] : null,
    situation && [
      h("p", null, "Most of the missed calls lately: ", h("b", null, situation)),
      h(
        "a.button.primary",
        { href: `/learn#drill/call/${progress?.misses_most}` },
        icon("book"),
        "Practice those",
      ),
    ],
    headToHead(league.view, player),
    !progress?.weeks.length && h("p.soft", null, note),
  ]);
}

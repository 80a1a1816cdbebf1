// Finished NFL games: those on hand, and those that are one download away.

import { button, iconButton } from "../../../kit/controls.js";
import { h } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { nounFor } from "../../../kit/words.js";
import { longDate } from "../matchup.js";
import { Answers, trouble } from "./answers.js";
import { Downloads, isUnderWay, progress } from "./downloads.js";
import { fixture, select } from "./fixtures.js";

/** @import {Child} from "../../../kit/dom.js" */
/** @import {Listing} from "../../protocol.js" */
/** @import {Season} from "./downloads.js" */
/** @import {Chooser} from "./fixtures.js" */
/** @typedef {Listing & {toDownload?: boolean}} Offered */
/** @typedef {(games: Offered[], note: (game: Listing) => string) => Child} List */

const LISTS = ["/api/games", "/api/play-offs"];
const [SUPER_BOWLS, NO_SEASON] = [-1, 0];
const MOST_FOUND = 60;
const ARCHIVED = /^\d{10}$/;

/** @param {number} shelf */
const titleOf = (shelf) =>
  shelf === SUPER_BOWLS ? "Super Bowls" : shelf === NO_SEASON ? "Other games" : `${shelf} season`;

/** @param {Listing[]} onHand @param {Listing[]} playOffs @returns {Offered[]} */
function offered(onHand, playOffs) {
  const have = new Set(onHand.map(({ game }) => game));
  const others = playOffs.filter(({ game }) => !have.has(game));
  return [...onHand, ...others.map((game) => ({ ...game, toDownload: true }))].sort((a, b) =>
    a.date < b.date ? 1 : a.date > b.date ? -1 : 0,
  );
}

export class Library {
  /** A season, or one of the two lists that are not seasons. */
  #shelf = SUPER_BOWLS;
  #answers = new Answers();
  downloads = new Downloads(() => Promise.all(LISTS.map((path) => this.#answers.ask(path))));

  /** @param {Chooser} picker */
  constructor(picker) {
    this.picker = picker;
  }

  /** @param {"replay" | "rehearsal"} type */
  draw(type) {
    return this.#answers.draw([...LISTS, "/api/seasons"], (onHand, playOffs, library) => {
      /** @type {Season[]} */
      const seasons = library.offline
        ? []
        : library.seasons.map((/** @type {Season} */ listed) => this.downloads.status(listed));
      const games = offered(onHand.games, playOffs.games);
      /** @param {Offered[]} games @param {(game: Listing) => string} note */
      const list = (games, note) =>
        h(
          ".fixtures",
          null,
          games.map((game) => this.#fixture(game, note(game), type, seasons)),
        );
      const { search } = this.picker;
      return [
        search.draw(),
        !search.isOn && this.#shelves(games, seasons),
        h(
          ".pinned",
          null,
          seasons.filter(isUnderWay).map(progress),
          this.downloads.failure && trouble(this.downloads.failure),
        ),
        search.isOn
          ? this.#found(games.filter(search.finds), list)
          : this.#shelved(games, seasons, list),
        h(
          "small",
          null,
          library.offline
            ? "Sideline is offline, so it can't download other games."
            : "For more NFL games, choose a season. College games are under Live.",
        ),
      ];
    });
  }

  /** @param {Offered[]} found @param {List} list */
  #found(found, list) {
    const count =
      found.length > MOST_FOUND
        ? `The latest ${MOST_FOUND} of ${found.length} games. Add a year or the other team.`
        : `${found.length || "No"} ${nounFor(found.length, "game")} found.`;
    return [h("p.soft", { role: "status" }, count), list(found.slice(0, MOST_FOUND), roundAndDate)];
  }

  /** @param {Offered[]} games @param {Season[]} seasons @param {List} list */
  #shelved(games, seasons, list) {
    if (this.#shelf === SUPER_BOWLS)
      return list(
        games.filter(({ round }) => round.startsWith("Super Bowl")),
        roundAndDate,
      );
    const shown = games.filter(({ season }) => (season ?? NO_SEASON) === this.#shelf);
    const status = seasons.find(({ season }) => season === this.#shelf);
    return [
      status &&
        !isUnderWay(status) &&
        button(
          status.state === "ready" ? "Look for newer games" : `Get every ${status.season} game`,
          () => this.downloads.get(status),
          { icon: "download" },
        ),
      [...new Set(shown.map(({ round }) => round))].map((round) => [
        round && h("h3", null, round),
        list(
          shown.filter((game) => game.round === round),
          ({ date }) => longDate(date),
        ),
      ]),
    ];
  }

  /** @param {Listing[]} games @param {Season[]} seasons */
  #shelves(games, seasons) {
    const years = new Set([...games, ...seasons].map(({ season }) => season ?? NO_SEASON));
    const shelves = [SUPER_BOWLS, ...[...years].sort((a, b) => b - a)];
    /** @param {number} shelf */
    const turnTo = (shelf) => ((this.#shelf = shelf), (this.downloads.failure = ""));
    /** @param {"back" | "next"} way @param {string} label @param {number | undefined} to */
    const step = (way, label, to) =>
      iconButton(way, label, () => turnTo(to ?? this.#shelf), {
        class: "square",
        why: to == null && `There is no ${label.toLowerCase()}.`,
      });
    const at = shelves.indexOf(this.#shelf);
    return h(
      ".row.season",
      null,
      step("back", "Earlier season", shelves[at + 1]),
      select(
        "Season",
        shelves.map((shelf) => [shelf, titleOf(shelf)]),
        this.#shelf,
        (shelf) => turnTo(Number(shelf)),
      ),
      step("next", "Later season", shelves[at - 1]),
    );
  }

  /** @param {Offered} game @param {string} note @param {"replay" | "rehearsal"} type @param {Season[]} seasons */
  #fixture(game, note, type, seasons) {
    const status = seasons.find(({ season }) => season === game.season);
    // An archived game has no times of its own, and a TV is followed by those of its season.
    const wantsTimes =
      type === "replay" &&
      ARCHIVED.test(game.game) &&
      this.picker.room.view.options.pace !== "timer";
    const prepare = async () => {
      if (!status || !(game.toDownload || wantsTimes)) return true;
      return (await this.downloads.get(status)) || !game.toDownload;
    };
    return fixture(
      game,
      this.picker.choosing === game.game
        ? "Loading…"
        : [game.toDownload && [icon("download"), h("span.unseen", null, "Download: ")], note],
      () => this.picker.choose({ type, game: game.game }, prepare),
    );
  }
}

/** @param {Listing} listing */
const roundAndDate = ({ round, date }) => [round, longDate(date)].filter(Boolean).join(" · ");

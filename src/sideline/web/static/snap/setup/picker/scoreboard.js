// ESPN's games of this week, or of any week gone by.

import { choices } from "../../../kit/controls.js";
import { h } from "../../../kit/dom.js";
import { longDate } from "../matchup.js";
import { Answers } from "./answers.js";
import { fixture, select } from "./fixtures.js";

/** @import {Listing} from "../../protocol.js" */
/** @import {Chooser} from "./fixtures.js" */
/** @typedef {"nfl" | "college"} League */
/** @typedef {{listing: Listing, status: keyof STATUS, called_off: keyof CALLED_OFF | null}} Fixture */

const FIRST_SEASON = 2005;
const STATUS = {
  pregame: "Starts later",
  playing: "On now",
  halftime: "Halftime",
  final: "Finished",
};
const CALLED_OFF = { postponed: "Postponed", cancelled: "Cancelled", suspended: "Suspended" };

/** @param {Fixture} fixture */
function statusOf({ listing, status, called_off }) {
  if (called_off) return CALLED_OFF[called_off];
  if (status === "final") return `Finished ${longDate(listing.date)}: replay it`;
  const start = new Date(listing.kickoff);
  if (status !== "pregame" || Number.isNaN(start.getTime())) return STATUS[status];
  return `Starts ${start.toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" })}`;
}

/** The latest first. A season is named for the year of its autumn. */
function seasons() {
  const today = new Date();
  const latest = today.getFullYear() - (today.getMonth() < 7 ? 1 : 0);
  return Array.from({ length: latest - FIRST_SEASON + 1 }, (_, ago) => latest - ago);
}

/** Each week's query and name. @param {League} league @param {number} season @returns {[string, string][]} */
function weeksOf(league, season) {
  /** @param {string} stage @param {number} count @param {(week: number) => string} name @returns {[string, string][]} */
  const weeks = (stage, count, name) =>
    Array.from({ length: count }, (_, at) => [`stage=${stage}&week=${at + 1}`, name(at + 1)]);
  const regular = league === "college" ? 16 : season >= 2021 ? 18 : 17;
  const named = weeks("regular", regular, (week) => `Week ${week}`);
  if (league === "college") return [...named, ...weeks("post", 1, () => "Bowls")];
  const rounds = ["Wild Card", "Divisional", "Conference", "Pro Bowl", "Super Bowl"];
  return [
    ...weeks("pre", season >= 2021 ? 4 : 5, (week) =>
      week > 1 ? `Pre-season ${week - 1}` : "Hall of Fame",
    ),
    ...named,
    ...weeks("post", rounds.length, (week) => rounds[week - 1]),
  ];
}

const OPENING_WEEK = "stage=regular&week=1";

export class Scoreboard {
  /** @type {League} */
  #league = "nfl";
  /** 0 for this week. */
  #season = 0;
  #week = OPENING_WEEK;
  #answers = new Answers();

  /** @param {Chooser} picker */
  constructor(picker) {
    this.picker = picker;
  }

  draw() {
    const [league, season] = [this.#league, this.#season];
    const weeks = weeksOf(league, season);
    const week = weeks.some(([query]) => query === this.#week) ? this.#week : OPENING_WEEK;
    const path = `/api/live/${league}${season ? `?season=${season}&${week}` : ""}`;
    /** @type {[number, string][]} */
    const past = seasons().map((season) => [season, `${season} season`]);
    return [
      choices(
        "League",
        [
          ["nfl", "NFL"],
          ["college", "College"],
        ],
        league,
        (chosen) => (this.#league = chosen),
      ),
      h(
        ".row",
        null,
        select("When", [[0, "This week"], ...past], season, (to) => (this.#season = Number(to))),
        season > 0 && select("Week", weeks, week, (to) => (this.#week = to)),
      ),
      this.picker.search.draw(),
      this.#answers.draw([path], ({ games }) => this.#list(games)),
      h(
        "small",
        null,
        "From ESPN's public feed, which is unofficial. If it fails, the referee's buttons take over.",
      ),
    ];
  }

  /** @param {Fixture[]} games */
  #list(games) {
    const [league, { picker }] = [this.#league, this];
    const { finds } = picker.search;
    const found = games.filter(({ listing }) => finds(listing));
    if (!found.length)
      return h(
        "p",
        { role: "status" },
        games.length ? "No game that week matches." : "No games are listed.",
      );
    return h(
      ".fixtures",
      null,
      found.map((entry) => {
        const { game } = entry.listing;
        return fixture(entry.listing, picker.choosing === game ? "Loading…" : statusOf(entry), () =>
          picker.choose(
            entry.status === "final"
              ? { type: "replay", game, espn: league }
              : { type: "live", game, league },
          ),
        );
      }),
    );
  }
}

// A football game as a poster.

import { teamStyle } from "../../kit/colors.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

/** @import {Listing} from "../protocol.js" */

const helmet = () =>
  h(
    "svg.helmet",
    { viewBox: "0 0 48 40", "aria-hidden": true },
    h("path.shell", {
      d: "M39 17C38 7 31 2 21 2 10 2 3 10 3 20q0 6 3 10l9 1q3 6 10 6 5 0 5-4l-3-8q-1-6 4-7z",
    }),
    h("path.trim", { d: "M36 13C33 7 28 5.5 21 5.5 12 5.5 6.5 12 6.5 21" }),
    h("path.mask", {
      d: "M28 25h17q1 8-4 12l-11-5M29 30l15 1M37 25l-1 10M38 17l-2 8M20 26a2 2 0 1 0 .1 0",
    }),
  );

export const stripes = () =>
  h("p.striped.display", null, h("span", null, icon("whistle"), " Referee's game"));

/** @param {Listing} listing */
export function matchup({ away, home }) {
  const teams = [away, home].map((team) =>
    h(
      "span",
      { style: teamStyle(team) },
      helmet(),
      h("b", null, team.code),
      h("small", null, team.name),
    ),
  );
  return h("span.matchup", null, teams[0], h("i", null, "at"), teams[1]);
}

/** @param {string} date */
export function longDate(date) {
  const day = new Date(`${date.slice(0, 10)}T12:00`);
  return Number.isNaN(day.getTime())
    ? date
    : day.toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** A link to YouTube's search for the whole game. @param {Listing} listing */
export function recordingLink({ away, home, round, season, date }) {
  const when = round.startsWith("Super Bowl") ? round : `${season ?? date} ${round}`;
  const search_query = `${away.name} vs ${home.name} ${when} full game`;
  return h(
    "a.button.quiet",
    {
      href: `https://www.youtube.com/results?${new URLSearchParams({ search_query })}`,
      target: "_blank",
      rel: "noreferrer",
    },
    icon("tv"),
    "Find it on YouTube",
  );
}

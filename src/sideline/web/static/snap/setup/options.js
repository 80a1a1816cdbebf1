// The football and the house rules, as the lobby shows them.

import { button, choices } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { lazily } from "../../kit/lazy.js";
import { openDeck } from "../../room/index.js";
import { longDate, matchup, recordingLink, stripes } from "./matchup.js";
import { HOUSE_RULES, LENGTHS } from "./rules.js";

/** @import {IconName} from "../../kit/icons.js" */
/** @import {GameClock, Listing, SnapView} from "../protocol.js" */
/** @import {SnapRoom} from "../scene.js" */

/** @param {SnapView} view */
function howItRuns({ options: { source, pace, pace_seconds }, paced }) {
  if (paced === "hand") return "Watch any game, at any level. A referee taps what each play was.";
  if (paced === "timer")
    return `A replay on Sideline's field, with a snap every ${pace_seconds} seconds.`;
  if (source?.type === "rehearsal") return "A rehearsal of live play, with a pretend TV.";
  const what = source?.type === "live" ? "Live" : "Beside a recording";
  if (paced === "auto") return `${what}, hands-free. Set your TV once, then just watch and call.`;
  const why = pace === "auto" ? " Its snaps have no times, so it can't be hands-free." : "";
  return `${what}. Someone taps Snap at each snap.${why}`;
}

/** @param {SnapRoom} room @param {Listing} listing */
function beginning(room, listing) {
  const { options, paced } = room.view;
  const { source } = options;
  if (source?.type !== "replay" || room.info.phase !== "lobby") return null;
  const label = `Start from ${source.start ? clockText(source.start) : "the kickoff"}`;
  const choose = () => lazily(import("./settings.js"), (m) => m.openStart(room));
  return h(
    ".row.even.beginning",
    null,
    room.you.host ? button(label, choose, { icon: "clock", class: "quiet" }) : h("p", null, label),
    paced !== "timer" && !room.isBoard && recordingLink(listing),
  );
}

/** @param {GameClock} at */
const clockText = ({ period, clock }) =>
  `${period > 4 ? "OT" : `Q${period}`} ${Math.floor(clock / 60)}:${String(clock % 60).padStart(2, "0")}`;

/** @param {SnapRoom} room */
export function options(room) {
  const { listing, options } = room.view;
  const { rules = {} } = options;
  const length = rules.length ?? "piles";
  const printed = length === "piles";
  const chosen = [
    !room.you.host && !printed && LENGTHS.find(([value]) => value === length)?.[1],
    ...HOUSE_RULES.filter(([rule]) => rules[rule]).map(([, title]) => title),
    rules.beginners
      ?.flatMap((side) => room.info.seats[side] ?? [])
      .map(({ name }) => `Beginner: ${name}`),
    printed && rules.pile_size && `Piles of ${rules.pile_size}`,
    options.own_deck && `Own deck of ${options.deck_size}`,
    (options.coach_for_all || options.coach_for?.length) && "Coach",
  ]
    .flat()
    .filter(Boolean);
  const pick = () => lazily(import("./picker.js"), (m) => m.openPicker(room));
  /** @param {string} label @param {IconName} icon @param {keyof typeof import("./settings.js")} sheet */
  const setting = (label, icon, sheet) =>
    button(label, () => lazily(import("./settings.js"), (m) => m[sheet](room)), { icon });
  const deck = button("Deck", () => openDeck(room), { icon: "cards" });
  return [
    h("h2.unseen", null, "The football"),
    listing
      ? [
          matchup(listing),
          h("p.eyebrow", null, [listing.round, longDate(listing.date)].filter(Boolean).join(" · ")),
        ]
      : stripes(),
    h("p.soft", null, howItRuns(room.view)),
    listing && beginning(room, listing),
    chosen.length > 0 &&
      h(
        ".row.wrap",
        null,
        chosen.map((title) => h("span.chip", null, title)),
      ),
    !room.you.host && deck,
    room.you.host &&
      h(
        ".input.length",
        null,
        h("span", null, "How long is each card game?"),
        choices("How long", LENGTHS, length, (length) =>
          room.configure({ rules: { ...rules, length } }),
        ),
        !printed &&
          length !== "game" &&
          room.view.paced === "hand" &&
          h("small", null, "A referee's game has no clock, so it lasts until the final whistle."),
      ),
    room.you.host &&
      h(
        ".setup",
        null,
        button(listing ? "Change the game" : "Pick a real game", pick, { icon: "ball" }),
        setting("Pace", "clock", "openPace"),
        setting("House rules", "flag", "openHouseRules"),
        setting("Coach", "chart", "openCoach"),
        deck,
      ),
  ];
}

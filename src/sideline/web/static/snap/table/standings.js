// Every side's score and calls.

import { callChip } from "../../football/snap-cards.js";
import { seatColor } from "../../kit/colors.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { countOf, nounFor } from "../../kit/words.js";
import { jersey } from "../../room/index.js";
import { HALVES, endless, openTableSheet } from "../scene.js";
import { asSeen } from "./running.js";

/** @import {Scene, SnapRoom} from "../scene.js" */

/** What a bare number counts, for screen readers. @param {number} count @param {string} noun */
const unit = (count, noun) => h("span.unseen", null, ` ${nounFor(count, noun)}`);

/** The sides, the leader first. @param {Scene} scene */
export function ranked({ table: { sides } }) {
  return [...sides.keys()].sort((a, b) => sides[b].score - sides[a].score);
}

/** The calls that matter now: the open ones or, until there is one, those that are locked. @param {Scene} scene @param {number} side */
function callsOf({ table, football }, side) {
  const open = table.sides[side].prediction;
  const snap = football.waiting.at(-1)?.snap;
  const locked = table.waiting.find((waiting) => waiting.snap === snap)?.predictions[side];
  return locked && (table.stage === "in_air" || !(open.offense || open.defense)) ? locked : open;
}

/** @param {Scene} scene @param {number} side */
function sideTile(scene, side) {
  const { table, room, game } = scene;
  const { score, actions, playing } = table.sides[side];
  const calls = callsOf(scene, side);
  const leads = score > 0 && table.sides.every((other) => other.score <= score);
  const seat = room.info.seats[side];
  const notes = [
    seat?.away && "Away",
    HALVES.some((half) => table[half].sudden_death.includes(side)) && "Sudden death",
    ...table.bound.filter((bound) => bound.side === side).map(({ card }) => card.name),
  ].filter(Boolean);
  return h(
    "span.side",
    {
      key: side,
      "data-side": side,
      class: { mine: side === game.seat, leads, away: seat?.away },
      style: { "--seat": seatColor(side) },
    },
    room.isBoard && table.sides.length < 4 && jersey(side),
    h("b.side-name.clip", null, scene.name(side)),
    h("strong.side-score", { key: score }, score, unit(score, "card")),
    h("span.side-hand", null, icon("cards"), actions, unit(actions, "action card")),
    h(
      "span.side-calls",
      null,
      playing
        ? HALVES.map((half) => callChip(half, calls[half]))
        : h("span.chip.call.missing", null, "Out"),
    ),
    notes.length > 0 &&
      h(
        "span.side-notes.clip",
        null,
        icon(seat?.away ? "clock" : "star"),
        h("span", null, notes.join(" · ")),
      ),
  );
}

/** @param {Scene} scene */
export function standings(scene) {
  const count = scene.table.sides.length;
  const order = count > 4 ? ranked(scene) : [...scene.table.sides.keys()];
  return h(
    ".standings",
    {
      role: "group",
      "aria-label": "Standings",
      class: count > 20 ? "crowded" : count > 4 ? "many" : "few",
    },
    order.map((side) => sideTile(scene, side)),
  );
}

/** A phone has room for four: at a party, the leaders and this side. @param {Scene} scene */
export function standingsStrip(scene) {
  const { table, game, room } = scene;
  let shown = [...table.sides.keys()];
  if (shown.length > 4) {
    shown = ranked(scene).slice(0, 4);
    if (game.seat != null && !shown.includes(game.seat)) shown[3] = game.seat;
  }
  return h(
    "button.strip",
    { title: "Standings", onclick: () => openStandings(room) },
    shown.map((side) => sideTile(scene, side)),
  );
}

/** @param {Scene} scene */
export function tallyTable({ tally_today: tally }, most = tally.length) {
  /** @param {string} tag @param {(string | number)[]} cells */
  const row = (tag, cells) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(tag, null, cell)),
    );
  return (
    tally.length > 0 &&
    h(
      "table.tally",
      null,
      h("thead", null, row("th", ["Today", "Wins", "Cards"])),
      h(
        "tbody",
        null,
        tally.slice(0, most).map(({ name, wins, cards }) => row("td", [name, wins, cards])),
      ),
    )
  );
}

/** @param {SnapRoom} room */
export function openStandings(room) {
  openTableSheet(room, "Standings", (now) => {
    const scene = asSeen(now);
    const { offense, defense, deck, bound } = scene.table;
    return [
      h(
        ".standings.few",
        null,
        ranked(scene).map((side) => sideTile(scene, side)),
      ),
      bound.map(({ side, card }) =>
        h("p", null, h("b", null, `${card.name}, on ${scene.name(side)}: `), card.text),
      ),
      !endless(scene.table) &&
        h(
          "small",
          null,
          `Left to win: ${offense.cards} offense, ${defense.cards} defense, ${countOf(deck, "action card")}.`,
        ),
      tallyTable(scene),
    ];
  });
}

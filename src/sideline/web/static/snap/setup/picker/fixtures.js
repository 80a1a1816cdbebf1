// What both lists of games are made of.

import { h } from "../../../kit/dom.js";
import { matchup } from "../matchup.js";

/** @import {Child} from "../../../kit/dom.js" */
/** @import {Listing, Options} from "../../protocol.js" */
/** @import {SnapRoom} from "../../scene.js" */

/**
 * @typedef {object} Chooser What a list needs of the picker.
 * @property {SnapRoom} room
 * @property {Search} search
 * @property {string} choosing The game that was tapped, until it has been chosen.
 * @property {(source: NonNullable<Options["source"]>, prepare?: () => Promise<boolean>) => Promise<void>} choose
 */

/** @param {Listing} listing @param {Child} note @param {() => unknown} onclick */
export const fixture = (listing, note, onclick) =>
  h(
    "button.fixture",
    { key: listing.game, "data-game": listing.game, onclick },
    matchup(listing),
    h("small", null, note),
  );

/** "San José" is found by "san jose". @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’.]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const BETWEEN_TEAMS = ["at", "v", "vs", "and"];

export class Search {
  typed = "";

  get #words() {
    return wordsOf(this.typed).filter((word, at) => !at || !BETWEEN_TEAMS.includes(word));
  }

  get isOn() {
    return this.#words.length > 0;
  }

  /** Each word typed must begin one of a game's own. @returns {(listing: Listing) => boolean} */
  get finds() {
    const typed = this.#words;
    return ({ away, home, round, season }) => {
      const own = wordsOf([away.name, away.code, home.name, home.code, round, season].join(" "));
      return typed.every((word) =>
        own.some((other) =>
          /^\d\d?$/.test(word) && /^\d+$/.test(other) ? other === word : other.startsWith(word),
        ),
      );
    };
  }

  draw() {
    return h("input", {
      type: "search",
      value: this.typed,
      placeholder: "Search by team or year",
      "aria-label": "Search by team",
      autocomplete: "off",
      oninput: (/** @type {any} */ event) => (this.typed = event.target.value),
    });
  }
}

/** @param {string} label @param {[string | number, string][]} options @param {string | number} chosen @param {(value: string) => unknown} onchoose */
export const select = (label, options, chosen, onchoose) =>
  h(
    "select",
    {
      "aria-label": label,
      value: String(chosen),
      onchange: (/** @type {any} */ event) => onchoose(event.target.value),
    },
    options.map(([value, text]) => h("option", { key: value, value }, text)),
  );

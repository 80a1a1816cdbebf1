// The decks on this device. Every change is stored at once, mistakes and all.

import { recall, remember } from "../kit/device.js";

/** @import {GameName} from "../protocol.js" */

/**
 * @typedef {Record<string, string>} Row One kind of card, as it was typed.
 * @typedef {{id: string, row: Row}} KeptCard
 * @typedef {{id: string, game: GameName, name: string, cards: KeptCard[]}} Kept
 */

export const LONGEST_NAME = 40;

let stored = true;

/** False once the browser has refused to store a change, which then lasts only as the page does. */
export const isStored = () => stored;

/** Read afresh each time, since another tab may have changed them. @returns {Kept[]} */
const all = () => recall("decks", []);

/** @param {Kept[]} decks */
const store = (decks) => void (stored = remember("decks", decks));

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {GameName} game */
export const keptDecks = (game) => all().filter((deck) => deck.game === game);

/** @param {string} id */
export const keptDeck = (id) => all().find((deck) => deck.id === id);

/** @param {Kept} deck */
export const titleOf = (deck) => deck.name.trim() || "Unnamed deck";

/** @param {GameName} game @param {string} wanted @param {Row[]} rows @returns {string} Its id. */
export function keep(game, wanted, rows) {
  const taken = keptDecks(game).map(({ name }) => name);
  const stem = [...wanted].slice(0, LONGEST_NAME - 4).join("");
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  const deck = { id: newId(), game, name, cards: rows.map((row) => ({ id: newId(), row })) };
  store([deck, ...all()]);
  return deck.id;
}

/** @param {string} id @param {(deck: Kept) => Partial<Kept>} edit */
export const change = (id, edit) =>
  store(all().map((deck) => (deck.id === id ? { ...deck, ...edit(deck) } : deck)));

/** @param {string} id */
export const forget = (id) => store(all().filter((deck) => deck.id !== id));

/** @param {string} deck @param {Row} row @returns {string} Its id. */
export function addCard(deck, row) {
  const id = newId();
  change(deck, ({ cards }) => ({ cards: [...cards, { id, row }] }));
  return id;
}

/** @param {string} deck @param {string} id @param {Row} row */
export const setCard = (deck, id, row) =>
  change(deck, ({ cards }) => ({
    cards: cards.map((card) => (card.id === id ? { id, row } : card)),
  }));

/** @param {string} deck @param {string} id */
export const removeCard = (deck, id) =>
  change(deck, ({ cards }) => ({ cards: cards.filter((card) => card.id !== id) }));

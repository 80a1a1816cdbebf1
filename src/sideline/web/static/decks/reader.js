// Asking the server's deck readers, which alone know what a deck may be.

import { api, reasonOf } from "../kit/api.js";
import { redraw } from "../kit/dom.js";
import { toast } from "../kit/notices.js";

/** @import {GameName} from "../protocol.js" */
/** @import {Kept} from "./kept.js" */
/** @import {CheckedCard, Form, Proof} from "./protocol.js" */

/** Milliseconds between checks, which keeps a fast typist under the server's limit. */
const GAP = 120;
const RETRY = 3000;

/** @type {Partial<Record<GameName, Form>>} */
const forms = {};

/** @param {unknown} error */
export const complain = (error) => void toast(reasonOf(error), "error");

/** What to ask about a game's cards, or nothing after saying why. @param {GameName} game */
export const formOf = async (game) =>
  (forms[game] ??= /** @type {Form | undefined} */ (
    await api(`/api/decks/${game}`).catch(complain)
  ));

/**
 * @typedef {object} Verdict
 * @property {Proof} [proof] The latest, which may be of the deck a moment ago.
 * @property {Map<string, CheckedCard>} cards
 * @property {string} [of] The cards that it was asked about.
 * @property {string} [trouble]
 */

/** @type {Map<string, Verdict>} */
const verdicts = new Map();
let busy = false;

/** Check a deck now. It throws the reason if the server cannot. @param {Kept} deck */
export async function check({ id, game, cards }) {
  const body = { rows: cards.map(({ row }) => row) };
  /** @type {Proof} */
  const proof = await api(`/api/decks/${game}/check`, { body });
  const checked = new Map(cards.map((card, at) => [card.id, proof.cards[at]]));
  verdicts.set(id, { proof, cards: checked, of: JSON.stringify(cards) });
  return proof;
}

/** For a view: what is known of a deck. If it has changed, it is checked again. @param {Kept} deck */
export function verdictOn(deck) {
  /** @type {Verdict} */
  const known = verdicts.get(deck.id) ?? { cards: new Map() };
  const of = JSON.stringify(deck.cards);
  if (known.of !== of && !busy) {
    busy = true;
    check(deck)
      .catch((error) => {
        /** @type {Verdict} */
        const failed = { cards: known.cards, of, trouble: reasonOf(error) };
        verdicts.set(deck.id, failed);
        setTimeout(() => (delete failed.of, redraw()), RETRY);
      })
      .then(() => (redraw(), setTimeout(() => ((busy = false), redraw()), GAP)));
  }
  return known;
}

/** @param {Proof} proof */
export const mistakesIn = ({ cards, mistakes }) =>
  cards.reduce((sum, card) => sum + card.mistakes.length, mistakes.length);

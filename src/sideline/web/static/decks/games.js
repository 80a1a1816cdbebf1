// How each game's cards look. What they may be is the server's to say.

import { face, nameOf } from "../football/quick-cards.js";
import { actionCard } from "../football/snap-cards.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {GameName, RoomView, You} from "../protocol.js" */

/**
 * What is needed of a room.
 * @typedef {object} Table
 * @property {RoomView} info
 * @property {You} you
 * @property {boolean} isBoard
 * @property {any} view
 * @property {(question: string) => Promise<any>} ask
 * @property {(options: Record<string, unknown>) => Promise<boolean>} configure
 */

/**
 * @typedef {object} Look
 * @property {string} title
 * @property {string} about
 * @property {(card: any) => Child} draw
 * @property {(card: any) => string} name
 * @property {boolean} [fixedInPlay]
 */

/** @type {Record<GameName, Look>} */
export const LOOKS = {
  "snap-decisions": {
    title: "Snap Decisions",
    about: "Type in the action cards from your box, or invent some.",
    draw: (card) => actionCard({ ...card, name: card.name || "?", text: "" }),
    name: (card) => card.name,
  },
  "quick-count": {
    title: "Quick Count",
    about: "Count the cards in your box, or invent a deck.",
    draw: (card) => face(card),
    name: (card) => nameOf(card),
    fixedInPlay: true,
  },
};

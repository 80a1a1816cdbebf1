import { countOf } from "../../kit/words.js";

/** @import {Moved} from "../protocol.js" */

const THINGS = { offense: "offensive player", defense: "defensive player", action: "action card" };

/** @param {Moved["kind"]} kind @param {number} count */
export const someCards = (kind, count) => countOf(count, THINGS[kind]);

/** Where the table keeps cards of a kind. @param {Moved["kind"]} kind @param {"source" | "to"} end */
export const tablePlace = (kind, end) =>
  kind !== "action" ? "pile" : end === "source" ? "deck" : "discards";

/**
 * "2 offensive players from Dad to the pile".
 * @param {Pick<Moved, "kind" | "count" | "source" | "to">} move
 * @param {(side: number) => string} name
 */
export function movedText(move, name) {
  /** @param {"source" | "to"} end */
  const place = (end) =>
    move[end] == null ? `the ${tablePlace(move.kind, end)}` : name(move[end]);
  return `${someCards(move.kind, move.count)} from ${place("source")} to ${place("to")}`;
}

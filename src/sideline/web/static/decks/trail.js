// The open sheets are noted in the history, so that a reload comes back to them.

import { openSheet } from "../kit/sheet.js";

/**
 * @typedef {object} Step
 * @property {"viewer" | "shelf" | "paste" | "editor" | "card"} sheet
 * @property {import("../protocol.js").GameName} game
 * @property {string} [deck]
 * @property {string} [card]
 */

/** @type {Step[]} */
let trail = [];

const note = () =>
  history.replaceState({ ...history.state, decks: trail.length ? trail : null }, "");

/** @returns {Step[]} */
export const trailBeforeReload = () => (trail.length ? [] : (history.state?.decks ?? []));

/** As `openSheet`. @param {Step} step @param {Parameters<typeof openSheet>} sheet */
export function openStep(step, ...[title, body, options]) {
  const onclose = () => {
    trail = trail.filter((other) => other !== step);
    note();
    options?.onclose?.();
  };
  const close = openSheet(title, body, { lasting: true, ...options, onclose });
  trail.push(step);
  note();
  return close;
}

/** @param {Step} step An open sheet's. @param {Partial<Step>} change */
export function amend(step, change) {
  Object.assign(step, change);
  note();
}

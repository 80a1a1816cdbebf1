// The tokens that this device holds. A board has its own, so that it never shows anyone's cards.

import { recall, remember } from "../../kit/device.js";

/** @import {GameName, Opening} from "../../protocol.js" */
/** @typedef {{code: string, token: string, board: boolean, game?: GameName, holder?: number, opening?: Opening}} KeptPass */

const KEPT = 30;

/** The latest first. @returns {KeptPass[]} */
export const passes = () => recall("passes", []);

/** @param {string} code @param {boolean} board */
export const findPass = (code, board) =>
  passes().find((pass) => pass.code === code && pass.board === board);

/** @param {KeptPass} pass */
export function keepPass(pass) {
  remember(
    "passes",
    [pass, ...passes().filter(({ token }) => token !== pass.token)].slice(0, KEPT),
  );
}

/** @param {KeptPass} pass */
export function dropPass(pass) {
  remember(
    "passes",
    passes().filter(({ token }) => token !== pass.token),
  );
}

/** @param {{code: string, board: boolean}} pass */
export const addressOf = ({ code, board }) => (board ? `/board/${code}` : `/${code}`);

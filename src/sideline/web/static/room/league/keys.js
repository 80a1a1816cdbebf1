// This device's keys to leagues, and what a member can do from any page.

import { Refusal, api, reasonOf } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { recall, remember } from "../../kit/device.js";
import { h, redraw } from "../../kit/dom.js";
import { toast } from "../../kit/notices.js";
import { addressOf, keepPass } from "../link/passes.js";
import { goTo } from "../opening.js";

/** @import {Knocking, LeaguePass} from "../../protocol.js" */

const LISTEN_EVERY = 2500;

/** The latest first. @returns {LeaguePass[]} */
export const keys = () => [recall("leagues", [])].flat().filter(Boolean);

/** @param {string} league */
export const keyTo = (league) => keys().find((key) => key.league === league);

/** @param {string} league */
export const dropKey = (league) =>
  remember(
    "leagues",
    keys().filter((key) => key.league !== league),
  );

/** @param {LeaguePass} key */
export const keepKey = (key) =>
  remember("leagues", [key, ...keys().filter(({ league }) => league !== key.league)]);

/** @param {LeaguePass} key @param {string} [path] @param {unknown} [body] */
export const askLeague = ({ league, token }, path = "", body) =>
  api(`/api/leagues/${league}${path}`, { token, body });

/** @param {LeaguePass} key */
export const playToday = (key) =>
  goTo(async () => {
    const { code, host } = await askLeague(key, "/today", {}).catch((error) => {
      if (isShutOut(error)) dropKey(key.league);
      throw error;
    });
    if (host) keepPass({ ...host, board: false });
    return addressOf({ code, board: false });
  });

/** @param {unknown} error */
export const isShutOut = (error) => error instanceof Refusal && [401, 404].includes(error.status);

/**
 * Listen for people who ask to be let in.
 * @param {LeaguePass} key
 * @param {() => unknown} [onshutout] The player has been removed, or the league deleted.
 * @returns The view of the first of them.
 */
export function doorbell(key, onshutout) {
  /** @type {Knocking[]} */
  let waiting = [];
  const listen = async () => {
    try {
      if (!document.hidden) ({ waiting } = await askLeague(key, "/knocks"));
    } catch (error) {
      if (isShutOut(error)) return ((waiting = []), redraw(), void onshutout?.());
    }
    redraw();
    setTimeout(listen, LISTEN_EVERY);
  };
  listen();
  return () => {
    const [first] = waiting;
    if (!first) return null;
    /** @param {boolean} allow */
    const answer = (allow) => () => {
      waiting = waiting.slice(1);
      const command = { type: "answer", knock: first.id, allow };
      return askLeague(key, "/commands", { command }).catch((error) => toast(reasonOf(error)));
    };
    return h(
      ".alert",
      { key: `knock ${first.id}` },
      h("p.grow", null, `Is ${first.name} here, asking to get into ${key.name}?`),
      button("No", answer(false)),
      button("Let in", answer(true), { class: "primary" }),
    );
  };
}

// Getting into a league on a device that it does not know: by asking a member, or by a rescue link.

import { Refusal, api, reasonOf, request } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { recall, remember } from "../kit/device.js";
import { h, loadStyles, mount, redraw } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { addressOf, keepPass, leagueKeys, logo } from "../room/index.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {LeaguePass} from "../protocol.js" */
/** @import {Door} from "./protocol.js" */

const [{ askLeague, isShutOut, keepKey }] = await Promise.all([
  leagueKeys(),
  loadStyles("/static/league/league.css"),
]);

const ASK_EVERY = 1000;

/** @param {string} title @param {...Child} rest */
export const notice = (title, ...rest) =>
  h(
    "main.league.door",
    null,
    logo(),
    h("h1", null, title),
    rest,
    h("a.button", { href: "/" }, "Home"),
  );

/** @param {HTMLElement} root @param {string} id @param {string} [trouble] */
export async function openDoor(root, id, trouble = "") {
  /** @type {Door} */
  const door = await api(`/api/leagues/${id}/door`);
  /** @type {LeaguePass | null} */
  let waiting = null;

  /** The device keeps its request, so that a reload goes on waiting. @param {LeaguePass | null} key */
  function waitFor(key) {
    remember("knock", (waiting = key));
    if (key) listen(key);
  }

  /** @param {LeaguePass} key */
  async function listen(key) {
    try {
      if ((await askLeague(key, "/knocks")).member)
        return (keepKey(key), remember("knock", null), location.reload());
    } catch (error) {
      if (isShutOut(error) && waiting === key) {
        waitFor(null);
        if (error instanceof Refusal && error.status === 404) location.reload();
        else trouble = "That wasn't allowed, or nobody answered. You can ask again.";
      }
    }
    redraw();
    if (waiting === key) setTimeout(listen, ASK_EVERY, key);
  }

  /** @param {string} player */
  const knock = (player) =>
    api(`/api/leagues/${id}/knocks`, { body: { player: Number(player) } }).then(
      waitFor,
      (error) => (trouble = reasonOf(error)),
    );

  function withdraw() {
    const token = waiting?.token;
    waitFor(null);
    return request(`/api/leagues/${id}/knocks`, { token, method: "DELETE" }).catch(() => {});
  }

  const earlier = recall("knock", /** @type {LeaguePass | null} */ (null));
  if (earlier?.league === id) waitFor(earlier);
  mount(root, () =>
    notice(
      door.name,
      waiting
        ? [
            h("p.row", { role: "status" }, h("i.spinner"), "Waiting for a member to let you in…"),
            h(
              "p.soft",
              null,
              "They see your request in the league's room, or on its standings. If nobody can, whoever runs the server gets a link from “sideline rescue”.",
            ),
            button("Never mind", withdraw),
          ]
        : [
            h("p", { role: "alert" }, trouble || "This phone is new here. Who are you?"),
            Object.entries(door.players).map(([player, name]) =>
              button([h("span.grow", null, name), icon("next")], () => knock(player), {
                key: player,
              }),
            ),
            h("a.button", { href: `/league/${id}/room` }, "None of these: play as a guest"),
          ],
    ),
  );
}

/** A tap uses the link, so that a chat's preview of it does not. @param {HTMLElement} root */
export function openRescue(root) {
  let trouble = "";
  const use = async () => {
    try {
      const { room, league } = await api("/api/rescue", {
        body: { token: location.hash.slice(1) },
      });
      if (room) keepPass({ ...room, board: false });
      else keepKey(league);
      location.replace(room ? addressOf({ ...room, board: false }) : `/league/${league.league}`);
    } catch (error) {
      trouble = reasonOf(error);
    }
  };
  mount(root, () =>
    notice(
      "Get back in",
      h("p", { role: "alert" }, trouble || "This link works once, and puts this device in charge."),
      button("Use it on this device", use, { class: "primary big" }),
    ),
  );
}

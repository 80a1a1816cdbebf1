// The shell's own drawings, and the parts that its screens share.

import { seatColor } from "../kit/colors.js";
import { button } from "../kit/controls.js";
import { recall } from "../kit/device.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { lazily } from "../kit/lazy.js";

/** @import {Room} from "./game.js" */

export const logo = () => h("span.logo.display", null, icon("ball"), "Sideline");

/**
 * A seat's shirt, with its number. An open seat's is an outline.
 * @param {number | null} seat
 * @param {string} [name] Printed across the shoulders.
 */
export function jersey(seat, name, side = seat) {
  return h(
    "svg.jersey",
    {
      viewBox: "0 0 48 44",
      "aria-hidden": true,
      class: { open: seat == null },
      style: { "--tint": seatColor(side ?? 0) },
    },
    h("path", { d: "M17 2q7 7 14 0l11 4 5 14-9 3-1-4v23H11V19l-1 4-9-3L6 6z" }),
    h("path.stripes", { d: "M2.5 16l8.5 3M45.5 16L37 19M17 2q7 11 14 0" }),
    name && h("text", { x: 24, y: 15, "font-size": Math.min(5.5, 42 / name.length) }, name),
    h("text", { x: 24, y: name ? 36 : 33, "font-size": 21 }, seat == null ? "+" : seat + 1),
  );
}

/** Quick Count's partners wear one colour. @param {Room} room @param {number | null} seat */
export const jerseyIn = (room, seat) =>
  jersey(seat, "", seat && room.info.game === "quick-count" ? seat % 2 : seat);

/** @type {string | undefined} */
let typed;

/** A name is asked for by printing it on a shirt. @param {number} seat */
export function nameEntry(seat) {
  const known = recall("name", "");
  return [
    h(".locker", null, jersey(seat, (typed ?? known).trim() || "Your name")),
    h("input.your-name", {
      name: "name",
      "aria-label": "Your name",
      placeholder: "Your name",
      value: typed ?? known,
      required: true,
      autofocus: true,
      autocomplete: "off",
      enterkeyhint: "go",
      oninput: (/** @type {any} */ event) => (typed = event.target.value),
    }),
  ];
}

/** @param {string} code */
export function codeTiles(code) {
  const tiles = [...code].map((letter) => h("b", null, letter));
  return h("span.code", { role: "img", "aria-label": `Room code ${[...code].join(" ")}` }, tiles);
}

/** @param {Room} room */
export const qrCode = (room) =>
  h("img.qr", { src: `/api/rooms/${room.code}/qr.svg`, alt: "QR code to join" });

/** The address to type, before the code. @param {Room} room */
export const homeAddress = (room) => room.joinUrl.replace(/^http:\/\/|\/\w*$/g, "");

/** @param {Room} room */
export function invitation(room) {
  return h(
    ".invite",
    null,
    qrCode(room),
    h(
      "div",
      null,
      h("p.eyebrow", null, "Scan to join"),
      h("p", null, h("span.soft", null, "or go to "), h("b.address", null, homeAddress(room))),
      codeTiles(room.code),
    ),
  );
}

/** Offered wherever the room would otherwise wait for a host who has gone. @param {Room} room */
export const claimHost = (room) =>
  room.you.may_claim_host &&
  button("Take over as host", () => room.send({ type: "claim_host" }), { class: "primary" });

/** @param {import("./link/room.js").LiveRoom} room */
export function leagueButton(room) {
  const { league } = room.info;
  if (league)
    return h(
      "a.button",
      { href: `/league/${league.id}`, target: "_blank" },
      icon("trophy"),
      `Standings: ${league.name}`,
      h("span.unseen", null, " (opens a new tab)"),
    );
  const choose = () => lazily(import("./league/member.js"), (m) => m.openLeagues(room));
  return room.you.host && button("Play for a league", choose, { icon: "trophy" });
}

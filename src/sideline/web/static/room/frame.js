// What surrounds every screen of a room: the top bar, and alerts over it.

import { seatColor } from "../kit/colors.js";
import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { lazily } from "../kit/lazy.js";
import { announce } from "../kit/notices.js";
import { openSheet } from "../kit/sheet.js";
import { GAMES } from "./games.js";
import { codeTiles, homeAddress, invitation, logo, qrCode } from "./marks.js";
import { approval, awaited } from "./requests.js";

/** @import {GameScreens} from "./game.js" */
/** @import {LiveRoom} from "./link/room.js" */

/** @param {LiveRoom} room */
function openInvitation(room) {
  openSheet("Bring everyone in", () => [
    invitation(room),
    room.info.locked &&
      h("p.center", null, icon("lock"), " The room is locked, so nobody new can join."),
    h("a.button", { href: `/board/${room.code}`, target: "_blank" }, icon("tv"), "Open the board"),
    h(
      "small.center",
      null,
      `For a TV or tablet, go to ${homeAddress(room)}`,
      h("wbr"),
      `/board/${room.code}`,
    ),
  ]);
}

/** On a shared device, the name of whoever holds it. A tap passes it on. @param {LiveRoom} room */
function holder(room) {
  const { mine, me } = room;
  if (!me || mine.length < 2) return null;
  const next = mine[(mine.indexOf(me) + 1) % mine.length];
  const pass = () => (room.hold(next.id), announce(`${next.name} has this device.`));
  return button([h("span.clip", null, me.name), icon("next")], pass, {
    class: "holder",
    "aria-label": `${me.name}: pass to ${next.name}`,
    style: { "--tint": me.seat == null ? "var(--soft)" : seatColor(me.seat) },
  });
}

/** @param {LiveRoom} room @param {GameScreens} screens */
export function topBar(room, screens) {
  const { game, phase, locked } = room.info;
  const title = h(
    "h1.clip",
    null,
    (phase !== "lobby" && screens.headline?.(room)) || GAMES[game].title,
  );
  const menu = iconButton("menu", "Menu", () =>
    lazily(import("./menu.js"), (m) => m.openMenu(room, screens)),
  );
  if (room.isBoard) {
    const way = [
      h("p", null, h("small", null, "Join at"), homeAddress(room)),
      codeTiles(room.code),
      qrCode(room),
    ];
    return h(
      "header.top",
      null,
      logo(),
      title,
      locked && icon("lock"),
      phase !== "lobby" && way,
      menu,
    );
  }
  return h(
    "header.top",
    null,
    button(room.code, () => openInvitation(room), {
      icon: locked ? "lock" : "qr",
      class: "quiet room-code",
      "aria-label": `Room ${room.code}: invite`,
    }),
    holder(room) ?? title,
    iconButton("help", "How to play", () =>
      lazily(import("../learn/table.js"), (m) => m.openHowToPlay(game)),
    ),
    menu,
  );
}

/** @param {LiveRoom} room */
export function urgent(room) {
  const { trouble } = room.connection;
  if (trouble) return h(".alert.trouble", null, h("i.spinner"), trouble);
  // The join screen says so itself.
  const wait = room.me && awaited(room);
  return approval(room) ?? (wait && h(".alert", null, h("p.grow", null, wait.text), wait.withdraw));
}

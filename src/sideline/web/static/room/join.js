// The first screen on a phone: give a name, or ask for a seat back.

import { button, form } from "../kit/controls.js";
import { remember } from "../kit/device.js";
import { h } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { GAMES } from "./games.js";
import { codeTiles, logo, nameEntry } from "./marks.js";
import { awaited, openTakeOver } from "./requests.js";

/** @import {MemberView} from "../protocol.js" */
/** @import {LiveRoom} from "./link/room.js" */

let joining = false;

/** @param {LiveRoom} room @param {HTMLFormElement} entry @param {boolean} watch */
async function join(room, entry, watch) {
  if (joining || !entry.reportValidity()) return;
  const name = String(new FormData(entry).get("name"));
  const typed = name.trim().toLowerCase();
  const known = room.info.members.find((member) => member.name.toLowerCase() === typed);
  if (known) return offerSeatBack(room, known);
  joining = true;
  if (await room.send({ type: "join", name, watch })) remember("name", name);
  joining = false;
}

/** @param {LiveRoom} room @param {MemberView} member */
function offerSeatBack(room, { id, name }) {
  openSheet(`${name} is already in this room`, (close) => [
    h("p", null, "Is that you, on another phone? Then your seat and cards can move to this one."),
    button("That's me", () => (close(), room.send({ type: "take_over", member: id })), {
      class: "primary",
    }),
    button("Choose another name", close),
  ]);
}

/** @param {LiveRoom} room */
export function joinScreen(room) {
  const { game, members, league } = room.info;
  const wait = awaited(room);
  const waiting = wait && [
    h("i.spinner"),
    h("p.display", { role: "status" }, wait.text),
    wait.note && h("p.soft", null, wait.note),
    wait.withdraw,
  ];
  const entry = form(
    (_, entry) => join(room, entry, false),
    { class: "stack" },
    nameEntry(room.info.seats.length),
    h("button.button.primary.big", null, "Join the game"),
    h(
      ".row.even",
      null,
      button("Just watch", (event) =>
        join(room, /** @type {any} */ (event.currentTarget).form, true),
      ),
      members.length > 0 && button("Get my seat back", () => openTakeOver(room)),
    ),
  );
  const names = members
    .slice(0, 5)
    .map(({ name }) => name)
    .join(", ");
  const more = members.length > 5 ? ` and ${members.length - 5} more` : "";
  return h(
    "main.gate",
    { key: "join" },
    logo(),
    h(".row.marquee", null, h("h1", null, GAMES[game].title), codeTiles(room.code)),
    room.you.host &&
      members.length > 0 &&
      !waiting &&
      h("p", { role: "status" }, "This phone is now the host. Get your seat back, or join."),
    waiting ?? entry,
    league &&
      !waiting &&
      h("a.button", { href: `/league/${league.id}` }, `In ${league.name}? Pick your name`),
    names && h("small", null, `Already here: ${names}${more}`),
  );
}

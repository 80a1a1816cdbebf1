// In a league's room: being recognised, and choosing the league in the first place.

import { api, reasonOf } from "../../kit/api.js";
import { button, form, input } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { toast } from "../../kit/notices.js";
import { openSheet } from "../../kit/sheet.js";
import { doorbell, keepKey, keyTo, keys } from "./keys.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {LiveRoom} from "../link/room.js" */

/** @type {(() => Child) | undefined} */
let bell;
let checked = "";
let tried = false;

export const knocking = () => bell?.();

/** @param {LiveRoom} room @param {string} path @param {unknown} body */
const post = ({ code, pass }, path, body) =>
  api(`/api/rooms/${code}/league${path}`, { token: pass.token, body });

/** Tell the league who is on this device, and join under that name without typing it. @param {LiveRoom} room */
export async function checkIn(room) {
  const { league } = room.info;
  const state = `${league?.id} ${room.you.members}`;
  if (!league || checked === state) return;
  checked = state;
  const answer = await post(room, "/check-in", { token: keyTo(league.id)?.token }).catch(
    () => void (checked = ""),
  );
  if (!answer?.key) return;
  keepKey(answer.key);
  bell ??= doorbell(answer.key);
  const arriving = !tried && answer.player && !room.me && !room.isBoard;
  tried = true;
  if (!arriving) return;
  const there = room.info.members.find(({ name }) => name === answer.player);
  room.send(
    there ? { type: "take_over", member: there.id } : { type: "join", name: answer.player },
  );
}

/** @param {LiveRoom} room */
export function openLeagues(room) {
  openSheet("Play for a league", (close) => {
    /** @param {unknown} choice */
    const choose = async (choice) => {
      try {
        const key = await post(room, "", choice);
        keepKey(key);
        checked = "";
        checkIn(room);
        close();
        toast(`This room now plays for ${key.name}.`);
      } catch (error) {
        toast(reasonOf(error), "error");
      }
    };
    return [
      h(
        "p.soft",
        null,
        "A league keeps your standings from week to week, and knows each phone when it comes back. This room's games count.",
      ),
      keys().map((key) =>
        button(`Play for ${key.name}`, () => choose({ key }), { icon: "trophy" }),
      ),
      form(
        ({ name }) => choose({ name }),
        { class: "stack" },
        input("Name of a new league", { name: "name", required: true }),
        h("button.button.primary", null, "Start the league"),
      ),
    ];
  });
}

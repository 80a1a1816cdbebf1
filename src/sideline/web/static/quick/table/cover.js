// Pass-and-play: a hand stays covered until its owner has the device.

import { cardBack } from "../../football/card.js";
import { button } from "../../kit/controls.js";
import { draw, h } from "../../kit/dom.js";
import { playersHere } from "../sitting.js";
import { keepFocus } from "./effects.js";

/** @import {QuickRoom, Sitting} from "../sitting.js" */

/** Whose cards were asked for, and in which turn. */
let uncovered = "";
let followed = "";

/** @param {QuickRoom} room */
const moment = ({ me, view: { pace, scene } }) =>
  `${me?.id} ${pace?.game} ${scene?.quarter} ${scene?.turn}`;

// Back and Forward restore a page as it was left, and a phone that is put down is picked up by anyone.
for (const leaving of ["pagehide", "visibilitychange"])
  addEventListener(leaving, () => ((uncovered = ""), draw()));

/** @param {QuickRoom} room */
export function isCovered(room) {
  const asked = room.view.pace?.beat?.asked ?? [];
  const lookedAt = playersHere(room).some(
    ({ id, seat }) => id !== room.me?.id && asked.includes(seat ?? -1),
  );
  if (lookedAt || uncovered !== moment(room)) uncovered = "";
  return room.you.members.length > 1 && room.me?.seat != null && !uncovered;
}

/** As a turn begins, give the device to its player. @param {Sitting} sitting */
export function followTurn({ room, scene, pace }) {
  const turn = `${pace.game} ${scene.turn}`;
  const player = playersHere(room).find(({ seat }) => seat === scene.turn);
  if (player && turn !== followed) room.hold(player.id);
  followed = turn;
}

/** @type {Set<string>} */
const tapped = new Set();

/**
 * A beat is answered in the open, so each button looks and acts the same whatever its player holds.
 * @param {Sitting} sitting
 */
function sharedAnswers({ room, pace: { beat, step } }) {
  return playersHere(room).flatMap(({ id, name, seat }) => {
    if (!beat?.asked.includes(seat ?? -1)) return [];
    /** @param {string} label @param {"flag" | "call" | "wait"} type */
    const answer = (label, type) => {
      const tap = `${step} ${id} ${type}`;
      const send = () => {
        tapped.add(tap);
        if (room.viewOf(id)?.hand?.legal.some((legal) => legal.type === type))
          room.send({ type: "act", member: id, move: { type: "choose", step, action: { type } } });
      };
      return button(label, send, {
        key: tap,
        icon: type === "flag" ? "flag" : undefined,
        "aria-pressed": tapped.has(tap),
      });
    };
    if (beat.play) return answer(`${name}: flag!`, "flag");
    return [answer("No call", "wait"), answer(`${name}: pick it up!`, "call")];
  });
}

/** @param {Sitting} sitting */
export function cover(sitting) {
  const { room } = sitting;
  const answers = sharedAnswers(sitting);
  const show = () => {
    uncovered = moment(room);
    draw();
    keepFocus();
  };
  return h(
    "section.qc-hand.qc-cover",
    { key: "cover", "aria-label": "Covered hand" },
    h(
      ".qc-cards",
      null,
      [0, 1, 2].map(() => cardBack()),
      !answers.length &&
        button(`I'm ${room.me?.name}: show my cards`, show, {
          class: "primary",
          "data-move": "uncover",
        }),
    ),
    h(".qc-buttons", null, answers),
  );
}

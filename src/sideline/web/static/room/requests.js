// Asking for a seat or a move to another phone, answering, and hearing what came of it.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { toast } from "../kit/notices.js";
import { openSheet } from "../kit/sheet.js";
import { jersey } from "./marks.js";

/** @import {RequestView, RoomView} from "../protocol.js" */
/** @import {Room} from "./game.js" */

/** This device's request, until it is answered or withdrawn. @type {RequestView | undefined} */
let asked;

/** @param {RoomView} info @param {number} id */
const nameOf = (info, id) => info.members.find((member) => member.id === id)?.name;

/** @param {RoomView} info @param {number} device */
function phoneOf(info, device, except = -1) {
  const owner = info.members.find((member) => member.device === device && member.id !== except);
  return owner ? `${owner.name}'s phone` : "a new phone";
}

/** @param {Room} room @param {RequestView} request */
const whoAnswers = ({ info }, { needs_member, member }) =>
  needs_member ? `${nameOf(info, member)}'s old phone` : "the host";

/** @param {Room} room */
export function openTakeOver(room) {
  openSheet("Who is moving to this phone?", (close) => [
    h("p.soft", null, "Once it is allowed, their seat and cards come with them."),
    room.info.members
      .filter(({ id }) => !room.you.members.includes(id))
      .map(({ id, name, seat }) =>
        h(
          "button.person",
          { key: id, onclick: () => (close(), room.send({ type: "take_over", member: id })) },
          jersey(seat),
          h("b", null, name),
        ),
      ),
  ]);
}

/** What this device is waiting for, and a way out of it. @param {Room} room */
export function awaited(room) {
  const request = room.info.requests.find(({ id }) => room.you.requests.includes(id));
  if (!request) return null;
  const withdraw = () => {
    asked = undefined;
    return room.send({ type: "answer", request: request.id, allow: false });
  };
  return {
    text: `Waiting for ${whoAnswers(room, request)} to say yes…`,
    note: request.needs_member
      ? `If that phone is off, ${room.you.host ? "you can allow it yourself" : "the host is asked"} in about half a minute.`
      : !room.info.host_here &&
        "The host is away. Another player can take over as host from their menu.",
    withdraw: button("Never mind", withdraw),
  };
}

/** The first request that is this device's to answer. @param {Room} room */
export function approval(room) {
  const { info, you } = room;
  const request = info.requests.find(({ needs_member, member }) =>
    needs_member ? you.members.includes(member) : you.host,
  );
  if (!request) return null;
  const { id, member, seat, device } = request;
  const name = nameOf(info, member);
  const text =
    seat == null
      ? `Move ${name} to ${phoneOf(info, device)}?`
      : `Let ${name} join ${info.seats[seat]?.name}?`;
  /** @param {boolean} allow */
  const answer = (allow) => () => room.send({ type: "answer", request: id, allow });
  return h(
    ".alert",
    { key: id },
    h("p.grow", null, text),
    button("No", answer(false)),
    button("Allow", answer(true), { class: "primary" }),
  );
}

/** Tell everyone of a move, and whoever asked of a refusal. @param {Room} room @param {RoomView} before */
export function tellOutcomes({ info, you }, before) {
  for (const { id, name, device, host } of info.members) {
    const was = before.members?.find((member) => member.id === id);
    const to = host && !was?.host ? "the host's screen" : phoneOf(info, device, id);
    if (was && was.device !== device) toast(`${name} has moved to ${to}.`);
  }
  const last = asked;
  asked = info.requests.find(({ id }) => you.requests.includes(id));
  if (!last || asked) return;
  const member = info.members.find(({ id }) => id === last.member);
  const granted =
    last.seat == null ? you.members.includes(last.member) : member?.seat === last.seat;
  if (!granted) toast("That wasn't allowed. You can ask again.", "error");
}

// Before the game: the way in, the line-up, the game's options, and Start.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { lazily } from "../kit/lazy.js";
import { claimHost, invitation, jersey, jerseyIn, leagueButton } from "./marks.js";

/** @import {Seat} from "../protocol.js" */
/** @import {GameScreens} from "./game.js" */
/** @import {LiveRoom} from "./link/room.js" */

/** @param {(sheets: typeof import("./people.js")) => unknown} open */
const people = (open) => () => lazily(import("./people.js"), open);

/** @param {LiveRoom} room @param {Seat} seat @param {number} place */
function seatTile(room, seat, place) {
  const members = room.info.members.filter((member) => member.seat === place);
  const roles = [
    (seat.bot || seat.programs.length > 0) && "Bot",
    members.some(({ host }) => host) && "Host",
    members.some(({ id }) => id === room.info.referee) && "Referee",
    seat.away && "Away",
  ];
  const about = members.some(({ name, half }) => half || !seat.name.split(/, | & /).includes(name))
    ? members.map(({ name, half }) => (half ? `${name} (${half})` : name)).join(", ")
    : roles.filter(Boolean).join(" · ");
  return h(
    "button.seat",
    {
      key: seat.id,
      class: { mine: room.me?.seat === place, away: seat.away },
      onclick: people((m) => m.openSeat(room, seat.id)),
    },
    jerseyIn(room, place),
    h("b", null, seat.name),
    h("small", null, about),
  );
}

/** More people than seats: the host is offered a way to fit them in. @param {LiveRoom} room @param {GameScreens} screens */
function crowd(room, screens) {
  const waiting = room.info.members.filter((member) => member.waiting);
  if (!waiting.length) return null;
  return h(
    ".crowd.stack",
    { role: "status" },
    h(
      "p",
      null,
      h("b", null, waiting.map(({ name }) => name).join(", ")),
      ` ${waiting.length > 1 ? "need seats" : "needs a seat"}.`,
    ),
    room.you.host &&
      h(
        ".row.even",
        null,
        room.info.teams &&
          button(
            "Make teams",
            people((m) => m.openTeams(room)),
            { class: "primary" },
          ),
        screens.crowd?.(room),
      ),
  );
}

/** @param {LiveRoom} room @param {GameScreens} screens */
function lineup(room, screens) {
  const { seats, seat_counts, members } = room.info;
  const free = seats.length < Math.max(...seat_counts);
  const watchers = members.filter((member) => member.seat == null && !member.waiting);
  return h(
    "section.panel.stack.lineup",
    null,
    h(
      ".row",
      null,
      h("h2.grow", null, "Line-up"),
      button(
        "People",
        people((m) => m.openPeople(room)),
        { icon: "people", class: "quiet" },
      ),
    ),
    crowd(room, screens),
    h(
      ".seats",
      { class: { many: seats.length > 6, crowded: seats.length > 17 } },
      seats.map((seat, place) => seatTile(room, seat, place)),
      free &&
        room.you.host &&
        h(
          "button.seat",
          { key: "bot", onclick: people((m) => m.openBots(room)) },
          jersey(null),
          h("b", null, "Add a bot"),
        ),
      free &&
        !room.you.host &&
        h(".seat", { key: "open" }, jersey(null), h("small", null, "Open seat")),
    ),
    watchers.length > 0 &&
      h("small", null, `Watching: ${watchers.map(({ name }) => name).join(", ")}`),
    !room.isBoard && leagueButton(room),
  );
}

/** @param {LiveRoom} room */
function seatsLacking({ info: { seats, seat_counts } }) {
  if (seat_counts.includes(seats.length)) return null;
  const lacking = (seat_counts.find((count) => count > seats.length) ?? 0) - seats.length;
  return lacking > 0
    ? `Needs ${lacking} more: invite someone, or add a bot.`
    : "There are too many seats for these rules.";
}

/** @param {LiveRoom} room @param {GameScreens} screens */
function kickoff(room, screens) {
  if (room.you.host) {
    const why = seatsLacking(room) ?? screens.notReady?.(room);
    return [
      why && h("small", null, why),
      button("Start the game", () => room.send({ type: "start" }), { class: "primary big", why }),
    ];
  }
  if (room.you.may_claim_host) {
    return [h("small", null, "The host is away."), claimHost(room)];
  }
  const host = room.info.members.find((member) => member.host)?.name ?? "the host";
  return h("p.display", null, icon("clock"), ` Waiting for ${host} to start`);
}

/** @param {LiveRoom} room @param {GameScreens} screens */
export function lobby(room, screens) {
  return [
    h(
      "main.lobby",
      { key: "lobby", class: { guest: !room.you.host && !room.isBoard } },
      h("section.panel.way-in", { "aria-label": "Invitation" }, invitation(room)),
      lineup(room, screens),
      h("section.panel.stack.options", { "aria-label": "The game" }, screens.options(room)),
    ),
    h("footer.kickoff", null, kickoff(room, screens)),
  ];
}

// Sheets for arranging people: seats, teams, bots and roles.

import { button, choices, form, input, toggle } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { closeSheets, confirmSheet, openSheet } from "../kit/sheet.js";
import { BOT_NOTES, botTitle } from "./games.js";
import { jerseyIn } from "./marks.js";
import { openTakeOver } from "./requests.js";

/** @import {MemberView} from "../protocol.js" */
/** @import {Room} from "./game.js" */

/** @param {Room} room @param {MemberView} member */
const mayChange = (room, member) => room.you.host || room.you.members.includes(member.id);

/** @param {string} label @param {string} value @param {(name: string) => unknown} onsave */
function nameForm(label, value, onsave, verb = "Save") {
  return form(
    ({ name }) => onsave(name),
    { class: "row name-form" },
    input(label, { name: "name", value, required: true }),
    h("button.button", null, verb),
  );
}

/** @param {Room} room @param {MemberView} member */
function memberRow(room, member) {
  const facts = [
    member.seat == null
      ? member.waiting
        ? "Waiting for a seat"
        : "Watching"
      : `Seat ${member.seat + 1}`,
    member.half,
    member.host && "host",
    member.id === room.info.referee && "referee",
    !member.here && "away",
  ];
  const open = mayChange(room, member);
  return h(
    open ? "button.person" : ".person",
    { key: member.id, onclick: open ? () => openMember(room, member.id) : null },
    jerseyIn(room, member.seat),
    h(
      "span.grow",
      null,
      h("b", null, member.name),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    open && icon("next"),
  );
}

/** @param {Room} room @param {MemberView} member @param {number | "new" | null} seat */
function sit(room, { id, name, seat: held }, seat) {
  const move = () => room.send({ type: "sit", member: id, seat });
  if (seat != null || held == null || room.info.phase !== "playing") return move();
  const alone = room.info.seats[held].members.length === 1;
  const text = alone ? `A bot will play ${name}'s cards.` : `The team plays on without ${name}.`;
  confirmSheet("Give up the seat?", text, "Just watch", move);
}

/** The last person to leave a device takes it out of the room, and leaves a host behind. @param {Room} room @param {MemberView} member */
function confirmLeaving(room, { id, name, seat }) {
  const last = room.you.members.length === 1;
  const others = room.info.members.filter((member) => member.id !== id);
  const here = others.filter((member) => member.here);
  const heir = last && room.you.host && (here.find(({ seat }) => seat != null) ?? here[0]);
  const toABot = room.info.phase === "playing" && room.info.seats[seat ?? -1]?.members.length === 1;
  const text = `${toABot ? "A bot plays out this game. " : ""}${name} will have to join again to play.`;
  confirmSheet(
    "Leave the room?",
    heir ? `${heir.name} becomes the host. ${text}` : text,
    "Leave",
    async () => {
      closeSheets();
      if (heir) room.send({ type: "hand_over", member: heir.id });
      if ((await room.send({ type: "remove", member: id })) && last) location.assign("/");
    },
  );
}

/** @param {Room} room @param {MemberView} member */
function seatChoices(room, member) {
  const { seats, seat_counts, teams, phase } = room.info;
  /** @param {string} label @param {number | "new" | null} seat */
  const choice = (label, seat) => {
    const mine = member.waiting ? seat === "new" : seat === member.seat;
    return h(
      "button.seat",
      { class: { mine }, "aria-pressed": mine, onclick: () => sit(room, member, seat) },
      seat == null ? icon("tv") : jerseyIn(room, seat === "new" ? null : seat),
      h("b", null, label),
    );
  };
  const alone = member.seat != null && seats[member.seat].members.length === 1;
  return h(
    ".seats",
    { role: "group", "aria-label": "Plays for" },
    seats.map(
      (seat, place) =>
        (teams || !seat.members.length || place === member.seat) && choice(seat.name, place),
    ),
    phase === "lobby" &&
      !alone &&
      seats.length < Math.max(...seat_counts) &&
      choice("A new seat", "new"),
    phase !== "lobby" && member.seat == null && choice("A seat next game", "new"),
    choice("Watch", null),
  );
}

/** @param {Room} room @param {number} id */
export function openMember(room, id) {
  const find = () => room.info.members.find((member) => member.id === id);
  openSheet(find()?.name ?? "Player", (close) => {
    const member = find();
    if (!member) return h("p", null, "They have left the room.");
    const { name, seat, half } = member;
    const mine = room.you.members.includes(id);
    const remove = () => (close(), room.send({ type: "remove", member: id }));
    /** @type {[MemberView["half"], string][]} */
    const halves = [
      [null, "Both"],
      ["offense", "Offense"],
      ["defense", "Defense"],
    ];
    return [
      h("p.eyebrow", null, "Plays for"),
      seatChoices(room, member),
      seat != null &&
        room.info.teams &&
        (half || room.info.seats[seat].members.length > 1) && [
          h("p.eyebrow", null, "Predicts"),
          choices("Predicts", halves, half, (half) =>
            room.send({ type: "sit", member: id, seat, half }),
          ),
        ],
      nameForm("Name", name, (name) =>
        room.send({ type: "rename", member: id, name }).then((done) => done && close()),
      ),
      room.you.host &&
        !member.host && [
          room.info.game === "snap-decisions" &&
            toggle(
              "Referee",
              room.info.referee === id,
              (on) => room.send({ type: "set_referee", member: on ? id : null }),
              "Rules and corrects plays, as the host can.",
            ),
          button("Make host", () =>
            confirmSheet(
              `Make ${name} the host?`,
              "They get the host's controls, and this device loses them.",
              "Hand over",
              () => (close(), room.send({ type: "hand_over", member: id })),
            ),
          ),
        ],
      button(
        mine ? "Leave the room" : "Remove",
        () =>
          mine
            ? confirmLeaving(room, member)
            : confirmSheet(
                `Remove ${name}?`,
                `${name} will have to join again to play.`,
                "Remove",
                remove,
              ),
        { class: "danger" },
      ),
    ];
  });
}

/** @param {Room} room @param {number} id */
export function openSeat(room, id) {
  const place = () => room.info.seats.findIndex((seat) => seat.id === id);
  openSheet(`Seat ${place() + 1}`, (close) => {
    const seat = place();
    if (seat < 0) return h("p", null, "This seat is gone.");
    const { me, you, info } = room;
    const { name, bot, members } = info.seats[seat];
    const joinable = me && me.seat !== seat && (info.teams || !members.length);
    return [
      bot &&
        h(
          ".person",
          null,
          jerseyIn(room, seat),
          h("span", null, h("b", null, name), h("small", null, `${botTitle(bot)} bot`)),
        ),
      info.members
        .filter((member) => member.seat === seat)
        .map((member) => memberRow(room, member)),
      joinable &&
        button(
          members.length ? "Join this team" : "Take this seat",
          () => (close(), sit(room, me, seat)),
          { class: "primary" },
        ),
      (you.host || me?.seat === seat) &&
        members.length > 1 &&
        nameForm("Team name", name, (name) =>
          room.send({ type: "name_seat", seat, name }).then((done) => done && close()),
        ),
      you.host &&
        info.phase === "lobby" && [
          h(
            ".row.wrap",
            null,
            info.seats
              .slice(0, 4)
              .map(
                (other, at) =>
                  at !== seat &&
                  button(
                    `Swap with ${other.name}`,
                    () => (close(), room.send({ type: "swap_seats", seat, other: at })),
                  ),
              ),
          ),
          bot &&
            button("Remove the bot", () => (close(), room.send({ type: "remove_bot", seat })), {
              class: "danger",
            }),
        ],
    ];
  });
}

/** @param {Room} room @param {number} [seat] */
export function openBots(room, seat) {
  openSheet("Add a bot", (close) =>
    room.info.bots.map((bot) =>
      h(
        "button.person",
        { onclick: () => (close(), room.send({ type: "add_bot", bot, seat })) },
        icon("bot"),
        h("span.grow", null, h("b", null, botTitle(bot)), h("small", null, BOT_NOTES[bot])),
        icon("plus"),
      ),
    ),
  );
}

/** @param {Room} room */
export function openTeams(room) {
  openSheet("Make teams", (close) => [
    h(
      "p.soft",
      null,
      "Everyone is dealt into a team. Tap a shirt afterward to move people, or to split offense and defense.",
    ),
    h(
      ".row.even",
      null,
      [2, 3, 4].map((teams) =>
        button(`${teams} teams`, () => (close(), room.send({ type: "make_teams", teams })), {
          class: "primary",
        }),
      ),
    ),
  ]);
}

/** @param {Room} room */
export function openPeople(room) {
  openSheet("People", (close) => [
    room.info.members.map((member) => memberRow(room, member)),
    room.you.host && [
      room.info.seats.map(
        ({ bot, members, name }, seat) =>
          !bot &&
          !members.length &&
          button(`Give ${name}'s seat to a bot`, () => openBots(room, seat), { icon: "bot" }),
      ),
      room.info.teams &&
        room.info.phase === "lobby" &&
        room.info.members.length > 2 &&
        button("Make teams", () => (close(), openTeams(room))),
      toggle(
        "Lock the room",
        room.info.locked,
        (locked) => room.send({ type: "lock_room", locked }),
        "No new phone or board can come in.",
      ),
    ],
    !room.isBoard &&
      nameForm(
        "No phone? Share this one",
        "",
        (name) => room.send({ type: "join", name }).then((done) => done && close()),
        "Add",
      ),
    !room.isBoard &&
      room.info.members.length > room.you.members.length &&
      button("Move someone to this phone", () => (close(), openTakeOver(room))),
  ]);
}

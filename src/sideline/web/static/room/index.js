// What the home page and the games may use of a room.

import { lazily } from "../kit/lazy.js";

export { GAMES, botTitle } from "./games.js";
export { addressOf, keepPass, passes } from "./link/passes.js";
export { claimHost, jersey, logo, nameEntry } from "./marks.js";

/** The sheet where the holder of this device picks a seat. @param {import("./game.js").Room} room */
export const openMySeat = (room) =>
  lazily(import("./people.js"), (m) => room.me && m.openMember(room, room.me.id));

export const decks = () => import("../decks/index.js");

/** @param {import("./game.js").Room} room */
export const openDeck = (room) => lazily(decks(), (m) => m.openDeckInPlay(room));

export const ladders = () => import("./solo/ladder.js");
export const leagueKeys = () => import("./league/keys.js");
export const pastGames = () => import("./league/past.js");
export const opening = () => import("./opening.js");

/** @param {import("../protocol.js").GameName} game */
export const openLadder = (game) => lazily(import("./solo/alone.js"), (m) => m.openLadder(game));

/** Whether all the others are bots. @param {import("./game.js").Room} room */
export const isAlone = ({ me, info }) => me != null && info.members.length === 1;

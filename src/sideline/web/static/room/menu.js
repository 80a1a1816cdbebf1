import { button, toggle } from "../kit/controls.js";
import { remember } from "../kit/device.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { lazily } from "../kit/lazy.js";
import { canSpeak, readsAloud, say } from "../kit/notices.js";
import { confirmSheet, openSheet } from "../kit/sheet.js";
import { buzzes, canBuzz, isMuted, setBuzzes, setMuted, signal, sound } from "../kit/sound.js";
import { GAMES } from "./games.js";
import { openDeck } from "./index.js";
import { keepPass } from "./link/passes.js";
import { claimHost, leagueButton } from "./marks.js";
import { openPeople } from "./people.js";

/** @import {GameScreens} from "./game.js" */
/** @import {LiveRoom} from "./link/room.js" */

/** @param {LiveRoom} room @param {() => void} close */
function hostButtons(room, close) {
  const { game, phase } = room.info;
  const other = game === "quick-count" ? "snap-decisions" : "quick-count";
  const stop = () => room.send({ type: "stop" });
  const leave = () =>
    confirmSheet(
      "End this game?",
      "Nobody wins it, and everyone goes back to the lobby.",
      "End the game",
      stop,
    );
  return phase === "lobby"
    ? button(
        `Switch to ${GAMES[other].title}`,
        () => (close(), room.send({ type: "choose_game", game: other })),
        { icon: "cards" },
      )
    : button("Back to the lobby", phase === "over" ? stop : leave, { icon: "undo" });
}

/** The board's pass becomes the player's, so that a host stays the host. @param {LiveRoom} room */
function playHere(room) {
  if (room.you.host) keepPass({ ...room.pass, board: false });
  location.assign(`/${room.code}`);
}

/** @param {LiveRoom} room @param {GameScreens} screens */
export function openMenu(room, screens) {
  const learn = () => import("../learn/table.js");
  openSheet("Menu", (close) => [
    claimHost(room),
    h(
      ".menu",
      null,
      button("People", () => (close(), openPeople(room)), { icon: "people" }),
      screens.menu?.(room, close),
      button("The deck", () => (close(), openDeck(room)), { icon: "cards" }),
      button(
        "Finished games",
        () => (close(), lazily(import("./league/past.js"), (m) => m.openPastGames(room, screens))),
        { icon: "chart" },
      ),
      leagueButton(room),
      room.isBoard &&
        button("How to play", () => lazily(learn(), (m) => m.openHowToPlay(room.info.game)), {
          icon: "help",
        }),
      button("Glossary", () => lazily(learn(), (m) => m.openGlossary()), { icon: "book" }),
      room.you.host && hostButtons(room, close),
      room.isBoard && button("Play on this screen", () => playHere(room), { icon: "play" }),
      room.isBoard &&
        document.fullscreenEnabled &&
        button("Full screen", () => (close(), document.documentElement.requestFullscreen()), {
          icon: "tv",
        }),
      h("a.button", { href: "/" }, icon("home"), "Home"),
    ),
    toggle("Sound", !isMuted(), (on) => (setMuted(!on), sound("turn"))),
    canSpeak &&
      toggle(
        "Read aloud",
        readsAloud(),
        (on) => (remember("aloud", on), say("Reading aloud.")),
        "The plays, and your own cards when you look at them.",
      ),
    canBuzz && toggle("Buzz", buzzes(), (on) => (setBuzzes(on), signal("right"))),
  ]);
}

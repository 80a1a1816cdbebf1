// Quick Count, as the room's shell sees it.

import { button } from "../kit/controls.js";
import { draw, h, loadStyles, redraw } from "../kit/dom.js";
import { lazily } from "../kit/lazy.js";
import { isAlone, ladders } from "../room/index.js";
import { options, settings } from "./setup/options.js";
import { kickingAt, sittingAt } from "./sitting.js";
import { cover, followTurn, isCovered } from "./table/cover.js";
import { keepFocus, showChanges } from "./table/effects.js";
import { finish } from "./table/finish.js";
import { handOfCards, sheet } from "./table/hand.js";
import { piles } from "./table/piles.js";
import { pitch } from "./table/pitch.js";
import { promptPanel } from "./table/prompt.js";
import { bug, lineScore, playByPlay } from "./table/scoreboard.js";
import { setTips, tipsAreOn } from "./table/tips.js";

/** @import {QuickRoom} from "./sitting.js" */

const loadLayout = () =>
  (innerWidth >= 900 || location.pathname.startsWith("/board")) &&
  loadStyles("/static/quick/table/wide.css");

await Promise.all([loadStyles("/static/quick/table/table.css"), loadLayout()]);
addEventListener("resize", () => (loadLayout(), redraw()));

export { options, table as phone, table as board };

/** The field's depth in yards, to fill the screen's shape. @param {QuickRoom} room */
function depth(room) {
  const shape = innerHeight / innerWidth;
  if (room.isBoard) return 32;
  return shape < 1
    ? innerHeight < 560
      ? shape * 78
      : 34
    : Math.max(34, Math.min(64, shape * 44 - 31));
}

/** @param {QuickRoom} room */
function table(room) {
  const sitting = sittingAt(room, isCovered(room));
  if (!sitting) return null;
  const { scene, hand, covered } = sitting;
  const plays = sheet((m) => m.openPlays(room));
  return h(
    ".qc",
    {
      "data-over": Boolean(scene.outcome),
      "data-watching": !hand && !covered,
    },
    bug(sitting),
    pitch({ room, scene, kicking: kickingAt(room) }, depth(room)),
    !scene.outcome && piles(scene, sitting),
    h(
      ".qc-news",
      null,
      !scene.outcome && lineScore(sitting),
      h(
        "button.qc-feed",
        { onclick: plays },
        h("span.unseen", null, "Play by play:"),
        playByPlay(scene.lines, true),
      ),
    ),
    scene.outcome
      ? finish(sitting, scene.outcome)
      : [promptPanel(sitting), covered ? cover(sitting) : hand && handOfCards(sitting, hand)],
  );
}

/** @param {QuickRoom} room */
export function headline({ view: { pace } }) {
  return pace && pace.of_the_day > 1 && `Game ${pace.of_the_day}`;
}

/** @param {QuickRoom} room @param {() => void} close */
export function menu(room, close) {
  /** @param {string} label @param {import("../kit/icons.js").IconName} icon @param {() => unknown} open */
  const item = (label, icon, open) => button(label, () => (close(), open()), { icon });
  const { scene, hand } = room.view;
  if (!scene) return null;
  return [
    item(
      "Play by play",
      "ball",
      sheet((m) => m.openPlays(room)),
    ),
    item(
      "House rules",
      "cards",
      settings((m) => m.openHouseRules(room)),
    ),
    room.you.host &&
      item(
        "Pace",
        "clock",
        settings((m) => m.openPace(room)),
      ),
    hand && item(tipsAreOn() ? "Hide tips" : "Show tips", "help", () => setTips(!tipsAreOn())),
    hand &&
      !scene.outcome &&
      item(
        "Resign",
        "flag",
        sheet((m) => m.confirmResigning(room)),
      ),
  ];
}

/** @param {QuickRoom} room */
export function changed(room) {
  const before = sittingAt(room, false);
  if (!before) return;
  const { scene, pace, hand } = before;
  const won = scene.outcome?.winners.includes(hand?.seat ?? -1);
  if (won != null && isAlone(room)) lazily(ladders(), (m) => m.countResult(room, pace.game, won));
  followTurn(before);
  draw();
  showChanges(sittingAt(room, isCovered(room)) ?? before);
  keepFocus();
}

/** @param {any} answer @param {string[]} names */
export const showRecap = async (answer, names) =>
  (await import("./recap/recap.js")).openDrives(answer, names);

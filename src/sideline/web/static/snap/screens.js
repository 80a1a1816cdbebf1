// Snap Decisions, as the room's shell sees it.

import { button } from "../kit/controls.js";
import { loadStyles } from "../kit/dom.js";
import { openSheet, watchSheets } from "../kit/sheet.js";
import { climb, waitForSheets } from "./alone.js";
import { phoneTable } from "./phone.js";
import { referee } from "./referee/controls.js";
import { sceneOf } from "./scene.js";
import { options } from "./setup/options.js";
import { showChanges } from "./table/effects.js";
import { clearNews } from "./table/news.js";
import { hand } from "./table/predictions.js";
import { afterPlay } from "./table/running.js";

/** @import {SnapView} from "./protocol.js" */
/** @import {SnapRoom} from "./scene.js" */

const STYLES = ["table/parts", "layout", "table/picture"];
await Promise.all(STYLES.map((name) => loadStyles(`/static/snap/${name}.css`)));

const onBoard = document.documentElement.classList.contains("board");
const big = onBoard ? await import("./board.js") : null;

export { options };

/** @param {SnapRoom} room */
export function phone(room) {
  const scene = sceneOf(room);
  return scene && phoneTable(scene);
}

/** @param {SnapRoom} room */
export function board(room) {
  const scene = sceneOf(room);
  return scene && big?.boardTable(scene);
}

/** @param {SnapRoom} room */
export function headline({ view: { listing, of_the_day: number }, isBoard }) {
  const game = number > 1 ? `Game ${number}` : "";
  if (!isBoard) return game;
  return [listing?.round || "Snap Decisions", game].filter(Boolean).join(" · ");
}

/** @param {SnapRoom} room */
export function crowd(room) {
  const { rules } = room.view.options;
  return (
    !rules?.party &&
    button("Party mode", () => room.configure({ rules: { ...rules, party: true } }), {
      class: "primary",
    })
  );
}

/** @param {SnapRoom} room @param {() => void} close */
export function menu(room, close) {
  const scene = sceneOf(room);
  if (!scene) return null;
  /** @param {string} label @param {import("../kit/icons.js").IconName} icon @param {() => unknown} open */
  const item = (label, icon, open) => button(label, () => (close(), open()), { icon });
  return [
    scene.game.mine &&
      item(
        "Your players",
        "cards",
        hand((m) => m.openPlayers(room)),
      ),
    item(
      "Play by play",
      "ball",
      referee((m) => m.openPlays(room)),
    ),
    item("Game settings", "flag", () => openSheet("Game settings", () => options(room))),
  ];
}

/** @type {SnapRoom | undefined} */
let shown;
watchSheets(() => shown?.info.game === "snap-decisions" && waitForSheets(shown));

/** @param {SnapRoom} room @param {SnapView | null} before */
export function changed(room, before) {
  waitForSheets((shown = room));
  climb(room);
  if (!before) clearNews();
  const scene = sceneOf(room);
  if (scene && before) afterPlay(() => showChanges(scene, before));
}

/** @param {any} answer */
export const showRecap = async (answer) =>
  (await import("./recap/recap.js")).openRecap(answer, null);

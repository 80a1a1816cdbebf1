// In a hands-free game, the buttons beside the calls: what this TV needs, and the way to its sheet.

import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { lazily } from "../../kit/lazy.js";
import { delayOf, myTv } from "./watched.js";

/** @import {Watched} from "../protocol.js" */
/** @import {Scene, SnapRoom} from "../scene.js" */

/** @param {(sheets: typeof import("./sheets.js")) => unknown} open */
const tvSheets = (open) => () => lazily(import("./sheets.js"), open);

/** The tap goes first, since its moment is all that matters. @param {SnapRoom} room */
function markSnap(room) {
  const { watched } = room.view;
  room.act({ type: "mark_snap" });
  if (watched && !watched.recording && myTv(watched)?.delay == null)
    tvSheets((m) => m.openNaming(room))();
}

/** @param {Scene} scene @param {Watched} watched */
function tapLabel({ football }, { tap_at, needs }) {
  const situation = tap_at?.situation;
  const what = situation?.phase === "kickoff" ? "Tap at the kick" : "Tap at the snap";
  if (needs === "setting") return [what, h("small", null, "Any snap or kick, once")];
  const which = tap_at?.down || football.next?.down;
  return [what, h("small", null, [tap_at?.clock, which].filter(Boolean).join(" ") || "The next")];
}

/** @param {Scene} scene */
export function tvButtons(scene) {
  const { room, watched, controls } = scene;
  const tv = watched && myTv(watched);
  if (!watched || !tv || !controls.mark_snap) return null;
  const { needs } = watched;
  const wantsATap = needs === "setting" || needs === "tap";
  const busy = wantsATap || needs === "naming";
  const open = tvSheets((m) => m.openTv(room));
  const state = needs === "feed" ? "Finding the play" : delayOf(watched, tv);
  return [
    button(busy ? "My TV" : ["My TV", h("small", null, state)], open, { key: "tv", icon: "tv" }),
    wantsATap &&
      button(tapLabel(scene, watched), () => markSnap(room), {
        key: "mark",
        class: "primary mark",
      }),
    needs === "naming" &&
      button(
        "Which play?",
        tvSheets((m) => m.openNaming(room)),
        { key: "name", class: "primary mark" },
      ),
  ];
}

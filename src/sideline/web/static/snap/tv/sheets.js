// Setting a TV, and choosing which one this device is beside.

import { button, choices, form, input, toggle } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { toast } from "../../kit/notices.js";
import { closeSheets, openSheet } from "../../kit/sheet.js";
import { openGameClock } from "../referee/gameclock.js";
import { listed, openTableSheet } from "../scene.js";
import { delayOf, myTv } from "./watched.js";

/** @import {Move, Watched} from "../protocol.js" */
/** @import {Scene, SnapRoom} from "../scene.js" */

await loadStyles("/static/snap/sheets.css");

const DOWNS = /** @type {const} */ ([
  [1, "1st"],
  [2, "2nd"],
  [3, "3rd"],
  [4, "4th"],
  [0, "Kick"],
]);

/** "7:41", "7.41" and "741" are all 461, and "41" is 41. @param {string} typed */
function secondsOf(typed) {
  const digits = Number(typed.replace(/\D/g, "") || NaN);
  const seconds = Math.floor(digits / 100) * 60 + (digits % 100);
  return digits % 100 < 60 && seconds <= 900 ? seconds : null;
}

/** A number pad has no colon. @param {{target: HTMLInputElement}} event */
function withColon({ target }) {
  target.value = target.value
    .replace(/\D/g, "")
    .slice(0, 4)
    .replace(/(\d)(\d\d)$/, "$1:$2");
}

/** It lists no plays, since some would be ahead of the TV. @param {SnapRoom} room */
export function openNaming(room) {
  /** @type {number | null} */
  let down = null;
  openSheet("Which play was that?", (close) =>
    form(
      ({ clock: typed }) => {
        const clock = secondsOf(typed);
        if (clock == null) return toast("Type the clock as the TV had it, such as 7:41.", "error");
        if (down == null) return toast("Choose the down, or Kick.", "error");
        close();
        return room.act({ type: "name_snap", clock, down });
      },
      { class: "stack" },
      h("p.soft", null, "Go by the TV's score bar as it was when you tapped."),
      h(
        ".input",
        null,
        h("span", null, "Down"),
        choices("Down", DOWNS, down, (chosen) => (down = chosen)),
      ),
      h(
        ".scoreboard",
        null,
        input("Game clock", {
          name: "clock",
          inputmode: "numeric",
          placeholder: "–:––",
          oninput: withColon,
        }),
      ),
      h("button.button.primary", null, "Set my TV"),
      button("I missed it: tap again", () => (close(), openTapping(room)), { class: "quiet" }),
    ),
  );
}

/** @param {SnapRoom} room */
function openTapping(room) {
  openTableSheet(room, "Set it by a snap", ({ watched }) => [
    h("p", null, "Watch the TV, and tap at the very moment that the ball is snapped."),
    button("Snap!", () => (closeSheets(), tap(room, watched)), { class: "primary big" }),
  ]);
}

/** A live TV that is far out is not put right by the nearest snap. @param {SnapRoom} room @param {Watched | null} watched */
function tap(room, watched) {
  room.act({ type: "mark_snap" });
  if (!watched?.recording) openNaming(room);
}

/** @param {Scene} scene @param {Watched} watched */
function everyTv({ room }, watched) {
  return h(
    "ul.tvs",
    null,
    watched.tvs.map((tv) =>
      h(
        "li.row",
        { key: tv.id },
        h(
          "p.grow",
          null,
          h("b", null, `TV ${tv.id} · ${delayOf(watched, tv)}`),
          h("small", null, listed(tv.names) || "A board", tv.left_behind && " (left behind)"),
        ),
        tv.id === watched.mine
          ? h("span.chip", null, "Yours")
          : button("Join", () => room.act({ type: "watch_tv", tv: tv.id }), {
              "aria-label": `Join TV ${tv.id}`,
            }),
      ),
    ),
  );
}

/** @param {SnapRoom} room */
export function openTv(room) {
  /** @param {Move} move */
  const doing = (move) => () => (closeSheets(), room.act(move));
  openTableSheet(room, "My TV", (scene) => {
    const { watched, football, controls } = scene;
    const tv = watched && myTv(watched);
    if (!watched || !tv) return h("p", null, "This game is no longer hands-free.");
    const { spot } = football;
    const goTo = () =>
      openGameClock("My TV is at", spot?.situation, (at) => doing({ type: "tv_shows", at })());
    /** @param {string} label @param {string} hint @param {1 | -1} seconds */
    const nudge = (label, hint, seconds) =>
      button([label, h("small", null, hint)], () => room.act({ type: "nudge", seconds }), {
        "data-repeats": true,
      });
    return [
      spot?.down && h("p", null, h("span.soft", null, "It should show "), h("b", null, spot.down)),
      everyTv(scene, watched),
      h(
        ".tools",
        null,
        tv.names.length > room.you.members.length || watched.tvs.length === 1
          ? button(
              ["I'm watching somewhere else", h("small", null, "Another room, house or stream")],
              doing({ type: "watch_tv" }),
            )
          : null,
        !football.tv &&
          button(["Set it by a snap", h("small", null, "If it is out of step")], () =>
            openTapping(room),
          ),
        tv.delay != null && [
          nudge("1 s later", "Calls lock too soon", 1),
          nudge("1 s sooner", "Calls lock too late", -1),
        ],
        watched.recording &&
          button(["Go to a play", h("small", null, "After a skip or a rewind")], goTo),
        controls.pause &&
          button(
            [controls.pause.paused ? "Pause" : "Resume", h("small", null, "Together with the TV")],
            doing(controls.pause),
          ),
      ),
      watched.recording &&
        toggle(
          "Breaks are cut or skipped",
          tv.cut,
          (cut) => room.act({ type: "set_breaks", cut }),
          "As on YouTube. You tap once after each break.",
        ),
    ];
  });
}

// Choosing the football. No list here knows a result.

import { button, choices } from "../../kit/controls.js";
import { h, loadStyles } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";
import { stripes } from "./matchup.js";
import { Search } from "./picker/fixtures.js";
import { Library } from "./picker/library.js";
import { Scoreboard } from "./picker/scoreboard.js";

/** @import {SnapRoom} from "../scene.js" */
/** @import {Chooser} from "./picker/fixtures.js" */

await Promise.all(
  ["sheets.css", "setup/picker/picker.css"].map((name) => loadStyles(`/static/snap/${name}`)),
);

const TABS = /** @type {const} */ ([
  ["replay", "Replay"],
  ["live", "Live"],
  ["referee", "Referee"],
  ["rehearsal", "Rehearse"],
]);

class Picker {
  /** @type {TABS[number][0]} */
  tab = "replay";
  search = new Search();
  choosing = "";

  /** @param {SnapRoom} room */
  constructor(room) {
    this.room = room;
    this.library = new Library(this);
    this.scoreboard = new Scoreboard(this);
    this.close = openSheet("Pick the football", () => this.#body(), {
      wide: true,
      onclose: () => {
        this.choosing = "";
        this.library.downloads.stop();
      },
    });
  }

  /** Closing the sheet, or tapping another game, gives up a choice that is still being prepared. @type {Chooser["choose"]} */
  async choose(source, prepare = async () => true) {
    const game = (this.choosing = "game" in source ? source.game : source.type);
    const prepared = await prepare();
    if (this.choosing !== game) return;
    // Someone who plays by timer has no TV to follow.
    const byTimer = source.type === "replay" && this.room.view.paced === "timer";
    const pace = byTimer ? "timer" : "auto";
    if (prepared && (await this.room.configure({ source, pace }))) this.close();
    if (this.choosing === game) this.choosing = "";
  }

  #body() {
    const { tab } = this;
    return [
      h(
        ".kinds",
        null,
        choices("Kind of game", TABS, tab, (chosen) => (this.tab = chosen)),
      ),
      tab === "live" && this.scoreboard.draw(),
      tab === "referee" && [
        stripes(),
        h(
          "p",
          null,
          "For any game at any level, on TV or from the stands. After each snap the host, or a referee whom the host picks, taps what the play was.",
        ),
        button("Use the referee's buttons", () => this.choose({ type: "referee" }), {
          class: "primary",
          icon: "whistle",
        }),
      ],
      tab === "rehearsal" &&
        h(
          "p.soft",
          null,
          "Try live play before Sunday, with no network: a past game unfolds on a pretend TV, and you play along with it.",
        ),
      (tab === "replay" || tab === "rehearsal") && this.library.draw(tab),
    ];
  }
}

/** @param {SnapRoom} room */
export const openPicker = (room) => new Picker(room);

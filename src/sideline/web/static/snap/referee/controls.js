// The referee's buttons on the table itself.

import { button, iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { lazily, whenLoaded } from "../../kit/lazy.js";
import { countOf } from "../../kit/words.js";

/** @import {Scene} from "../scene.js" */

const verdicts = whenLoaded(() => import("./verdict.js"));
export const settling = whenLoaded(() => import("./settling.js"));

/** @param {(sheets: typeof import("./sheets.js")) => unknown} open */
export const referee = (open) => () => lazily(import("./sheets.js"), open);

/** @param {Scene} scene */
export const refereed = ({ options }) => options.source?.type === "referee";

/** The referee's buttons, when a locked snap needs them. @param {Scene} scene */
export function rulingPad({ controls, football, table, room }) {
  const [oldest] = football.waiting;
  // A referee's device fetches them before they are needed.
  const pads = controls.referee && verdicts();
  if (!pads) return null;
  if (controls.rule !== "needed" || !oldest || room.pending.some((move) => move.type === "rule"))
    return null;
  return h(
    ".to-rule",
    { key: "to-rule" },
    oldest.text && h("p.source-text", { tabindex: 0 }, oldest.text),
    pads.verdictPad(`snap ${oldest.snap}`, Boolean(table.rules.any_fumble_stops), (verdict) =>
      room.act({ type: "rule", step: football.step, verdict }),
    ),
  );
}

/** @param {Scene} scene */
export function refereeButton({ room, controls, football }) {
  const offers = football.offers.length;
  const label = offers ? `Referee: ${countOf(offers, "correction")} offered` : "Referee";
  const open = referee((m) => m.openReferee(room));
  const props = { key: "referee", class: "square", "data-offers": offers || null };
  return controls.referee && iconButton("whistle", label, open, props);
}

/** What the referee needs often enough to have beside Snap. @param {Scene} scene */
export function refereeShortcuts(scene) {
  const { room, controls, football } = scene;
  const latest = football.waiting.at(-1);
  if (refereed(scene) && controls.rule)
    return latest
      ? button("Stray tap", () => room.act({ type: "drop", snap: latest.snap }), { key: "stray" })
      : button(
          "Kick or foul",
          referee((m) => m.openRuling(room)),
          { key: "by-hand" },
        );
  return (
    controls.tv_shows &&
    football.feed?.state === "needs_clock" &&
    button(
      "My TV shows…",
      referee((m) => m.openTvShows(room)),
      { key: "clock", class: "primary big" },
    )
  );
}

// The shared screen, read from the couch.

import { cardBack } from "../football/card.js";
import { CALLS } from "../football/snap-cards.js";
import { reasonOf } from "../kit/api.js";
import { h, loadStyles, redraw } from "../kit/dom.js";
import { rulingPad } from "./referee/controls.js";
import { HALVES, percent } from "./scene.js";
import { pendingCard } from "./table/chain.js";
import { podium, whatNext } from "./table/finish.js";
import { bug, picture, pretendTv } from "./table/picture.js";
import { pile } from "./table/predictions.js";
import { lastRuling } from "./table/ruling.js";
import { asSeen } from "./table/running.js";
import { notices, prompt, snapBar } from "./table/snapbar.js";
import { standings, tallyTable } from "./table/standings.js";

/** @import {Scene} from "./scene.js" */

await loadStyles("/static/snap/board.css");

/** @param {Scene} scene */
function odds({ coach }) {
  if (!coach) return null;
  const calls = /** @type {const} */ (["run", "pass", "stop", "contain", "allow"]);
  return h(
    "p.odds",
    null,
    h("b", null, "Coach"),
    calls.map((call) => {
      const odds = percent(coach[call]);
      return h("span", { class: CALLS[call].half, style: { "--odds": odds } }, `${call} ${odds}`);
    }),
  );
}

/** @type {{of?: string, show?: () => import("../kit/dom.js").Child}} */
let recapped = {};

/** It is asked for again if a correction changes the finished game. @param {Scene} scene */
function recap({ room, number, table }) {
  const of = `${number} ${table.move}`;
  if (recapped.of !== of) {
    const latest = (recapped = /** @type {typeof recapped} */ ({ of }));
    Promise.all([room.ask("recap"), import("./recap/recap.js")])
      .then(
        ([answer, { recapPanel }]) => (latest.show = () => recapPanel(answer, null)),
        (error) => (latest.show = () => h("p.soft", null, reasonOf(error))),
      )
      .then(redraw);
  }
  return h(".board-recap", null, recapped.show?.());
}

/** @param {Scene} scene */
export function boardTable(scene) {
  const seen = asSeen(scene);
  const { table, lines, football } = seen;
  const { outcome } = table;
  const marks = { "data-stage": football.stage, "data-snap": football.snap };
  if (outcome) {
    return h(
      ".snap.on-board.ended",
      { key: "ended", ...marks },
      h("section.finish", { "aria-label": "Result" }, podium(scene, outcome), tallyTable(scene, 4)),
      rulingPad(scene) ?? recap(scene),
      h(".ticker", null, bug(scene), prompt(scene), snapBar(scene), whatNext(scene)),
    );
  }
  const piles = [
    HALVES.map((half) => pile(scene, half)),
    cardBack({ label: "Action", count: table.deck, color: "var(--action)", "data-pile": "action" }),
  ];
  return h(
    ".snap.on-board",
    { ...marks, class: { rolling: seen !== scene } },
    h(
      ".look",
      null,
      h(
        ".picture",
        null,
        picture(scene),
        h(".overlay", null, notices(scene), pretendTv(scene), odds(seen)),
        bug(seen),
      ),
      rulingPad(scene) ?? lastRuling(scene),
      h(".ticker", null, seen === scene && pendingCard(scene), prompt(scene), snapBar(scene)),
    ),
    h(
      ".play",
      null,
      h(".piles", null, piles),
      standings(seen),
      h("p.latest", { key: lines.at(-1)?.id }, lines.at(-1)?.text),
    ),
  );
}

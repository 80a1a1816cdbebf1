// The table on a player's or a watcher's device.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { whenLoaded } from "../kit/lazy.js";
import { openMySeat } from "../room/index.js";
import { rulingPad } from "./referee/controls.js";
import { HALVES, calling } from "./scene.js";
import { pendingCard } from "./table/chain.js";
import { bug, picture, pretendTv } from "./table/picture.js";
import { callsBetweenGames, pile, predictions } from "./table/predictions.js";
import { lastRuling, narration } from "./table/ruling.js";
import { asSeen, noTv } from "./table/running.js";
import { notices, prompt, snapBar } from "./table/snapbar.js";
import { standingsStrip } from "./table/standings.js";

/** @import {Scene} from "./scene.js" */

const ending = whenLoaded(() => import("./table/finish.js"));

/** Its place is kept while the ball is in the air, so that the cards stay put. @param {Scene} scene */
function advice({ coach, options, room }) {
  const coached = options.coach_for_all || options.coach_for?.includes(room.me?.id ?? -1);
  const text = coach?.why ?? "The odds come before each snap.";
  return coached && h(".coach", null, h("b.chip", null, "Coach"), narration(text));
}

/** @param {Scene} scene */
function watching(scene) {
  const { room } = scene;
  return h(
    ".watching",
    null,
    h(
      ".row",
      null,
      HALVES.map((half) => pile(scene, half)),
    ),
    h(
      "p.center",
      null,
      room.me?.waiting
        ? "Join a team now, or wait for a free seat in the next game."
        : "You are watching.",
    ),
    button("Join a team", () => openMySeat(room), { icon: "people" }),
  );
}

/** @param {Scene} scene */
export function phoneTable(scene) {
  const seen = asSeen(scene);
  const { game } = scene;
  const { outcome } = seen.table;
  const pending = seen === scene && pendingCard(scene);
  const pad = rulingPad(scene);
  return h(
    ".snap.in-hand",
    {
      class: { "no-tv": noTv(scene), rolling: seen !== scene },
      "data-stage": scene.football.stage,
      "data-snap": scene.football.snap,
    },
    h(
      ".look",
      null,
      bug(seen),
      picture(scene),
      pretendTv(scene),
      !outcome && standingsStrip(seen),
      lastRuling(scene),
      pending,
      notices(scene),
    ),
    h(
      ".play",
      null,
      calling(scene) && !outcome && !pad && !pending && advice(scene),
      pad ??
        (outcome
          ? ending()?.finish(scene, outcome)
          : game.mine
            ? predictions(scene, seen)
            : watching(scene)),
      !pad && outcome && callsBetweenGames(scene),
      !pad && !outcome && prompt(scene),
      (!outcome || scene.football.stage !== "over") && snapBar(scene),
    ),
  );
}

// The end of a game: the winner, the day's tally, and what to do next.

import { reasonOf } from "../../kit/api.js";
import { seatColor } from "../../kit/colors.js";
import { button, iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { toast } from "../../kit/notices.js";
import { claimHost, isAlone, openLadder } from "../../room/index.js";
import { refereeButton } from "../referee/controls.js";
import { winnerLine } from "../scene.js";
import { openStandings, ranked } from "./standings.js";

/** @import {Outcome} from "../protocol.js" */
/** @import {Scene, SnapRoom} from "../scene.js" */

/** @param {SnapRoom} room */
export async function openRecap(room) {
  try {
    const [answer, sheet] = await Promise.all([room.ask("recap"), import("../recap/recap.js")]);
    const side = answer.names.indexOf(room.info.seats[room.me?.seat ?? -1]?.name);
    sheet.openRecap({ ...answer, listing: room.view.listing }, side < 0 ? null : side);
  } catch (error) {
    toast(reasonOf(error), "error");
  }
}

/** @param {Scene} scene @param {Outcome} outcome */
export function podium(scene, outcome) {
  const { scores, winners } = outcome;
  const step = (/** @type {number} */ side) =>
    h(
      "li",
      {
        style: {
          "--seat": seatColor(side),
          "--height": String(scores[side] / Math.max(1, ...scores)),
        },
      },
      h("b", null, winners.includes(side) && icon("trophy"), scene.name(side)),
      h("strong", null, scores[side]),
    );
  const line = winnerLine(scene, outcome);
  return [
    h("h2.winner", { style: { "--letters": line.length } }, line),
    h("ol.podium", null, ranked(scene).slice(0, 4).map(step)),
  ];
}

/** @param {Scene} scene */
export function whatNext({ room, football, controls, options, paced }) {
  const byItself = (options.deal_next ?? paced === "auto") && football.stage !== "over";
  if (byItself && !room.you.host) return null;
  if (room.you.may_claim_host) return claimHost(room);
  const meanwhile = controls.no_snap ? " Keep tapping with the TV." : "";
  if (!room.you.host)
    return !room.isBoard && h("p.soft.center", null, `The host deals the next game.${meanwhile}`);
  if (football.stage === "over" && room.opening && isAlone(room))
    return button("Play another", () => openLadder("snap-decisions"), { class: "primary" });
  return football.stage === "over"
    ? button("Pick another game", () => room.send({ type: "stop" }), { class: "primary" })
    : button("Next game", () => room.send({ type: "start" }), { class: "primary", icon: "cards" });
}

/** @param {Scene} scene @param {Outcome} outcome */
export function finish(scene, outcome) {
  const { room } = scene;
  return h(
    "section.finish",
    { key: "finish", "aria-label": "Result" },
    podium(scene, outcome),
    h(
      ".row",
      null,
      scene.football.stage === "over" && refereeButton(scene),
      button("Recap", () => openRecap(room), { icon: "chart", class: "grow" }),
      button("Today", () => openStandings(room), { icon: "trophy", class: "grow" }),
      iconButton("download", "Download the record", () => room.downloadRecord(), {
        class: "square",
      }),
    ),
    whatNext(scene),
  );
}

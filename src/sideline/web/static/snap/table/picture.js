// The football as a broadcast shows it: the score bug, the field, and a rehearsal's pretend TV.

import { field } from "../../football/field.js";
import { scoreBug } from "../../football/scorebug.js";
import { h, redraw } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { lastReel, noTv, stageCode } from "./running.js";

/** @import {Situation} from "../protocol.js" */
/** @import {Scene} from "../scene.js" */

const TRY_LINE = 2;

const laptop = matchMedia(
  "(orientation: landscape) and (min-width: 900px) and (min-height: 560px)",
);
laptop.addEventListener("change", redraw);

/** The visitors always attack to the right. @param {Scene} scene @param {Situation | undefined} situation */
function place({ listing }, situation) {
  const toGoal = situation?.to_goal ?? (situation?.phase === "try" ? TRY_LINE : null);
  if (!situation || toGoal == null) return null;
  /** @type {1 | -1} */
  const heading = listing && situation.offense === listing.home.code ? -1 : 1;
  return { heading, yard: heading > 0 ? 100 - toGoal : toGoal };
}

/** Where the ball and the lines are, as `field` takes them. @param {Scene} scene */
function markings(scene) {
  const { listing, football } = scene;
  const situation = football.stage === "over" ? undefined : football.spot?.situation;
  const at = place(scene, situation);
  const distance = (situation?.phase ?? "scrimmage") === "scrimmage" && situation?.distance;
  return {
    label: (situation && football.spot?.down) || "The field",
    left: listing?.away,
    right: listing?.home,
    ball: at?.yard ?? 50,
    scrimmage: at?.yard ?? null,
    heading: at?.heading,
    firstDown: at && distance ? at.yard + at.heading * distance : null,
  };
}

/** The field: bare until the players' code has come. @param {Scene} scene */
export function picture(scene) {
  const { listing, football, room } = scene;
  const large = laptop.matches || room.isBoard;
  if (football.tv && !large) return null;
  const [marked, code] = [markings(scene), stageCode(scene, large)];
  const depth = large || noTv(scene) ? 53.3 : 18;
  if (!code) return h(".stage", { key: "stage" }, field({ ...marked, depth }));
  const reel = lastReel(scene);
  const situation =
    football.stage === "over" && reel ? undefined : (football.spot?.situation ?? {});
  return code.stage("table", { label: marked.label, teams: listing, situation, reel });
}

/** @param {Scene} scene */
export function bug({ listing, options, football: { spot, score, stage } }) {
  const sides = /** @type {const} */ (["away", "home"]);
  const teams = listing
    ? sides.map((side) => ({
        ...listing[side],
        score: score?.[side],
        ball: spot?.situation.offense === listing[side].code,
      }))
    : [{ code: "Referee's game", color: "#16336e" }];
  const cutShort = options.source?.type === "replay" && options.source.end;
  if (stage === "over") return scoreBug({ teams, down: cutShort ? "End" : "Final" });
  return scoreBug({
    teams,
    clock: spot?.clock,
    down: spot?.situation.phase === "try" ? "Point after" : spot?.down,
  });
}

/** @param {Scene} scene */
export function pretendTv({ football: { tv } }) {
  if (!tv) return null;
  const state = {
    lined_up: "Lined up",
    snapped: "Snapped!",
    whistled: "Whistle",
    over: "Game over",
  }[tv.state];
  return h(
    ".pretend-tv",
    { class: tv.state, role: "group", "aria-label": "Pretend TV", tabindex: 0 },
    h("b.display", { role: "status" }, icon("tv"), state),
    h("p", null, h("b", null, `${tv.clock} ${tv.down} `), tv.text),
  );
}

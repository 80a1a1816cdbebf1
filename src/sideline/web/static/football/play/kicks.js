// Punts, kickoffs and kicks at the posts.

import { runBack, scrambleFor } from "./carrying.js";
import { afterChange } from "./facts.js";
import { lineUp, OFFENSE, SIDELINE, within } from "./lineups.js";
import { apart } from "./script.js";
import { protect, snap } from "./scrimmage.js";

/** @import {Facts} from "./facts.js" */
/** @import {Spot} from "./lineups.js" */
/** @import {Script} from "./script.js" */

const POSTS = 110;

/** A try has no formation, so its kicking team comes on once the play has begun. @param {Script} script @param {"punt" | "kickoff" | "field_goal"} formation */
function comeOn(script, formation) {
  if (script.formation === formation) return;
  const spots = Object.entries(lineUp(formation, script.line));
  const set = Math.max(...spots.map(([role, spot]) => apart(script.at(role), spot))) / 9;
  script.formation = formation;
  script.now = set + 0.4;
  for (const [role, spot] of spots)
    for (const time of [set, script.now]) script.go(role, time, spot);
}

/** @param {Script} script @param {string} kicker @param {number} time @param {Spot} spot */
function stepUp(script, kicker, time, spot) {
  script.go(kicker, time, spot);
  script.go(kicker, time + 1.2, [spot[0] + 1, spot[1]]);
  script.pose(kicker, "kick", time - 0.1, time + 0.45);
  script.now = time;
}

/** @param {Script} script @param {Facts} facts */
function blocked(script, facts) {
  /** @type {Spot} */
  const spot = [script.ball()[0] + 2.6, 0.6];
  script.meet("LE", script.now + 0.15, spot);
  script.pose("LE", "arms", script.now - 0.3, script.now + 0.5);
  script.send("kick", 0.15, spot, { height: 2 });
  script.shout("Blocked");
  const side = facts.kept || facts.safety ? "offense" : "defense";
  scrambleFor(script, facts, afterChange(facts, side, spot[0] - 6));
}

/** A punt or a kickoff is in the air. @param {Script} script @param {Facts} facts */
function downfield(script, facts) {
  const { return_yards: back, fair_catch: fair, muff, kept, touchback } = facts;
  const usual = facts.kind === "punt" ? 42 : facts.onside ? 11 : 62;
  const length = script.line + (facts.kick_yards ?? usual);
  const falls = touchback && !muff ? within(length, 104, 109) : Math.min(109, length);
  const end = afterChange(facts, kept ? "offense" : "defense", falls - (back ?? 0));
  const untouched = back == null && !(fair || muff || kept || facts.touchdown || facts.fumble);
  const out = untouched && facts.out_of_bounds;
  // A kick's length is rounded, and the next snap says exactly where it died.
  const dies = facts.kind === "punt" && (untouched || fair) && !muff && !touchback;
  const yard = dies && !facts.fouls?.length ? end.yard : falls;
  const way = script.vary(-1, 1) < 0 ? -1 : 1;
  /** @type {Spot} */
  const spot = [yard, way * (out ? SIDELINE + 0.6 : script.vary(2, facts.onside ? 14 : 9))];
  const hang = 1 + apart(script.ball(), spot) / 26;
  const arc = { rise: facts.onside ? 1.5 : hang * 3, chased: true };
  if (out || (untouched && touchback)) return script.send("kick", hang, spot, arc);
  if (untouched || facts.onside) {
    script.send("kick", hang * (facts.onside ? 0.6 : 1), [yard - 4, spot[1] * 0.8], arc);
    if (facts.onside) return scrambleFor(script, facts, end);
    return script.send("loose", 1.1, spot, { rise: 1.4, chased: true });
  }
  const lands = script.now + hang;
  const returner = script.nearest("defense", spot);
  script.meet(returner, lands, spot);
  script.pose(returner, "arms", lands - (fair ? 1.4 : 0.4), lands);
  script.send("kick", hang, returner, arc);
  if (muff) {
    script.shout("Muffed");
    scrambleFor(script, facts, end);
  } else if (fair) {
    script.shout("Fair catch");
  } else {
    runBack(script, facts, end);
  }
}

/** @param {Script} script @param {Facts} facts */
export function punt(script, facts) {
  comeOn(script, "punt");
  const kicks = script.now + 1.7;
  protect(script, kicks);
  for (const [gunner, jammer] of [
    ["X", "RCB"],
    ["Z", "LCB"],
  ]) {
    const right = script.at(gunner)[1];
    script.go(gunner, kicks, [script.line + 10, right]);
    script.go(jammer, kicks, [script.line + 10.6, right * 0.9]);
  }
  snap(script);
  stepUp(script, "QB", kicks, [script.ball()[0] + 2.4, 0]);
  (facts.blocked ? blocked : downfield)(script, facts);
}

/** @param {Script} script @param {Facts} facts */
export function kickoff(script, facts) {
  comeOn(script, "kickoff");
  const kicks = script.now + 0.9;
  for (const role of OFFENSE) script.go(role, kicks, [script.line - 0.4, script.at(role)[1]]);
  stepUp(script, "RB", kicks, [script.line - 0.8, -0.3]);
  downfield(script, facts);
}

/** A field goal or an extra point. @param {Script} script @param {Facts} facts */
export function placeKick(script, facts) {
  comeOn(script, "field_goal");
  const kicks = script.now + 1.3;
  protect(script, kicks + 0.6);
  script.pose("QB", "kneel");
  snap(script);
  script.cut("RB");
  const [x, y] = script.ball();
  stepUp(script, "RB", kicks, [x - 0.9, y - 0.8]);
  if (facts.blocked) {
    script.poses[0].until = script.now;
    return blocked(script, facts);
  }
  const good = facts.good || facts.nullified_score;
  const wide = good ? script.vary(-1.4, 1.4) : script.vary(-1, 1) < 0 ? -7 : 7;
  const far = POSTS + 3 - x;
  script.send("kick", 0.9 + far / 34, [POSTS + 3, wide], { rise: 2 + far / 9, height: 5 });
  script.shout(good ? "It's good" : "No good");
  if (good) script.pose("RB", "arms");
  script.send("loose", 0.5, [POSTS + 6, wide]);
}

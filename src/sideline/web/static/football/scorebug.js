import { teamStyle } from "../kit/colors.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

/** @import {TeamLook} from "../kit/colors.js" */
/** @typedef {TeamLook & {score?: number | null, ball?: boolean}} BugTeam */

/** @param {BugTeam} team */
function side(team) {
  return h(
    ".bug-team",
    { style: teamStyle(team) },
    h("b.clip", null, team.code),
    team.ball && [icon("ball"), h("span.unseen", null, "has the ball")],
    team.score != null && h("strong", { key: team.score }, team.score),
  );
}

/**
 * The strip that a broadcast keeps on screen.
 * @param {{teams: BugTeam[], clock?: string, down?: string}} state
 */
export function scoreBug({ teams, clock, down }) {
  return h(
    ".bug",
    { role: "group", "aria-label": "Score" },
    teams.map(side),
    clock && h(".bug-clock", null, clock),
    down && h(".bug-down", { key: down, class: { long: down.length > 16 } }, down),
  );
}

// Twenty-two players before the snap. They glide when the formation changes.

import { football } from "../../football/player.js";
import { h } from "../../kit/dom.js";
import { arrow, keepLegible, token, turf, VIEW, viewBox } from "./turf.js";

/** @import {Handbook, Lineup} from "../protocol.js" */

/**
 * @param {Handbook} handbook
 * @param {Lineup} lineup
 * @param {string} label What it shows, for a screen reader.
 * @param {{ontap?: (role: string) => unknown, masked?: boolean}} [options]
 *   `ontap` gets the player nearest to a tap, since each is smaller than a finger.
 *   `masked` keeps a question from naming the players that it asks about.
 */
export function lineupDiagram(handbook, lineup, label, { ontap, masked } = {}) {
  const { focus = [], path = [], to_goal: toGoal = 60 } = lineup;
  const offense = handbook.formations[lineup.offense];
  const spots = { ...offense.spots, ...handbook.formations[lineup.defense].spots };
  const kickoff = offense.unit === "kickoff";
  const zoom = kickoff ? 1.5 : 1;
  const depths = focus.map((role) => spots[role][1]);
  const pan =
    Math.max(0, ...depths.map((y) => y - (VIEW.ahead - 4) * zoom)) +
    Math.min(0, ...depths.map((y) => y + 10));

  /** @param {MouseEvent & {currentTarget: SVGSVGElement}} event */
  const tap = (event) => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    /** @param {string} role */
    const away = (role) => Math.hypot(spots[role][0] - at.x, spots[role][1] + at.y);
    const [nearest] = Object.keys(spots).sort((a, b) => away(a) - away(b));
    return away(nearest) < 4 && ontap?.(nearest);
  };
  const roles = Object.keys(spots);
  const chosen = focus.length === 1 ? focus[0] : null;
  /** @param {KeyboardEvent & {currentTarget: SVGSVGElement}} event */
  const walk = (event) => {
    const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    ontap?.(
      roles[(roles.indexOf(chosen ?? roles[0]) + (chosen ? by : 0) + roles.length) % roles.length],
    );
  };
  return h(
    "svg.overhead",
    {
      viewBox: viewBox(zoom, pan),
      role: "img",
      "aria-label": ontap ? `${label}. The arrow keys go from player to player.` : label,
      tabindex: ontap && 0,
      onkeydown: ontap && walk,
      oncreate: keepLegible,
      class: { touchable: ontap },
      onclick: ontap && tap,
    },
    turf(toGoal, kickoff ? 0 : 10),
    path.length > 0 && arrow([spots[focus[0]], ...path]),
    Object.entries(spots).map(([role, [x, y]]) =>
      token(
        role,
        masked && focus.includes(role) ? "?" : handbook.roles[role]?.label,
        role in offense.spots,
        {
          class: {
            star: focus.includes(role),
            extra: focus.length && !focus.includes(role),
            gliding: true,
          },
          style: { transform: `translate(${x}px, ${-y}px)` },
        },
        zoom,
      ),
    ),
    h("g", { key: "ball", transform: "rotate(90)scale(.09)" }, football()),
  );
}

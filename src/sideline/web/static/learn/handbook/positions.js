// A position as a card, and the sheet that tells its place and its job.

import { card } from "../../football/card.js";
import { picture } from "../../football/player.js";
import { h } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";
import { lineupDiagram } from "../diagrams/lineup.js";

/** @import {Handbook, Position} from "../protocol.js" */

export const UNITS = {
  offense: { name: "Offense", color: "var(--offense)" },
  defense: { name: "Defense", color: "var(--defense)" },
  special: { name: "Special teams", color: "var(--action)" },
};

/** @param {Handbook} handbook @param {string | undefined} id */
export const findPosition = (handbook, id) =>
  handbook.positions.find((position) => position.id === id);

/** @param {Position} position @param {() => unknown} [onclick] */
export function positionCard({ id, name, unit }, onclick) {
  return card({ title: name, art: picture(id), color: UNITS[unit].color, onclick });
}

/** @param {Handbook} handbook @param {Position} position */
export function showPosition(handbook, position) {
  const { name, unit, job, place, lineup } = position;
  openSheet(name, () =>
    h(
      ".position",
      null,
      h(
        ".position-head",
        null,
        positionCard(position),
        h(".stack", null, h("span.eyebrow", null, UNITS[unit].name), h("p", null, job)),
      ),
      h(
        ".position-place",
        null,
        lineupDiagram(handbook, lineup, `The ${name.toLowerCase()}'s place on the field`),
      ),
      h("p", null, h("b", null, "Where: "), place),
    ),
  );
}

/** Every position, by unit. @param {Handbook} handbook */
export function positionGallery(handbook) {
  return Object.entries(UNITS).map(([unit, { name }]) =>
    h(
      "section.stack",
      null,
      h("h2", null, name),
      h(
        ".gallery",
        null,
        handbook.positions
          .filter((position) => position.unit === unit)
          .map((position) => positionCard(position, () => showPosition(handbook, position))),
      ),
    ),
  );
}

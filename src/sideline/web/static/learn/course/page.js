// One page of a lesson: a diagram, what it shows, and the things to tap.

import { picture } from "../../football/player.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { film } from "../diagrams/film.js";
import { lineupDiagram } from "../diagrams/lineup.js";
import { oddsBars } from "../diagrams/odds.js";
import { around, locator, spotName, strip } from "../diagrams/strip.js";
import { explained } from "../handbook/glossary.js";
import { findPosition } from "../handbook/positions.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Course, FieldShot, Handbook, Page, Question, Shot} from "../protocol.js" */

/**
 * A close-up of the ball, over a map of the whole field.
 * @param {Handbook} handbook @param {FieldShot} shot
 * @param {{window?: number[] | null, teams?: boolean}} view `teams` lines both up over the ball.
 */
function closeUp({ formations }, shot, { window, teams = Boolean(shot.down || shot.teams) }) {
  const stretch = window ?? around(shot);
  return [
    strip(shot, {
      window: stretch,
      teams: teams ? [formations.singleback, formations.nickel] : undefined,
    }),
    locator(shot.ball, stretch),
  ];
}

/**
 * @param {Handbook} handbook
 * @param {Shot | Question} source
 * @param {string} label
 * @param {{window?: number[] | null, ontap?: (role: string) => unknown, masked?: boolean}} [options]
 */
export function figure(handbook, source, label, options = {}) {
  const { field, lineup, play } = source;
  if (field) return closeUp(handbook, field, options);
  if (lineup) return lineupDiagram(handbook, lineup, label, options);
  return play ? film(handbook, play, label, "ruled" in source && source.ruled) : null;
}

/** @param {number} yard */
function whereabouts(yard) {
  if (yard >= 100) return "Touchdown! The ball only has to reach the goal line.";
  const left = `${100 - yard} ${yard === 99 ? "yard" : "yards"} from a touchdown`;
  const note =
    yard >= 80
      ? " This is the red zone."
      : yard >= 50
        ? " From midfield on, the numbers count back down."
        : "";
  return `The offense is at ${spotName(yard)}, ${left}.${note}`;
}

/**
 * A page keeps which of its shots is showing, and which have been seen.
 * @param {Handbook} handbook @param {Course} course @param {Page} page
 */
export function lessonPage(handbook, course, page) {
  const { shots, mode, window } = page;
  const seen = new Set([shots[0]]);
  let shot = shots[0];
  /** @type {string | null} */
  let tapped = null;
  /** @type {number | null} */
  let dragged = null;

  /** @param {Shot} chosen */
  const show = (chosen) => {
    [shot, tapped] = [chosen, null];
    seen.add(chosen);
  };

  function draggable() {
    const yard = dragged ?? shot.field?.ball ?? 25;
    /** @param {Event & {target: HTMLInputElement}} event */
    const drag = (event) => (dragged = Math.max(1, Number(event.target.value)));
    const range = { type: "range", min: 0, max: 100, value: yard, oninput: drag };
    const scored = yard === 100;
    /** @type {FieldShot} */
    const field = scored
      ? { ball: 101, glow: "end-zone", banner: "Touchdown" }
      : { ball: yard, glow: yard >= 80 ? "red-zone" : null };
    const [close, whole] = closeUp(handbook, field, { teams: !scored });
    return [
      close,
      h(
        ".draggable",
        null,
        whole,
        h("input", { ...range, "aria-label": shot.label, "aria-valuetext": spotName(yard) }),
      ),
    ];
  }

  function diagram() {
    if (mode === "drag") return draggable();
    if (mode === "odds" && shot.field) return strip(shot.field, { window, depth: 13 });
    const lineup = shot.lineup && tapped ? { ...shot.lineup, focus: [tapped] } : shot.lineup;
    const ontap = (/** @type {string} */ role) => (tapped = role);
    return figure(handbook, { ...shot, lineup }, `Diagram: ${shot.label}`, { window, ontap });
  }

  /** @param {Shot} told @returns {Child} */
  const telling = ({ label, text, note, tendency, teaches }) => [
    tendency && oddsBars(course.tendencies[tendency].share),
    h(
      "p",
      null,
      mode !== "story" && mode !== "drag" && h("b", null, explained(handbook, `${label}. `, teaches)),
      explained(handbook, text, teaches),
    ),
    note && h("p", null, h("small", null, explained(handbook, note))),
  ];

  /** @returns {Child} */
  function caption() {
    const position = tapped && findPosition(handbook, handbook.roles[tapped]?.position);
    if (position)
      return h(
        ".met",
        null,
        picture(position.id),
        h("p", null, h("b", null, `${position.name}. `), position.job),
      );
    return dragged === null ? telling(shot) : h("p", null, whereabouts(dragged));
  }

  const chips = () =>
    h(
      ".shots",
      { role: "group", "aria-label": "Show" },
      shots.map((each) =>
        h(
          "button.button",
          {
            type: "button",
            "aria-pressed": each === shot && !tapped,
            class: { seen: seen.has(each) },
            onclick: () => show(each),
          },
          each.label,
        ),
      ),
    );

  return {
    show,
    /** The next shot that has not been seen, if any. */
    upcoming: () =>
      mode === "story" ? shots[shots.indexOf(shot) + 1] : shots.find((each) => !seen.has(each)),
    view: () => [
      h(
        ".lesson-intro",
        null,
        h("h2", { tabindex: -1 }, page.title),
        page.text && h("p.soft", null, explained(handbook, page.text, page.teaches)),
      ),
      h(
        ".lesson-figure",
        { key: page.title, class: { tall: !shot.field, [mode]: true } },
        diagram(),
      ),
      h(
        ".lesson-side",
        null,
        h(
          ".caption",
          null,
          h(".told", { "aria-live": mode === "drag" ? null : "polite" }, caption()),
          // The longest caption sets the height, so that the diagram holds still.
          shots.map((each) => h(".told.spare", null, telling(each))),
        ),
        (mode === "explore" || mode === "odds") && chips(),
        mode === "story" &&
          h(
            "button.button.quiet",
            { type: "button", class: { spare: shot === shots[0] }, onclick: () => show(shots[0]) },
            icon("undo"),
            shots[0].label,
          ),
      ),
    ],
  };
}

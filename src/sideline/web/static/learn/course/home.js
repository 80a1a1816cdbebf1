// The way in: the course as a drive down the field, then the drills and what can be browsed.

import { picture } from "../../football/player.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { confirmSheet } from "../../kit/sheet.js";
import { strip } from "../diagrams/strip.js";
import { frame } from "../frame.js";
import { showHowToPlay } from "../handbook/howto.js";
import { bestScore, drillRecord, forgetProgress } from "./progress.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Course, Drill, Lesson} from "../protocol.js" */

/** @param {number} right @param {number} asked */
export function stars(right, asked) {
  return h(
    "span.stars",
    { role: "img", "aria-label": `${Math.min(right, asked)} of ${asked} right` },
    Array.from({ length: asked }, (_, star) =>
      h("span", { class: { won: star < right } }, icon("star")),
    ),
  );
}

/** @param {Course} course */
export const nextLesson = (course) => course.lessons.find(({ id }) => bestScore(id) === null);

/** @param {Course} course */
const finished = (course) => course.lessons.filter(({ id }) => bestScore(id) !== null).length;

/** Each finished lesson moves the ball. @param {Course} course @param {boolean} [justNow] */
export function courseDrive(course, justNow) {
  const [done, all] = [finished(course), course.lessons.length];
  /** @param {number} lessons */
  const yard = (lessons) => (lessons === all ? 104 : Math.round(10 + (lessons * 90) / all));
  const run = justNow ? { start: yard(done - 1), by: /** @type {const} */ ("run") } : {};
  return strip(
    { ball: yard(done), ...run, line: done < all ? yard(done + 1) : null },
    { depth: 24 },
  );
}

/** @param {string} href @param {string} art @param {string} title @param {Child} text @param {Child} [mark] */
function tile(href, art, title, text, mark) {
  return h(
    "li",
    null,
    h(
      "a.tile",
      { href },
      picture(art),
      h("span.grow", null, h("b.display", null, title), h("small", null, text)),
      mark ?? icon("next"),
    ),
  );
}

/** @param {Lesson} lesson @param {number} place */
function lessonTile({ id, picture: art, title, blurb, questions }, place) {
  const best = bestScore(id);
  return tile(
    `#lesson/${id}`,
    art,
    `${place + 1}. ${title}`,
    blurb,
    best === null ? null : stars(best, questions.length),
  );
}

/** @param {Course} course @param {Record<Drill, {title: string, blurb: string, picture: string}>} drills */
export function homeScreen(course, drills) {
  const next = nextLesson(course);
  const done = finished(course);
  const ids = course.lessons.map(({ id }) => id);
  return frame(
    { title: "Learn football", back: "/", kind: "learn-home" },
    h(
      "section.learn-hero",
      null,
      h(
        ".stack",
        null,
        h(
          "h2",
          null,
          next ? "From “what's a down?” to calling plays" : "Touchdown! You're ready to play",
        ),
        h(
          "p.soft",
          null,
          done
            ? `${done} of ${ids.length} lessons done.`
            : `${ids.length} short lessons. In a hurry? Take 1, 2 and 9, and go and play.`,
        ),
      ),
      courseDrive(course),
      next
        ? h(
            "a.button.primary.big",
            { href: `#lesson/${next.id}` },
            done ? "Keep going" : "Start",
            icon("next"),
          )
        : h("a.button.primary.big", { href: "/" }, "Play a game", icon("next")),
    ),
    h("h2", null, "Lessons"),
    h("ol.tiles", null, course.lessons.map(lessonTile)),
    h("h2", null, "Drills on real plays"),
    h(
      "ul.tiles",
      null,
      /** @type {Drill[]} */ (Object.keys(drills)).map((drill) => {
        const { played, right } = drillRecord(drill);
        return tile(
          `#drill/${drill}`,
          drills[drill].picture,
          drills[drill].title,
          played ? `${right} of ${played} right so far` : drills[drill].blurb,
        );
      }),
    ),
    h("h2", null, "Look it up"),
    h(
      "ul.tiles",
      null,
      tile("#positions", "nose_tackle", "Positions", "Every player card, and his job"),
      tile("#glossary", "extra_lineman", "Football words", "From audible to wildcat"),
    ),
    h(
      ".row.wrap",
      null,
      button("Snap Decisions rules", () => showHowToPlay("snap-decisions"), { icon: "help" }),
      button("Quick Count rules", () => showHowToPlay("quick-count"), { icon: "help" }),
      button(
        "Start over",
        () =>
          confirmSheet(
            "Start over?",
            "This forgets the lessons and drills done on this device.",
            "Forget them",
            () => forgetProgress(ids),
          ),
        { class: "quiet", icon: "undo" },
      ),
    ),
  );
}

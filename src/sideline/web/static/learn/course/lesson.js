// A lesson from start to finish: its pages, its questions, and the card that it earns.

import { button, iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { celebrate } from "../../kit/motion.js";
import { sound } from "../../kit/sound.js";
import { frame, toTop, verdict } from "../frame.js";
import { explained } from "../handbook/glossary.js";
import { showHowToPlay } from "../handbook/howto.js";
import { findPosition, positionCard, showPosition } from "../handbook/positions.js";
import { courseDrive, nextLesson, stars } from "./home.js";
import { figure, lessonPage } from "./page.js";
import { bestScore, finishLesson, keepPlace, placeIn } from "./progress.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Course, Handbook, Lesson, Question} from "../protocol.js" */

// The field, downs and the calls are enough to play with.
const SHORT_CUT = { from: "downs", to: "calling" };

/** @param {Handbook} handbook @param {Course} course @param {Lesson} lesson @returns {() => Child} */
export function lessonScreen(handbook, course, lesson) {
  const pages = lesson.pages.map((page) => lessonPage(handbook, course, page));
  const length = pages.length + lesson.questions.length;
  const firstTime = bestScore(lesson.id) === null;
  /** @type {Map<Question, string>} */
  const answers = new Map();
  const left = placeIn(lesson.id);
  lesson.questions.forEach((question, at) => {
    const given = question.choices.find((choice) => choice === left.answers[at]);
    if (given) answers.set(question, given);
  });
  const right = () =>
    lesson.questions.filter((question) => answers.get(question) === question.answer).length;
  let step = left.step < length ? left.step : 0;
  const keep = () => {
    const given = lesson.questions.map((question) => answers.get(question));
    keepPlace(lesson.id, step < length ? { step, answers: given } : null);
  };

  /** @param {number} by */
  function turn(by) {
    step += by;
    keep();
    if (step === length) {
      finishLesson(lesson.id, right());
      sound("fanfare");
      celebrate(nextLesson(course) ? "First down" : "Touchdown");
    }
    toTop();
  }

  /** @param {Child} main @param {string} kind @param {...Child} children */
  const screen = (main, kind, ...children) =>
    frame(
      {
        title: lesson.title,
        steps: [step, length],
        kind,
        footer: [
          step > 0 &&
            step < length &&
            iconButton("back", "Previous", () => turn(-1), { class: "square" }),
          main,
        ],
      },
      children,
    );

  /** @param {ReturnType<typeof lessonPage>} page */
  function teaching(page) {
    const upcoming = page.upcoming();
    const story = lesson.pages[step].mode === "story";
    const label = upcoming
      ? `${story ? "" : "Next: "}${upcoming.label}`
      : step + 1 < pages.length
        ? "Next"
        : "Quiz me";
    const go = () => (upcoming ? page.show(upcoming) : turn(1));
    return screen(button(label, go, { class: "primary big grow" }), "lesson", page.view());
  }

  /** @param {Question} question */
  function asking(question) {
    const given = answers.get(question);
    const diagram = figure(handbook, question, question.described ?? "", { masked: !given });
    /** @param {string} choice */
    const answer = (choice) => {
      if (answers.has(question)) return;
      answers.set(question, choice);
      keep();
      sound(choice === question.answer ? "right" : "wrong");
    };
    /** @param {string} choice */
    const option = (choice) => {
      const mark = !given
        ? null
        : choice === question.answer
          ? "right"
          : choice === given
            ? "wrong"
            : null;
      return h(
        "button.answer",
        {
          type: "button",
          class: mark,
          "aria-disabled": given ? true : null,
          onclick: () => answer(choice),
        },
        choice,
        mark && [icon(mark === "right" ? "check" : "close"), h("span.unseen", null, ` (${mark})`)],
      );
    };
    return screen(
      button(step + 1 < length ? "Next" : "Finish", () => turn(1), {
        class: "primary big grow",
        why: !given && "Pick an answer first.",
      }),
      diagram ? "lesson quiz" : "quiz plain",
      h(
        ".lesson-intro",
        null,
        h(
          "span.eyebrow",
          null,
          `Question ${step - pages.length + 1} of ${lesson.questions.length}`,
        ),
        h("h2.ask", { tabindex: -1 }, question.ask),
      ),
      diagram && h(".lesson-figure", { key: step, class: { tall: !question.field } }, diagram),
      h(
        ".lesson-side",
        { key: `answers ${step}` },
        h(".answers", { role: "group", "aria-label": "Answers" }, question.choices.map(option)),
        given &&
          verdict(
            given === question.answer ? "right" : "wrong",
            given === question.answer ? "Right" : "Not quite",
            h("p", null, explained(handbook, question.why)),
          ),
      ),
    );
  }

  function finished() {
    const later = course.lessons.slice(course.lessons.indexOf(lesson) + 1);
    const next =
      later.length > 0 && (later.find(({ id }) => bestScore(id) === null) ?? nextLesson(course));
    const position = findPosition(handbook, lesson.picture);
    return screen(
      h(
        "a.button.primary.big.grow",
        { href: next ? `#lesson/${next.id}` : "/" },
        next ? "Next lesson" : "Play a game",
        icon("next"),
      ),
      "finish",
      h("h2", { tabindex: -1 }, next ? "Lesson done" : "You're ready to play"),
      stars(right(), lesson.questions.length),
      position && positionCard(position, () => showPosition(handbook, position)),
      courseDrive(course, firstTime),
      next && h("p.soft", null, `Up next: ${next.title}`),
      lesson.id === SHORT_CUT.from &&
        h("a.button", { href: `#lesson/${SHORT_CUT.to}` }, "In a hurry? Skip to the calls"),
      lesson.id === SHORT_CUT.to &&
        h(
          ".row",
          null,
          h("a.button", { href: "#drill/call" }, "Try real plays"),
          button("How to play", () => showHowToPlay("snap-decisions")),
        ),
    );
  }

  return () =>
    step < pages.length
      ? teaching(pages[step])
      : step < length
        ? asking(lesson.questions[step - pages.length])
        : finished();
}

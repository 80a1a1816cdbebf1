// A round of real plays to rule or to call. Kinds that the learner misses come round again.

import { picture } from "../../football/player.js";
import { reasonOf } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { h, redraw } from "../../kit/dom.js";
import { sound } from "../../kit/sound.js";
import { frame, toTop } from "../frame.js";
import { loadExercise } from "../library.js";
import { exerciseView, judge, submitButton } from "./exercise.js";
import { stars } from "./home.js";
import { drillRecord, dropReview, dueKind, recordAnswer } from "./progress.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Drill, Handbook} from "../protocol.js" */
/** @import {Attempt} from "./exercise.js" */

const ROUND = 6;
export const DRILLS = {
  rule: { title: "What was that play?", blurb: "See a play, then give the ruling", picture: "spy" },
  call: {
    title: "Call the next snap",
    blurb: "Predict it, then see what happened",
    picture: "dual_threat_quarterback",
  },
};

/** @param {Handbook} handbook @param {Drill} drill @param {string} [only] The one kind to practice. @returns {() => Child} */
export function drillScreen(handbook, drill, only) {
  /** @type {boolean[]} */
  let results = [];
  /** @type {(Attempt & {again: boolean}) | null} */
  let now = null;
  let trouble = "";
  // Never two in a row, or a learner who keeps missing would meet nothing new.
  let reviewed = false;

  async function deal() {
    [now, trouble] = [null, ""];
    const kind = reviewed || only ? undefined : dueKind(drill);
    try {
      let exercise = kind ? await loadExercise(drill, kind).catch(() => null) : null;
      const again = Boolean(exercise);
      exercise ??= await loadExercise(drill, only);
      // The server is there, so it no longer has that kind.
      if (kind && !again) dropReview(drill, kind);
      now = { exercise, again, calls: {} };
      reviewed = again;
    } catch (error) {
      trouble = reasonOf(error);
    }
    redraw();
    if (location.hash.startsWith(`#drill/${drill}`)) toTop();
  }

  /** @param {Child} footer @param {string} kind @param {...Child} children */
  const screen = (footer, kind, ...children) =>
    frame(
      {
        title: DRILLS[drill].title,
        steps: [results.length - Number(Boolean(now?.result)), ROUND],
        footer,
        kind,
      },
      children,
    );

  /** @param {NonNullable<typeof now>} play */
  function playing(play) {
    const { exercise, again, calls, result } = play;
    const submit = () => {
      play.result = judge(drill, exercise, calls);
      results.push(play.result.right);
      recordAnswer(drill, { kind: exercise.kind, name: exercise.kind_name }, play.result);
      sound(play.result.right ? "right" : "wrong");
    };
    const onward = () => (results.length < ROUND ? deal() : ((now = null), toTop()));
    const next = results.length < ROUND ? "Next play" : "Finish";
    return screen(
      result
        ? button(next, onward, { class: "primary big grow" })
        : submitButton(drill, play, submit),
      "lesson drill",
      exerciseView(handbook, drill, play, again && "Another try"),
    );
  }

  function summary() {
    const right = results.filter(Boolean).length;
    const { reviews } = drillRecord(drill);
    return screen(
      button("Another round", () => ((results = []), deal()), { class: "primary big grow" }),
      "finish",
      h("h2", { tabindex: -1 }, `${right} of ${ROUND} right`),
      stars(right, ROUND),
      picture(DRILLS[drill].picture),
      drill === "call" &&
        h("p.soft", null, "Getting both halves is hard. The coach often misses one too."),
      reviews.length > 0 && [
        h("h3", null, "These will come back"),
        h(
          "ul.row.wrap",
          null,
          reviews.map(({ name }) => h("li.chip", null, name)),
        ),
      ],
    );
  }

  deal();
  return () => {
    if (now) return playing(now);
    if (results.length === ROUND) return summary();
    if (trouble)
      return screen(
        button("Try again", deal, { class: "primary big grow" }),
        "finish",
        h("p.panel", { role: "alert" }, trouble),
      );
    return screen(null, "finish", h("p.soft", { role: "status" }, "Finding a play…"));
  };
}

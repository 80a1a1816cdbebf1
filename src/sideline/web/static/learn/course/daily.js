// The daily challenge: twelve snaps against the coach. A call, once made, is kept for the day.

import { api, reasonOf } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { recall, remember, today } from "../../kit/device.js";
import { h, redraw } from "../../kit/dom.js";
import { toast } from "../../kit/notices.js";
import { sound } from "../../kit/sound.js";
import { DEFENSE_CALLS, likeliest, OFFENSE_CALLS } from "../diagrams/odds.js";
import { frame, toTop } from "../frame.js";
import { exerciseView, judge, submitButton } from "./exercise.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Exercise, Handbook} from "../protocol.js" */
/** @import {Attempt, Calls} from "./exercise.js" */

const MARKS = ["⬛", "🟨", "🟩"];

/** @param {Exercise} exercise @param {Calls} calls */
const points = ({ offense, defense }, calls) =>
  Number(calls.offense === offense) + Number(calls.defense === defense);

/** @param {Exercise} exercise @returns {Calls} */
const coachsCalls = ({ odds }) => ({
  offense: likeliest(odds, OFFENSE_CALLS),
  defense: likeliest(odds, DEFENSE_CALLS),
});

/** The clipboard's own interface needs a secure context. */
function copyTheLine() {
  document.querySelector("textarea")?.select();
  toast(document.execCommand("copy") ? "Copied." : "Hold the text to copy it.");
}

/** @param {Handbook} handbook @returns {() => Child} */
export function dailyScreen(handbook) {
  const day = today();
  /** @type {any} */
  const kept = recall("daily", {});
  /** @type {Calls[]} */
  const made = kept.day === day && Array.isArray(kept.made) ? kept.made.map(Object) : [];
  /** @type {Exercise[]} */
  let snaps = [];
  /** @type {Attempt | undefined} */
  let attempt;
  let trouble = "";

  function onward() {
    const exercise = snaps[made.length];
    attempt = exercise && { exercise, calls: {} };
    toTop();
  }

  function load() {
    trouble = "";
    api(`/api/learn/daily/${day}`).then(
      (dealt) => ((snaps = dealt), onward()),
      (error) => ((trouble = reasonOf(error)), redraw()),
    );
  }

  function score() {
    const played = snaps.slice(0, made.length);
    const mine = played.map((snap, at) => points(snap, made[at]));
    const sum = (/** @type {number[]} */ all) => all.reduce((a, b) => a + b, 0);
    return { mine, you: sum(mine), coach: sum(played.map((one) => points(one, coachsCalls(one)))) };
  }

  /** @param {Child} footer @param {string} kind @param {...Child} children */
  const screen = (footer, kind, ...children) => {
    const behind = made.length - Number(Boolean(attempt?.result));
    return frame(
      { title: "Daily challenge", back: "/", steps: [behind, snaps.length], footer, kind },
      children,
    );
  };

  /** @param {Attempt} now */
  function playing(now) {
    const submit = () => {
      now.result = judge("call", now.exercise, now.calls);
      made.push(now.calls);
      const { you, coach } = score();
      remember("daily", { day, made, final: made.length === snaps.length && { you, coach } });
      sound(points(now.exercise, now.calls) ? "right" : "wrong");
    };
    const { you, coach } = score();
    const next = made.length < snaps.length ? "Next snap" : "Finish";
    return screen(
      now.result
        ? button(next, onward, { class: "primary big grow" })
        : submitButton("call", now, submit),
      "lesson drill",
      exerciseView(handbook, "call", now, `You ${you} · Coach ${coach}`),
    );
  }

  function summary() {
    const { mine, you, coach } = score();
    const line = `Sideline ${day}: me ${you}, the coach ${coach} ${mine.map((n) => MARKS[n]).join("")}`;
    return screen(
      button("Copy my result", copyTheLine, { class: "primary big grow" }),
      "finish",
      h(
        "h2",
        { tabindex: -1 },
        you > coach
          ? "You beat the coach!"
          : you < coach
            ? "The coach wins today"
            : "Level with the coach",
      ),
      h(
        ".duel",
        null,
        h("p", null, h("b", null, you), "You"),
        h("p", null, h("b", null, coach), "Coach"),
      ),
      h("textarea", {
        readonly: true,
        rows: 3,
        "aria-label": "Your result, to share",
        value: line,
      }),
      h("p.soft", null, "A point for each right call. Twelve new snaps come tomorrow."),
    );
  }

  load();
  return () => {
    if (attempt) return playing(attempt);
    if (snaps.length) return summary();
    const retry = trouble && button("Try again", load, { class: "primary big grow" });
    return screen(
      retry,
      "finish",
      h("p.soft", { role: "status" }, trouble || "Finding today's snaps…"),
    );
  };
}

// What the learner has done, kept on the device. Whatever is stored is checked as it is read, so
// a damaged part costs only itself.

import { recall, remember } from "../../kit/device.js";

/** @import {Drill} from "../protocol.js" */
/**
 * @typedef {{kind: string, name: string, wait: number, owed: number}} Review
 *   A missed kind. It returns after `wait` other plays, until it has been right `owed` more times.
 * @typedef {{played: number, right: number, reviews: Review[]}} DrillRecord
 */

const SOON = 1;
const LATER = 4;

/** @param {unknown} value */
const count = (value) => (Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : 0);

/** The most right answers in one go, or null for a lesson not yet finished. @param {string} lesson */
export function bestScore(lesson) {
  const score = recall(`learn.lesson.${lesson}`, /** @type {unknown} */ (null));
  return Number.isSafeInteger(score) ? count(score) : null;
}

/** @param {string} lesson @param {number} right */
export function finishLesson(lesson, right) {
  remember(`learn.lesson.${lesson}`, Math.max(right, bestScore(lesson) ?? 0));
}

/** Where an unfinished lesson was left. @param {string} lesson @returns {{step: number, answers: unknown[]}} */
export function placeIn(lesson) {
  /** @type {any} */
  const stored = recall(`learn.place.${lesson}`, {});
  return { step: count(stored.step), answers: Array.isArray(stored.answers) ? stored.answers : [] };
}

/** @param {string} lesson @param {ReturnType<typeof placeIn> | null} place */
export const keepPlace = (lesson, place) => remember(`learn.place.${lesson}`, place);

/** @param {Drill} drill @returns {DrillRecord} */
export function drillRecord(drill) {
  /** @type {any} */
  const stored = recall(`learn.drill.${drill}`, {});
  /** @type {any[]} */
  const reviews = Array.isArray(stored.reviews) ? stored.reviews : [];
  return {
    played: count(stored.played),
    right: Math.min(count(stored.right), count(stored.played)),
    reviews: reviews
      .filter((review) => typeof review?.kind === "string" && typeof review.name === "string")
      .map(({ kind, name, wait, owed }) => ({
        kind,
        name,
        wait: Math.min(count(wait), LATER),
        owed: count(owed) > 1 ? 2 : 1,
      })),
  };
}

/** The missed kind that has waited longest, if its turn has come. @param {Drill} drill */
export const dueKind = (drill) => drillRecord(drill).reviews.find(({ wait }) => wait === 0)?.kind;

/**
 * @param {Drill} drill
 * @param {{kind: string, name: string}} exercise
 * @param {{right: boolean, missed: boolean}} result A sound call that went wrong is neither.
 */
export function recordAnswer(drill, { kind, name }, { right, missed }) {
  const record = drillRecord(drill);
  const owed = missed ? 2 : (record.reviews.find((review) => review.kind === kind)?.owed ?? 0) - 1;
  const others = record.reviews
    .filter((review) => review.kind !== kind)
    .map((review) => ({ ...review, wait: Math.max(0, review.wait - 1) }));
  remember(`learn.drill.${drill}`, {
    played: record.played + 1,
    right: record.right + Number(right),
    reviews: owed > 0 ? [...others, { kind, name, wait: missed ? SOON : LATER, owed }] : others,
  });
}

/** @param {Drill} drill @param {string} kind */
export function dropReview(drill, kind) {
  const record = drillRecord(drill);
  remember(`learn.drill.${drill}`, {
    ...record,
    reviews: record.reviews.filter((review) => review.kind !== kind),
  });
}

/** @param {string[]} lessons */
export function forgetProgress(lessons) {
  for (const name of [
    ...lessons.flatMap((id) => [`lesson.${id}`, `place.${id}`]),
    "drill.rule",
    "drill.call",
  ])
    remember(`learn.${name}`, null);
}

// What Learning Mode fetches. A failed fetch is tried again the next time that it is wanted.

import { api } from "../kit/api.js";

/** @import {Course, Drill, Exercise, Handbook} from "./protocol.js" */

/** @param {string} path */
function once(path) {
  /** @type {Promise<any> | null} */
  let asked = null;
  return () =>
    (asked ??= api(`/api/learn/${path}`).catch((error) => {
      asked = null;
      throw error;
    }));
}

/** @type {() => Promise<Handbook>} */
export const loadHandbook = once("handbook");

/** @type {() => Promise<Course>} */
export const loadCourse = once("course");

/** @param {Drill} drill @param {string} [kind] @returns {Promise<Exercise>} */
export function loadExercise(drill, kind) {
  return api(`/api/learn/drills/${drill}${kind ? `?kind=${encodeURIComponent(kind)}` : ""}`);
}

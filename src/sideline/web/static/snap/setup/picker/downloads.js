// Seasons on their way from nflverse, whoever asked for them.

import { api, reasonOf } from "../../../kit/api.js";
import { h, redraw } from "../../../kit/dom.js";
import { countOf } from "../../../kit/words.js";

/** @typedef {{season: number, state: string, done: number, total: number | null, error: string | null}} Season */

const POLL_EVERY = 500;

/** @param {Season} season */
export const isUnderWay = ({ state }) => ["waiting", "downloading", "reading"].includes(state);

/** @param {Season} status */
export function progress({ season, state, done, total }) {
  const text =
    state === "reading"
      ? `Reading ${season}: ${countOf(done, "game")}`
      : `Downloading ${season}: ${(done / 1e6).toFixed(1)} MB`;
  return h(
    "label.input.arriving",
    { key: season },
    h("span", null, text),
    h("progress", total ? { key: "known", max: total, value: done } : null),
  );
}

export class Downloads {
  /** @type {Map<number, Season>} */
  #latest = new Map();
  /** @type {Map<number, Promise<boolean>>} */
  #watched = new Map();
  #stopped = false;
  /** Why the last download failed. */
  failure = "";

  /** @param {() => Promise<unknown>} onarrive */
  constructor(onarrive) {
    this.onarrive = onarrive;
  }

  /** A listed season as it is now. One that is under way is watched from here on. @param {Season} listed */
  status(listed) {
    if (isUnderWay(listed) && !this.#latest.has(listed.season)) this.get(listed);
    return this.#latest.get(listed.season) ?? listed;
  }

  /** Start a download, or join it, and tell whether it arrived. @param {Season} listed */
  get(listed) {
    const watching = this.#watched.get(listed.season) ?? this.#watch(listed);
    this.#watched.set(listed.season, watching);
    return watching;
  }

  stop() {
    this.#stopped = true;
  }

  /** @param {Season} status */
  async #watch(status) {
    const { season } = status;
    const path = `/api/seasons/${season}`;
    this.#latest.set(
      season,
      isUnderWay(status) ? status : { ...status, state: "waiting", done: 0 },
    );
    this.failure = "";
    try {
      status = await api(path, { body: {} });
      while (isUnderWay(status) && !this.#stopped) {
        this.#latest.set(season, status);
        redraw();
        await new Promise((later) => setTimeout(later, POLL_EVERY));
        status = await api(path);
      }
    } catch (error) {
      status = { ...status, state: "failed", error: reasonOf(error) };
    }
    if (status.state === "ready") await this.onarrive();
    this.#latest.set(season, status);
    this.#watched.delete(season);
    this.failure = status.error ?? "";
    redraw();
    return status.state === "ready";
  }
}

// The server's lists, each asked for when it is first drawn.

import { api, forPlayers, reasonOf } from "../../../kit/api.js";
import { button } from "../../../kit/controls.js";
import { h, redraw } from "../../../kit/dom.js";

/** @import {Child} from "../../../kit/dom.js" */

/** @param {string} reason */
export const trouble = (reason) => h("p.notice.bad", { role: "alert" }, forPlayers(reason));

export class Answers {
  /** @type {Map<string, {answer?: any, error?: string}>} */
  #asked = new Map();

  /** Ask afresh. What was known stays on show meanwhile. @param {string} path */
  async ask(path) {
    /** @type {{answer?: any, error?: string}} */
    const reply = await api(path).then(
      (answer) => ({ answer }),
      (error) => ({ error: reasonOf(error) }),
    );
    this.#asked.set(path, reply);
    redraw();
    return reply.answer;
  }

  /** @param {string[]} paths @param {(...answers: any[]) => Child} show */
  draw(paths, show) {
    for (const path of paths.filter((path) => !this.#asked.has(path))) {
      this.#asked.set(path, {});
      this.ask(path);
    }
    const replies = paths.map((path) => this.#asked.get(path) ?? {});
    const error = replies.find(({ error }) => error)?.error;
    if (error)
      return [
        trouble(error),
        button("Try again", () => paths.forEach((path) => this.#asked.delete(path))),
      ];
    return replies.every(({ answer }) => answer)
      ? show(...replies.map(({ answer }) => answer))
      : h("p.row", { role: "status" }, h("i.spinner"), "Loading…");
  }
}

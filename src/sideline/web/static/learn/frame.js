// What every screen has: a bar with the way back, the page, and its one main button.

import { iconButton } from "../kit/controls.js";
import { draw, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isMuted, setMuted } from "../kit/sound.js";

/** @import {Child} from "../kit/dom.js" */

/**
 * @param {{title: string, back?: string, steps?: [number, number], footer?: Child, kind?: string}} parts
 *   `steps` is how many are behind the learner, and how many there are.
 * @param {...Child} children
 */
export function frame({ title, back = "#", steps, footer, kind }, ...children) {
  return h(
    ".learn",
    { key: title },
    h(
      "header.learn-bar",
      null,
      h(
        "a.button.square.quiet",
        { href: back, "aria-label": back === "#" ? "All lessons" : "Sideline home" },
        icon(back === "#" ? "back" : "home"),
      ),
      h(
        ".grow",
        null,
        h("h1.clip", { tabindex: -1 }, title),
        steps &&
          h(
            ".steps",
            {
              role: "img",
              "aria-label": `Step ${Math.min(steps[0] + 1, steps[1])} of ${steps[1]}`,
            },
            Array.from({ length: steps[1] }, (_, step) =>
              h("i", { class: { done: step < steps[0], now: step === steps[0] } }),
            ),
          ),
      ),
      iconButton(isMuted() ? "muted" : "sound", isMuted() ? "Turn sound on" : "Mute", () =>
        setMuted(!isMuted()),
      ),
    ),
    h("main", { class: kind }, children),
    footer && h("footer.learn-foot", null, footer),
  );
}

/** Start a new page from its heading, for the eye and for a screen reader. */
export function toTop() {
  draw();
  scrollTo(0, 0);
  const heading = document.querySelector("main h2[tabindex]") ?? document.querySelector("h1");
  /** @type {HTMLElement | null} */ (heading)?.focus({ preventScroll: true });
}

/** The box that says how an answer went. It scrolls itself clear of the footer. @param {"right" | "close" | "wrong"} how @param {string} title @param {...Child} children */
export function verdict(how, title, ...children) {
  /** @param {HTMLElement} element */
  const reveal = (element) => {
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  };
  return h(
    ".verdict",
    { class: how, tabindex: -1, oncreate: reveal },
    h("b.display", null, how !== "close" && icon(how === "right" ? "check" : "close"), title),
    children,
  );
}

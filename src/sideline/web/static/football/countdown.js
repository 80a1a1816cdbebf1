import { h } from "../kit/dom.js";
import { countOf } from "../kit/words.js";

/**
 * A play clock that runs by itself between draws.
 * @param {number} endsAt On the clock of `Date.now()`.
 * @param {number} [seconds] Its full length. By default, what was left when it was first drawn.
 */
export function countdown(endsAt, seconds) {
  /** @param {HTMLElement} clock */
  const run = (clock) => {
    const left = () => Math.max(0, (Number(clock.dataset.ends) - Date.now()) / 1000);
    let full = seconds ?? 1;
    const tick = () => {
      if (!clock.isConnected) return;
      full = Math.max(full, left());
      const shown = Math.ceil(left());
      clock.dataset.left = String(shown);
      clock.setAttribute("aria-label", `${countOf(shown, "second")} left`);
      clock.style.setProperty("--left", String(left() / full));
      setTimeout(tick, 200);
    };
    tick();
  };
  return h("span.countdown", { role: "timer", "data-ends": endsAt, oncreate: run });
}

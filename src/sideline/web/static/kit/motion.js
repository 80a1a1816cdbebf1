// Flourishes. They play on a layer of their own that takes no taps, so they never delay input,
// and what they show is always on the page as well.

import { seatColor } from "./colors.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
export const stillness = () => reduced.matches;

/**
 * @param {string} className
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 * @param {string} [color]
 */
function flourish(className, frames, timing, color) {
  const piece = Object.assign(document.createElement("div"), {
    className: `flourish ${className}`,
  });
  piece.setAttribute("aria-hidden", "true");
  if (color) piece.style.setProperty("--tint", color);
  if (stillness() || document.hidden) return piece;
  document.body.append(piece);
  piece.animate(frames, { fill: "both", ...timing }).onfinish = () => piece.remove();
  return piece;
}

/** @param {Element | string | null} place An element, or a selector for one. */
function centre(place) {
  const box = (
    typeof place === "string" ? document.querySelector(place) : place
  )?.getBoundingClientRect();
  return box?.width ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
}

/**
 * Fly a card's back between two places. Nothing happens if either is not on screen.
 * @param {Element | string | null} from
 * @param {Element | string | null} to
 * @param {{color?: string, delay?: number}} [options]
 */
export function flyCard(from, to, { color, delay = 0 } = {}) {
  const [start, end] = [centre(from), centre(to)];
  if (!start || !end) return;
  const frames = [
    { translate: start, scale: 0.6, rotate: "-12deg", opacity: 0 },
    { translate: start, scale: 1.2, opacity: 1, offset: 0.2 },
    { opacity: 1, offset: 0.9 },
    { translate: end, scale: 0.4, rotate: "20deg", opacity: 0 },
  ];
  flourish("flying-card", frames, { duration: 900, delay, easing: "ease-in-out" }, color);
}

/** @param {Element | string | null} [onto] */
export function throwFlag(onto = ".field") {
  const end = centre(onto) ?? "50vw 30vh";
  const frames = [
    { translate: "105vw 60vh", rotate: "0deg", easing: "ease-out" },
    { translate: "75vw 4vh", offset: 0.18, easing: "ease-in" },
    { translate: end, rotate: "-700deg", offset: 0.35 },
    { opacity: 1, offset: 0.9 },
    { translate: end, rotate: "-700deg", opacity: 0 },
  ];
  flourish("thrown-flag", frames, { duration: 2600 });
}

/** Sweep a word across the screen. @param {string} text @param {string} [color] */
export function banner(text, color) {
  const frames = [
    { translate: "-100vw 0", easing: "ease-out" },
    { translate: "0 0", offset: 0.14 },
    { translate: "0 0", offset: 0.86, easing: "ease-in" },
    { translate: "100vw 0" },
  ];
  flourish("banner", frames, { duration: 1800 }, color).dataset.text = text;
}

/** A banner with confetti, for a touchdown or a win. @param {string} text @param {string} [color] */
export function celebrate(text, color) {
  banner(text, color);
  confetti(color);
}

/** @param {string} [color] */
export function confetti(color) {
  for (let piece = 0; piece < 44; piece++) {
    const across = Math.random() * 100;
    const frames = [
      { translate: `${across}vw -5vh`, transform: "none" },
      {
        translate: `${across + Math.random() * 24 - 12}vw 105vh`,
        transform: `rotate3d(1,${piece % 3},1,900deg)`,
      },
    ];
    const timing = {
      duration: 1500 + Math.random() * 1300,
      delay: Math.random() * 500,
      easing: "ease-in",
    };
    flourish("confetti", frames, timing, piece % 2 && color ? color : seatColor(piece));
  }
}

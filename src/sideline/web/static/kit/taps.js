// The guard against slips of the thumb. A control takes no taps for a moment if it is under the
// finger that has just tapped, or has just taken another's place. Keys are never held up.

const CONTROLS = "button, a[href], label.button, summary, [role=button]";
const DOUBLE_TAP = 450;
const LATE_TAP = 700;
/** How far, in pixels, a second tap may land from the first. */
const SLIP = 20;

/** @typedef {Map<Element, {name: string | null, box: DOMRect}>} Layout */

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** The latest tap, and the controls that were beside it. A page is often reached by one. */
let tap = { until: DOUBLE_TAP, x: NaN, y: NaN, beside: /** @type {Layout} */ (new Map()) };

/** The controls that can be reached now. @returns {Layout} */
function layout() {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return new Map(
    [...top.querySelectorAll(CONTROLS)].map((control) => {
      const name =
        control.getAttribute("aria-label") ?? control.getAttribute("title") ?? control.textContent;
      return [control, { name, box: control.getBoundingClientRect() }];
    }),
  );
}

/** @param {Element} control @param {number} milliseconds */
function hold(control, milliseconds) {
  control.setAttribute("data-held", "");
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute("data-held"), milliseconds),
  );
}

/** Always true of a tap on the page before, which may have been anywhere. @param {DOMRect} box @param {number} slip */
const underFinger = ({ left, right, top, bottom }, slip) =>
  !(tap.x < left - slip || tap.x > right + slip || tap.y < top - slip || tap.y > bottom + slip);

/** Whether a third of the smaller is covered. @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && across * down * 3 > Math.min(a.width * a.height, b.width * b.height);
}

function holdUnderFinger() {
  const left = tap.until - performance.now();
  if (left <= 0) return false;
  for (const [control, { name, box }] of layout())
    if (underFinger(box, SLIP) && tap.beside.get(control)?.name !== name) hold(control, left);
  return true;
}

/** Make a change to the page, and hold the controls that it puts in harm's way. @param {() => void} change */
export function guarded(change) {
  const before = layout();
  change();
  // Someone who has just tapped is looking at what the tap did.
  if (holdUnderFinger()) return;
  for (const [control, { name, box }] of layout()) {
    const was = before.get(control);
    const same = was?.name === name;
    const replaces = [...before].some(
      ([other, old]) =>
        overlap(box, old.box) && !(same && (other === control || overlap(was.box, old.box))),
    );
    if (replaces) hold(control, LATE_TAP);
  }
}

/** For what is tapped but is no control, such as a sheet's backdrop. @param {MouseEvent} click */
export const isSecondTap = (click) => seconds.has(click);
/** @type {WeakSet<Event>} */
const seconds = new WeakSet();

addEventListener(
  "click",
  (click) => {
    if (!click.detail) return;
    const { clientX: x, clientY: y } = click;
    // By the time of the touch, since a slow phone may hear of it much later.
    if (click.timeStamp < tap.until && Math.hypot(x - tap.x, y - tap.y) < 2 * SLIP)
      seconds.add(click);
    const control = /** @type {Element} */ (click.target).closest(`${CONTROLS}, dialog`);
    if (!control || (control.matches("dialog") && (control !== click.target || isSecondTap(click))))
      return;
    tap = { until: performance.now() + DOUBLE_TAP, x, y, beside: layout() };
    for (const [other, { box }] of tap.beside) {
      const harmless = underFinger(box, 0)
        ? other.matches("[data-repeats]")
        : underFinger(box, SLIP);
      if (!harmless) tap.beside.delete(other);
    }
    // Sheets slide and pages scroll between draws.
    const mine = tap;
    const watch = () => tap === mine && holdUnderFinger() && requestAnimationFrame(watch);
    watch();
  },
  true,
);

// A key that is held down presses one button, and not each one that gets the focus after it.
addEventListener("keydown", (press) => {
  if (press.repeat && press.key === "Enter" && document.activeElement?.matches(CONTROLS))
    press.preventDefault();
});

import { button, iconButton } from "./controls.js";
import { h, mount, redraw, unmount } from "./dom.js";
import { raiseNotices } from "./notices.js";
import { guarded, isSecondTap } from "./taps.js";

/** @import {Child} from "./dom.js" */

/** The topmost last. @type {{title: string, lasting?: boolean, close: () => void}[]} */
let open = [];
/** @type {Set<() => unknown>} */
const watchers = new Set();

/** Asked of the page, since Escape hides a sheet some time before its "close" event. */
export const sheetIsOpen = () => document.querySelector("dialog.sheet[open]") !== null;

/** Be told after sheets open or close. One that gives way to another leaves no gap. @param {() => unknown} watcher */
export const watchSheets = (watcher) => void watchers.add(watcher);

const tellWatchers = () => setTimeout(() => watchers.forEach((watcher) => watcher()));

// Each depth of sheet has an entry in the history, so that Back closes it. Going back by script
// would race with whatever the page does next, so a closed sheet leaves its entry for the next one,
// and Back passes over any that is spare.
const place = () => ({ depth: history.state?.sheets ?? 0, address: location.href });
let here = place();

addEventListener("popstate", () => {
  const left = here;
  here = place();
  if (here.address !== left.address || here.depth >= left.depth) return;
  if (open.length <= here.depth) return history.back();
  for (const sheet of open.slice(here.depth).reverse()) sheet.close();
});

/**
 * Slide a sheet over the page. Its body is drawn again with the rest, so it stays current.
 * @param {string} title
 * @param {(close: () => void) => Child} body
 * @param {{wide?: boolean, lasting?: boolean, onclose?: () => void}} [options]
 *   A `lasting` sheet stays open when the screen under it changes.
 * @returns {() => void} Closes it.
 */
export function openSheet(title, body, { wide, lasting, onclose } = {}) {
  // On slow Wi-Fi, people tap again while a sheet's code is still on its way.
  open.find((sheet) => sheet.title === title)?.close();
  const dialog = document.createElement("dialog");
  dialog.className = wide ? "sheet wide" : "sheet";
  dialog.setAttribute("aria-label", title);
  const close = () => {
    if (!dialog.isConnected) return;
    open = open.filter((sheet) => sheet.close !== close);
    guarded(() => dialog.close());
    unmount(dialog);
    raiseNotices();
    dialog.remove();
    onclose?.();
    tellWatchers();
    redraw();
  };
  open.push({ title, lasting, close });
  if (place().depth < open.length) history.pushState({ ...history.state, sheets: open.length }, "");
  here = place();
  dialog.addEventListener("close", close);
  dialog.addEventListener("click", (tap) => tap.target === dialog && !isSecondTap(tap) && close());
  document.body.append(dialog);
  mount(dialog, () => [
    h(".sheet-head", null, h("h2", null, title), iconButton("close", "Close", close)),
    h(".sheet-body", { tabindex: 0 }, body(close)),
  ]);
  guarded(() => dialog.showModal());
  raiseNotices();
  tellWatchers();
  return close;
}

/** @param {{sparing?: boolean}} [options] `sparing` leaves the lasting ones open. */
export function closeSheets({ sparing } = {}) {
  for (const sheet of [...open].reverse()) if (!(sparing && sheet.lasting)) sheet.close();
}

/** Ask before something that is hard to take back. @param {string} title @param {string} text @param {string} yes @param {() => unknown} onyes */
export function confirmSheet(title, text, yes, onyes) {
  openSheet(title, (close) => [
    h("p", null, text),
    h(
      ".row.even",
      null,
      button("Not now", close),
      button(yes, () => (close(), onyes()), { class: "danger" }),
    ),
  ]);
}

// Short messages: toasts for the eye, and a live region for screen readers.

import { recall } from "./device.js";

/** @param {string} className @param {string} role */
function region(className, role) {
  const element = Object.assign(document.createElement("div"), { className });
  element.setAttribute("role", role);
  return element;
}

/** For what stays until it is settled. A page mounts its own view here. */
export const alerts = region("alerts", "status");
const toasts = region("toasts", "alert");
const spoken = region("unseen", "log");

/** An open sheet makes the rest of the page inert, so the regions move into the topmost one. */
export function raiseNotices() {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  top.append(alerts, toasts, spoken);
}

raiseNotices();

/** @param {string} text @param {"info" | "error"} [tone] */
export function toast(text, tone = "info") {
  const note = Object.assign(document.createElement("p"), { className: tone, textContent: text });
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), 2500 + 45 * text.length);
}

/** Someone is trying again, so the last refusal has had its say. */
export const clearErrors = () => toasts.querySelector(".error")?.remove();

export const canSpeak = "speechSynthesis" in window;
export const readsAloud = () => canSpeak && recall("aloud", false);

/** For someone who cannot read yet, or cannot see the phone. @param {string} text */
export function say(text) {
  if (!readsAloud()) return;
  // Speech that has fallen behind the game is dropped.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en-US" }));
}

/** Say something to screen readers alone. @param {string} text */
export function announce(text) {
  spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (spoken.childElementCount > 8) spoken.firstElementChild?.remove();
}

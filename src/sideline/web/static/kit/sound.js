// Every sound is synthesized here; there are no audio files.

import { recall, remember } from "./device.js";

/** Each note is [hertz, start, length]. @satisfies {Record<string, number[][]>} */
const TUNES = {
  tap: [[520, 0, 0.05]],
  card: [
    [330, 0, 0.05],
    [494, 0.05, 0.07],
  ],
  turn: [
    [587, 0, 0.1],
    [784, 0.1, 0.16],
  ],
  snap: [
    [140, 0, 0.09],
    [110, 0.14, 0.14],
  ],
  right: [
    [659, 0, 0.1],
    [880, 0.1, 0.1],
    [1175, 0.2, 0.2],
  ],
  wrong: [
    [220, 0, 0.14],
    [165, 0.14, 0.25],
  ],
  whistle: [
    [2350, 0, 0.12],
    [2500, 0.16, 0.35],
  ],
  fanfare: [
    [392, 0, 0.12],
    [523, 0.13, 0.12],
    [659, 0.26, 0.12],
    [784, 0.39, 0.2],
    [659, 0.62, 0.1],
    [784, 0.74, 0.5],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers only let a page start its sound from a tap or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!isMuted() && window.AudioContext) (audio ??= new AudioContext()).resume().catch(() => {});
  });
}

export const isMuted = () => recall("muted", false);

/** @param {boolean} muted */
export const setMuted = (muted) => remember("muted", muted);

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (audio?.state !== "running" || isMuted()) return;
  for (const [frequency, start, length] of TUNES[name]) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}

/** Milliseconds on and off. Right is two quick taps, and wrong is one long one. */
const BUZZES = { right: [60, 70, 60], wrong: [300], turn: [120] };

export const canBuzz = "vibrate" in navigator && navigator.maxTouchPoints > 0;
export const buzzes = () => recall("buzzes", true);

/** @param {boolean} on */
export const setBuzzes = (on) => remember("buzzes", on);

/** For someone whose eyes are on the TV: a sound, and a buzz where there can be one. @param {keyof typeof BUZZES} name */
export function signal(name) {
  sound(name);
  if (canBuzz && buzzes() && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(BUZZES[name]);
}

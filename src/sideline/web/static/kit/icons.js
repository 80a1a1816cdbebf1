import { h } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3M12 19v.1",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  skip: "M5 5l10 7-10 7zM19 5v14",
  sound: "M4 9h3l5-4v14l-5-4H4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M4 9h3l5-4v14l-5-4H4zM16 9l5 6M21 9l-5 6",
  people: "M9 5a3 3 0 1 0 .1 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  tv: "M3 5h18v12H3zM8 21h8",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  whistle: "M9 8a6 6 0 1 0 6 6v-1l7-2V8zM9 14v.1M7 4L6 2M12 4V2",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  star: "M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5L12 17l-5.6 3.5L7.8 14 3 9.6 9.3 9z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  cards: "M9 3h11v15H9zM5 7v14h11",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  clock: "M12 3a9 9 0 1 0 .1 0M12 7v5l3 2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  ball: "M4 20C2 10 10 2 20 4c2 10-6 18-16 16zM9 15l6-6M9 12l3 3M12 9l3 3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}

// One page serves the home screen at /, a phone at /CODE, the board at /board/CODE and a
// league at /league/ID.

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const parts = location.pathname.split("/").filter(Boolean);
const code = parts.at(-1)?.toUpperCase();
const games = {
  "snap-decisions": () => import("./snap/screens.js"),
  "quick-count": () => import("./quick/screens.js"),
};

if (parts[0] === "league" && parts[1])
  (await import("./league/page.js")).openLeague(root, parts[1], games);
else if (code === "RESCUE") (await import("./league/door.js")).openRescue(root);
else if (code) (await import("./room/page.js")).openRoom(root, code, parts.length > 1, games);
else (await import("./home/home.js")).openHome(root);

export {};

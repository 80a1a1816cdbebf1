// A room's page: get a pass, connect, and show the screen for where the room is.

import { noteWhatIsInForce } from "../football/in-force.js";
import { Refusal, api, reasonOf } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { draw, h, loadStyles, mount, redraw } from "../kit/dom.js";
import { lazily, whenLoaded } from "../kit/lazy.js";
import { alerts } from "../kit/notices.js";
import { closeSheets } from "../kit/sheet.js";
import { topBar, urgent } from "./frame.js";
import { decks } from "./index.js";
import { joinScreen } from "./join.js";
import { keepAwake } from "./link/awake.js";
import { dropPass, findPass, keepPass } from "./link/passes.js";
import { LiveRoom } from "./link/room.js";
import { lobby } from "./lobby.js";
import { logo } from "./marks.js";
import { tellOutcomes } from "./requests.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {GameLoaders, GameScreens} from "./game.js" */

/** @param {string} title @param {...Child} rest */
const notice = (title, ...rest) =>
  h("main.gate", { key: "notice" }, logo(), h("h1", null, title), rest);

/** @param {string} reason @param {boolean} retry */
function deadEnd(reason, retry) {
  return notice(
    "Out of bounds",
    h("p", { role: "alert" }, reason),
    retry && button("Try again", () => location.reload(), { class: "primary big" }),
    h("a.button", { href: "/" }, "Home"),
  );
}

/** @param {HTMLElement} root @param {string} code @param {boolean} board @param {GameLoaders} loaders */
export async function openRoom(root, code, board, loaders) {
  document.documentElement.classList.add(board ? "board" : "handheld");
  document.title = `${code} · Sideline`;
  const wide = matchMedia("(min-width: 900px)");
  wide.onchange = () => loadStyles("/static/room/wide.css");
  if (board || wide.matches) await loadStyles("/static/room/wide.css");
  try {
    const kept = findPass(code, board);
    const pass = kept ?? { ...(await api(`/api/rooms/${code}/devices`, { body: {} })), board };
    keepPass(pass);
    show(root, pass, loaders);
  } catch (error) {
    mount(root, () =>
      deadEnd(reasonOf(error), !(error instanceof Refusal && error.status === 404)),
    );
  }
}

/** @param {HTMLElement} root @param {import("./link/passes.js").KeptPass} pass @param {GameLoaders} loaders */
function show(root, pass, loaders) {
  /** @type {Map<string, GameScreens | null>} */
  const games = new Map();
  /** @type {{scene?: string, member?: number, view?: unknown}} */
  let shown = {};
  const room = new LiveRoom(pass, update);
  let known = room.info;
  let askedFirst = false;
  const leaguesCode = whenLoaded(() => import("./league/member.js"));
  const league = () => (room.info.league ? leaguesCode() : null);
  const atGate = () => !room.isBoard && !room.me;

  function update() {
    if (room.closed) {
      if (room.closed.kind !== "malformed") dropPass(pass);
      return closeSheets();
    }
    const { game, phase } = room.info;
    if (known !== room.info) tellOutcomes(room, known);
    known = room.info;
    if (room.me && !room.you.asked_first && !askedFirst) {
      askedFirst = true;
      room.send({ type: "ask_me_first" });
    }
    if (!games.has(game) && !atGate()) {
      games.set(game, null);
      keepPass(Object.assign(pass, { game }));
      lazily(loaders[game](), (screens) => (games.set(game, screens), update()));
    }
    noteWhatIsInForce(room.view);
    const screens = games.get(game);
    const scene = `${game} ${atGate()} ${phase === "lobby"}`;
    if (shown.scene && shown.scene !== scene) closeSheets({ sparing: true });
    if (!screens || atGate()) return redraw();
    draw();
    if (!shown.scene && history.state?.decks) lazily(decks(), (m) => m.resume(room));
    const before =
      shown.scene?.startsWith(game) && shown.member === room.me?.id ? shown.view : null;
    shown = { scene, member: room.me?.id, view: room.view };
    if (before !== room.view) screens.changed?.(room, before);
  }

  function screen() {
    if (room.closed) return deadEnd(room.closed.reason, room.closed.kind !== "no_room");
    if (!room.info.code) return notice("Connecting…", h("p", null, room.connection.trouble));
    if (atGate()) return joinScreen(room);
    const screens = games.get(room.info.game);
    if (!screens) return notice("Warming up…");
    const table = room.isBoard ? screens.board : screens.phone;
    return [
      topBar(room, screens),
      room.info.phase === "lobby"
        ? lobby(room, screens)
        : h("main.table", { key: "table" }, table(room)),
    ];
  }

  mount(root, screen);
  mount(alerts, () => {
    if (!room.info.code || room.closed) return null;
    league()?.checkIn(room);
    return urgent(room) || league()?.knocking();
  });
  keepAwake();
}

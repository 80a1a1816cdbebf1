// The front door: join a room, host one, or play at once.

import { card, chalkArt } from "../football/card.js";
import { field } from "../football/field.js";
import { api } from "../kit/api.js";
import { button, form } from "../kit/controls.js";
import { recall, remember, today } from "../kit/device.js";
import { h, loadStyles, mount } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { lazily } from "../kit/lazy.js";
import { toast } from "../kit/notices.js";
import { openSheet } from "../kit/sheet.js";
import {
  GAMES,
  addressOf,
  botTitle,
  decks,
  ladders,
  leagueKeys,
  logo,
  nameEntry,
  openLadder,
  opening,
  passes,
} from "../room/index.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {GameName} from "../protocol.js" */

await loadStyles("/static/home/home.css");

const [{ goTo, host, playAlone }, { RUNGS, ladder, nextRung }, { keys, playToday }] =
  await Promise.all([opening(), ladders(), leagueKeys()]);

/** @param {string} typed @param {boolean} board */
function enter(typed, board) {
  const code = typed.replace(/\s/g, "");
  if (!/^[a-z\d]{4}$/i.test(code)) return toast("A room code is four letters.", "error");
  return goTo(async () => addressOf({ code: (await api(`/api/rooms/${code}`)).code, board }));
}

/** @param {GameName} game */
function openHosting(game) {
  openSheet(`Host ${GAMES[game].title}`, () => [
    form(
      ({ name }) => (remember("name", name), host({ game, name })),
      { class: "stack" },
      nameEntry(0),
      h("button.button.primary.big", null, "Open the room"),
    ),
    h(
      "small.center",
      null,
      "Is this a TV or a shared screen? Everyone can play from their phones.",
    ),
    button("Use this screen as the board", () => host({ game }), { icon: "tv" }),
  ]);
}

/** @param {boolean} board */
function codeForm(board) {
  return form(
    ({ code }) => enter(code, board),
    { class: "row join-by-code" },
    h("input", {
      name: "code",
      "aria-label": "Room code",
      placeholder: "Room code",
      required: true,
      maxlength: 8,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    }),
    h("button.button.primary", null, board ? "Show" : "Join"),
  );
}

/** @param {GameName} game @param {string} pitch @param {Child} fan */
function poster(game, pitch, fan) {
  const { title } = GAMES[game];
  return h(
    "section.panel.poster",
    { class: game },
    h(".fan", { "aria-hidden": true }, fan),
    h("div", null, h("h2", null, title), h("p.soft", null, pitch)),
    h(
      ".row.even",
      null,
      button("Host a room", () => openHosting(game), {
        class: "primary",
        "aria-label": `Host a room of ${title}`,
      }),
      button(
        [h("span", null, "Play now"), h("small", null, `Against ${botTitle(nextRung(game))}`)],
        () => playAlone(game),
        {
          class: "solo",
          "aria-label": `Play ${title} now`,
        },
      ),
    ),
    h(
      "button.ladder",
      { onclick: () => openLadder(game), "aria-label": `Your ladder in ${title}` },
      ladder(game).rungs.map(({ won }, at) =>
        h(
          "span",
          { class: { won, next: RUNGS[at] === nextRung(game) } },
          won > 0 && icon("trophy"),
          botTitle(RUNGS[at]),
        ),
      ),
      icon("next"),
    ),
  );
}

function dailyChallenge() {
  /** @type {any} */
  const { day, final } = recall("daily", {});
  const text =
    day === today() && final
      ? `You ${final.you}, the coach ${final.coach}`
      : "Twelve snaps against the coach";
  return h(
    "a.button.daily",
    { href: "/learn#daily" },
    icon("star"),
    h("span", null, "Daily challenge", h("small", null, text)),
  );
}

/** @param {string} title @param {string} color @param {string} chalk @param {string} accent */
const sample = (title, color, chalk, accent) =>
  card({ title, color, art: chalkArt(chalk, accent) });

/** @param {string} title @param {string} color @param {number} yards */
const gain = (title, color, yards) => card({ title, color, art: h("b.gain", null, yards) });

function home() {
  const recent = passes().flatMap((pass) =>
    pass.game ? [{ ...pass, title: GAMES[pass.game].title }] : [],
  );
  const ends = {
    left: { code: "SIDE", color: "#c8501e" },
    right: { code: "LINE", color: "#1667a8" },
  };
  return h(
    "main.home",
    null,
    h(
      "header",
      null,
      h("h1", null, logo()),
      h("p", null, "Football card games for the whole couch."),
      field({
        label: "A football field",
        ...ends,
        depth: 26,
        ball: 62,
        scrimmage: 35,
        firstDown: 45,
        trail: { key: 0, from: 35, to: 62, air: true },
      }),
    ),
    keys().map((key) =>
      h(
        "nav.row.leagues",
        { "aria-label": key.name },
        button(h("span", null, "Play today", h("small", null, key.name)), () => playToday(key), {
          class: "primary grow",
        }),
        h("a.button", { href: `/league/${key.league}` }, icon("trophy"), "Standings"),
      ),
    ),
    codeForm(false),
    recent.length > 0 &&
      h(
        "nav.row.wrap.recent",
        { "aria-label": "Recent rooms" },
        recent
          .slice(0, 2)
          .map((pass) =>
            h(
              "a.button",
              { href: addressOf(pass) },
              icon(pass.board ? "tv" : "undo"),
              h("span", null, `Rejoin ${pass.code}`, h("small", null, pass.title)),
            ),
          ),
      ),
    poster("snap-decisions", "Call each play of a real game before the snap.", [
      sample(
        "Run",
        "var(--offense)",
        "M5 28h13M30 28h13M24 37a3 3 0 1 0 .1 0",
        "M24 34V8M17 15l7-7 7 7",
      ),
      sample(
        "Stop",
        "var(--defense)",
        "M24 43V27M19 32l5-5 5 5",
        "M6 20h36M9 6l7 7M16 6l-7 7M32 6l7 7M39 6l-7 7",
      ),
      sample(
        "Pass",
        "var(--offense)",
        "M10 36a3 3 0 1 0 .1 0M38 6a3 3 0 1 0 .1 0",
        "M11 31Q13 12 30 9M24 5l6 4-4 6",
      ),
    ]),
    poster("quick-count", "Draw, discard and race to exactly 100 yards.", [
      gain("Run", "var(--good)", 5),
      gain("Pass", "var(--defense)", 40),
      gain("Pass", "var(--gold)", 20),
    ]),
    h(
      "nav.row.wrap.extras",
      { "aria-label": "More" },
      dailyChallenge(),
      h("a.button", { href: "/learn" }, icon("book"), "Learn football"),
      button("Your decks", () => lazily(decks(), (m) => m.openDecks("snap-decisions")), {
        icon: "cards",
      }),
      button("Show a board", () => openSheet("Show a room's board", () => codeForm(true)), {
        icon: "tv",
      }),
    ),
  );
}

/** @param {HTMLElement} root */
export function openHome(root) {
  mount(root, home);
  if (history.state?.decks) lazily(decks(), (m) => m.resume());
}

// The decks that this device keeps: pick one to play or to edit, or start another.

import { cardBack } from "../football/card.js";
import { button, choices } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { countOf } from "../kit/words.js";
import { openEditor } from "./editor.js";
import { importButton, openPasting, takeIn } from "./files.js";
import { LOOKS } from "./games.js";
import { hosted, inPlay, playWith, whyFixed } from "./in-play.js";
import { keep, keptDecks, titleOf } from "./kept.js";
import { formOf, mistakesIn, verdictOn } from "./reader.js";
import { mistake } from "./tiles.js";
import { amend, openStep } from "./trail.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {GameName} from "../protocol.js" */
/** @import {Table} from "./games.js" */
/** @import {Kept} from "./kept.js" */

const GAMES = /** @type {GameName[]} */ (Object.keys(LOOKS));

/** @param {string} key @param {string} color @param {string} title @param {Child} about @param {...Child} actions */
const box = (key, color, title, about, ...actions) =>
  h(
    "li.deck-box",
    { key },
    h("span.deck-face", { "aria-hidden": true }, cardBack({ color, class: "pile" })),
    h("span.deck-words", null, h("b", null, title), h("small", null, about)),
    h(".row.wrap", null, actions),
  );

const playing = () => h("span.chip.deck-chosen", null, icon("check"), "In play");

/** @param {Table} table @param {Kept | null} deck @param {string} title */
const useButton = (table, deck, title) =>
  button("Use", () => playWith(table, deck), {
    "aria-label": `Use ${title}`,
    class: "primary",
    why: whyFixed(table),
  });

/** @param {Kept} deck @param {Table | undefined} room @param {string} [textInPlay] */
function keptBox(deck, room, textInPlay) {
  const { proof, trouble } = verdictOn(deck);
  const [table, title] = [hosted(deck.game, room), titleOf(deck)];
  const draft = proof && !proof.playable;
  const about = draft
    ? `Draft, with ${countOf(mistakesIn(proof), "mistake")}`
    : proof
      ? countOf(proof.size, "card")
      : trouble
        ? "Not checked"
        : "Checking…";
  return box(
    deck.id,
    draft ? "var(--bad)" : "var(--action)",
    title,
    about,
    button("Edit", () => openEditor(deck.id, room), { "aria-label": `Edit ${title}` }),
    proof?.playable &&
      (proof.text === textInPlay ? playing() : table && useButton(table, deck, title)),
  );
}

/** @param {Table} room @param {string} text Its deck's file. */
export async function keepACopy(room, text) {
  const id = await takeIn(room.info.game, new Blob([text]), `Deck from room ${room.info.code}`);
  if (id) await openEditor(id, room);
}

/** A room's deck that came from elsewhere would be lost on choosing another. @param {Table} room @param {string} text */
function strangerBox(room, text) {
  const proofs = keptDecks(room.info.game).map((deck) => verdictOn(deck).proof);
  if (!proofs.every((proof) => proof && proof.text !== text)) return null;
  const copy = button("Keep a copy", () => keepACopy(room, text));
  return box("room", "var(--good)", "This room's deck", "Not on this device", copy, playing());
}

/** @param {GameName} game @param {Table} [room] Without one, it offers both games. */
export function openDecks(game, room) {
  /** @type {import("./trail.js").Step} */
  const step = { sheet: "shelf", game };
  const asked = room && inPlay(room);
  let refusal = "";
  const edit = (/** @type {string} */ id) => ((refusal = ""), openEditor(id, room));
  let starting = false;
  const startOne = async () => {
    if (starting) return;
    starting = true;
    const { game } = step;
    const form = await formOf(game);
    if (form) await edit(keep(game, "My deck", form.standard));
    starting = false;
  };
  openStep(step, "Your decks", () => {
    const { game } = step;
    const table = hosted(game, room);
    const own = table?.view.options.own_deck;
    const textInPlay = own ? asked?.().deck?.text : undefined;
    const decks = keptDecks(game);
    return [
      !room &&
        choices(
          "Game",
          GAMES.map((name) => [name, LOOKS[name].title]),
          game,
          (game) => ((refusal = ""), amend(step, { game })),
        ),
      h("p.soft", null, LOOKS[game].about, " A new deck starts as the standard one."),
      button("New deck", startOne, { icon: "plus", class: decks.length ? "" : "primary" }),
      (table || decks.length > 0) &&
        h(
          "ul.stack",
          null,
          table && textInPlay && strangerBox(table, textInPlay),
          decks.map((deck) => keptBox(deck, room, textInPlay)),
          table &&
            box(
              "standard",
              "var(--gold)",
              "Standard deck",
              "Sideline's own cards",
              own ? useButton(table, null, "the standard deck") : playing(),
            ),
        ),
      h(
        ".row.even",
        null,
        importButton(game, edit, (reason) => (refusal = reason)),
        button("Paste text", () => openPasting(game, edit)),
      ),
      refusal &&
        mistake(refusal, {
          role: "alert",
          oncreate: (/** @type {Element} */ shown) => shown.scrollIntoView({ block: "nearest" }),
        }),
      h("small", null, "Decks stay in this browser. Export one to keep it safe, or to pass it on."),
    ];
  });
}

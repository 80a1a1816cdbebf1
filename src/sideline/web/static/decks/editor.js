// One deck: every card with its number of copies, and its mistakes beside it.

import { forPlayers } from "../kit/api.js";
import { button, input } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { toast } from "../kit/notices.js";
import { confirmSheet } from "../kit/sheet.js";
import { countOf } from "../kit/words.js";
import { nameOfCard, openCard, openNewCard } from "./card.js";
import { exportDeck } from "./files.js";
import { hosted, playWith, whyFixed } from "./in-play.js";
import {
  LONGEST_NAME,
  change,
  forget,
  isStored,
  keep,
  keptDeck,
  setCard,
  titleOf,
} from "./kept.js";
import { formOf, mistakesIn, verdictOn } from "./reader.js";
import { caption, drawn, mistake, note, stepper, typed } from "./tiles.js";
import { openStep } from "./trail.js";

/** @import {Table} from "./games.js" */
/** @import {Kept, KeptCard} from "./kept.js" */
/** @import {CheckedCard, Form} from "./protocol.js" */
/** @import {Verdict} from "./reader.js" */

const NOT_STORED = "This browser will not store the deck. Export it before you leave this page.";

/** @param {Form} form @param {Kept} deck @param {KeptCard} card @param {CheckedCard} [checked] */
function cardRow(form, deck, { id, row }, checked) {
  const name = nameOfCard(deck.game, row, checked);
  const copies = form.fields.find(({ key }) => key === "copies");
  return h(
    "li.deck-row",
    { key: id, class: { wrong: checked?.mistakes.length, unused: row.copies === "0" } },
    h(
      "button",
      { type: "button", "aria-label": `Edit ${name}`, onclick: () => openCard(deck.id, id) },
      drawn(deck.game, checked?.card),
      caption([name, icon("pencil")], checked?.card),
    ),
    copies &&
      stepper(copies, `Copies of ${name}`, row.copies ?? "", (copies) =>
        setCard(deck.id, id, { ...row, copies }),
      ),
    checked?.mistakes.map(({ reason }) => mistake(reason)),
    checked?.note && note(checked.note),
  );
}

/** Cards that have only a kind and a length are easiest to find by those. @param {Form} form @param {Kept} deck */
function inOrder({ fields }, { cards }) {
  const kinds = fields.find(({ key }) => key === "kind")?.options.map(({ value }) => value);
  if (!kinds) return cards;
  return [...cards].sort(
    ({ row: a }, { row: b }) =>
      kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || Number(a.yards) - Number(b.yards),
  );
}

function showFirstMistake() {
  const first = document.querySelector(".deck-editor .deck-mistake");
  first?.scrollIntoView({ block: "center" });
  first?.closest("li")?.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {Kept} deck @param {Verdict} verdict @param {Table | undefined} room @param {() => void} close */
function footer(deck, { proof, trouble }, room, close) {
  const table = hosted(deck.game, room);
  const wrong = proof ? mistakesIn(proof) : 0;
  const state = trouble ? "Not checked" : wrong ? "Kept as a draft" : "Kept, and ready";
  return h(
    ".deck-foot",
    null,
    h(
      "p",
      { role: "status" },
      h("b", null, proof ? countOf(proof.size, "card") : "…"),
      (proof || trouble) && h("small", null, isStored() ? state : "Not stored"),
    ),
    wrong > 0
      ? button(countOf(wrong, "mistake"), showFirstMistake, { icon: "flag", class: "danger" })
      : table
        ? button("Use this deck", () => playWith(table, deck), {
            class: "primary",
            why: whyFixed(table),
          })
        : button("Done", close, { class: "primary" }),
  );
}

/** @param {Kept} deck @param {Table | undefined} room @param {() => void} close */
function tools(deck, room, close) {
  const { id, game, cards } = deck;
  const title = titleOf(deck);
  const copy = async () => {
    const rows = cards.map(({ row }) => row);
    await openEditor(keep(game, title, rows), room);
    toast("This is the copy.");
  };
  const clear = () =>
    confirmSheet("Start from nothing?", `Every card goes from ${title}.`, "Remove all cards", () =>
      change(id, () => ({ cards: [] })),
    );
  const remove = () =>
    confirmSheet(
      "Delete this deck?",
      `${title} goes from this device for good. A room that has it keeps playing with it.`,
      "Delete the deck",
      () => (close(), forget(id)),
    );
  return h(
    ".deck-tools",
    null,
    button("Export", () => exportDeck(deck), { icon: "download" }),
    button("Make a copy", copy, { icon: "cards" }),
    button("Empty it", clear, { icon: "undo", why: !cards.length && "It has no cards." }),
    button("Delete", remove, { icon: "close" }),
  );
}

/** @param {string} id @param {Table} [room] */
export async function openEditor(id, room) {
  const game = keptDeck(id)?.game;
  const form = game && (await formOf(game));
  if (!form) return;
  /** @param {() => void} close */
  const body = (close) => {
    const deck = keptDeck(id);
    if (!deck) return h("p", null, "This deck has been deleted.");
    const verdict = verdictOn(deck);
    const { proof, trouble, cards } = verdict;
    const add = (/** @type {string} */ label) =>
      button(label, () => openNewCard(id), { icon: "plus" });
    return [
      h(
        ".stack.deck-editor",
        null,
        h(
          ".deck-name",
          null,
          input("Deck's name", {
            value: deck.name,
            maxlength: LONGEST_NAME,
            oninput: typed((name) => change(id, () => ({ name }))),
          }),
          add("Add a card"),
        ),
        !isStored() && mistake(NOT_STORED, { role: "alert" }),
        trouble && mistake(trouble, { role: "alert" }),
        h(
          "ul.deck-rows",
          { class: game },
          inOrder(form, deck).map((card) => cardRow(form, deck, card, cards.get(card.id))),
        ),
        proof?.mistakes.map((reason) => mistake(forPlayers(reason))),
        proof?.notes.map(note),
        deck.cards.length > 3 && add("Add another card"),
        tools(deck, room, close),
      ),
      footer(deck, verdict, room, close),
    ];
  };
  openStep({ sheet: "editor", game, deck: id }, "Edit deck", body, { wide: true });
}

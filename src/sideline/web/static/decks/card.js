// One card, drawn as it is typed in. The server's form says which questions a card has.

import { button, choices } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { confirmSheet } from "../kit/sheet.js";
import { LOOKS } from "./games.js";
import { addCard, keptDeck, removeCard, setCard } from "./kept.js";
import { formOf, verdictOn } from "./reader.js";
import { caption, drawn, mistake, note, stepper, typed } from "./tiles.js";
import { openStep } from "./trail.js";

/** @import {GameName} from "../protocol.js" */
/** @import {Row} from "./kept.js" */
/** @import {CheckedCard, Field, Form, Mistake} from "./protocol.js" */

/** @param {GameName} game @param {Row} row @param {CheckedCard} [checked] */
export const nameOfCard = (game, row, checked) =>
  (checked?.card ? LOOKS[game].name(checked.card) : (row.name ?? row.kind)?.trim().slice(0, 40)) ||
  "Unnamed card";

/** @param {Form} form @param {Row} row */
const fieldsFor = ({ fields, sorted_by }, row) =>
  fields.filter(({ only }) => !only.length || only.includes(row[sorted_by]));

/** A row with just the answers that its sort of card takes. @param {Form} form @param {Row} row @returns {Row} */
function fitted(form, row) {
  const answers = fieldsFor(form, row).map(({ key, type, start, options }) => {
    const free = type === "number" ? /\d/.test(row[key]) : type !== "choice" && key in row;
    const fits = free || options.some(({ value }) => value === row[key]);
    return [key, fits ? row[key] : start];
  });
  return Object.fromEntries(answers);
}

/** @param {Field} field @param {string} value @param {(value: string) => unknown} onchange @param {Mistake[]} mistakes */
function question(field, value, onchange, mistakes) {
  const { key, label, type, options, hint } = field;
  const said = `deck-${key}-mistakes`;
  const props = {
    "aria-label": label,
    "aria-invalid": mistakes.length > 0,
    "aria-describedby": said,
  };
  const text = { ...props, value, oninput: typed(onchange), autocomplete: "off" };
  const controls = {
    line: () => h("input", { ...text, autocapitalize: "words" }),
    sentence: () => h("textarea", { ...text, rows: 3 }),
    number: () =>
      h(
        ".row.wrap",
        null,
        stepper(field, label, value, onchange, props),
        options.map((word) =>
          button(word.title, () => onchange(word.value === value ? field.start : word.value), {
            "aria-pressed": word.value === value,
          }),
        ),
      ),
    choice: () =>
      choices(
        label,
        options.map(({ value, title }) => [value, title]),
        value,
        onchange,
      ),
  };
  const help = options.find((option) => option.value === value)?.hint || hint;
  return h(
    ".input.deck-question",
    { key, class: { [type]: true, many: options.length > 4, four: options.length === 4 } },
    h("span", null, label),
    controls[type](),
    help && h("small", null, help),
    h(
      "div",
      { id: said, "aria-live": "polite" },
      mistakes.map(({ reason }) => mistake(reason)),
    ),
  );
}

/** @param {string} deckId @param {string} id @param {Row} [blank] What a new card starts as. */
export async function openCard(deckId, id, blank) {
  const game = keptDeck(deckId)?.game;
  const form = game && (await formOf(game));
  if (!form) return;
  const find = () => keptDeck(deckId)?.cards.find((card) => card.id === id)?.row;
  const untouched = () => blank && JSON.stringify(find()) === JSON.stringify(blank);
  /** @param {() => void} close */
  const body = (close) => {
    const [deck, row] = [keptDeck(deckId), find()];
    if (!deck || !row) return h("p", null, "This card has been removed.");
    const { cards, trouble } = verdictOn(deck);
    const checked = cards.get(id);
    const name = nameOfCard(game, row, checked);
    const fields = fieldsFor(form, row);
    const mistakes = (!untouched() && checked?.mistakes) || [];
    /** @param {string} key */
    const answer = (key) => (/** @type {string} */ value) => {
      const next = { ...row, [key]: value };
      setCard(deckId, id, key === form.sorted_by ? fitted(form, next) : next);
    };
    /** A file may give a card something that the form never asks. @param {Mistake} stray */
    const unasked = ({ key, reason }) => {
      const { [key]: _, ...rest } = row;
      return [mistake(reason), button("Take that off", () => setCard(deckId, id, rest))];
    };
    const remove = () =>
      confirmSheet("Remove this card?", `${name} goes from the deck.`, "Remove the card", () => {
        close();
        removeCard(deckId, id);
      });
    return [
      h(".deck-preview", null, drawn(game, checked?.card), caption(name, checked?.card)),
      trouble && mistake(trouble, { role: "alert" }),
      mistakes.filter(({ key }) => !fields.some((field) => field.key === key)).map(unasked),
      fields.map((field) =>
        question(
          field,
          row[field.key] ?? "",
          answer(field.key),
          mistakes.filter(({ key }) => key === field.key),
        ),
      ),
      checked?.note && note(checked.note),
      h(
        ".row.even",
        null,
        button("Remove", untouched() ? close : remove),
        blank && button("Next card", () => openNewCard(deckId, row[form.sorted_by])),
        button("Done", close, { class: "primary" }),
      ),
    ];
  };
  // A card that was added and never filled in is not worth a mistake.
  const onclose = () => untouched() && removeCard(deckId, id);
  const title = blank ? "New card" : "Edit card";
  openStep({ sheet: "card", game, deck: deckId, card: id }, title, body, { onclose });
}

/** @param {string} deckId @param {string} [sort] A sorted box has its like cards together. */
export async function openNewCard(deckId, sort) {
  const game = keptDeck(deckId)?.game;
  const form = game && (await formOf(game));
  if (!form) return;
  const { fields, sorted_by } = form;
  const blank = fitted(form, {
    [sorted_by]: sort ?? fields.find(({ key }) => key === sorted_by)?.start ?? "",
  });
  await openCard(deckId, addCard(deckId, blank), blank);
}

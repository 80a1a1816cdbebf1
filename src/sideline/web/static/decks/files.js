// Decks in and out as TOML. A file goes to the server as it is, to be decoded and read there.

import { api, reasonOf } from "../kit/api.js";
import { form } from "../kit/controls.js";
import { recall, remember } from "../kit/device.js";
import { h } from "../kit/dom.js";
import { save } from "../kit/download.js";
import { toast } from "../kit/notices.js";
import { keep, titleOf } from "./kept.js";
import { check, complain, formOf } from "./reader.js";
import { mistake, typed } from "./tiles.js";
import { openStep } from "./trail.js";

/** @import {GameName} from "../protocol.js" */
/** @import {Kept} from "./kept.js" */

let reading = false;

/**
 * Keep a file's deck, even one with mistakes.
 * @param {GameName} game @param {Blob} file @param {string} name
 * @param {(error: unknown) => void} [onrefusal]
 * @returns {Promise<string | undefined>} Its id.
 */
export async function takeIn(game, file, name, onrefusal = complain) {
  if (reading) return;
  reading = true;
  try {
    const limit = (await formOf(game))?.most_bytes;
    if (!limit) return;
    // One byte too many gets the same refusal as a whole film picked by mistake.
    const { rows } = await api(`/api/decks/${game}/import`, { body: file.slice(0, limit + 1) });
    return keep(game, name, rows);
  } catch (error) {
    onrefusal(error);
  } finally {
    reading = false;
  }
}

/** @param {GameName} game @param {(id: string) => unknown} onkept @param {(reason: string) => void} onrefusal */
export function importButton(game, onkept, onrefusal) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    const name = file.name.replace(/(\.(toml|txt))+$/i, "");
    const id = await takeIn(game, file, name, (error) =>
      onrefusal(`${file.name}: ${reasonOf(error)}`),
    );
    target.value = "";
    if (id) await onkept(id);
  };
  return h("label.button.deck-file", null, "Import a file", h("input", { type: "file", onchange }));
}

/** @param {GameName} game @param {(id: string) => unknown} onkept */
export function openPasting(game, onkept) {
  const draft = `pasted.${game}`;
  let refusal = "";
  openStep({ sheet: "paste", game }, "Paste a deck", (close) =>
    form(
      async ({ text }) => {
        const refuse = (/** @type {unknown} */ error) => (refusal = reasonOf(error));
        const id = await takeIn(game, new Blob([text]), "Pasted deck", refuse);
        if (!id) return;
        remember(draft, "");
        close();
        await onkept(id);
      },
      { class: "stack" },
      h(
        "label.input",
        null,
        h("span", null, "The text of a deck file"),
        h("textarea.deck-toml", {
          name: "text",
          value: recall(draft, ""),
          oninput: typed((text) => remember(draft, text)),
          required: true,
          rows: 9,
          spellcheck: "false",
          autocapitalize: "off",
        }),
      ),
      refusal && mistake(refusal, { role: "alert" }),
      h("button.button.primary", null, "Read it"),
    ),
  );
}

/** @param {Kept} deck */
export async function exportDeck(deck) {
  const proof = await check(deck).catch(complain);
  if (!proof) return;
  if (!proof.text) return toast("A file needs cards with no mistakes. Fix them first.", "error");
  save(new Blob([proof.text], { type: "application/toml" }), `${titleOf(deck)}.toml`);
}

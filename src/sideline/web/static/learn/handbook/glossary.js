// Football's words: finding them in a sentence, explaining one, and searching them all.

import { inForce } from "../../football/in-force.js";
import { button, input } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { openSheet } from "../../kit/sheet.js";
import { film } from "../diagrams/film.js";

/** @import {Child} from "../../kit/dom.js" */
/** @import {Handbook, Term} from "../protocol.js" */

/** @type {WeakMap<Handbook, {words: Map<string, Term>, pattern: RegExp}>} */
const indexes = new WeakMap();

/** @param {Handbook} handbook */
function indexOf(handbook) {
  let index = indexes.get(handbook);
  if (!index) {
    const words = new Map(
      handbook.terms.flatMap((term) =>
        [term.term, ...(term.also ?? [])].map((word) => [word.toLowerCase(), term]),
      ),
    );
    const longestFirst = [...words.keys()].sort((a, b) => b.length - a.length);
    const any = longestFirst.join("|").replaceAll("& 10", "& \\d+");
    index = { words, pattern: new RegExp(`(?:\\b|(?=&))(?:${any})\\b`, "gi") };
    indexes.set(handbook, index);
  }
  return index;
}

/** "2nd and 7" is listed as "2nd & 10". @param {string} words */
const asListed = (words) =>
  words
    .trim()
    .toLowerCase()
    .replace(/(&|and) \d+/, "& 10");

/** @param {Handbook} handbook @param {string} word */
export const findTerm = (handbook, word) => indexOf(handbook).words.get(asListed(word));

/**
 * Cut a text into runs of words, marking the first use of each term.
 * @param {Handbook} handbook @param {string} text
 * @param {string[]} [taught] Everyday terms to mark as well.
 * @returns {{words: string, term?: Term}[]}
 */
export function splitTerms(handbook, text, taught = []) {
  const runs = [];
  const used = new Set();
  let done = 0;
  for (const { 0: words, index = 0 } of text.matchAll(indexOf(handbook).pattern)) {
    const term = findTerm(handbook, words);
    const surname = /\b[A-Z]\. ?$/.test(text.slice(0, index)) && /^[A-Z][a-z]/.test(words);
    if (!term || used.has(term) || surname) continue;
    const ruling = /^[A-Z]+$/.test(words);
    if (term.everyday && !ruling && !taught.includes(term.term)) continue;
    used.add(term);
    runs.push({ words: text.slice(done, index) }, { words, term });
    done = index + words.length;
  }
  return [...runs, { words: text.slice(done) }];
}

/** A text whose football terms are buttons. @param {Handbook} handbook @param {string} text @param {string[]} [taught] @returns {Child[]} */
export function explained(handbook, text, taught) {
  const runs = splitTerms(handbook, text, taught);
  // A line may break after any button, so the punctuation that follows a term is tied to it.
  const marks = runs.map(
    ({ words }, place) => (runs[place - 1]?.term && /^[.,:;!?)]+/.exec(words)?.[0]) || "",
  );
  return runs.map(({ words, term }, place) => {
    if (!term) return words.slice(marks[place].length);
    const props = {
      type: "button",
      "aria-haspopup": "dialog",
      onclick: () => showTerm(handbook, term),
    };
    return h("span.unbroken", null, h("button.term", props, words), marks[place + 1]);
  });
}

/** @param {string} words */
const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** As it stands at this table. @param {Term} term */
const meaningOf = ({ meaning, under }) =>
  Object.entries(under ?? {}).find(([rule]) => inForce.rules?.[rule])?.[1] ?? meaning;

/** @param {Handbook} handbook @param {Term} entry */
export function showTerm(handbook, entry) {
  const { term, play } = entry;
  openSheet(capital(term), (close) => [
    h("p.meaning", null, meaningOf(entry)),
    play && film(handbook, play, `An example: ${handbook.plays[play].name}`),
    button("All football words", () => (close(), showGlossary(handbook)), { icon: "book" }),
  ]);
}

/** @param {Handbook} handbook */
export function showGlossary(handbook) {
  openSheet("Football words", glossary(handbook));
}

/** A view of every term, which keeps its own search. @param {Handbook} handbook @returns {() => Child} */
export function glossary(handbook) {
  let sought = "";
  /** @param {string} text */
  const has = (text) => text.toLowerCase().replaceAll("-", " ").includes(sought);
  /** @param {Event & {target: HTMLInputElement}} event */
  const search = (event) =>
    (sought = asListed(event.target.value).replaceAll("-", " ").replaceAll("’", "'"));
  return () => {
    const named = handbook.terms.filter(({ term, also = [] }) => [term, ...also].some(has));
    const exact = handbook.terms.filter(({ term, also = [], letters = [] }) =>
      [term, ...also, ...letters].some((word) => has(word) && word.length === sought.length),
    );
    const mentioned = handbook.terms.filter(({ meaning }) => has(meaning));
    const found = [...new Set([...exact, ...named, ...mentioned])];
    return [
      input("Look up a word", { type: "search", oninput: search }),
      h(
        "p.soft",
        { role: "status" },
        found.length
          ? `${found.length} of ${handbook.terms.length} words`
          : "No word matches that.",
      ),
      h(
        "dl.terms",
        null,
        found.map((term) =>
          h(
            "div",
            { key: term.term },
            h("dt", null, capital(term.term)),
            h(
              "dd",
              null,
              meaningOf(term),
              term.play &&
                button("Watch", () => showTerm(handbook, term), {
                  icon: "play",
                  "aria-label": `Watch: ${term.term}`,
                }),
            ),
          ),
        ),
      ),
    ];
  };
}

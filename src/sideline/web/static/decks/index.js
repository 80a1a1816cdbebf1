// Looking through a deck, and making one's own. All that the other folders may use of it.

import { loadStyles } from "../kit/dom.js";
import { openCard } from "./card.js";
import { openEditor } from "./editor.js";
import { openPasting } from "./files.js";
import { openDecks } from "./shelf.js";
import { trailBeforeReload } from "./trail.js";
import { openDeckInPlay } from "./viewer.js";

await loadStyles("/static/decks/decks.css");

export { openDeckInPlay, openDecks };

/** Open the sheets that a reload closed. @param {import("./games.js").Table} [room] */
export async function resume(room) {
  for (const { sheet, game, deck = "", card = "" } of trailBeforeReload()) {
    if (sheet === "viewer" && room) openDeckInPlay(room);
    if (sheet === "shelf") openDecks(game, room);
    if (sheet === "paste") openPasting(game, (id) => openEditor(id, room));
    if (sheet === "editor") await openEditor(deck, room);
    if (sheet === "card") await openCard(deck, card);
  }
}

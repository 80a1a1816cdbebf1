// The deck among a game's settings. The rest of this folder is fetched only when it is tapped.

import { button } from "../kit/controls.js";
import { lazily } from "../kit/lazy.js";

/** The host picks a deck, and the others look through it. @param {import("./games.js").Table} room */
export function deckSetting(room) {
  const { own_deck, deck_size } = room.view.options;
  const open = () =>
    lazily(import("./index.js"), (m) =>
      room.you.host ? m.openDecks(room.info.game, room) : m.openDeckInPlay(room),
    );
  const label = `${own_deck ? "Your own" : "Standard"} deck: ${deck_size} cards`;
  return button(label, open, { icon: "cards" });
}

// The deck in play, for anyone in the room: which cards there are, and never where they are.

import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { countOf } from "../kit/words.js";
import { LOOKS } from "./games.js";
import { inPlay } from "./in-play.js";
import { keepACopy, openDecks } from "./shelf.js";
import { caption, drawn, waiting } from "./tiles.js";
import { openStep } from "./trail.js";

/** @import {Table} from "./games.js" */

/** Nobody can scroll a TV, so it turns pages. Cards with long texts take more of one. */
const ON_A_TV = { cards: 16, wordy: 6, letters: 95 };

/** @param {Table} room */
export function openDeckInPlay(room) {
  const { game } = room.info;
  const asked = inPlay(room);
  let page = 0;
  const body = () => {
    const { deck, trouble, retry } = asked();
    if (trouble) return [h("p", { role: "alert" }, trouble), button("Try again", retry)];
    if (!deck) return waiting();
    const { stacks, replaced, text } = deck;
    const wordy = stacks.some(
      ({ card }) => card.text?.length + 2 * card.name?.length > ON_A_TV.letters,
    );
    const most = room.isBoard ? ON_A_TV[wordy ? "wordy" : "cards"] : stacks.length;
    const pages = Math.ceil(stacks.length / most);
    page = (page + pages) % pages;
    const size = stacks.reduce((sum, { copies }) => sum + copies, 0);
    const whose = replaced
      ? "This game's"
      : room.view.options.own_deck
        ? "A home-made"
        : "The standard";
    return [
      h(
        ".row.wrap.deck-top",
        null,
        h("p.grow", null, h("b", null, `${whose} deck: ${countOf(size, "card")}`)),
        pages > 1 && [
          iconButton("back", "Earlier cards", () => page--, { "data-repeats": true }),
          h("b", null, `${page + 1} of ${pages}`),
          iconButton("next", "More cards", () => page++, { "data-repeats": true }),
        ],
        room.you.host
          ? button("Change the deck", () => openDecks(game, room), { icon: "cards" })
          : !room.isBoard &&
              !replaced &&
              button("Keep a copy", () => keepACopy(room, text), { icon: "plus" }),
      ),
      replaced && h("p.notice", null, "The host has chosen another deck for the next game."),
      h(
        "ul.deck-spread",
        { class: { [game]: true, wordy } },
        stacks
          .slice(page * most, (page + 1) * most)
          .map(({ card, copies }) =>
            h(
              "li",
              null,
              drawn(game, card),
              caption(LOOKS[game].name(card), card),
              h("b.deck-copies", null, "×", copies),
            ),
          ),
      ),
    ];
  };
  openStep({ sheet: "viewer", game }, "Deck in play", body, { wide: true, lasting: false });
}

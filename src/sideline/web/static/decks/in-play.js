// A room's deck: asking what it is, and choosing another.

import { reasonOf } from "../kit/api.js";
import { redraw } from "../kit/dom.js";
import { toast } from "../kit/notices.js";
import { closeSheets } from "../kit/sheet.js";
import { LOOKS } from "./games.js";
import { titleOf } from "./kept.js";
import { check, complain } from "./reader.js";

/** @import {GameName} from "../protocol.js" */
/** @import {Table} from "./games.js" */
/** @import {Kept} from "./kept.js" */
/** @import {DeckInPlay} from "./protocol.js" */

/** For a view: the room's deck, asked for again when there is a sign of change. @param {Table} room */
export function inPlay(room) {
  /** @type {{deck?: DeckInPlay, trouble?: string}} */
  let known = {};
  let asked = "";
  const retry = () => ((asked = ""), (known = {}));
  return () => {
    const { options, number } = room.view;
    const signs = JSON.stringify([room.info.phase, room.info.seats.length, number, options]);
    if (asked !== signs) {
      asked = signs;
      room
        .ask("cards")
        .then(
          (deck) => ({ deck }),
          (error) => ({ trouble: reasonOf(error) }),
        )
        .then((answer) => asked === signs && ((known = answer), redraw()));
    }
    return { ...known, retry };
  };
}

/** The room, if this device may choose its deck of this game. @param {GameName} game @param {Table} [room] */
export const hosted = (game, room) => (room?.you.host && room.info.game === game ? room : null);

/** Why the room's deck cannot change now. @param {Table} room */
export const whyFixed = ({ info }) =>
  LOOKS[info.game].fixedInPlay &&
  info.phase === "playing" &&
  "The deck can change once this game is over.";

/** @param {Table} room @param {Kept | null} deck `null` is the standard one. */
export async function playWith(room, deck) {
  const proof = deck && (await check(deck).catch(complain));
  if (proof === undefined) return;
  if (proof && !proof.playable) return toast("Fix this deck's mistakes first.", "error");
  if (!(await room.configure({ deck: proof?.text ?? null }))) return;
  closeSheets();
  const when = room.info.phase === "lobby" ? "" : " from the next game";
  toast(`${deck ? titleOf(deck) : "The standard deck"} is in play${when}.`);
}

// Reading the TVs of a hands-free game.

/** @import {Watched} from "../protocol.js" */

/** @param {Watched} watched */
export const myTv = ({ tvs, mine }) => tvs.find(({ id }) => id === mine);

/** @param {Watched} watched @param {Watched["tvs"][number]} tv */
export function delayOf({ recording, tvs }, { delay, is_set }) {
  if (delay == null) return is_set ? "Stopped" : "Not set";
  if (!recording) return `${delay} s behind`;
  return delay ? `${delay} s behind` : tvs.length > 1 ? "In front" : "In step";
}

// The coach's hint, and how a move that can be made is marked.

import { reasonOf } from "../../kit/api.js";
import { toast } from "../../kit/notices.js";
import { same } from "../sitting.js";

/** @import {Action, Hint} from "../protocol.js" */
/** @import {Sitting} from "../sitting.js" */

/** @type {{step: number, seat?: number, hint?: Hint} | null} */
let asked = null;

/** What was asked at this very moment of the game. It has no `hint` yet while the coach thinks. @param {Sitting} sitting */
export const hintAsked = ({ pace, hand }) =>
  asked?.step === pace.step && asked.seat === hand?.seat ? asked : null;

/** @param {Sitting} sitting */
export async function askForHint(sitting) {
  if (hintAsked(sitting)) return;
  /** @type {NonNullable<typeof asked>} */
  const mine = (asked = { step: sitting.pace.step, seat: sitting.hand?.seat });
  try {
    mine.hint = await sitting.room.ask("hint");
  } catch (error) {
    if (asked === mine) asked = null;
    toast(reasonOf(error), "error");
  }
}

/** Props for the control that makes a move. @param {Sitting} sitting @param {Action} action */
export const offer = (sitting, action) => ({
  "data-move": sitting.may(action) && action.type,
  "data-chosen": same(sitting.chosen, action),
  "data-hinted": same(hintAsked(sitting)?.hint?.action, action),
});

/** @import {HouseRules} from "../protocol.js" */

/** @type {[keyof HouseRules, string][]} */
export const HOUSE_RULES = [
  ["kickoffs", "Kickoffs"],
  ["extra_points", "Extra points"],
  ["pick_it_up", "Pick it up"],
  ["must_play", "Must play"],
  ["no_put_back", "No put-back"],
  ["score_ends_turn", "A score ends the turn"],
  ["immediate_penalty_only", "Immediate penalty only"],
];

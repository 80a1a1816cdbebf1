/** @import {HouseRules} from "../protocol.js" */

/** @type {[Exclude<keyof HouseRules, "pile_size" | "length" | "beginners">, string, string][]} */
export const HOUSE_RULES = [
  ["hidden_predictions", "Hidden calls", "Calls stay face down until the play is ruled."],
  ["sack_is_pass", "A sack is a pass", "A botched snap is too."],
  ["any_fumble_stops", "Any fumble stops", "Even one that the offense keeps."],
  ["field_goals_count", "Field goals count", "Good is allow, and missed is stop."],
  ["standing_calls", "Standing calls", "Your calls stay until you change them."],
  ["last_call", "Last call", "The count waits 15 seconds for last cards."],
  ["party", "Party mode", "Up to 50 sides, with bigger piles to match."],
];

/** @type {[HouseRules["length"], string][]} */
export const LENGTHS = [
  ["piles", "About 15 snaps"],
  ["quarter", "A quarter"],
  ["half", "A half"],
  ["game", "Whole game"],
];

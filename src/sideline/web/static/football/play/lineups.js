// Where the 22 players stand. It is given the situation alone, so it cannot give a play away.
//
// A spot is [yards from the offense's own goal line, yards to the offense's right]. Every line-up
// fills the same 22 roles: QB is whoever takes the snap, RB kicks from the ground, and FS returns.

/** @import {Situation} from "./protocol.js" */
/** @typedef {[number, number]} Spot */
/** @typedef {"offense" | "defense"} Side */

export const SIDELINE = 26.7;
export const OFFENSE = ["LT", "LG", "C", "RG", "RT", "TE", "X", "SL", "Z", "QB", "RB"];
export const DEFENSE = ["RE", "NT", "DT", "LE", "WLB", "MLB", "NB", "RCB", "LCB", "SS", "FS"];
export const LINEMEN = [...OFFENSE.slice(0, 5), ...DEFENSE.slice(0, 4)];

const USUAL_SPOT = { scrimmage: 65, kickoff: 65, try: 2 };

// As [past the ball, to its right]. The figures are larger than life, so the gaps are too.
const LINE = { LT: [-1.2, -5], LG: [-1.2, -2.5], C: [-1, 0], RG: [-1.2, 2.5], RT: [-1.2, 5] };
const SPREAD = { ...LINE, TE: [-1.2, 7.6], X: [-1.2, -19], SL: [-2.6, -12.5], Z: [-2.6, 18] };
const FRONT = { RE: [1.3, -6], NT: [1.3, -1.8], DT: [1.3, 2.4], LE: [1.3, 6.8] };
const NICKEL = {
  ...{ ...FRONT, WLB: [5, -4], MLB: [5, 3.6], NB: [4.4, -12] },
  ...{ RCB: [5, -19], LCB: [5, 18], SS: [10, 9], FS: [13, -6] },
};
const WINGS = { ...LINE, TE: [-2.6, 7.4], SL: [-2.6, -7.4] };
const RUSH = { ...FRONT, WLB: [1.4, -9], MLB: [4.4, 0], NB: [1.4, 9.6] };

/** @type {Record<string, Record<string, number[]>>} */
const FORMATIONS = {
  under_center: { ...SPREAD, ...NICKEL, QB: [-2.4, 0], RB: [-7.4, 0] },
  shotgun: { ...SPREAD, ...NICKEL, QB: [-5.6, 0], RB: [-5.8, 3.2] },
  pistol: { ...SPREAD, ...NICKEL, QB: [-4.4, 0], RB: [-7.6, 0] },
  wildcat: { ...SPREAD, ...NICKEL, QB: [-5.6, 0], RB: [-4.4, -8] },
  punt: {
    ...{ ...WINGS, X: [-1.2, -20], Z: [-1.2, 20], RB: [-6, 2], QB: [-13, 0] },
    ...{ ...RUSH, RCB: [1.6, -20], LCB: [1.6, 20], SS: [8, 6], FS: [42, 0] },
  },
  field_goal: {
    ...{ ...WINGS, X: [-1.2, -9.6], Z: [-1.2, 9.6], QB: [-7, 1], RB: [-10, -2.4] },
    ...{ ...RUSH, RCB: [1.6, -12], LCB: [1.6, 12.4], SS: [6, 6], FS: [6, -6] },
  },
  kickoff: Object.fromEntries([
    ...["X", "SL", "LT", "LG", "C", "QB", "RG", "RT", "TE", "Z"].map((role, lane) => [
      role,
      [-2, (lane - 4.5) * 4.6 + Math.sign(lane - 4.5) * 1.5],
    ]),
    ...["RE", "NT", "MLB", "DT", "LE"].map((role, lane) => [role, [12, (lane - 2) * 9]]),
    ...["WLB", "SS", "NB"].map((role, lane) => [role, [27, (lane - 1) * 14]]),
    ["RB", [-6, -1.5]],
    ["RCB", [46, -8]],
    ["LCB", [46, 8]],
    ["FS", [63, 0]],
  ]),
};

/** @param {number} value @param {number} low @param {number} high */
export const within = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {string} role @returns {Side} */
export const sideOf = (role) => (OFFENSE.includes(role) ? "offense" : "defense");

/** @param {Situation} situation */
export const lineOfScrimmage = ({ to_goal: toGoal, phase }) =>
  100 - (toGoal ?? USUAL_SPOT[phase ?? "scrimmage"]);

/** @param {Situation} situation */
export const formationOf = ({ phase, formation }) =>
  phase === "kickoff" ? phase : (formation ?? "under_center");

/** @param {string} formation @param {number} line @returns {Record<string, Spot>} */
export function lineUp(formation, line) {
  return Object.fromEntries(
    [...OFFENSE, ...DEFENSE].map((role) => {
      const [past, right] = FORMATIONS[formation][role];
      return [role, [within(line + past, -9, past > 30 ? Math.max(99, line + 8) : 108), right]];
    }),
  );
}

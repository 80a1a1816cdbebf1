// Each position's picture, as a pose. The player faces right, and `left` mirrors him.
// A limb is two angles in degrees, upper part then lower: 0 hangs down, 90 points ahead, 180 up.

/**
 * @typedef {[number, number, number, number]} Limbs The near limb's two angles, then the far one's.
 * @typedef {{
 *   number: number, lean: number, arms: Limbs, legs: Limbs, build?: number, lift?: number,
 *   ball?: "hand" | "far" | "tuck" | [number, number], left?: boolean, fast?: boolean,
 *   prop?: "sled" | "posts" | "goal-line" | "sight",
 * }} Pose A ball given as [x, y] is loose, that far from the near hand.
 */

/** @type {Record<string, Pose>} */
export const OFFENSE = {
  quarterback: { number: 12, lean: -6, arms: [-100, -175, 95, 105], legs: [-22, -32, 34, 4], ball: "hand" },
  running_back: { number: 28, lean: 24, arms: [-35, 80, 92, 95], legs: [78, -12, -28, -72], ball: "tuck", fast: true },
  split_end: { number: 88, lean: 4, arms: [140, 160, 150, 170], legs: [48, -50, -12, -45], ball: [4, -4], lift: 5, build: 0.9 },
  flanker: { number: 81, lean: 28, arms: [112, 125, 125, 135], legs: [-38, -75, 62, 15], ball: [9, -6], build: 0.9, fast: true, lift: 3 },
  slot_receiver: { number: 11, lean: 32, arms: [70, 110, 85, 120], legs: [65, -25, -42, -42], ball: [6, -2], build: 0.85, left: true },
  tight_end: { number: 87, lean: 0, arms: [-55, -20, 140, 160], legs: [35, -10, -22, -55], ball: "far", build: 1.1 },
  left_tackle: { number: 77, lean: 12, arms: [65, 110, 85, 115], legs: [-35, -45, 62, -5], build: 1.3, left: true },
  left_guard: { number: 64, lean: 82, arms: [8, 4, -60, 10], legs: [35, -62, 72, -35], build: 1.35, left: true },
  center: { number: 62, lean: 76, arms: [30, 36, -10, -50], legs: [68, -32, 52, -45], ball: "hand", build: 1.3 },
  right_guard: { number: 66, lean: 46, arms: [55, 110, 70, 125], legs: [-32, -58, 72, -22], build: 1.35, prop: "sled" },
  right_tackle: { number: 71, lean: 22, arms: [88, 94, 100, 104], legs: [55, -12, -30, -52], build: 1.3 },
  fullback: { number: 44, lean: 55, arms: [5, 115, 50, 140], legs: [70, -25, -38, -68], build: 1.2, fast: true },
  h_back: { number: 47, lean: 14, arms: [-50, 30, 45, 135], legs: [48, -8, -18, -68], build: 1.1, left: true },
  wingback: { number: 33, lean: 36, arms: [-25, 85, -85, -25], legs: [-45, -95, 66, 20], ball: "tuck", left: true, fast: true, lift: 2 },
  power_back: { number: 34, lean: 50, arms: [-5, 105, 25, 120], legs: [92, -5, -32, -48], ball: "tuck", build: 1.25, prop: "goal-line" },
  third_down_back: { number: 25, lean: -4, arms: [-75, -125, -95, -135], legs: [52, -5, -22, -70], ball: [-7, -7], build: 0.9 },
  dual_threat_quarterback: { number: 8, lean: 20, arms: [-85, -150, 60, 120], legs: [-35, -92, 68, 10], ball: "hand", fast: true, left: true, lift: 3 },
  wildcat_back: { number: 23, lean: 26, arms: [40, 85, 55, 95], legs: [48, -22, 18, -38], ball: [14, 3] },
  deep_threat: { number: 10, lean: 68, arms: [105, 110, 115, 118], legs: [-62, -78, -78, -115], ball: [5, -3], build: 0.85, lift: 20, fast: true },
  possession_receiver: { number: 80, lean: 34, arms: [88, 112, 100, 122], legs: [-18, -30, -28, -38], ball: "hand", left: true, build: 0.95 },
  blocking_tight_end: { number: 85, lean: 38, arms: [85, 100, 95, 112], legs: [62, -25, -42, -50], build: 1.2, left: true, prop: "sled" },
  extra_lineman: { number: 79, lean: -2, arms: [-45, 35, 125, 178], legs: [-14, -10, 18, 6], build: 1.4 },
};

/** @type {Record<string, Pose>} */
export const DEFENSE = {
  left_end: { number: 91, lean: 84, arms: [14, 8, -95, -70], legs: [5, -72, 75, -38], build: 1.15, left: true },
  right_end: { number: 97, lean: 42, arms: [-150, 130, 70, 95], legs: [72, -12, -40, -66], build: 1.15, fast: true },
  defensive_tackle: { number: 93, lean: 48, arms: [92, 108, 104, 118], legs: [-38, -52, 64, -28], build: 1.35, left: true, prop: "sled" },
  nose_tackle: { number: 98, lean: 6, arms: [-85, -165, 88, 168], legs: [-48, 0, 50, 0], build: 1.5 },
  middle_linebacker: { number: 52, lean: 14, arms: [-30, 35, 104, 108], legs: [-22, -30, 44, -10], build: 1.15, left: true },
  strong_side_linebacker: { number: 56, lean: 40, arms: [35, 70, 55, 95], legs: [62, -28, 10, -52], build: 1.2 },
  weak_side_linebacker: { number: 54, lean: 34, arms: [-70, 10, 60, 145], legs: [80, -5, -36, -84], fast: true, left: true, lift: 2 },
  left_cornerback: { number: 24, lean: 34, arms: [-45, 40, 25, 105], legs: [-14, -72, 58, -8], build: 0.85, left: true },
  right_cornerback: { number: 21, lean: 14, arms: [-65, -35, 142, 150], legs: [-18, -55, 40, -45], build: 0.85, lift: 5, ball: [58, -33] },
  free_safety: { number: 20, lean: -10, arms: [152, 178, 135, 170], legs: [18, -62, 62, -28], build: 0.9, lift: 5, ball: "hand", left: true },
  strong_safety: { number: 43, lean: 72, arms: [60, 105, 95, 130], legs: [-52, -72, -30, -100], lift: 12, fast: true },
  nickelback: { number: 26, lean: 18, arms: [-72, -50, 78, 60], legs: [-46, -22, 52, 14], build: 0.85 },
  dimeback: { number: 36, lean: 20, arms: [-30, 85, 150, 172], legs: [72, 10, -30, -85], build: 0.85, ball: "tuck", fast: true, left: true },
  edge_rusher: { number: 90, lean: 60, arms: [-20, 15, 110, 140], legs: [76, -30, -48, -62], build: 1.1, fast: true, left: true },
  inside_linebacker: { number: 55, lean: 44, arms: [5, -15, 15, -5], legs: [58, -18, 42, -28], build: 1.2, left: true },
  outside_linebacker: { number: 58, lean: 18, arms: [-140, -175, 135, 165], legs: [58, -15, -25, -55], build: 1.1, fast: true },
  three_technique: { number: 99, lean: 52, arms: [-75, -15, 105, 175], legs: [-44, -70, 82, -12], build: 1.3, fast: true },
  five_technique: { number: 94, lean: 30, arms: [-50, 20, 98, 98], legs: [-40, -44, 56, -14], build: 1.25, prop: "sled" },
  box_safety: { number: 31, lean: 46, arms: [-35, 45, 35, 70], legs: [74, -18, -12, -70], left: true },
  press_corner: { number: 25, lean: 16, arms: [50, 130, 92, 108], legs: [44, -24, -14, -36], build: 0.9, left: true },
  spy: { number: 45, lean: 24, arms: [-20, 50, 95, 205], legs: [50, -20, -8, -40], prop: "sight" },
  goal_line_tackle: { number: 96, lean: 94, arms: [25, 12, 45, 28], legs: [18, -82, 55, -70], build: 1.45, prop: "goal-line" },
};

/** @type {Record<string, Pose>} */
export const SPECIAL = {
  kicker: { number: 3, lean: -14, arms: [-80, -60, 70, 95], legs: [72, 82, -2, -8], ball: [76, -14], build: 0.9, prop: "posts" },
  holder: { number: 6, lean: 42, arms: [40, 35, 55, 45], legs: [5, -88, 85, -5], ball: [3, 5], build: 0.9, left: true },
  long_snapper: { number: 46, lean: 104, arms: [-35, -50, -25, -42], legs: [38, -18, 18, -22], ball: [-26, -2], build: 1.15 },
  punter: { number: 4, lean: -20, arms: [-70, -75, 95, 80], legs: [122, 128, 2, -4], ball: [66, -36], build: 0.9, lift: 2 },
  gunner: { number: 18, lean: 30, arms: [60, 150, -75, 5], legs: [-42, -98, 84, 12], build: 0.9, fast: true, lift: 3 },
  kick_returner: { number: 16, lean: 14, arms: [-35, 85, 80, 120], legs: [88, 55, -55, -110], ball: "tuck", build: 0.9, fast: true, lift: 10 },
};

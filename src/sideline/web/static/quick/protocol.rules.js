// Written by tools/write_protocol_types.py. Do not edit.
export const GOAL_LINE = /** @type {const} */ (100);
export const FIELD_GOAL_RANGE = /** @type {const} */ (70);

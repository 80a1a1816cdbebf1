// A real play as the TV would have it: the score bug, and the teams lined up or running it.

import { scoreBug } from "../../football/scorebug.js";
import { Reel, stage } from "../../football/stage/stage.js";

/** @import {Exercise} from "../protocol.js" */

const SET_MS = 500;

/** @type {WeakMap<Exercise, Reel>} */
const reels = new WeakMap();

/** @param {Exercise} exercise @param {boolean} snapped */
export function broadcast(exercise, snapped) {
  const { listing, situation, clock, down, down_and_distance, play, after } = exercise;
  const teams = [listing.away, listing.home].map((team) => {
    const ball = team.code === situation.offense;
    return { ...team, ball, score: ball ? situation.offense_score : situation.defense_score };
  });
  if (snapped && play && !reels.has(exercise))
    reels.set(exercise, new Reel(play, after).roll(SET_MS));
  const showing = snapped
    ? { label: "The play, on the field", reel: reels.get(exercise) }
    : { label: `The teams line up: ${down}`, situation };
  return [
    scoreBug({ teams, clock, down: down_and_distance }),
    stage("drill", { ...showing, teams: listing }),
  ];
}

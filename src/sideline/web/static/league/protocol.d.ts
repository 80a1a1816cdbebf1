// Written by tools/write_protocol_types.py. Do not edit.

export interface AnswerKnock {
  type: "answer";
  knock: number;
  allow: boolean;
}

export interface Door {
  name: string;
  players: Record<string, string>;
}

export type LeagueCommand = AnswerKnock | RenamePlayer | MergePlayers | RemovePlayer | NewSeason;

export interface LeagueView {
  name: string;
  players: Record<string, string>;
  you: number | null;
  organiser: boolean;
  seasons: string[];
  season: number;
  days: string[];
  day: string | null;
  standings: Record<string, Standing[]>;
  games: PastGame[];
}

export interface MergePlayers {
  type: "merge";
  player: number;
  into: number;
}

export interface NewSeason {
  type: "new_season";
  after: number;
}

export interface PastGame {
  key: string;
  game: string;
  names: string[];
  scores: number[];
  winners: number[];
}

export interface Progress {
  weeks: Week[];
  misses_most: string | null;
}

export interface RemovePlayer {
  type: "remove";
  player: number;
}

export interface RenamePlayer {
  type: "rename";
  player: number;
  name: string;
}

export interface Standing {
  player: number;
  games: number;
  wins: number;
  score: number;
  streak: number;
  best_streak: number;
  ahead_of: Record<string, number>;
}

export interface Week {
  day: string;
  made: number;
  right: number;
  coach: number;
}

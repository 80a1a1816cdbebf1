// Written by tools/write_protocol_types.py. Do not edit.

export type Action = Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign;

export interface Arm {
  type: "arm";
  score?: boolean;
  long?: boolean;
}

export interface BeatView {
  asked: number[];
  play: Play | null;
  opened: number;
  ends_at: number | null;
}

export interface Call {
  type: "call";
}

export interface Called {
  type: "called";
  seat: number;
}

export interface Card {
  kind: "catch" | "field_goal" | "pass" | "penalty" | "run";
  yards: number;
}

export interface ChartedDrive {
  side: number;
  quarter: number;
  plays: Play[];
  cancelled: Play[];
  yards: number;
  points: number;
  result: "end_of_game" | "end_of_half" | "field_goal" | "touchdown" | "under_way";
  tried: Tried | null;
}

export interface Choose {
  type: "choose";
  step: number;
  action: Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign;
}

export interface Dealt {
  type: "dealt";
  quarter: number;
  starter: number;
  turned_up: Card;
}

export interface Deck {
  entries: Entry[];
}

export interface Discard {
  type: "discard";
  card: Card;
}

export interface Discarded {
  type: "discarded";
  seat: number;
  card: Card;
}

export interface Drew {
  type: "drew";
  seat: number;
  count: number;
}

export interface Drive {
  plays: Play[];
  yards: number;
}

export interface Ended {
  type: "ended";
  outcome: Outcome;
}

export interface Entry {
  kind: "catch" | "field_goal" | "pass" | "penalty" | "run";
  yards: number;
  copies: number;
}

export interface Flag {
  type: "flag";
}

export interface Flagged {
  type: "flagged";
  seat: number;
  play: Play;
}

export interface Frame {
  move: number;
  scene: Scene;
  hands: Card[][];
}

export interface Gave {
  type: "gave";
  seat: number;
  partner: number;
}

export interface Give {
  type: "give";
  card: Card;
}

export interface Hand {
  seat: number;
  cards: Held[];
  legal: (Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign)[];
  why_not_deck: string | null;
  why_not_pile: string | null;
  touchdown: (Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign)[];
  flaggable: Play | null;
  armed: Arm;
  answer: Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign | null;
}

export interface Held {
  card: Card;
  play: Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign;
  why_not_play: string | null;
  why_not_discard: string | null;
}

export interface Hint {
  action: Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign;
  reason: string;
}

export interface HouseRules {
  must_play?: boolean;
  no_put_back?: boolean;
  score_ends_turn?: boolean;
  immediate_penalty_only?: boolean;
  pick_it_up?: boolean;
  kickoffs?: boolean;
  extra_points?: boolean;
}

export interface Kick {
  type: "kick";
}

export interface LastTurn {
  type: "last_turn";
  quarter: number;
}

export interface Latest {
  play: Play;
  drive_before: Drive;
  kickoff_was_due?: boolean;
}

export interface Line {
  number: number;
  text: string;
  event: Dealt | Took | Drew | Played | Flagged | Discarded | Called | Gave | Returned | Touchback | Tried | LastTurn | QuarterEnded | Resigned | Ended;
}

export interface Mistake {
  move: number;
  quarter: number;
  deck_left: number;
  needed: number;
  scores: number[];
  hand: Card[];
  chosen: Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign;
  better: Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign;
  cost: number;
  text: string;
}

export type Move = Choose | Arm | RoomsResign;

export interface Outcome {
  winners: number[];
  scores: number[];
  reason: string;
  summary: string;
  overtime: boolean;
}

export interface Pace {
  game: number;
  of_the_day: number;
  step: number;
  beat: BeatView | null;
  turn_ends: number | null;
  bot_seats: number[];
  timed_out: number | null;
}

export interface Pass {
  type: "pass";
  yards: number;
}

export interface Pick {
  type: "pick";
  source: "deck" | "pile";
}

export interface Play {
  seat: number;
  kind: "field_goal" | "pass" | "return" | "run";
  yards: number;
  start: number;
  points: number;
  quarter: number;
  turned_up?: Card | null;
}

export interface Played {
  type: "played";
  play: Play;
}

export interface QuarterEnded {
  type: "quarter_ended";
  quarter: number;
  scores: number[];
}

export interface QuickView {
  options: ShownOptions;
  wins: number[];
  wins_today: number[];
  scene: Scene | null;
  pace: Pace | null;
  hand: Hand | null;
  game: View | null;
}

export interface Recap {
  drives: ChartedDrive[];
  totals: Totals[];
}

export interface Resign {
  type: "resign";
  seat: number;
}

export interface Resigned {
  type: "resigned";
  seat: number;
}

export interface Returned {
  type: "returned";
  play: Play;
}

export interface RoomsResign {
  type: "resign";
  game: number;
}

export interface Run {
  type: "run";
  yards: number;
}

export interface Scene {
  phase: "call" | "give" | "over" | "pick" | "play" | "try" | "window";
  turn: number;
  quarter: number;
  clock: string;
  deck_left: number;
  top: Card | null;
  pile_size: number;
  hand_sizes: number[];
  drives: Drive[];
  scored: Drive | null;
  tries: TryOnOffer[];
  awaiting_kickoff: number[];
  scores: number[];
  by_quarter: number[][];
  lines: Line[];
  outcome: Outcome | null;
}

export interface ShownOptions {
  players: number | null;
  rules: HouseRules;
  own_deck: boolean;
  deck_size: number;
  beat_seconds: number;
  turn_seconds: number | null;
  stand_in: boolean;
  hints: boolean;
}

export interface Took {
  type: "took";
  seat: number;
  card: Card;
}

export interface Totals {
  run_yards: number;
  pass_yards: number;
  touchdowns: number;
  field_goals: number;
  longest_play: number;
  plays_cancelled: number;
  return_yards: number;
  extra_points: number;
  two_point_tries: number;
}

export interface Touchback {
  type: "touchback";
  seat: number;
  card: Card;
}

export interface Tried {
  type: "tried";
  seat: number;
  points: number;
  good: boolean;
  card: Card | null;
}

export interface Try {
  type: "try";
  points: 1 | 2;
}

export interface TryOnOffer {
  action: Try;
  takes: string;
  percent: number;
}

export interface View {
  seat: number | null;
  players: number;
  rules: HouseRules;
  deck: Deck;
  phase: "call" | "give" | "over" | "pick" | "play" | "try" | "window";
  turn: number;
  to_act: number[];
  legal: (Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign)[];
  hand: Card[];
  taken: Card | null;
  hand_sizes: number[];
  known: Card[][];
  pile: Card[];
  set_aside: Card[];
  deck_left: number;
  drives: Drive[];
  latest: (Latest | null)[];
  scores: number[];
  by_quarter: number[][];
  quarter: number;
  starter: number;
  idle_turns: number;
  must_discard: boolean;
  outcome: Outcome | null;
  kickoff_due?: number[];
}

export interface Wait {
  type: "wait";
}

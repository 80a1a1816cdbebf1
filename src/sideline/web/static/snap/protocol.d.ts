// Written by tools/write_protocol_types.py. Do not edit.

export interface Advice {
  run: number;
  pass: number;
  stop: number;
  contain: number;
  allow: number;
  why: string;
}

export interface AnswerOffer {
  type: "answer_offer";
  offer: number;
  accept: boolean;
}

export interface BackOne {
  type: "back";
  step: number;
}

export interface Boldest {
  frame: number;
  call: "allow" | "contain" | "pass" | "run" | "stop";
  chance: number;
}

export interface Bound {
  side: number;
  card: Card;
  by: number;
  after: number;
  move: number;
}

export interface Called {
  snap: number;
  clock: string;
  down: string;
  narration: string;
  ruling: Ruling;
  how: "no_snap" | "paid" | "skipped" | "void";
  by_hand: boolean;
  corrected: boolean;
  offense: number[];
  defense: number[];
  actions: number[];
  correctable: boolean;
}

export interface Caller {
  overall: Tally;
  offense: Tally;
  defense: Tally;
  by_down: Tally[];
  by_call: Record<string, Tally>;
  best_streak: number;
  boldest: Boldest | null;
}

export interface Cancel {
  type: "cancel";
  card: string;
}

export interface Card {
  name: string;
  effect: "cancel" | "discard" | "draw" | "give" | "hail_mary" | "option" | "return" | "shutdown" | "steal" | "study" | "swap" | "take" | "text";
  text: string;
  target: "all" | "one" | null;
  what: "action" | "defense" | "offense" | "player" | null;
  count: number | "all";
  offer: "action" | "defense" | "offense" | "player" | null;
}

export interface CardCancelled {
  type: "card_cancelled";
  side: number;
  card: Card;
  by: number;
  by_card: Card;
}

export interface CardPlay {
  after: number;
  side: number;
  card: string;
  hits: number[];
  cancelled: boolean;
  moved?: Moved[];
}

export interface CardPlayed {
  type: "card_played";
  side: number;
  card: Card;
  hits: number[];
}

export interface CardResolved {
  type: "card_resolved";
  side: number;
  card: Card;
  hits: number[];
}

export interface CardSettled {
  type: "card_settled";
  side: number;
  card: Card;
  by: "referee" | "side" | "time";
}

export interface CardsReturned {
  type: "cards_returned";
  cards: number;
}

export interface Change {
  move: number;
  won: boolean;
  kind: "action" | "defense" | "offense";
  name: string;
  cause: "card" | "correction" | "give" | "kick" | "prediction" | "referee" | "return" | "sudden_death" | "swap";
  other: number | null;
}

export interface Choose {
  type: "choose";
  snap: number;
  action: Predict | PlayCard | Cancel | Decline | Take;
}

export interface Controls {
  snap?: Snap | null;
  no_snap?: NoSnap | null;
  show?: Show | null;
  not_a_snap?: Drop | null;
  mark_snap?: MarkSnap | null;
  pause?: Pause | null;
  back?: BackOne | null;
  undoes?: string | null;
  skip?: SkipOne | null;
  void?: Void | null;
  final_whistle?: FinalWhistle | null;
  rule?: "needed" | "optional" | null;
  set_down?: boolean;
  tv_shows?: boolean;
  referee?: boolean;
}

export interface Correct {
  type: "correct";
  snap: number;
  verdict: Verdict;
}

export interface Corrected {
  type: "corrected";
  snap: number;
  play: Play;
  ruling: Ruling;
  was: Ruling;
}

export interface Countdown {
  ends_at: number;
  length: number;
}

export interface Counted {
  snap: number;
  prediction: Prediction;
  right: ("defense" | "offense")[] | null;
}

export interface Decline {
  type: "decline";
}

export interface Declined {
  type: "declined";
  side: number;
}

export interface Drop {
  type: "drop";
  snap: number;
}

export interface Feed {
  state: "behind" | "connecting" | "down" | "drifting" | "final" | "following" | "halftime" | "needs_clock" | "pregame";
  text: string;
}

export interface FinalWhistle {
  type: "final_whistle";
}

export interface Football {
  snap: number;
  step: number;
  stage: "in_air" | "open" | "over" | "paused";
  prompt: string;
  next: Spot | null;
  spot: Spot | null;
  score: Score | null;
  snap_in: Countdown | null;
  show_in: Countdown | null;
  waiting: Waiting[];
  recent: Called[];
  last_play: Play | null;
  feed: Feed | null;
  tv: Tv | null;
  offers: Offer[];
}

export interface Foul {
  name?: string;
  by?: "defense" | "offense" | null;
  yards?: number;
  status?: "accepted" | "declined" | "offsetting";
  player?: string;
  between_downs?: boolean;
}

export interface Frame {
  snap: number;
  situation: Situation;
  clock: string;
  down: string;
  down_and_distance: string;
  play: Play;
  narration: string;
  ruling: Ruling;
  overtime: number;
  odds: Record<string, number> | null;
  coach: Prediction;
  results: Result[];
  cards: CardPlay[];
  scores: number[];
}

export interface GameClock {
  period: number;
  clock: number;
}

export interface GameOver {
  type: "game_over";
  outcome: Outcome;
}

export interface Held {
  card: Card;
  copies: number;
  why_not: string | null;
}

export interface HouseRules {
  sack_is_pass?: boolean;
  any_fumble_stops?: boolean;
  field_goals_count?: boolean;
  hidden_predictions?: boolean;
  last_call?: boolean;
  party?: boolean;
  pile_size?: number | null;
  length?: "game" | "half" | "piles" | "quarter";
  standing_calls?: boolean;
  beginners?: number[];
}

export interface KnockedOut {
  type: "knocked_out";
  half: "defense" | "offense";
  sides: number[];
}

export interface LastCall {
  type: "last_call";
}

export interface Line {
  id: number;
  text: string;
  event: LinedUp | Predicted | PredictionsReset | Locked | Unlocked | Voided | Ruled | Paid | Corrected | Rewound | CardsReturned | MovesUndone | Stands | Moved | CardPlayed | Declined | CardCancelled | CardResolved | CardSettled | Reshuffled | SuddenDeath | KnockedOut | LastCall | Overtime | Whistled | GameOver | null;
}

export interface LinedUp {
  type: "lined_up";
  situation: Situation;
}

export interface Link {
  side: number;
  card: Card;
  hits: number[];
  answering: number[];
  pile: "defense" | "offense" | null;
}

export interface Listing {
  game: string;
  date: string;
  away: Team;
  home: Team;
  round: string;
  season: number | null;
  league: "college" | "nfl";
  kickoff: string;
  status: "final" | "halftime" | "playing" | "pregame" | null;
}

export interface Live {
  type: "live";
  game: string;
  league?: "college" | "nfl";
}

export interface Locked {
  type: "locked";
  snap: number;
}

export interface MarkSnap {
  type: "mark_snap";
}

export interface Mine {
  prediction: Prediction;
  to_call: ("defense" | "offense")[];
  face_down: ("defense" | "offense")[];
  waiting: Prediction[];
  hand: Held[];
  offense: string[];
  defense: string[];
  studying: Card[];
  changes: Change[];
  cards_played: number;
}

export type Move = Choose | SettleCard | Snap | NoSnap | Show | Pause | RuleByHand | SkipOne | Drop | TvShows | SetDown | AnswerOffer | SetDelay | WatchTv | MarkSnap | NameSnap | Nudge | SetBreaks | Correct | BackOne | Void | FinalWhistle;

export interface MoveCards {
  type: "move_cards";
  number: number;
  kind: "action" | "defense" | "offense";
  source: number | null;
  to: number | null;
  count?: number;
}

export interface Moved {
  type: "moved";
  kind: "action" | "defense" | "offense";
  count: number;
  source: number | null;
  to: number | null;
  cause: "card" | "correction" | "give" | "kick" | "prediction" | "referee" | "return" | "sudden_death" | "swap";
  card: string | null;
}

export interface MovesUndone {
  type: "moves_undone";
}

export interface NameSnap {
  type: "name_snap";
  clock: number;
  down: number;
}

export interface NoSnap {
  type: "no_snap";
  step: number;
}

export interface Nudge {
  type: "nudge";
  seconds: -1 | 1;
}

export interface Offer {
  id: number;
  text: string;
}

export interface Options {
  source?: Referee | Replay | Live | Rehearsal;
  rules?: HouseRules;
  snappers?: "anyone" | "players" | "referee";
  reveal_seconds?: number;
  pace?: "auto" | "taps" | "timer";
  check_taps?: boolean;
  deal_next?: boolean | null;
  pace_seconds?: number;
  answer_seconds?: number;
  coach_for_all?: boolean;
  coach_for?: number[];
  deck?: string | null;
}

export interface Outcome {
  winners: number[];
  scores: number[];
  reason: string;
  summary: string;
  overtime: boolean;
}

export interface Overtime {
  type: "overtime";
  number: number;
  sides: number[];
}

export interface Paid {
  type: "paid";
  snap: number;
}

export interface Pause {
  type: "pause";
  paused: boolean;
}

export interface PileView {
  cards: number;
  sudden_death: number[];
}

export interface Play {
  id?: string;
  situation?: Situation;
  kind: "botched_snap" | "dead_ball" | "extra_point" | "field_goal" | "kickoff" | "kneel" | "pass" | "punt" | "run" | "sack" | "scramble" | "shovel" | "spike" | "unreadable" | "unstated";
  yards?: number;
  first_down?: boolean;
  touchdown?: boolean;
  good?: boolean;
  turnover?: boolean;
  safety?: boolean;
  fumble?: boolean;
  blocked?: boolean;
  wiped_out?: boolean;
  fouls?: Foul[];
  reviewed?: boolean;
  offense_points?: number;
  defense_points?: number;
  text?: string;
  players?: Players;
  gain?: number | null;
  complete?: boolean;
  intercepted?: boolean;
  direction?: "left" | "middle" | "right" | null;
  depth?: "deep" | "short" | null;
  kick_yards?: number | null;
  return_yards?: number | null;
  touchback?: boolean;
  fair_catch?: boolean;
  out_of_bounds?: boolean;
  muff?: boolean;
  onside?: boolean;
  kept?: boolean;
  fake?: boolean;
  lateral?: boolean;
  nullified_score?: boolean;
  overturned?: boolean;
  snapped_at?: number | null;
  ended_at?: number | null;
}

export interface PlayCard {
  type: "play_card";
  card: string;
  target?: number | null;
  pile?: "defense" | "offense" | null;
}

export interface Players {
  passer?: string;
  receiver?: string;
  runner?: string;
  kicker?: string;
  returner?: string;
  defender?: string;
  recoverer?: string;
}

export interface Predict {
  type: "predict";
  call: "allow" | "contain" | "pass" | "run" | "stop";
}

export interface Predicted {
  type: "predicted";
  side: number;
  half: "defense" | "offense";
  call: "allow" | "contain" | "pass" | "run" | "stop" | null;
}

export interface Prediction {
  offense: "pass" | "run" | null;
  defense: "allow" | "contain" | "stop" | null;
}

export interface PredictionsReset {
  type: "predictions_reset";
}

export interface Public {
  move: number;
  stage: "in_air" | "last_call" | "open" | "over";
  rules: HouseRules;
  situation: Situation | null;
  tendency: Tendency;
  sides: SideView[];
  offense: PileView;
  defense: PileView;
  deck: number;
  discards: number;
  waiting: WaitingSnap[];
  last: RuledSnap | null;
  chain: Link[];
  study: Study | null;
  bound: Bound[];
  timer: Timer | null;
  to_act: number[];
  overtime: number;
  overtime_snaps_left: number;
  football_over: boolean;
  outcome: Outcome | null;
  unsettled: Unsettled[];
}

export interface Recap {
  outcome: Outcome | null;
  race: number[][];
  sides: Caller[];
  coach: Caller;
  frames: Frame[];
  last_cards: CardPlay[];
}

export interface Referee {
  type: "referee";
}

export interface Rehearsal {
  type: "rehearsal";
  game: string;
  lead?: number;
}

export interface Replay {
  type: "replay";
  game: string;
  espn?: "college" | "nfl" | null;
  start?: GameClock | null;
  end?: number | null;
}

export interface Reshuffled {
  type: "reshuffled";
  cards: number;
}

export interface Result {
  prediction?: Prediction;
  right?: ("defense" | "offense")[];
  face_down?: ("defense" | "offense")[];
  cards?: string[];
  offense?: number;
  defense?: number;
  actions?: number;
  doubles?: boolean | null;
}

export interface Rewound {
  type: "rewound";
  snap: number;
}

export interface RuleByHand {
  type: "rule";
  step: number;
  verdict: Verdict;
}

export interface Ruled {
  type: "ruled";
  snap: number;
  play: Play;
  ruling: Ruling;
}

export interface RuledSnap {
  snap: number;
  play: Play;
  ruling: Ruling;
  situation: Situation;
  tendency: Tendency;
  locked: boolean;
  overtime: number;
  results: Result[];
  scores: number[];
}

export interface Ruling {
  offense: "pass" | "run" | null;
  defense: "allow" | "contain" | "stop" | null;
  kick: boolean;
}

export interface Score {
  away: number;
  home: number;
}

export interface SetBreaks {
  type: "set_breaks";
  cut: boolean;
}

export interface SetDelay {
  type: "set_delay";
  seconds: number;
}

export interface SetDown {
  type: "set_down";
  down?: number | null;
  distance?: number | null;
  to_goal?: number | null;
}

export interface Settle {
  type: "settle";
  number: number;
}

export interface SettleCard {
  type: "settle_card";
  moved: number;
  action: MoveCards | Settle;
}

export interface Show {
  type: "show";
  snap: number;
}

export interface Shown {
  offense: "pass" | "run" | "hidden" | null;
  defense: "allow" | "contain" | "stop" | "hidden" | null;
}

export interface ShownOptions {
  source: Referee | Replay | Live | Rehearsal;
  rules: HouseRules;
  snappers: "anyone" | "players" | "referee";
  reveal_seconds: number;
  pace: "auto" | "taps" | "timer";
  check_taps: boolean;
  deal_next: boolean | null;
  pace_seconds: number;
  answer_seconds: number;
  coach_for_all: boolean;
  coach_for: number[];
  own_deck: boolean;
  deck_size: number;
}

export interface SideView {
  score: number;
  offense: number;
  defense: number;
  actions: number;
  banked: number;
  playing: boolean;
  prediction: Shown;
}

export interface Situation {
  phase?: "kickoff" | "scrimmage" | "try";
  offense?: string | null;
  defense?: string | null;
  period?: number | null;
  clock?: number | null;
  down?: number | null;
  distance?: number | null;
  to_goal?: number | null;
  offense_score?: number | null;
  defense_score?: number | null;
  formation?: "field_goal" | "pistol" | "punt" | "shotgun" | "under_center" | "wildcat" | null;
  no_huddle?: boolean;
}

export interface SkipOne {
  type: "skip";
  step: number;
  before?: number | null;
}

export interface Snap {
  type: "snap";
  snap: number;
}

export interface SnapView {
  options: ShownOptions;
  listing: Listing | null;
  football: Football | null;
  game: View | null;
  number: number;
  of_the_day: number;
  card_timer: Countdown | null;
  lines: Line[];
  tally: Standing[];
  tally_today: Standing[];
  coach: Advice | null;
  controls: Controls;
  paced: "auto" | "hand" | "taps" | "timer";
  timed: boolean;
  watched: Watched | null;
  counted: Counted[];
}

export interface Spot {
  situation: Situation;
  clock: string;
  down: string;
}

export interface Standing {
  seat_id: number;
  name: string;
  games: number;
  wins: number;
  cards: number;
}

export interface Stands {
  type: "stands";
  what: "action_gone" | "overtime" | "pile_empty" | "player_gone" | "sudden_death";
}

export interface Study {
  side: number;
  target: number;
  card: Card;
}

export interface SuddenDeath {
  type: "sudden_death";
  half: "defense" | "offense";
  sides: number[];
  cards: number;
}

export interface Take {
  type: "take";
  card: string;
}

export interface Tally {
  right: number;
  made: number;
}

export interface Team {
  code: string;
  name: string;
  color: string;
  second_color: string;
}

export interface Tendency {
  runs?: number;
  passes?: number;
  early_runs?: number;
  early_passes?: number;
  shotgun_runs?: number;
  shotgun_passes?: number;
  under_center_runs?: number;
  under_center_passes?: number;
  stops?: number;
  contains?: number;
  allows?: number;
  last_offense?: "pass" | "run" | null;
  last_defense?: "allow" | "contain" | "stop" | null;
}

export interface Timer {
  key: string;
  seconds: number;
  kind: "answer" | "last_call" | "settle" | "study";
}

export interface Tv {
  state: "lined_up" | "over" | "snapped" | "whistled";
  clock: string;
  down: string;
  text: string;
}

export interface TvShows {
  type: "tv_shows";
  at: GameClock;
}

export interface TvView {
  id: number;
  names: string[];
  delay: number | null;
  is_set: boolean;
  cut: boolean;
  left_behind: boolean;
}

export interface Unlocked {
  type: "unlocked";
  snap: number;
}

export interface Unsettled {
  number: number;
  side: number;
  card: Card;
  hits: number[];
  moved: Moved[];
}

export interface Verdict {
  attempt: "dead_ball" | "extra_point" | "field_goal" | "kickoff" | "pass" | "punt" | "run" | "sack" | "unstated";
  ending?: "allow" | "blocked" | "contain" | "good" | "missed" | "stop" | "touchdown" | "turnover" | "wiped_out" | null;
  fumble?: boolean;
}

export interface View {
  seat: number | null;
  public: Public;
  mine: Mine | null;
  legal: (Predict | PlayCard | Cancel | Decline | Take)[];
}

export interface Void {
  type: "void";
  snap: number;
}

export interface Voided {
  type: "voided";
  snap: number;
}

export interface Waiting {
  snap: number;
  spot: Spot | null;
  waits_for: "countdown" | "feed" | "referee" | "result" | "show" | "turn";
  void: boolean;
  text: string;
}

export interface WaitingSnap {
  snap: number;
  situation: Situation;
  predictions: Shown[];
  ruling: Ruling | null;
}

export interface WatchTv {
  type: "watch_tv";
  tv?: number | null;
}

export interface Watched {
  mine: number;
  needs: "feed" | "naming" | "setting" | "tap" | null;
  tap_at: Spot | null;
  recording: boolean;
  tvs: TvView[];
}

export interface Whistled {
  type: "whistled";
}

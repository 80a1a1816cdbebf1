// Written by tools/write_protocol_types.py. Do not edit.

export interface Act {
  type: "act";
  move: Record<string, any>;
  member?: number | null;
}

export interface AddBot {
  type: "add_bot";
  bot: string;
  seat?: number | null;
}

export interface Answer {
  type: "answer";
  request: number;
  allow: boolean;
}

export interface AskMeFirst {
  type: "ask_me_first";
}

export interface ChooseGame {
  type: "choose_game";
  game: "quick-count" | "snap-decisions";
}

export interface ClaimHost {
  type: "claim_host";
}

export type ClientMessage = Hello | Send | Ping;

export interface Closed {
  type: "closed";
  kind: "limit" | "malformed" | "no_pass" | "no_room" | "unavailable";
  reason: string;
}

export type Command = Join | Rename | Remove | Sit | TakeOver | AskMeFirst | Answer | AddBot | RemoveBot | NameSeat | SwapSeats | MakeTeams | HandOver | ClaimHost | SetReferee | LockRoom | ChooseGame | Configure | Start | Stop | Act;

export interface Configure {
  type: "configure";
  options: Record<string, any>;
}

export interface Done {
  type: "done";
  id: string;
}

export type GameName = "quick-count" | "snap-decisions";

export interface HandOver {
  type: "hand_over";
  member: number;
}

export interface Hello {
  type: "hello";
  token: string;
}

export interface Join {
  type: "join";
  name: string;
  watch?: boolean;
  program?: boolean;
}

export interface Knocking {
  id: number;
  name: string;
}

export interface LeaguePass {
  league: string;
  name: string;
  token: string;
}

export interface LeagueSign {
  id: string;
  name: string;
}

export interface LockRoom {
  type: "lock_room";
  locked: boolean;
}

export interface MakeTeams {
  type: "make_teams";
  teams: number;
}

export interface MemberView {
  id: number;
  name: string;
  seat: number | null;
  half: "defense" | "offense" | null;
  waiting: boolean;
  here: boolean;
  host: boolean;
  device: number;
  program: boolean;
}

export interface NameSeat {
  type: "name_seat";
  seat: number;
  name: string;
}

export interface NewRoom {
  game: "quick-count" | "snap-decisions";
  name?: string | null;
  options?: Record<string, any>;
  solo?: boolean;
  bots?: string[];
}

export interface Opening {
  id: string;
  kind: "drive" | "game" | "quarter";
  game: string;
  title: string;
  intro: string;
  period: number;
  clock: number;
  end: number | null;
}

export interface Pass {
  code: string;
  token: string;
}

export interface PastGame {
  key: string;
  game: string;
  names: string[];
  scores: number[];
  winners: number[];
}

export interface Ping {
  type: "ping";
}

export interface Pong {
  type: "pong";
  now: number;
}

export interface Refused {
  type: "refused";
  id: string | null;
  kind: "illegal" | "late" | "limit" | "malformed" | "not_allowed" | "unavailable";
  reason: string;
}

export interface Remove {
  type: "remove";
  member: number;
}

export interface RemoveBot {
  type: "remove_bot";
  seat: number;
}

export interface Rename {
  type: "rename";
  member: number;
  name: string;
}

export interface RequestView {
  id: number;
  member: number;
  seat: number | null;
  device: number;
  needs_member: boolean;
}

export interface RoomView {
  code: string;
  game: "quick-count" | "snap-decisions";
  phase: "lobby" | "over" | "playing";
  members: MemberView[];
  seats: Seat[];
  seat_counts: number[];
  teams: boolean;
  bots: string[];
  referee: number | null;
  host_here: boolean;
  locked: boolean;
  requests: RequestView[];
  league: LeagueSign | null;
}

export interface Seat {
  id: number;
  name: string;
  members: number[];
  bot: string | null;
  away: boolean;
  programs: number[];
}

export interface Send {
  type: "send";
  id: string;
  command: Join | Rename | Remove | Sit | TakeOver | AskMeFirst | Answer | AddBot | RemoveBot | NameSeat | SwapSeats | MakeTeams | HandOver | ClaimHost | SetReferee | LockRoom | ChooseGame | Configure | Start | Stop | Act;
}

export type ServerMessage = Welcome | State | Done | Refused | Pong | Closed;

export interface SetReferee {
  type: "set_referee";
  member: number | null;
}

export interface Sit {
  type: "sit";
  member: number;
  seat: number | "new" | null;
  half?: "defense" | "offense" | null;
}

export interface Start {
  type: "start";
}

export interface State {
  type: "state";
  now: number;
  room?: RoomView | null;
  you?: You | null;
  views?: TableView[] | null;
}

export interface Stop {
  type: "stop";
}

export interface SwapSeats {
  type: "swap_seats";
  seat: number;
  other: number;
}

export interface TableView {
  member: number | null;
  view: any;
}

export interface TakeOver {
  type: "take_over";
  member: number;
}

export interface Welcome {
  type: "welcome";
  rate: number;
  join_url: string;
}

export interface You {
  members: number[];
  host: boolean;
  may_claim_host: boolean;
  requests: number[];
  asked_first: boolean;
}

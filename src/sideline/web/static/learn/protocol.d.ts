// Written by tools/write_protocol_types.py. Do not edit.

export interface Animation {
  name: string;
  offense: string;
  defense: string;
  seconds: number;
  routes: Record<string, ([number, number, number])[]>;
  ball: Flight[];
  stars: string[];
  flag: Flag | null;
  to_goal: number;
  distance: number;
  ruling: string;
}

export interface Course {
  lessons: Lesson[];
  tendencies: Record<string, Shares>;
}

export type Drill = "call" | "rule";

export interface Exercise {
  kind: string;
  kind_name: string;
  listing: Listing;
  situation: Situation;
  down: string;
  down_and_distance: string;
  clock: string;
  action: string;
  field: FieldShot;
  offense: "pass" | "run" | null;
  defense: "allow" | "contain" | "stop";
  explanation: string;
  odds: Record<string, number>;
  advice: string;
  play: Play | null;
  after: Situation | null;
}

export interface FieldShot {
  ball: number;
  start?: number | null;
  by?: "incomplete" | "kick" | "pass" | "run" | null;
  down?: number | null;
  line?: number | null;
  glow?: "calls" | "end-zone" | "line" | "red-zone" | "scrimmage" | null;
  banner?: string;
  clock?: string;
  running?: boolean;
  teams?: boolean;
}

export interface Flag {
  at: number;
  on: string;
}

export interface Flight {
  how: "fumble" | "handoff" | "kick" | "pass" | "pitch" | "snap";
  at: number;
  lands?: number | null;
  to?: string | null;
  spot?: [number, number] | null;
}

export interface Formation {
  name: string;
  unit: "defense" | "kickoff" | "offense";
  spots: Record<string, [number, number]>;
}

export interface Foul {
  name?: string;
  by?: "defense" | "offense" | null;
  yards?: number;
  status?: "accepted" | "declined" | "offsetting";
  player?: string;
  between_downs?: boolean;
}

export interface Handbook {
  positions: Position[];
  roles: Record<string, Role>;
  terms: Term[];
  formations: Record<string, Formation>;
  plays: Record<string, Animation>;
}

export interface Lesson {
  id: string;
  title: string;
  blurb: string;
  picture: string;
  pages: Page[];
  questions: Question[];
}

export interface Lineup {
  offense: string;
  defense: string;
  focus?: string[];
  path?: ([number, number])[];
  to_goal?: number;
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

export interface Page {
  title: string;
  mode: "drag" | "explore" | "odds" | "story";
  shots: Shot[];
  text?: string;
  window?: [number, number] | null;
  teaches?: string[];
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

export interface Players {
  passer?: string;
  receiver?: string;
  runner?: string;
  kicker?: string;
  returner?: string;
  defender?: string;
  recoverer?: string;
}

export interface Position {
  id: string;
  name: string;
  unit: "defense" | "offense" | "special";
  place: string;
  job: string;
  lineup: Lineup;
}

export interface Question {
  ask: string;
  choices: string[];
  answer: string;
  why: string;
  described?: string;
  field?: FieldShot | null;
  lineup?: Lineup | null;
  play?: string | null;
}

export interface Role {
  label: string;
  position: string;
}

export interface Shares {
  label: string;
  snaps: number;
  share: Record<string, number>;
}

export interface Shot {
  label: string;
  text: string;
  note?: string;
  tendency?: string | null;
  ruled?: boolean;
  teaches?: string[];
  field?: FieldShot | null;
  lineup?: Lineup | null;
  play?: string | null;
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

export interface Team {
  code: string;
  name: string;
  color: string;
  second_color: string;
}

export interface Term {
  term: string;
  meaning: string;
  also?: string[];
  everyday?: boolean;
  play?: string | null;
  letters?: string[];
  under?: Record<string, string>;
}

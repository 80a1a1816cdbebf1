// Written by tools/write_protocol_types.py. Do not edit.

export interface Foul {
  name?: string;
  by?: "defense" | "offense" | null;
  yards?: number;
  status?: "accepted" | "declined" | "offsetting";
  player?: string;
  between_downs?: boolean;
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

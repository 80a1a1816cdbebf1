// Written by tools/write_protocol_types.py. Do not edit.

export interface CheckedCard {
  card: any;
  mistakes: Mistake[];
  note: string;
}

export interface DeckInPlay {
  stacks: Stack[];
  text: string;
  replaced: boolean;
}

export interface Field {
  key: string;
  label: string;
  type: "choice" | "line" | "number" | "sentence";
  hint: string;
  only: string[];
  start: string;
  options: Option[];
  least: number;
  most: number | null;
  step: number;
}

export interface Form {
  fields: Field[];
  sorted_by: string;
  standard: (Record<string, string>)[];
  most_bytes: number;
}

export interface Mistake {
  key: string;
  reason: string;
}

export interface Option {
  value: string;
  title: string;
  hint: string;
}

export interface Proof {
  cards: CheckedCard[];
  size: number;
  mistakes: string[];
  notes: string[];
  text: string | null;
  playable: boolean;
}

export interface Stack {
  card: any;
  copies: number;
}

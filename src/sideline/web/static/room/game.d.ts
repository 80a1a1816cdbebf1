// How a game's screens plug into the room.

import type { Child } from "../kit/dom.js";
import type { Command, GameName, MemberView, Opening, RoomView, You } from "../protocol.js";

/** The room as this device has it now. The object stays the same, so a sheet may hold on to it. */
export interface Room<View = any, Move = any> {
  readonly code: string;
  readonly joinUrl: string;
  readonly info: RoomView;
  readonly you: You;
  /** Who is holding this device. Nobody, on a board. */
  readonly me: MemberView | null;
  /** The table as `me` sees it. */
  readonly view: View;
  readonly isBoard: boolean;
  /** The football that Play now chose for this room. */
  readonly opening?: Opening;
  /** Moves by `me` that the server has not answered yet. Draw them, so that a tap shows at once. */
  readonly pending: Move[];
  /** Each resolves to whether it was accepted. The reason for a refusal is shown for you. */
  send(command: Command): Promise<boolean>;
  act(move: Move): Promise<boolean>;
  configure(options: Record<string, unknown>): Promise<boolean>;
  /** On a shared device, show another of its members' view. */
  hold(member: number): void;
  viewOf(member: number): View | undefined;
  /** A time on the room's clock, on the clock of `Date.now()`. */
  localTime(roomTime: number): number;
  /** The table's answer to a question such as "recap". It throws the reason for a refusal. */
  ask(question: string, game?: number): Promise<any>;
  downloadRecord(game?: number): Promise<void>;
}

/** What a game's `screens.js` exports. */
export interface GameScreens<View = any, Move = any> {
  /** In the lobby: the options, which the host can change and the others can read. */
  options(room: Room<View, Move>): Child;
  /** Why the options do not allow a start yet. */
  notReady?(room: Room<View, Move>): string | null;
  /** For the host, when there are more people than seats: a button that makes room. */
  crowd?(room: Room<View, Move>): Child;
  /** The table on a player's or watcher's device, while playing and when over. */
  phone(room: Room<View, Move>): Child;
  board(room: Room<View, Move>): Child;
  /** Open the recap of any finished game, given the answer to "recap" and the names of its seats. */
  showRecap(answer: any, names: string[]): Promise<unknown>;
  /** A few words for the top bar, in place of the game's name. */
  headline?(room: Room<View, Move>): Child;
  /** More buttons for the room's menu. */
  menu?(room: Room<View, Move>, close: () => void): Child;
  /** Called once a new view is drawn, for motion, sound and announcements. */
  changed?(room: Room<View, Move>, before: View | null): void;
}

export type GameLoaders = Record<GameName, () => Promise<GameScreens>>;

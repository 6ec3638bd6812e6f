import type { Canvas } from '../screen/canvas.ts';
import type { Key } from '../screen/keys.ts';
import type { Narration } from '../screen/teletype.ts';
import type { Rng } from './rng.ts';
import type { KeyHint, Theme } from './widgets.ts';

/**
 * A game, as pure functions over JSON. It never awaits, reads a clock, touches a file or emits an escape byte, and it
 * never changes a value that it is given. docs/doors.md explains the contract.
 *
 * - `State` is the whole game, secrets included. The hub saves it.
 * - `Move` is one thing a seat does to the game.
 * - `Seen` is what one seat may know. Views get nothing else, so secrets cannot leak.
 * - `Ui` is one caller's cursor and half-typed input. The hub saves it too.
 */
export interface Door<State = unknown, Move = unknown, Seen = unknown, Ui = unknown> {
  /** Lower-case letters. It names the door on the command line, and its art and bulletins. */
  id: string;
  name: string;
  /** One line for the main menu, at most 44 characters. */
  blurb: string;
  theme: Theme;
  help: HelpPage[];
  /** The first is the default. */
  modes: Mode[];
  scoreTables: ScoreTable[];
  /** Of `State`. Raise it when the shape of `State` or `Ui` changes, and supply `migrate`. */
  version: number;
  migrate?(state: unknown, version: number): State;

  setup(choice: GameChoice, world: World): Work<State>;
  apply(state: State, seat: number, move: Move, world: World): Work<Outcome<State> | Rejection>;
  /** A seat abandons the game. */
  leave(state: State, seat: number, world: World): Outcome<State>;
  /** Null until the game is over. */
  result(state: State): Result | null;
  /** A null seat is a watcher. */
  seenBy(state: State, seat: number | null): Seen;

  initialUi(seen: Seen): Ui;
  /** Null leaves the key to the hub, which takes `?` for help and Escape to leave. Tab and Ctrl-L never arrive. */
  onKey(seen: Seen, ui: Ui, key: Key): Reaction<Move, Ui> | null;
  /** The door's keys that work now. The hub shows them, with its own, under the door's rows. */
  keys(seen: Seen, ui: Ui): KeyHint[];
  /** Draws the whole frame, within `DOOR_AREA`, on a cleared canvas. */
  draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void;
  /** The game time at which the picture next changes by itself. */
  nextFrameAt?(seen: Seen, ui: Ui, now: number): number | null;
  /** For plain-text callers: what changed since `previous`, or everything when that is null. */
  narrate(seen: Seen, ui: Ui, previous: { seen: Seen; ui: Ui } | null, view: View): Narration;
}

/** A value, or a generator that yields every millisecond or so on the way to it, so that other callers never wait. */
export type Work<Value> = Value | Generator<void, Value, void>;

export interface HelpPage {
  title: string;
  /** At most 18 lines of 73 ASCII characters, shown as they are. */
  lines: string[];
}

export interface Mode {
  id: string;
  name: string;
  /** At most 44 characters. */
  blurb: string;
  options?: ModeOption[];
  /** One attempt a day, from the same random numbers for everybody, on a clock that never stops. */
  daily?: boolean;
}

/** Something the caller picks before a game, such as its difficulty. */
export interface ModeOption {
  id: string;
  name: string;
  default: string;
  choices: { id: string; name: string; blurb: string }[];
}

export interface GameChoice {
  mode: string;
  /** The chosen id for each of the mode's options. */
  options: Record<string, string>;
}

export interface ScoreTable {
  id: string;
  /** At most 24 characters. */
  name: string;
  /** Which figure stands for a player: their best score, or their best total of the scores of one call. */
  keep: 'best' | 'bestRun';
  better: 'higher' | 'lower';
  /** A time is in milliseconds. */
  unit: 'points' | 'time' | 'days';
  /** Starts afresh each day. A score in it extends the player's streak. */
  daily?: boolean;
}

export interface World {
  rng: Rng;
  /** Game time: milliseconds since the game began, less the time for which its clock was stopped. */
  now: number;
}

export interface Outcome<State> {
  state: State;
  /** Whole numbers. They reach the disk with the state, before anybody sees either. */
  scores?: Score[];
}

export interface Score {
  seat: number;
  table: string;
  value: number;
}

/** A move that the rules refuse. The hub shows the reason. */
export interface Rejection {
  rejected: string;
}

export interface Result {
  /** Empty when nobody won. */
  winners: number[];
}

export interface Reaction<Move, Ui> {
  ui: Ui;
  move?: Move;
}

/** What a view may know besides the game. */
export interface View {
  /** Game time, as in `World`. */
  now: number;
  /** A guest's scores count for the call but are not kept. */
  guest: boolean;
  /** Days running on which this caller has scored in the door's daily game. */
  streak: number;
  /** This caller's figures in a score table. */
  standing(table: string): Standing;
}

export interface Standing {
  /** The total of their scores in this call. */
  run: number;
  best: number | null;
}

import type { Area, Canvas } from '../screen/canvas.ts';
import type { Key } from '../screen/keys.ts';
import type { Narration } from '../screen/teletype.ts';
import type { QuestionBank } from './questions.ts';
import type { Rng } from './rng.ts';
import type { KeyHint, Theme } from './widgets.ts';

/**
 * A game, as pure functions over JSON. It never awaits, reads a clock, touches a file or emits an escape byte, and it
 * never changes a value that it is given. docs/doors.md explains the contract.
 *
 * - `State` is the whole game, secrets included. The hub saves it, and it is at most 1 MB.
 * - `Move` is one thing a seat does to the game.
 * - `Seen` is what one seat may know. Views get nothing else, so secrets cannot leak.
 * - `Ui` is one caller's cursor and half-typed input. The hub saves it too, and it is at most 64 KB.
 */
export interface Door<State = unknown, Move = unknown, Seen = unknown, Ui = unknown> {
  /** At most 16 of a-z, 0-9, - and _. It names the door on the command line, and its config, art and bulletins. */
  id: string;
  /** At most 20 characters. */
  name: string;
  /** One line for the main menu, at most 44 characters. */
  blurb: string;
  /** By default blue, cyan and yellow. */
  theme: Theme;
  /** By default, the blurb. */
  help: HelpPage[];
  /** The first is the default. */
  modes: Mode[];
  /** The games to which callers may challenge each other, without being on together. At most nine. */
  challenges?: ChallengeGame[];
  /** By default, none. The hub adds `rating`, `wins` and `streak` where they apply. */
  scoreTables: ScoreTable[];
  /** What a player can achieve. Each is announced once, and listed with their statistics. At most 16. */
  feats?: Feat[];
  /** The keys of the door's section in the sysop's config. The hub adds `logo`, which switches its title art. */
  settings?: Record<string, Setting>;
  /** What is wrong with settings that are each valid alone, such as "keys must have one key for each symbol". */
  settingsFault?(config: DoorConfig): string | null;
  /** For the personal statistics screen, from what `Outcome.memories` last kept for the player. */
  statistics?(memory: unknown): Statistic[];
  /** One memory from two, when the sysop merges a player into another. Without it, `from` is dropped. */
  mergeMemories?(into: unknown, from: unknown): unknown;
  /**
   * It is played by hand and eye. The hub then measures the line for `View.shownAt`, and turns every terminal's
   * mouse on. A click that is on no `canvas.button` arrives as a key that `clickOf` reads.
   */
  isAimed?: boolean;
  /** Of `State`, and by default 1. Raise it when the shape of `State` or `Ui` changes, and supply `migrate`. */
  version: number;
  migrate?(state: unknown, version: number): State;

  /** Solo play is a table with one seat. */
  setup(choice: GameChoice, seats: Seat[], world: World): Work<State>;
  apply(state: State, seat: number, move: Move, world: World): Work<Outcome<State> | Rejection>;
  /** A seat abandons the game, or is forfeited. The others play on, and the game ends when too few are left. */
  leave(state: State, seat: number, world: World): Outcome<State>;
  /** The caller puts the game away or hangs up, and its clock stops. Null, or no such function, leaves it as it is. */
  putAway?(state: State, world: World): Outcome<State> | null;
  /** A finished daily game with its answer showing, for when its day is over. Null if it has hidden nothing. */
  reveal?(state: State): State | null;
  /** How a finished daily game went, giving nothing away: at most 12 lines of 36 ASCII characters, to pass on. */
  share?(state: State): string[];
  /** Null until the game is over. */
  result(state: State): Result | null;
  /** A null seat is a watcher. By default it is `{ ...state, seat }`, for a game with no secrets. */
  seenBy(state: State, seat: number | null): Seen;
  /**
   * The seats that are to move: one in a game of turns, several in a race. It drives the turn limit, the computer's
   * play, and which seat has a shared keyboard. Without it, every seat is always to move.
   */
  toMove?(state: State): number[];
  /** Why a seat is out of a game that goes on. It may then leave freely, and one that gave up is rated as if it had. */
  whyOut?(state: State, seat: number): 'beaten' | 'gaveUp' | null;
  /** The state with a seat's new name, for a door that keeps names. The sysop may rename a player in mid-game. */
  rename?(state: State, seat: number, name: string): State;
  /** How a race that is over went for its one seat. A door that offers a race must have this. */
  raceResult?(state: State): RaceResult;
  /** The opening state of a race for whoever begins it after their rival has finished, to play against the record. */
  raceAgainst?(state: State, rival: State): State;
  /** A computer seat's next move. It is asked when that seat is to move and has no move planned. */
  bot?(seen: Seen, skill: number, rng: Rng): Work<BotMove<Move>>;
  /** A move that the hub makes for a seat at a game time, unless the state has changed by then. */
  deadline?(state: State): { at: number; seat: number; move: Move } | null;

  /** By default, null. */
  initialUi(seen: Seen): Ui;
  /**
   * Null leaves the key to the hub, which takes `?` for help and Escape to leave, and after a game Enter or R to play
   * again and S for scores. Tab and Ctrl-L never arrive, and nor do a watcher's keys.
   */
  onKey(seen: Seen, ui: Ui, key: Key, view: View): Reaction<Move, Ui> | null;
  /** The caller is back from the help or a menu, which has covered the game from one game time to another. */
  uncovered?(seen: Seen, ui: Ui, from: number, to: number): Ui;
  /** The door's keys that work now, by default none. The hub shows them, with its own, under the door's rows. */
  keys(seen: Seen, ui: Ui, view: View): KeyHint[];
  /** Draws the whole frame, within `view.area`, on a cleared canvas. */
  draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void;
  /** As `draw`, in 39 columns and 21 rows or more. Without it, a caller with a narrow screen gets `narrate`. */
  drawNarrow?(seen: Seen, ui: Ui, canvas: Canvas, view: View): void;
  /** The game time at which the picture next changes by itself. */
  nextFrameAt?(seen: Seen, ui: Ui, now: number, view?: View): number | null;
  /**
   * For plain-text callers: what changed since `previous`, or everything when that is null. Several moves may lie
   * between, and at a shared keyboard `previous` may be another seat's. The hub supplies the prompt after a game.
   */
  narrate(seen: Seen, ui: Ui, previous: { seen: Seen; ui: Ui } | null, view: View): Narration;
}

/** A value, or a generator that yields every millisecond or so on the way to it, so that other callers never wait. */
export type Work<Value> = Value | Generator<void, Value, void>;

export interface HelpPage {
  title: string;
  /** At most 18 lines of 73 ASCII characters. A narrow screen joins and wraps them, keeping lists and blank lines. */
  lines: string[];
  /** For a page that wrapping would spoil, such as a diagram: at most 60 lines of 37 characters. */
  narrowLines?: string[];
}

export interface Mode {
  id: string;
  name: string;
  /** At most 44 characters. */
  blurb: string;
  options?: ModeOption[];
  /** One attempt a day, from the same random numbers for everybody, on a clock that never stops. */
  daily?: boolean;
  /** One, unless this says otherwise. At most nine. */
  seats?: { fewest: number; most: number };
  /** The computer may take seats, with a skill from 1 to `skills`. */
  computer?: { skills: number; usualSkill: number };
}

export interface ChallengeGame {
  /**
   * In a race each caller plays the same game alone, from one `setup` with one seat, on a clock that never stops. Its
   * scores go in no table. A game of `turns` has two seats, and waits for whichever `toMove` names.
   */
  kind: 'race' | 'turns';
  /** At most 24 characters. */
  name: string;
  /** The id of a mode that is not daily. */
  mode: string;
  /** Those of the mode's options that are not to have their defaults. */
  options?: Record<string, string>;
}

export interface RaceResult {
  /** The higher wins. Null for a seat that gave up or failed, which any number beats. */
  score: number | null;
  /** Shown beside the rival's: at most six. The news quotes the first. */
  figures: Statistic[];
}

export interface Feat {
  id: string;
  /** At most 20 characters. */
  name: string;
  /** What it takes, in at most 48. */
  blurb: string;
}

export interface Seat {
  /** At most 25 characters. */
  name: string;
  /** A friend shares a caller's keyboard. Only a caller's scores and memory are kept. */
  kind: 'caller' | 'friend' | 'computer';
}

export interface BotMove<Move> {
  move: Move;
  /** How long the computer seems to think, in milliseconds. */
  after: number;
}

export type Setting =
  | { default: boolean }
  | { default: number; least: number; most: number }
  | { default: string; longest: number }
  | { default: string; choices: string[] };

/** A value for each of the door's `settings`. The sysop may change them in the middle of a game. */
export type DoorConfig = Record<string, boolean | number | string>;

export interface Statistic {
  label: string;
  value: string;
}

/** Something the caller picks before a game, such as its difficulty. */
export interface ModeOption {
  id: string;
  name: string;
  default: string;
  /** It matters more than who plays, so the set-up form asks it first. */
  leads?: boolean;
  /** The setting with which the sysop changes the default. Its value, as text, is a choice's id. */
  setting?: string;
  choices: { id: string; name: string; blurb: string }[];
}

export interface GameChoice {
  mode: string;
  /** The chosen id for each of the mode's options. */
  options: Record<string, string>;
  /** It is one side of a race. */
  isRace?: boolean;
}

export interface ScoreTable {
  id: string;
  /** At most 24 characters. */
  name: string;
  /** Which figure stands for a player. A run is the total of one call, and a tally counts 2 as a win, 1 as a draw and 0 as a loss. */
  keep: 'best' | 'bestRun' | 'sum' | 'mean' | 'latest' | 'tally';
  /** For a mean: of how many last games. Until a player has that many, the rest rank as `unplayed`, so luck cannot lead. */
  over?: { games: number; unplayed: number };
  better: 'higher' | 'lower';
  /** A time is in milliseconds. */
  unit: 'points' | 'time' | 'days' | 'guesses' | 'darts' | 'dollars';
  /** What its points are called, as in "1 lap" and "2 laps": at most 10 Latin letters, spaces and hyphens each. */
  unitName?: { one: string; many: string };
  /** For a `best` that cannot be bettered. Of players who have made it, whoever has done so most often is ahead. */
  perfect?: number;
  /** A figure better than this looks impossible, and is listed for the sysop. */
  doubtful?: number;
  /** Everybody in the door is told when its best score is beaten. */
  announced?: boolean;
  /** Starts afresh each day. A score in it, other than no points, extends the player's streak. */
  daily?: boolean;
}

export interface World {
  rng: Rng;
  /** Game time: milliseconds since the game began, less the time for which its clock was stopped. */
  now: number;
  /** The game has been put away and resumed, so there has been time to think that `now` does not count. */
  wasPutAway: boolean;
  config: DoorConfig;
  /** What the door last kept about that seat's player; null at first, and for guests, friends and the computer. */
  memory(seat: number): unknown;
  /** Only what is drawn goes into the state. */
  questions: QuestionBank;
}

export interface Outcome<State> {
  state: State;
  /** Whole numbers. They reach the disk with the state, before anybody sees either. */
  scores?: Score[];
  /** A little JSON for each player, at most 64 KB, which replaces what was kept. It is saved as scores are. */
  memories?: { seat: number; memory: unknown }[];
  /** By id. The hub ignores one that the player has already, so a door need not remember. */
  feats?: { seat: number; feat: string }[];
  /** The ids of questions that this move puts before the table. Every player there has then seen them. */
  shown?: string[];
  /** A seat tells the sysop that a question is doubtful. */
  reported?: { seat: number; question: string };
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
  /** Empty when nobody won. Seats that draw are all winners. */
  winners: number[];
}

export interface Reaction<Move, Ui> {
  ui: Ui;
  move?: Move;
}

/** What a view may know besides the game. */
export interface View {
  /** The door's part of the screen, with its corner at 0,0. A view that lacks it means `DOOR_AREA`. */
  area?: Area;
  /** Game time, as in `World`. */
  now: number;
  /** In `onKey`, the `now` of the frame that the caller was looking at when they pressed. Otherwise `now`. */
  shownAt: number;
  /** They get `narrate`, and not `draw`. They may switch at any time. */
  plain: boolean;
  /** Their line may carry only 240 bytes a second, so decoration and animation are best left out. */
  slow?: boolean;
  config: DoorConfig;
  /** A guest's scores count for the call but are not kept. */
  guest: boolean;
  /** Days running on which this caller has scored in the door's daily game. */
  streak: number;
  /** This caller's figures in a score table. */
  standing(table: string): Standing;
  /** Who leads a score table. Where higher is better, it takes more than 0 to lead. */
  leader(table: string): { name: string; score: number } | null;
}

export interface Standing {
  /** The total of their scores in this call. */
  run: number;
  /** The figure that stands for them. */
  best: number | null;
}

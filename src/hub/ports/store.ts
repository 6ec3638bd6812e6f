import type { GameChoice, ScoreTable } from '../../sdk/index.ts';
import type { CallEnd, Identity, TerminalKind } from './line.ts';

/** What the hub keeps. Every write is on disk when it returns, or when its transaction does. */
export interface Store {
  players: PlayerStore;
  games: GameStore;
  scores: ScoreStore;
  daily: DailyStore;
  calls: CallStore;
  pages: PageStore;
  facts: FactStore;
  transaction<Value>(work: () => Value): Value;
}

export interface Player {
  id: number;
  board: string;
  name: string;
  /** Their own choice; null leaves it to detection. */
  terminal: TerminalKind | null;
  banned: boolean;
}

export interface PlayerStore {
  byId(id: number): Player | null;
  byLogin(board: string, user: string): { player: Player; passwordHash: string | null } | null;
  create(identity: Identity, passwordHash: string | null, now: number): Player;
  setTerminal(id: number, terminal: TerminalKind | null): void;
}

/** A player has at most one for each door and mode. */
export interface SavedGame extends GameChoice {
  playerId: number;
  door: string;
  version: number;
  state: unknown;
  ui: unknown;
  seed: string;
  moves: number;
  /** Game time. */
  elapsed: number;
  /** The day that it counts for. */
  day: string;
  startedAt: number;
  savedAt: number;
}

export interface GameStore {
  /** The latest first. */
  of(playerId: number): SavedGame[];
  save(game: SavedGame): void;
  remove(playerId: number, door: string, mode: string): void;
}

/** One ranking. `day` is empty unless the table is daily. */
export interface Ranking {
  door: string;
  table: ScoreTable;
  day: string;
}

export interface RankedScore {
  /** Equal scores share a rank. */
  rank: number;
  playerId: number;
  name: string;
  board: string;
  score: number;
  at: number;
}

export interface ScoreStore {
  record(ranking: Ranking, result: { playerId: number; callId: number; value: number; at: number }): void;
  runTotal(ranking: Ranking, callId: number): number;
  best(ranking: Ranking, playerId: number): number | null;
  /** The best first; of equals, the earliest. `season` names an archived season. */
  top(ranking: Ranking, count: number, season?: string): RankedScore[];
  placeOf(ranking: Ranking, playerId: number): RankedScore | null;
}

export interface DailyStore {
  /** Null when the player has not seen that day's game, and 0 when they have but did not score. */
  streakOn(door: string, playerId: number, day: string): number | null;
  setStreak(door: string, playerId: number, day: string, streak: number): void;
}

export interface CallRecord {
  name: string;
  board: string;
  node: number;
  wayIn: string;
  startedAt: number;
  seconds: number;
  /** Null when the hub died under it. */
  end: CallEnd | null;
}

export interface CallStore {
  begin(call: { playerId: number | null; node: number; wayIn: string; day: string; startedAt: number }): number;
  /** Adds to the time already charged. */
  end(id: number, seconds: number, end: CallEnd): void;
  belongsTo(id: number, playerId: number): boolean;
  secondsUsed(playerId: number, day: string): number;
  /** The latest first, without the given calls. */
  recent(count: number, except: number[]): CallRecord[];
}

export interface SysopPage {
  name: string;
  node: number;
  reason: string;
  at: number;
}

export interface PageStore {
  add(page: SysopPage): void;
  /** The latest first. */
  waiting(): SysopPage[];
  /** Those of one caller, or all. */
  clear(from?: { name: string; node: number }): void;
}

export interface FactStore {
  get(name: 'dailySecret' | 'boardName' | 'sysopName'): string | null;
  set(name: 'dailySecret' | 'boardName' | 'sysopName', value: string): void;
}

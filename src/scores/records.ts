/** What the scores need of the store. */

import type { Challenge } from '../match/challenge.ts';
import type { ScoreTable } from '../sdk/index.ts';

export interface ScoreRecords {
  scores: ScoreStore;
  championship: ChampionshipStore;
  stories: StoryStore;
  feats: FeatStore;
  boards: { all(): { tag: string }[] };
  challenges: { inProgress(count: number, first: 'newest' | 'soonestDue'): Challenge[] };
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
  /** For a mean, of how many games; for a perfect score made more than once, how often; for a tally, the wins, losses and draws. */
  counts: number[];
  at: number;
}

export interface ScoreStore {
  record(ranking: Ranking, result: { playerId: number; callId: number; value: number; at: number }): void;
  runTotal(ranking: Ranking, callId: number): number;
  best(ranking: Ranking, playerId: number): number | null;
  /** The best first; of equals, the earliest. `season` names an archived season. */
  top(ranking: Ranking, count: number, season?: string): RankedScore[];
  placeOf(ranking: Ranking, playerId: number): RankedScore | null;
  /** How many players are in it. */
  count(ranking: Ranking): number;
  /** This season's standings, of any day, that rank ahead of a figure. The latest first. */
  betterThan(
    door: string,
    table: ScoreTable,
    figure: number,
    count: number,
  ): (Omit<RankedScore, 'rank'> & { day: string })[];
  /** The latest day before the ranking's own on which its table had a score. */
  earlierDay(ranking: Ranking): string | null;
}

/** What one daily game, or one rival, has earned a player on one day. */
export interface Award {
  playerId: number;
  day: string;
  door: string;
  /** The id of a daily table, or the rival's. */
  source: { table: string } | { rivalId: number };
  points: number;
}

export interface ChampionshipRow {
  /** Equal points share a rank. */
  rank: number;
  playerId: number;
  name: string;
  board: string;
  points: number;
  /** How many have earned them any. */
  days: number;
}

/** A banned player is in no list. */
export interface ChampionshipStore {
  /** Replaces any from the same source on that day. Says whether anything is different. */
  award(award: Award): boolean;
  /** The oldest first. */
  awardsOf(playerId: number, month: string): Award[];
  setTotal(playerId: number, month: string, points: number, days: number): void;
  top(month: string, count: number): ChampionshipRow[];
  placeOf(month: string, playerId: number): ChampionshipRow | null;
  /** The latest before this one in which anybody had points. */
  earlierMonth(month: string): string | null;
}

/** A rated game, for the news. */
export interface Story {
  door: string;
  /** Such as "Darts race, 301". */
  game: string;
  /** Such as "2:10 against 3:45", or empty. */
  margin: string;
  isDraw: boolean;
  at: number;
}

export interface StoryStore {
  add(story: Story, winnerId: number, loserId: number): void;
  /** The latest first, but for those of banned players. */
  since(at: number): (Story & { winner: string; loser: string })[];
}

export interface FeatStore {
  /** Says whether it is new to the player. */
  add(playerId: number, door: string, feat: string, at: number, isNews: boolean): boolean;
  /** When each was earned, by id. */
  of(playerId: number, door: string): Map<string, number>;
  /** The latest first, but for those of banned players. */
  newsSince(door: string, at: number, count: number): { name: string; feat: string; at: number }[];
}

import { clockTime, counted, type Door, type ScoreTable } from '../sdk/index.ts';
import type { Ranking } from './ports/store.ts';

/** Every door with a daily game gets this table from the hub. */
export const STREAK_TABLE: ScoreTable = {
  id: 'streak',
  name: 'Longest daily streak',
  keep: 'best',
  better: 'higher',
  unit: 'days',
};

export function rankingOf(door: Door, table: ScoreTable, day: string): Ranking {
  return { door: door.id, table, day: table.daily ? day : '' };
}

/** A door's score tables as they stand on one day. */
export function rankingsOf(door: Door, day: string): Ranking[] {
  const streaks = door.scoreTables.some((table) => table.daily) ? [STREAK_TABLE] : [];
  return [...door.scoreTables, ...streaks].map((table) => rankingOf(door, table, day));
}

export function rankingTitle({ table, day }: Ranking): string {
  return day ? `${table.name}, ${day}` : table.name;
}

export function scoreText({ unit }: ScoreTable, score: number): string {
  return unit === 'time' ? clockTime(score) : unit === 'days' ? counted(score, 'day') : String(score);
}

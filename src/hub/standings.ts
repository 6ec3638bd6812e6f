import type { Door } from '../sdk/index.ts';
import type { RankedScore, Ranking, Store } from './ports/store.ts';
import { rankingsOf } from './rankings.ts';

export interface Standings {
  door: Door;
  ranking: Ranking;
  rows: RankedScore[];
}

/** The top of each of a door's tables that has scores. */
export function standingsOf(store: Store, door: Door, day: string, count: number, season?: string): Standings[] {
  return rankingsOf(door, day)
    .map((ranking) => ({ door, ranking, rows: store.scores.top(ranking, count, season) }))
    .filter(({ rows }) => rows.length > 0);
}

/** What `doorhouse scores --json` and the web API both give. */
export function standingsAsJson(tables: Standings[]): object[] {
  return tables.flatMap(({ ranking: { door, table }, rows }) =>
    rows.map(({ rank, name, board, score }) => ({ door, table: table.id, rank, name, board, score })),
  );
}

/**
 * A rank is the count of standings ahead, which SQLite can find only by walking them all. So a long table has marks
 * that hold that count, which triggers keep true, and the walk starts at the nearest. Any set of marks gives the right
 * rank; where they stand decides only how fast.
 */

import type { Database } from './database.ts';

/** The key of the season with a name, which is empty for the current one. */
export const SEASON = '(SELECT key FROM seasons WHERE name = :season)';
export const IN_RANKING = `season = ${SEASON} AND door = :door AND score_table = :table AND day = :day`;

export type RankingKey = Record<'season' | 'door' | 'table' | 'day', string>;

/** The most standings that a walk passes. */
export const LONGEST_WALK = 256;

const MARKS = 'FROM rank_marks WHERE door = :door AND score_table = :table AND day = :day';
const KEYS = `SELECT sort_key FROM standings WHERE ${IN_RANKING}`;

function markBefore(database: Database, key: RankingKey, sortKey: number): { from: number; ahead: number } {
  const sql = `SELECT sort_key AS "from", ahead ${MARKS} AND sort_key <= :sortKey ORDER BY sort_key DESC LIMIT 1`;
  return database.get(sql, { sortKey, ...key }) ?? { from: -Infinity, ahead: 0 };
}

/** In the current season. */
export function rankAt(database: Database, key: RankingKey, sortKey: number): number {
  const { from, ahead } = markBefore(database, key, sortKey);
  const between = database.get<{ count: number }>(
    `SELECT count(*) AS count FROM (${KEYS} AND sort_key >= :from AND sort_key < :sortKey)`,
    { from, sortKey, ...key },
  );
  return ahead + (between?.count ?? 0) + 1;
}

/** Call when a standing has arrived at `sortKey`. It halves that stretch if it has grown too long. */
export function keepMarksClose(database: Database, key: RankingKey, sortKey: number): void {
  const { from } = markBefore(database, key, sortKey);
  // Equals share a rank and are never walked past, so a mark goes only where the key changes.
  const firstChangeAfter = (count: number): number | undefined =>
    database.get<{ sort_key: number }>(
      `${KEYS} AND sort_key > (${KEYS} AND sort_key >= :from ORDER BY sort_key LIMIT 1 OFFSET :count)
         AND sort_key < coalesce((SELECT min(sort_key) ${MARKS} AND sort_key > :from), :beyond)
       ORDER BY sort_key LIMIT 1`,
      { from, count: count - 1, beyond: Infinity, ...key },
    )?.sort_key;
  const middle = firstChangeAfter(LONGEST_WALK) === undefined ? undefined : firstChangeAfter(LONGEST_WALK / 2);
  if (middle === undefined) return;
  const ahead = rankAt(database, key, middle) - 1;
  database.run('INSERT INTO rank_marks VALUES (:door, :table, :day, :middle, :ahead)', { ...key, middle, ahead });
}

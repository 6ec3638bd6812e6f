/** Makes two players one. Every table that names a player must be here, but `meetings`, whose rows last only a day. */

import { Problem } from '../home/problem.ts';
import { foldName } from '../hub/boards.ts';
import { callOffChallengesOf } from '../hub/challenges/ending.ts';
import type { Player, Store } from '../hub/ports/store.ts';
import { monthOf } from '../scores/calendar.ts';
import { addUp } from '../scores/championship.ts';
import { rankingsOf } from '../scores/standings.ts';
import type { Door } from '../sdk/index.ts';
import { withinLimit } from '../sdk/limits.ts';
import { rivalSource } from './championship.ts';
import type { Database } from './database.ts';
import { ADD_THE_USAGE } from './hosted-usage.ts';
import { memoryStore } from './memories.ts';
import { KEEP_THE_BETTER, needsRecomputing, recomputeStanding } from './scores.ts';

/** About two milliseconds' work, which is as long as a hub then waits to write. */
export const ROWS_IN_A_STEP = 200;
export const STANDING_KEY = 'player_id, season, door, score_table, day';

function someOf(table: string, key: string): string {
  return `(${key}) IN (SELECT ${key} FROM ${table} WHERE player_id = :from LIMIT ${ROWS_IN_A_STEP})`;
}

/** Each moves some of the rows that grow with a player's years, and changes nothing when none are left. */
const HISTORY_MOVES = [
  ...['results', 'calls'].map((table) => [`UPDATE ${table} SET player_id = :into WHERE ${someOf(table, 'id')}`]),
  [
    `INSERT INTO standings SELECT season, door, score_table, day, :into, score, counts, sort_key, at
     FROM standings WHERE ${someOf('standings', STANDING_KEY)} ${KEEP_THE_BETTER}`,
    `DELETE FROM standings WHERE ${someOf('standings', STANDING_KEY)}`,
  ],
  [
    `INSERT INTO daily_attempts SELECT :into, door, day, streak FROM daily_attempts
     WHERE ${someOf('daily_attempts', 'player_id, door, day')} ON CONFLICT DO UPDATE SET streak = max(streak, excluded.streak)`,
    `DELETE FROM daily_attempts WHERE ${someOf('daily_attempts', 'player_id, door, day')}`,
  ],
];

const MERGED_COLUMNS = [
  ['notices', 'player_id'],
  ['feats', 'player_id'],
  ['daily_results', 'player_id'],
  ['challenges', 'challenger_id'],
  ['challenges', 'opponent_id'],
  ['blocks', 'player_id'],
  ['blocks', 'blocked_id'],
  ['stories', 'winner_id'],
  ['stories', 'loser_id'],
];

interface Merger {
  database: Database;
  store: Store;
  /** Runs one short transaction. */
  step<Value>(work: () => Value): Value;
}

/** Both ways of calling then lead to `into`, who has both their results, the better bests and both their saved games. */
export function* merging(
  merger: Merger,
  from: Player,
  into: Player,
  doors: Door[],
  { now, today, asLink = false }: { now: number; today: string; asLink?: boolean },
): Generator<void, void, void> {
  if (from.id === into.id) throw new Problem(`both names mean ${from.name}; a merge needs two players`);
  const { database, store, step } = merger;
  const ids = { from: from.id, into: into.id };
  // A door's fault must show before anything has moved.
  mergedMemories(database, from, into, doors);
  const lastSteps = [
    ...(asLink ? ['UPDATE logins SET is_link = 1 WHERE player_id = :from'] : []),
    `UPDATE match_players SET player_id = :into
       WHERE player_id = :from AND (SELECT due_at FROM matches WHERE id = match_id) IS NULL`,
    'INSERT OR IGNORE INTO memories SELECT :into, door, memory FROM memories WHERE player_id = :from',
    `INSERT INTO hosted_usage SELECT :into, door, calls, milliseconds, last_call_at FROM hosted_usage
       WHERE player_id = :from ${ADD_THE_USAGE}`,
    ...['memories', 'hosted_usage'].map((table) => `DELETE FROM ${table} WHERE player_id = :from`),
    ...['logins', 'credentials', 'questions_seen', 'former_names', 'lines'].map(
      (table) => `UPDATE ${table} SET player_id = :into WHERE player_id = :from`,
    ),
    ...MERGED_COLUMNS.map(
      ([table, column]) => `UPDATE OR IGNORE ${table} SET ${column} = :into WHERE ${column} = :from`,
    ),
    'DELETE FROM notices WHERE player_id = :from',
    'DELETE FROM blocks WHERE player_id = :into AND blocked_id = :into',
    'DELETE FROM stories WHERE winner_id = loser_id',
    'DELETE FROM challenges WHERE challenger_id = :into AND opponent_id = :into',
    'UPDATE players SET muted = muted OR (SELECT muted FROM players WHERE id = :from) WHERE id = :into',
    `UPDATE players SET must_change_password = must_change_password
       OR (SELECT must_change_password FROM players WHERE id = :from) WHERE id = :into`,
    'UPDATE OR IGNORE door_names SET player_id = :into WHERE player_id = :from',
    'UPDATE players SET banned = banned OR (SELECT banned FROM players WHERE id = :from) WHERE id = :into',
    'DELETE FROM players WHERE id = :from',
  ];
  for (const move of HISTORY_MOVES) while (step(() => move.map((sql) => database.run(sql, ids).changes).at(-1))) yield;
  yield* recomputingStandings(merger, into, doors);
  database.transaction(() => {
    const memories = memoryStore(database);
    for (const [door, memory] of mergedMemories(database, from, into, doors)) memories.set(into.id, door.id, memory);
    giveUpName(database, from);
    callOffChallengesOf(store, from.id, now, into.id);
    mergeChampionships(merger, from, into, monthOf(today));
    for (const sql of lastSteps) database.run(sql, ids);
    if (store.players.byId(into.id)?.banned) callOffChallengesOf(store, into.id, now);
  });
}

function mergedMemories(database: Database, from: Player, into: Player, doors: Door[]): [Door, string][] {
  const memories = memoryStore(database);
  return doors.flatMap((door): [Door, string][] => {
    const [kept, added] = [into, from].map(({ id }) => memories.get(id, door.id));
    return door.mergeMemories && kept !== null && added !== null
      ? [[door, JSON.stringify(withinLimit('a memory', door.mergeMemories(kept, added)))]]
      : [];
  });
}

/** Of two results in one daily game the better counts, and their games against each other do not. */
function mergeChampionships({ database, store }: Merger, from: Player, into: Player, thisMonth: string): void {
  const ids = { from: from.id, into: into.id, fromAsRival: rivalSource(from.id), intoAsRival: rivalSource(into.id) };
  for (const sql of [
    `INSERT INTO championship_awards SELECT NULL, :into, day, source, door, points FROM championship_awards
       WHERE player_id = :from ON CONFLICT DO UPDATE SET points = max(points, excluded.points)`,
    'DELETE FROM championship_awards WHERE player_id = :from OR player_id = :into AND source IN (:fromAsRival, :intoAsRival)',
  ])
    database.run(sql, ids);
  // A month that is over has its champion, so there only the better of their two totals counts.
  const earlier = database.all<{ month: string; points: number; days: number }>(
    `SELECT month, max(points) AS points, days FROM championship_totals
     WHERE player_id IN (:from, :into) AND month != :thisMonth GROUP BY month`,
    { ...ids, thisMonth },
  );
  for (const { month, points, days } of earlier) store.championship.setTotal(into.id, month, points, days);
  addUp(store, into.id, thisMonth);
}

export function giveUpName(database: Database, { id, board, name }: Player): void {
  database.run('INSERT OR REPLACE INTO former_names VALUES (?, ?, ?)', board, foldName(name), id);
}

function* recomputingStandings({ database, step }: Merger, { id }: Player, doors: Door[]): Generator<void, void, void> {
  const sql =
    'SELECT name AS season, door, score_table AS tableId, day, at, score FROM standings JOIN seasons ON key = season WHERE player_id = ?';
  for (const row of database.all<Record<'season' | 'door' | 'tableId' | 'day', string> & { at: number; score: number }>(
    sql,
    id,
  )) {
    const door = doors.find((each) => each.id === row.door);
    const ranking = door && rankingsOf(door, row.day).find(({ table }) => table.id === row.tableId);
    if (ranking && needsRecomputing(ranking, row.score))
      yield step(() => recomputeStanding(database, ranking, id, row.at, row.season));
  }
}

/** Challenges, and who will take none from whom. */

import type { BlockStore, ChallengeStore, RaceDeal } from '../hub/ports/store.ts';
import type { Challenge, NamedPlayer } from '../match/challenge.ts';
import { DAY } from '../scores/calendar.ts';
import type { Database, Parameter } from './database.ts';

const DAYS_KEPT = 90;
const REMOVED_AT_ONCE = 20;

const playerIn = (column: string): string =>
  `(SELECT json_object('id', id, 'name', name, 'board', board) FROM players WHERE id = ${column})`;
const SELECT = `SELECT id, record, ${playerIn('challenger_id')} AS challenger, ${playerIn('opponent_id')} AS opponent
  FROM challenges`;
const IS_THEIRS = '(challenger_id = :playerId OR opponent_id = :playerId)';

interface Row {
  id: number;
  record: string;
  challenger: string;
  opponent: string | null;
}

function rowOf({ players, ...record }: Omit<Challenge, 'id'>): Record<string, unknown> {
  return {
    challengerId: players[0].id,
    opponentId: players[1]?.id ?? null,
    issuedAt: record.issuedAt,
    dueAt: record.ending ? null : record.dueAt,
    endedAt: record.ending?.at ?? null,
    record: JSON.stringify(record),
  };
}

export function challengeStore(database: Database): ChallengeStore {
  const where = (clauses: string, ...parameters: Parameter[]): Challenge[] =>
    database.all<Row>(`${SELECT} WHERE ${clauses}`, ...parameters).map(({ id, record, challenger, opponent }) => ({
      ...JSON.parse(record),
      id,
      players: [JSON.parse(challenger), JSON.parse(opponent ?? 'null')],
    }));
  return {
    byId: (id) => where('id = ?', id)[0] ?? null,

    inProgress: (count, first) =>
      where(
        first === 'soonestDue'
          ? 'due_at IS NOT NULL ORDER BY due_at LIMIT ?'
          : 'ended_at IS NULL ORDER BY id DESC LIMIT ?',
        count,
      ),

    // The plus keeps SQLite to the player's own rows.
    of: (playerId) => where(`${IS_THEIRS} AND +ended_at IS NULL ORDER BY +due_at, id`, { playerId }),

    endedOf: (playerId, count) =>
      where(`${IS_THEIRS} AND +ended_at IS NOT NULL ORDER BY +ended_at DESC, id DESC LIMIT :count`, {
        playerId,
        count,
      }),

    openTo: (playerId, count) =>
      where(
        `opponent_id IS NULL AND ended_at IS NULL AND challenger_id != :playerId
         AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = challenger_id AND blocked_id = :playerId)
         AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = :playerId AND blocked_id = challenger_id)
         ORDER BY id LIMIT :count`,
        { playerId, count },
      ),

    issuedSince: (...given) =>
      database.get<{ count: number }>(
        'SELECT count(*) AS count FROM challenges WHERE challenger_id = ? AND issued_at > ?',
        ...given,
      )?.count ?? 0,

    soonestDue: () => where('due_at IS NOT NULL ORDER BY due_at LIMIT 1')[0] ?? null,

    add(challenge, opening) {
      database.run(
        'DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE ended_at < ? LIMIT ?)',
        challenge.issuedAt - DAYS_KEPT * DAY,
        REMOVED_AT_ONCE,
      );
      return database.run(
        `INSERT INTO challenges
         VALUES (NULL, :challengerId, :opponentId, :issuedAt, :dueAt, :endedAt, :record, :opening, NULL)`,
        { ...rowOf(challenge), opening: opening && JSON.stringify(opening) },
      ).id;
    },

    save(challenge) {
      database.run(
        `UPDATE challenges SET opponent_id = :opponentId, due_at = :dueAt, ended_at = :endedAt, record = :record,
           opening = iif(:endedAt IS NULL, opening, NULL), finished = iif(:endedAt IS NULL, finished, NULL)
         WHERE id = :id`,
        { ...rowOf(challenge), id: challenge.id },
      );
    },

    dealOf(id) {
      const row = database.get<Record<keyof RaceDeal, string | null>>(
        'SELECT opening, finished FROM challenges WHERE id = ?',
        id,
      );
      return { opening: JSON.parse(row?.opening ?? 'null'), finished: JSON.parse(row?.finished ?? 'null') };
    },

    keepFinished(id, match) {
      database.run('UPDATE challenges SET finished = ? WHERE id = ?', JSON.stringify(match), id);
    },
  };
}

export function blockStore(database: Database): BlockStore {
  return {
    of: (playerId) =>
      database.all<NamedPlayer>(
        'SELECT id, name, board FROM blocks JOIN players ON id = blocked_id WHERE player_id = ? ORDER BY name',
        playerId,
      ),

    set(playerId, otherId, isBlocked) {
      const sql = isBlocked
        ? 'INSERT OR IGNORE INTO blocks VALUES (?, ?)'
        : 'DELETE FROM blocks WHERE player_id = ? AND blocked_id = ?';
      database.run(sql, playerId, otherId);
    },
  };
}

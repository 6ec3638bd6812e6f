/** Matches in progress, and what else is kept from one game to the next. */

import type { DailyStore, MatchStore, MeetingStore, MemoryStore } from '../hub/ports/store.ts';
import { type Match, playerIdsAt } from '../match/match.ts';
import type { Database } from './database.ts';

const DAYS_OF_RESULTS = 7;
/** A streak needs only yesterday's. They go by count and not by date, so that a wrong clock costs nothing. */
const EARLIER_ATTEMPTS_KEPT = 7;
const MOST_PRUNED_AT_ONCE = 20;

interface MatchRow {
  id: number;
  savedAt: number;
  record: string;
}

export function matchStore(database: Database): MatchStore {
  const select = 'SELECT id, saved_at AS savedAt, record FROM matches';
  // 0.1.0 stored no delays.
  const matchOf = ({ id, record }: MatchRow): Match => ({ delays: {}, ...JSON.parse(record), id });
  return {
    byId: (id) => database.all<MatchRow>(`${select} WHERE id = ?`, id).map(matchOf)[0] ?? null,

    has: (id) => database.get('SELECT 1 FROM matches WHERE id = ?', id) !== undefined,

    of: (playerId) =>
      database
        .all<MatchRow>(
          `${select} JOIN match_players ON match_id = id WHERE player_id = ? ORDER BY saved_at DESC, id DESC`,
          playerId,
        )
        .map(matchOf),

    due: () =>
      database
        .all<MatchRow>(`${select} WHERE due_at IS NOT NULL ORDER BY due_at`)
        .map((row) => ({ match: matchOf(row), savedAt: row.savedAt })),

    save(match, savedAt, dueAt) {
      const row = { id: match.id, savedAt, dueAt, record: JSON.stringify(match) };
      if (match.id !== null) {
        database.run('UPDATE matches SET saved_at = :savedAt, due_at = :dueAt, record = :record WHERE id = :id', row);
        return match.id;
      }
      const { id } = database.run('INSERT INTO matches VALUES (:id, :savedAt, :dueAt, :record)', row);
      for (const playerId of playerIdsAt(match)) database.run('INSERT INTO match_players VALUES (?, ?)', playerId, id);
      return id;
    },

    addPlayer(id, playerId) {
      database.run('INSERT OR IGNORE INTO match_players VALUES (?, ?)', playerId, id);
    },

    remove(id) {
      database.run('DELETE FROM matches WHERE id = ?', id);
    },
  };
}

export function dailyStore(database: Database): DailyStore {
  return {
    streakOn: (door, playerId, day) =>
      database.get<{ streak: number }>(
        'SELECT streak FROM daily_attempts WHERE player_id = ? AND door = ? AND day = ?',
        playerId,
        door,
        day,
      )?.streak ?? null,

    setStreak(door, playerId, day, streak) {
      database.run('INSERT OR REPLACE INTO daily_attempts VALUES (?, ?, ?, ?)', playerId, door, day, streak);
      database.run(
        `DELETE FROM daily_attempts WHERE player_id = :playerId AND door = :door AND day <= (SELECT day FROM daily_attempts
           WHERE player_id = :playerId AND door = :door AND day < :day ORDER BY day DESC LIMIT 1 OFFSET :kept)`,
        { playerId, door, day, kept: EARLIER_ATTEMPTS_KEPT },
      );
    },

    keepResult(playerId, match) {
      const { door, day } = match;
      database.run(
        'DELETE FROM daily_results WHERE rowid IN (SELECT rowid FROM daily_results WHERE day < date(?, ?) LIMIT ?)',
        day,
        `-${DAYS_OF_RESULTS} days`,
        MOST_PRUNED_AT_ONCE,
      );
      const record = JSON.stringify(match);
      database.run('INSERT OR REPLACE INTO daily_results VALUES (?, ?, ?, ?)', playerId, door, day, record);
    },

    resultOn: (...key) =>
      database
        .all<{ record: string }>(
          'SELECT record FROM daily_results WHERE door = ? AND player_id = ? AND day = ?',
          ...key,
        )
        .map(({ record }): Match => JSON.parse(record))[0] ?? null,
  };
}

export function memoryStore(database: Database): MemoryStore {
  return {
    get(playerId, door) {
      const row = database.get<{ memory: string }>(
        'SELECT memory FROM memories WHERE player_id = ? AND door = ?',
        playerId,
        door,
      );
      return row ? JSON.parse(row.memory) : null;
    },

    set(playerId, door, json) {
      const sql = 'INSERT INTO memories VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET memory = excluded.memory';
      database.run(sql, playerId, door, json);
    },
  };
}

export function meetingStore(database: Database): MeetingStore {
  return {
    count: (...key) =>
      database.get<{ games: number }>(
        'SELECT games FROM meetings WHERE door = ? AND day = ? AND player_id = ? AND opponent_id = ?',
        ...key,
      )?.games ?? 0,

    add(door, day, playerId, opponentId) {
      database.run("DELETE FROM meetings WHERE day < date(?, '-1 day')", day);
      database.run(
        'INSERT INTO meetings VALUES (?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1',
        day,
        door,
        playerId,
        opponentId,
      );
    },
  };
}

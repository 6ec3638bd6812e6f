import type { DailyStore } from '../hub/ports/store.ts';
import type { Match } from '../match/match.ts';
import type { Database } from './database.ts';

const DAYS_OF_RESULTS = 7;
/** A streak needs only yesterday's. Old ones are pruned by count and not by date, so a wrong clock deletes nothing. */
const EARLIER_ATTEMPTS_KEPT = 7;
const MOST_PRUNED_AT_ONCE = 20;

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

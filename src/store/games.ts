import type { DailyStore, GameRecord, GameStore, MemoryStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

export function gameStore(database: Database): GameStore {
  return {
    of: (playerId) =>
      database
        .all<{ game: string }>('SELECT game FROM saved_games WHERE player_id = ? ORDER BY saved_at DESC', playerId)
        .map(({ game }): GameRecord => JSON.parse(game)),

    save(playerId, game, savedAt) {
      // An update writes one page, where a replacement would write the index too.
      database.run(
        `INSERT INTO saved_games VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET saved_at = excluded.saved_at, game = excluded.game`,
        ...[playerId, game.door, game.mode, savedAt, JSON.stringify(game)],
      );
    },

    remove(playerId, door, mode) {
      database.run('DELETE FROM saved_games WHERE player_id = ? AND door = ? AND mode = ?', playerId, door, mode);
    },
  };
}

export function dailyStore(database: Database): DailyStore {
  return {
    streakOn: (door, playerId, day) =>
      database.get<{ streak: number }>(
        'SELECT streak FROM daily_attempts WHERE player_id = ? AND door = ? AND day = ?',
        ...[playerId, door, day],
      )?.streak ?? null,

    setStreak(door, playerId, day, streak) {
      database.run('INSERT OR REPLACE INTO daily_attempts VALUES (?, ?, ?, ?)', playerId, door, day, streak);
    },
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

import type { DailyStore, GameStore, MemoryStore, SavedGame } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

export function gameStore(database: Database): GameStore {
  return {
    of: (playerId) =>
      database
        .all<{ game: string }>('SELECT game FROM saved_games WHERE player_id = ? ORDER BY saved_at DESC', playerId)
        .map(({ game }): SavedGame => ({ ...JSON.parse(game), playerId })),

    save({ playerId, ...game }) {
      database.run(
        'INSERT OR REPLACE INTO saved_games VALUES (?, ?, ?, ?, ?)',
        ...[playerId, game.door, game.mode, game.savedAt, JSON.stringify(game)],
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
      database.run('REPLACE INTO memories VALUES (?, ?, ?)', playerId, door, json);
    },
  };
}

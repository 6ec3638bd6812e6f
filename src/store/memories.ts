import type { MemoryStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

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

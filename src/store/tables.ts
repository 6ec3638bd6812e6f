import type { GameRecord, MeetingStore, TableStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

export function tableStore(database: Database): TableStore {
  return {
    all: () =>
      database.all<{ game: string }>('SELECT game FROM live_tables').map(({ game }): GameRecord => JSON.parse(game)),

    save(game) {
      database.run('REPLACE INTO live_tables VALUES (?, ?)', game.seed, JSON.stringify(game));
    },

    remove(seed) {
      database.run('DELETE FROM live_tables WHERE seed = ?', seed);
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
        ...[day, door, playerId, opponentId],
      );
    },
  };
}

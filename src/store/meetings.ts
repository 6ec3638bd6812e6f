import type { MeetingStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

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

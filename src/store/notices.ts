import type { Notice, NoticeStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

const NOTICES_KEPT = 60;

/** A notice replaces an earlier one on its topic. Null for one that never does. */
function topicOf(notice: Notice): string | null {
  if (notice.kind === 'forfeited' || notice.kind === 'calledOff') return null;
  return JSON.stringify(notice, ['kind', 'door', 'id', 'table', 'day', 'month']);
}

export function noticeStore(database: Database): NoticeStore {
  return {
    add(playerId, notice, at, fromDay = '') {
      const row = [playerId, at, JSON.stringify(notice), topicOf(notice), fromDay];
      if (database.run('INSERT OR IGNORE INTO notices VALUES (NULL, ?, ?, ?, ?, ?)', ...row).changes === 0) return;
      database.run(
        'DELETE FROM notices WHERE id IN (SELECT id FROM notices WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)',
        playerId,
        NOTICES_KEPT,
      );
    },

    remove: (playerId, notice) =>
      database.run('DELETE FROM notices WHERE player_id = ? AND topic = ?', playerId, topicOf(notice)).changes > 0,

    unread: (playerId, today, door) =>
      database
        .all<{ id: number; notice: string }>(
          `SELECT id, notice FROM notices WHERE player_id = :playerId AND from_day <= :today
           AND (:door IS NULL OR notice ->> 'door' IN (:door, '')) ORDER BY id`,
          { playerId, today, door: door ?? null },
        )
        .map(({ id, notice }) => ({ id, notice: JSON.parse(notice) })),

    markRead(ids) {
      if (ids.length > 0)
        database.run('DELETE FROM notices WHERE id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
    },
  };
}

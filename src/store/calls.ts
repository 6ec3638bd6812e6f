import type { CallRecord, CallStore, PageStore, SysopPage } from '../hub/ports/store.ts';
import { DIRECT_BOARD } from '../scores/boards.ts';
import type { Database } from './database.ts';

const MAX_WAITING_PAGES = 100;
const CALLS_LOOKED_BACK = 300;

export function callStore(database: Database): CallStore {
  return {
    begin: (call) =>
      database.run(
        'INSERT INTO calls (player_id, node, way_in, day, started_at) VALUES (:playerId, :node, :wayIn, :day, :startedAt)',
        call,
      ).id,

    end(id, seconds, end) {
      database.run('UPDATE calls SET seconds = seconds + ?, ending = ? WHERE id = ?', seconds, end, id);
    },

    giveTo(id, playerId) {
      database.run('UPDATE calls SET player_id = ? WHERE id = ?', playerId, id);
    },

    belongsTo: (id, playerId) =>
      database.get('SELECT 1 FROM calls WHERE id = ? AND player_id = ?', id, playerId) !== undefined,

    latestOf: (playerId) =>
      database.get<{ id: number | null }>('SELECT max(id) AS id FROM calls WHERE player_id = ?', playerId)?.id ?? null,

    // A BBS keeps its own callers' time.
    secondsUsed: (playerId, day) =>
      database.get<{ seconds: number }>(
        "SELECT total(seconds) AS seconds FROM calls WHERE player_id = ? AND day = ? AND way_in NOT IN ('door', 'local')",
        playerId,
        day,
      )?.seconds ?? 0,

    lastCallers: (count) =>
      database.all(
        `SELECT players.id, name, board, max(started_at) AS at
         FROM (SELECT id AS callId, player_id, started_at FROM calls ORDER BY id DESC LIMIT ?)
         CROSS JOIN players ON players.id = player_id WHERE NOT banned GROUP BY players.id ORDER BY at DESC, max(callId) DESC LIMIT ?`,
        CALLS_LOOKED_BACK,
        count,
      ),

    recent: (count, except) =>
      database.all<CallRecord>(
        `SELECT coalesce(name, 'Guest') AS name, coalesce(board, ?) AS board, node, way_in AS wayIn,
           started_at AS startedAt, seconds, ending AS "end"
         FROM calls LEFT JOIN players ON players.id = player_id
         WHERE calls.id NOT IN (SELECT value FROM json_each(?)) ORDER BY calls.id DESC LIMIT ?`,
        DIRECT_BOARD,
        JSON.stringify(except),
        count,
      ),
  };
}

export function pageStore(database: Database): PageStore {
  return {
    add: (page) =>
      database.transaction(() => {
        const { id } = database.run('INSERT INTO pages VALUES (NULL, :name, :node, :reason, :at)', { ...page });
        database.run('DELETE FROM pages WHERE id <= ?', id - MAX_WAITING_PAGES);
      }),

    waiting: () => database.all<SysopPage>('SELECT name, node, reason, at FROM pages ORDER BY id DESC'),

    clear(from) {
      if (from) database.run('DELETE FROM pages WHERE name = ? AND node = ?', from.name, from.node);
      else database.run('DELETE FROM pages');
    },
  };
}

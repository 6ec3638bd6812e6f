import type { MatchStore } from '../hub/ports/store.ts';
import { type Match, playerIdsAt } from '../match/match.ts';
import type { Database } from './database.ts';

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

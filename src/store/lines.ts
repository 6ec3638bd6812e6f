import type { LineStore, WrittenLine } from '../hub/ports/store.ts';
import { boardLabel } from '../scores/boards.ts';
import type { Database, Parameter } from './database.ts';
import { HAS_NAMESAKE } from './players.ts';

const WALL_LINES_KEPT = 500;

const SELECT = `SELECT lines.id, kind, text, at, player_id AS playerId, name, board, ${HAS_NAMESAKE} AS isShared
  FROM lines CROSS JOIN players ON players.id = player_id WHERE NOT muted AND NOT banned`;

type Row = Omit<WrittenLine, 'from' | 'signature'> & {
  playerId: number;
  name: string;
  board: string;
  isShared: number;
};

export function lineStore(database: Database): LineStore {
  const linesWhere = (clauses: string, ...parameters: Parameter[]): WrittenLine[] =>
    database
      .all<Row>(`${SELECT} AND ${clauses}`, ...parameters)
      .map(({ playerId, name, board, isShared, ...line }) => ({
        ...line,
        from: { id: playerId, name, board },
        signature: isShared ? `${name} (${boardLabel(board)})` : name,
      }));
  return {
    add: ({ kind, text, at }, playerId, challengeId) =>
      database.transaction(() => {
        database.run('INSERT INTO lines VALUES (NULL, ?, ?, ?, ?, ?)', kind, playerId, challengeId, text, at);
        database.run(
          `DELETE FROM lines WHERE id IN
           (SELECT id FROM lines WHERE challenge_id IS NULL ORDER BY id DESC LIMIT -1 OFFSET ?)`,
          WALL_LINES_KEPT,
        );
      }),

    latest: (count, kind) =>
      linesWhere(
        `${kind === 'wall' ? 'challenge_id IS NULL AND ' : ''}kind = coalesce(?, kind) ORDER BY lines.id DESC LIMIT ?`,
        kind ?? null,
        count,
      ),

    ofChallenge: (id) => linesWhere('challenge_id = ?', id),

    onWallSince: (...given) =>
      database.get<{ count: number }>(
        "SELECT count(*) AS count FROM lines WHERE player_id = ? AND at > ? AND kind = 'wall'",
        ...given,
      )?.count ?? 0,

    remove: (id) => database.run('DELETE FROM lines WHERE id = ?', id).changes > 0,
  };
}

import type { Player, PlayerStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

export type PlayerRow = Omit<Player, 'banned'> & { banned: number };

export function playerOf({ id, board, name, terminal, banned }: PlayerRow): Player {
  return { id, board, name, terminal, banned: banned !== 0 };
}

export function playerStore(database: Database): PlayerStore {
  return {
    byId(id) {
      const row = database.get<PlayerRow>('SELECT * FROM players WHERE id = ?', id);
      return row ? playerOf(row) : null;
    },

    byLogin(board, user) {
      const row = database.get<PlayerRow & { passwordHash: string | null }>(
        `SELECT players.*, password_hash AS passwordHash FROM logins JOIN players ON id = player_id
         WHERE logins.board = ? AND user = ?`,
        board,
        user,
      );
      return row ? { player: playerOf(row), passwordHash: row.passwordHash } : null;
    },

    // Merged players have several logins, and a reset gives them all one password.
    passwordHashOf: (id) =>
      database.get<{ hash: string | null }>('SELECT max(password_hash) AS hash FROM logins WHERE player_id = ?', id)
        ?.hash ?? null,

    create: ({ board, user, name }, passwordHash, now) =>
      database.transaction(() => {
        const { id } = database.run('INSERT INTO players (board, name, created_at) VALUES (?, ?, ?)', board, name, now);
        database.run('INSERT INTO logins VALUES (?, ?, ?, ?)', board, user, id, passwordHash);
        return { id, board, name, terminal: null, banned: false };
      }),

    setTerminal(id, terminal) {
      database.run('UPDATE players SET terminal = ? WHERE id = ?', terminal, id);
    },
  };
}

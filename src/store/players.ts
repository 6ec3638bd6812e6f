import { foldName } from '../hub/boards.ts';
import { globFor, looksLike, skeletonOf } from '../hub/look-alikes.ts';
import type { Player, PlayerStore } from '../hub/ports/store.ts';
import { BBS_BOARD, DIRECT_BOARD } from '../scores/boards.ts';
import type { Database } from './database.ts';

export type PlayerRow = Omit<Player, 'slow' | 'banned' | 'muted'> & { slow: number; banned: number; muted: number };

/** Of a row of `players`. */
export const HAS_NAMESAKE = `EXISTS (SELECT 1 FROM players AS other
  WHERE other.name = players.name COLLATE NOCASE AND +other.board != players.board)`;

export function playerOf({ id, board, name, terminal, slow, banned, muted }: PlayerRow): Player {
  return { id, board, name, terminal, slow: slow !== 0, banned: banned !== 0, muted: muted !== 0 };
}

/** Rules out nearly every name in ASCII, so that few are left to compare. */
function mayLookAlike(column: string): string {
  return `(octet_length(${column}) > length(${column}) OR lower(${column}) GLOB :glob)`;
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

    setPassword: (id, hash, mustChange) =>
      database.transaction(() => {
        database.run('UPDATE logins SET password_hash = ? WHERE player_id = ? AND board = ?', hash, id, DIRECT_BOARD);
        database.run('UPDATE players SET must_change_password = ? WHERE id = ?', Number(mustChange), id);
      }),

    mustChangePassword: (id) =>
      database.get('SELECT 1 FROM players WHERE id = ? AND must_change_password', id) !== undefined,

    hasNamesake: (id) => database.get(`SELECT 1 FROM players WHERE id = ? AND ${HAS_NAMESAKE}`, id) !== undefined,

    lookingLike(board, name) {
      // Handles are searched apart from names, since a merged player has several.
      const sql =
        board === DIRECT_BOARD
          ? `SELECT players.*, user AS known FROM logins JOIN players ON id = player_id
             WHERE logins.board = :board AND ${mayLookAlike('user')}`
          : `SELECT *, name AS known FROM players WHERE board = :board AND skeleton = :skeleton UNION ALL
             SELECT *, name FROM players WHERE board = :board AND skeleton IS NULL AND ${mayLookAlike('name')}`;
      return database
        .all<PlayerRow & { known: string }>(sql, { board, skeleton: skeletonOf(name), glob: globFor(name) })
        .filter(({ known }) => looksLike(known, name))
        .map(playerOf);
    },

    beginningWith: (start, count) =>
      database
        .all<PlayerRow>(
          `SELECT * FROM players WHERE name >= :start COLLATE NOCASE AND name < (:start || char(0x10ffff)) COLLATE NOCASE
           AND NOT banned ORDER BY name COLLATE NOCASE LIMIT :count`,
          { start, count },
        )
        .map(playerOf),

    formerHolderOf: (board, name) =>
      database.get<{ id: number }>(
        'SELECT player_id AS id FROM former_names WHERE board = ? AND name = ?',
        board,
        foldName(name),
      )?.id ?? null,

    namesOnBbs: (id) =>
      database
        .all<{ user: string }>('SELECT user FROM logins WHERE player_id = ? AND board = ?', id, BBS_BOARD)
        .flatMap(({ user }) => user.split('\n')),

    create: ({ board, user, name }, passwordHash, now) =>
      database.transaction(() => {
        const { id } = database.run(
          'INSERT INTO players (board, name, skeleton, created_at) VALUES (?, ?, ?, ?)',
          board,
          name,
          skeletonOf(name),
          now,
        );
        database.run(
          'INSERT INTO logins (board, user, player_id, password_hash) VALUES (?, ?, ?, ?)',
          board,
          user,
          id,
          passwordHash,
        );
        return { id, board, name, terminal: null, slow: false, banned: false, muted: false };
      }),

    setTerminal(id, terminal) {
      database.run('UPDATE players SET terminal = ? WHERE id = ?', terminal, id);
    },

    setSlow(id, isSlow) {
      database.run('UPDATE players SET slow = ? WHERE id = ?', Number(isSlow), id);
    },
  };
}

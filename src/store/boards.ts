import type { Board, BoardStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

export function boardStore(database: Database): BoardStore {
  return {
    all: () =>
      database
        .all<Omit<Board, 'addresses'> & { addresses: string }>(
          'SELECT tag, secret_hash AS secretHash, addresses FROM boards ORDER BY tag',
        )
        .map((row) => ({ ...row, addresses: JSON.parse(row.addresses) })),

    add: ({ tag, secretHash, addresses }) =>
      database.run('INSERT OR IGNORE INTO boards VALUES (?, ?, ?)', tag, secretHash, JSON.stringify(addresses))
        .changes > 0,

    remove: (tag) => database.run('DELETE FROM boards WHERE tag = ?', tag).changes > 0,
  };
}

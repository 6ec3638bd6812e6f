import type { Credential, CredentialStore } from '../hub/ports/accounts.ts';
import type { Database } from './database.ts';

const SELECT = 'SELECT id, player_id AS playerId, kind, proof, label, used_at AS usedAt FROM credentials';

export function credentialStore(database: Database): CredentialStore {
  return {
    of: (playerId) =>
      database.all<Credential>(`${SELECT} WHERE player_id = ? ORDER BY used_at DESC, id DESC`, playerId),

    find: (kind, proof) => database.get<Credential>(`${SELECT} WHERE kind = ? AND proof = ?`, kind, proof) ?? null,

    add(credential) {
      const sql = 'INSERT OR REPLACE INTO credentials VALUES (NULL, :playerId, :kind, :proof, :label, :usedAt)';
      database.run(sql, credential);
    },

    noteUse(id, now) {
      database.run('UPDATE credentials SET used_at = ? WHERE id = ?', now, id);
    },

    remove(id) {
      database.run('DELETE FROM credentials WHERE id = ?', id);
    },

    removeAll(playerId, kind) {
      database.run('DELETE FROM credentials WHERE player_id = ? AND kind = coalesce(?, kind)', playerId, kind ?? null);
    },
  };
}

import { identityOf } from './file-identity.ts';
import type { Home } from './home.ts';

export const OWN_FILE = "it is Doorhouse's own database or config";

/** For a path that the config says to write to. It goes by the file, so a link or another spelling is no way round. */
export function isOwnFile(home: Home, path: string): boolean {
  const identity = identityOf(path);
  const own = [home.database, `${home.database}-wal`, `${home.database}-shm`, home.config, home.lastConfig];
  return own.includes(path) || (identity !== null && own.map(identityOf).includes(identity));
}

/** What a page's ticket leads back to, and how long it is good for. */

import type { Credentials } from '../hub/credentials.ts';
import type { Checkpoint } from '../hub/ports/line.ts';
import type { Store } from '../hub/ports/store.ts';

export interface Claim {
  checkpoint: Checkpoint;
  /** What its player had on logging in. */
  passwordHash: string | null;
  /** The browser's, if it stays signed in. */
  token: string | undefined;
}

export function claimOn({ players }: Store, checkpoint: Checkpoint, token: string | undefined): Claim {
  const { playerId } = checkpoint;
  return { checkpoint, passwordHash: playerId === null ? null : players.passwordHashOf(playerId), token };
}

/** A ticket stands in for a password or a token, and is good no longer than they are. */
export function isVoid(
  { store: { players }, credentials }: { store: Store; credentials: Credentials },
  { checkpoint: { playerId }, passwordHash, token }: Claim,
): boolean {
  if (playerId === null) return false;
  const hasSamePassword = passwordHash !== null && passwordHash === players.passwordHashOf(playerId);
  const isSignedOut = token !== undefined && !credentials.browserWith(token);
  return !hasSamePassword || isSignedOut || players.byId(playerId)?.banned !== false;
}

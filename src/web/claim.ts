import type { Hub } from '../hub/hub.ts';
import type { Checkpoint } from '../hub/ports/line.ts';

/** What a ticket leads back to, with the hash of the password that its player had on logging in. */
export interface Claim {
  checkpoint: Checkpoint;
  passwordHash: string | null;
}

export function claimOn(hub: Hub, checkpoint: Checkpoint): Claim {
  return {
    checkpoint,
    passwordHash: checkpoint.playerId === null ? null : hub.store.players.passwordHashOf(checkpoint.playerId),
  };
}

/** A ticket stands in for a password, and is void once the sysop has reset that. */
export function isVoid(hub: Hub, { checkpoint: { playerId }, passwordHash }: Claim): boolean {
  return playerId !== null && (passwordHash === null || passwordHash !== hub.store.players.passwordHashOf(playerId));
}

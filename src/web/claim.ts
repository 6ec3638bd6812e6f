import { DIRECT_BOARD, foldName } from '../hub/boards.ts';
import type { Hub } from '../hub/hub.ts';
import type { Checkpoint } from '../hub/ports/line.ts';

function passwordHashOf({ store: { players } }: Hub, playerId: number): string | null {
  const login = players.byLogin(DIRECT_BOARD, foldName(players.byId(playerId)?.name ?? ''));
  return login?.player.id === playerId ? login.passwordHash : null;
}

/** What a ticket leads back to, with the hash of the password that its player had on logging in. */
export interface Claim {
  checkpoint: Checkpoint;
  passwordHash: string | null;
}

export function claimOn(hub: Hub, checkpoint: Checkpoint): Claim {
  return { checkpoint, passwordHash: checkpoint.playerId === null ? null : passwordHashOf(hub, checkpoint.playerId) };
}

/** A ticket stands in for a password, and is void once the sysop has reset that. */
export function isVoid(hub: Hub, { checkpoint: { playerId }, passwordHash }: Claim): boolean {
  return playerId !== null && (passwordHash === null || passwordHash !== passwordHashOf(hub, playerId));
}

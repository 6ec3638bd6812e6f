/** SSH keys and browsers, which sign a player in without a password. */

import { randomBytes } from 'node:crypto';
import { DAY } from '../scores/calendar.ts';
import { hashSecret } from './passwords.ts';
import type { Credential, CredentialKind } from './ports/accounts.ts';
import type { Clock } from './ports/clock.ts';
import type { ProvedKey } from './ports/line.ts';
import type { Player, Store } from './ports/store.ts';

/** Of each kind, for one player. One more pushes out the longest unused. */
const MOST_CREDENTIALS = 8;
export const DAYS_SIGNED_IN = 90;
export const TOKEN_LENGTH = 48;

export class Credentials {
  private readonly store: Store;
  private readonly clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.store = store;
    this.clock = clock;
  }

  of({ id }: Player): Credential[] {
    return this.store.credentials.of(id).filter((credential) => !this.hasLapsed(credential));
  }

  playerWithKey({ fingerprint }: ProvedKey): Player | null {
    return this.use('key', fingerprint);
  }

  playerWithToken(token: string): Player | null {
    return this.use('browser', hashSecret(token));
  }

  /** Looking does not count as a use. */
  browserWith(token: string): Credential | null {
    return this.find('browser', hashSecret(token));
  }

  addKey(player: Player, { fingerprint, type }: ProvedKey): void {
    this.add(player, 'key', fingerprint, type);
  }

  /** Returns the token for the browser to keep. Only its hash is stored. */
  addBrowser(player: Player, label: string): string {
    const token = randomBytes(TOKEN_LENGTH / 2).toString('hex');
    this.add(player, 'browser', hashSecret(token), label);
    return token;
  }

  private add({ id: playerId }: Player, kind: CredentialKind, proof: string, label: string): void {
    const { store } = this;
    store.transaction(() => {
      store.credentials.add({ playerId, kind, proof, label, usedAt: this.clock.now() });
      const ofKind = store.credentials.of(playerId).filter((credential) => credential.kind === kind);
      for (const { id } of ofKind.slice(MOST_CREDENTIALS)) store.credentials.remove(id);
    });
  }

  private use(kind: CredentialKind, proof: string): Player | null {
    const { credentials, players } = this.store;
    const credential = this.find(kind, proof);
    if (!credential) return null;
    credentials.noteUse(credential.id, this.clock.now());
    return players.byId(credential.playerId);
  }

  private find(kind: CredentialKind, proof: string): Credential | null {
    const credential = this.store.credentials.find(kind, proof);
    return credential && !this.hasLapsed(credential) ? credential : null;
  }

  private hasLapsed({ kind, usedAt }: Credential): boolean {
    return kind === 'browser' && this.clock.now() - usedAt > DAYS_SIGNED_IN * DAY;
  }
}

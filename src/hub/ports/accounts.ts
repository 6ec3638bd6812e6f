/** What the store keeps of the ways in which one player can be known. */

import type { Door } from '../../sdk/index.ts';

export type CredentialKind = 'key' | 'browser';

/** An SSH key or a browser that signs its player in without a password. */
export interface Credential {
  id: number;
  playerId: number;
  kind: CredentialKind;
  /** A key's fingerprint, or the hash of a browser's token. */
  proof: string;
  label: string;
  usedAt: number;
}

export interface CredentialStore {
  /** The latest used first. */
  of(playerId: number): Credential[];
  find(kind: CredentialKind, proof: string): Credential | null;
  /** It replaces one with the same proof. */
  add(credential: Omit<Credential, 'id'>): void;
  noteUse(id: number, now: number): void;
  remove(id: number): void;
  removeAll(playerId: number, kind?: CredentialKind): void;
}

/** What a player logs in by, case-folded. */
export interface Handle {
  user: string;
  /** It came of a link, and not of signing up or the sysop's merge. */
  isLink: boolean;
}

export interface LinkStore {
  /** A player has one code at a time. */
  offer(playerId: number, codeHash: string, goodUntil: number): void;
  /** Spends the code. Returns whose it was, or null if there is none that is still good. */
  take(codeHash: string, now: number): number | null;
  handlesOf(playerId: number): Handle[];
  /** Whether any BBS sends its callers in as this player. */
  comesFromBbs(playerId: number): boolean;
  addHandle(playerId: number, user: string, passwordHash: string): void;
  /** Takes away the handles of a link. With the last handle go the keys and browsers. False if there was no link. */
  remove(playerId: number): boolean;
  /** Makes a direct player's handles a link to a board's player, who gets all that was theirs. */
  merge(fromId: number, intoId: number, doors: Door[], now: number, today: string): Generator<void, void, void>;
}

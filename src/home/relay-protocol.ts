/** What a relay and the hub say to each other. The caller's own bytes travel between these messages. */

import type { BoardNames, CallEnd, Caller, Checkpoint, Size } from '../hub/ports/line.ts';

/** Raise it when a hub could misread a relay of another release. */
export const RELAY_VERSION = 1;

export interface DropFileUser {
  name: string | null;
  alias: string | null;
  displayName: string;
}

export interface RelayedCaller extends Omit<Caller, 'identity'> {
  /** Null for the sysop at their own terminal. */
  user: DropFileUser | null;
  /** These count only where neither the node's config nor the hub's gives a name. */
  dropFileNames: BoardNames;
}

export type FromRelay = { type: 'hello'; version: number; caller: RelayedCaller } | { type: 'resized'; size: Size };

export type ToRelay =
  { type: 'checkpoint'; checkpoint: Checkpoint } | { type: 'end'; end: CallEnd } | { type: 'failed'; why: string };

/** Windows will not move or replace a file that any program has open, be it a board or a virus scanner. */

import { renameSync } from 'node:fs';

const REFUSALS = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME = { attempts: 40, pauseMs: 25 };

/** Windows gives the same codes for a missing permission. */
export function mayBeHeldOpen(error: unknown): boolean {
  return process.platform === 'win32' && REFUSALS.includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Blocks for up to a second, which outlasts a scanner or another of our processes that is reading. */
export function renameWhenFree(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!mayBeHeldOpen(error)) throw error;
      if (attempt === RENAME.attempts)
        throw new Error(`${to} is open in another program, or may not be changed`, { cause: error });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME.pauseMs);
    }
  }
}

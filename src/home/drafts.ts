/** A file is written under a hidden name beside its own, and renamed when it is whole. */

import { closeSync, fsyncSync, openSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from './problem.ts';

const DRAFT = /^\.(.+)\.(\d+)\.tmp$/;

export function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
}

export function isDraft(name: string): boolean {
  return DRAFT.test(name);
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Removes the drafts of these files that a killed process left. Call it before starting one of our own. */
export function sweepDrafts(paths: string[]): void {
  for (const folder of new Set(paths.map(dirname))) {
    try {
      for (const name of readdirSync(folder)) {
        const [, original, pid] = DRAFT.exec(name) ?? [];
        if (original && paths.includes(join(folder, original)) && !isAnotherProcess(Number(pid)))
          rmSync(join(folder, name), { recursive: true, force: true });
      }
    } catch {
      // The write that follows will say what is wrong with the folder.
    }
  }
}

/** Waits until a file, or the names in a folder, would survive a power cut. */
export function flushToDisk(path: string, kind: 'file' | 'folder'): void {
  if (kind === 'folder' && process.platform === 'win32') return;
  const descriptor = openSync(path, kind === 'file' ? 'r+' : 'r');
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Some network file systems cannot flush a folder.
    if (kind === 'file') throw error;
  } finally {
    closeSync(descriptor);
  }
}

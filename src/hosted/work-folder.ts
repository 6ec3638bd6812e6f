/** `data/hosted`: the locks and results that the hub and the `hosted` commands share. */

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { draftOf, flushToDisk, sweepDrafts } from '../home/drafts.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { errorCode } from '../home/problem.ts';
import { renameWhenFree } from '../windows/open-files.ts';

export function workFile(home: Home, name: string): string {
  return join(home.data, 'hosted', name);
}

export function makeWorkFolder(home: Home): void {
  makeDataFolder(home);
  mkdirSync(workFile(home, ''), { recursive: true, mode: 0o700 });
}

export function readWorkFile(home: Home, name: string): string | null {
  try {
    return readFileSync(workFile(home, name), 'utf8');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

export function writeWorkFile(home: Home, name: string, text: string): void {
  const path = workFile(home, name);
  makeWorkFolder(home);
  sweepDrafts([path]);
  writeFileSync(draftOf(path), text);
  flushToDisk(draftOf(path), 'file');
  renameWhenFree(draftOf(path), path);
}

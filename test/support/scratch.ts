import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Windows keeps a folder for as long as a door that is saving runs in it. */
const RETRIES = process.platform === 'win32' ? 20 : 5;

/** It is removed after everything that the test starts later has been cleared away. */
export function scratchFolder(parent = tmpdir()) {
  const folder = realpathSync(mkdtempSync(join(parent, 'dh-')));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: RETRIES }));
  return folder;
}

export function putFile(path: string, content: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

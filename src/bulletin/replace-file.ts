import {
  chmodSync,
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Problem } from '../home/problem.ts';

/**
 * A reader sees the old file or the new, never a part. A file that is already right is left alone, because boards
 * announce a bulletin as new by its date.
 */
export function replaceFile(givenPath: string, content: Buffer): void {
  const old = statSync(givenPath, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Problem('it is not a regular file');
  if (old?.size === content.length && readFileSync(givenPath).equals(content)) return;
  // A sysop's link into the BBS's folder must stay a link.
  const path = old ? realpathSync(givenPath) : givenPath;
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  rmSync(draft, { force: true });
  const file = openSync(draft, 'wx');
  try {
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

import {
  chmodSync,
  chownSync,
  closeSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { draftOf } from '../home/drafts.ts';
import { Problem } from '../home/problem.ts';
import { mayBeHeldOpen } from '../windows/open-files.ts';
import type { Writing } from './writing.ts';

const FOR_GROUP = 0o060;

/** A sysop's link into the BBS's folder must stay a link, even while what it leads to is missing. */
export function behindLinks(path: string): string {
  try {
    if (!lstatSync(path).isSymbolicLink()) return path;
    return statSync(path, { throwIfNoEntry: false })
      ? realpathSync(path)
      : resolve(realpathSync(dirname(path)), readlinkSync(path));
  } catch {
    return path;
  }
}

/** Never empty on the way, in case a reader opens it then. */
function overwrite(path: string, content: Buffer): void {
  const file = openSync(path, 'r+');
  try {
    writeFileSync(file, content);
    ftruncateSync(file, content.length);
  } finally {
    closeSync(file);
  }
}

/** Windows will not replace a file that a board has open, but most boards let it be written. */
function putInPlace(draft: string, path: string, content: Buffer): void {
  try {
    renameSync(draft, path);
  } catch (error) {
    if (!mayBeHeldOpen(error)) throw error;
    overwrite(path, content);
    rmSync(draft);
  }
}

/**
 * A reader sees the old file or the new, never a part, unless on Windows it has the file open already. A file that is
 * already right is left alone, because boards announce a bulletin as new by its date. The BBS's group may write it,
 * since Mystic shows no file that it cannot.
 */
export function* replacing(givenPath: string, content: Buffer, bbsGroupId?: number): Writing<void> {
  const old = statSync(givenPath, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Problem('it is not a regular file');
  const isShared = bbsGroupId === undefined || (old?.gid === bbsGroupId && (old.mode & FOR_GROUP) === FOR_GROUP);
  if (isShared && old?.size === content.length && readFileSync(givenPath).equals(content)) return;
  const path = behindLinks(givenPath);
  const draft = draftOf(path);
  rmSync(draft, { force: true });
  const file = openSync(draft, 'wx');
  try {
    try {
      writeFileSync(file, content);
      yield file;
    } finally {
      closeSync(file);
    }
    if (bbsGroupId !== undefined) {
      chownSync(draft, -1, bbsGroupId);
      chmodSync(draft, (old ?? statSync(draft)).mode | FOR_GROUP);
    } else if (old) chmodSync(draft, old.mode);
    putInPlace(draft, path, content);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

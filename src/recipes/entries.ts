/** What a door's zip or folder holds. It is read whole into memory, so that nothing is written until all is known. */

import { posix } from 'node:path';
import { Problem } from '../home/problem.ts';
import { isUnusableName } from '../windows/file-names.ts';

export const MAX_BYTES = 256 * 1024 * 1024;
const MAX_ENTRIES = 10_000;
const MAX_PATH_BYTES = 240;

export interface Entry {
  /** Relative, with slashes. */
  path: string;
  /** Null for a folder. */
  bytes: Buffer | null;
  modified?: Date;
  isExecutable?: boolean;
}

export type FileEntry = Entry & { bytes: Buffer };

export function filesOf(entries: Entry[]): FileEntry[] {
  return entries.filter((entry): entry is FileEntry => entry.bytes !== null);
}

/** A name from outside, made safe to print. */
export function printable(name: string): string {
  return name.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?').slice(0, MAX_PATH_BYTES);
}

/** The path with slashes, or '' for the folder itself. Throws unless it stays inside the door's folder. */
export function insidePath(written: string): string {
  const parts = written.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  if (/^([\\/]|[a-z]:)/i.test(written) || parts.includes('..'))
    throw new Problem(`the path ${printable(written)} leads out of the door's folder`);
  const path = parts.join('/');
  if (Buffer.byteLength(path) > MAX_PATH_BYTES)
    throw new Problem(`the path ${printable(path)}... is over ${MAX_PATH_BYTES} bytes long`);
  if (printable(path) !== path || isUnusableName(path))
    throw new Problem(`${printable(path)} cannot be the name of a file`);
  return path;
}

/** What a Mac adds to a zip. */
export function isMacMetadata(path: string): boolean {
  return /(^|\/)(__MACOSX|\.DS_Store)(\/|$)/.test(path);
}

/** '' at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The name in capitals, without its ending. */
export function stemOf(path: string): string {
  return posix.parse(path).name.toUpperCase();
}

/** One count for a door and every zip inside it. */
export class SizeLimit {
  private bytes = 0;
  private entries = 0;
  isExceeded = false;

  count(bytes: number): void {
    this.bytes += bytes;
    this.entries++;
    this.isExceeded = this.bytes > MAX_BYTES || this.entries > MAX_ENTRIES;
    if (!this.isExceeded) return;
    const limit = this.bytes > MAX_BYTES ? `${MAX_BYTES >> 20} MB` : `${MAX_ENTRIES} files and folders`;
    throw new Problem(`it holds over ${limit}; write its section by hand, as docs/hosted-doors.md shows`);
  }
}

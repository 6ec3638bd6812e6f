import { closeSync, constants, fstatSync, opendirSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DropFileError, WRITE_AFRESH } from './error.ts';

const MAX_FILE_BYTES = 64 * 1024;
const MAX_FOLDER_ENTRIES = 100_000;

/** Turns a failure of the operating system into a refusal. */
function refusingFailure<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new DropFileError(path, `cannot be used (${error.code}); check the path, and this account's permissions`);
  }
}

/** Null when nothing is there. */
export function statOf(path: string): Stats | null {
  return refusingFailure(path, () => statSync(path, { throwIfNoEntry: false }) ?? null);
}

export interface Entry {
  path: string;
  stats: Stats;
}

/** The entries of a folder whose names are wanted, newest first. */
export function entriesIn(folder: string, isWanted: (name: string) => boolean): Entry[] {
  const names = refusingFailure(folder, () => {
    const listing = opendirSync(folder);
    try {
      const all: string[] = [];
      for (let entry = listing.readSync(); entry; entry = listing.readSync()) {
        if (all.push(entry.name) <= MAX_FOLDER_ENTRIES) continue;
        throw new DropFileError(folder, `holds over ${MAX_FOLDER_ENTRIES} entries; give the file's exact path`);
      }
      return all;
    } finally {
      listing.closeSync();
    }
  });
  return names
    .filter(isWanted)
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = statOf(path);
      return stats ? [{ path, stats }] : [];
    })
    .sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
}

/** Finds a path whatever the case of its parts. An exact spelling wins, and after that the newest. */
export function findAnyCase(path: string): Entry | null {
  const absolute = resolve(path);
  const exact = statOf(absolute);
  if (exact) return { path: absolute, stats: exact };
  const parent = dirname(absolute) === absolute ? null : findAnyCase(dirname(absolute));
  if (!parent?.stats.isDirectory()) return null;
  const wanted = basename(absolute);
  const matches = entriesIn(parent.path, (name) => name.toLowerCase() === wanted.toLowerCase());
  return matches.find((entry) => basename(entry.path) === wanted) ?? matches[0] ?? null;
}

/** Opens a regular file that exists. Opening a FIFO would wait for a writer, hence O_NONBLOCK. */
export function withRegularFile<T>(path: string, access: number, use: (descriptor: number) => T): T {
  return refusingFailure(path, () => {
    const descriptor = openSync(path, access | constants.O_NONBLOCK);
    try {
      if (!fstatSync(descriptor).isFile()) throw notRegular(path);
      return use(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

function notRegular(path: string): DropFileError {
  return new DropFileError(path, 'is not a regular file; give the path of the file itself');
}

export function readOpenFile(path: string, descriptor: number, maxBytes = MAX_FILE_BYTES): Buffer {
  const { size } = fstatSync(descriptor);
  if (size === 0) throw new DropFileError(path, `is empty; ${WRITE_AFRESH}`);
  if (size > maxBytes) throw new DropFileError(path, `is too large, at over ${maxBytes / 1024} KB; check the path`);
  const bytes = Buffer.alloc(size);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, size, 0));
}

export function readSmallFile(path: string, maxBytes?: number): Buffer {
  // Merely opening a device, such as a modem's port, can disturb it.
  if (statOf(path)?.isFile() === false) throw notRegular(path);
  return withRegularFile(path, constants.O_RDONLY, (descriptor) => readOpenFile(path, descriptor, maxBytes));
}

/** The folder that a door is to have, put together in memory and then written all at once. */

import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { draftOf, flushToDisk, sweepDrafts } from '../home/drafts.ts';
import { Problem } from '../home/problem.ts';
import { renameWhenFree } from '../windows/open-files.ts';
import { type Entry, filesOf, folderOf } from './entries.ts';
import { type System, systemOf } from './programs.ts';

/** Where a file of the door's own goes when a recipe has one of that name. */
export const REPLACED = 'REPLACED';

export class DoorFolder {
  /** Where the files that made way now are. */
  readonly setAside: string[] = [];
  readonly system: System;
  private readonly byKey = new Map<string, Entry>();

  constructor(system: System, entries: Entry[]) {
    this.system = system;
    for (const entry of entries) this.add(entry);
  }

  get entries(): Entry[] {
    return [...this.byKey.values()];
  }

  find(path: string): Entry | undefined {
    return this.byKey.get(this.keyOf(path));
  }

  /** The first spelling of a folder stands. Throws if there is something different of that name. */
  add(entry: Entry): Entry {
    const there = this.find(entry.path);
    if (there && (there.bytes && entry.bytes ? there.bytes.equals(entry.bytes) : there.bytes === entry.bytes))
      return there;
    if (there) throw new Problem(`it holds two different things called ${entry.path}; unpack it, and remove one`);
    const folder = folderOf(entry.path) && this.add({ path: folderOf(entry.path), bytes: null }).path;
    const placed = { ...entry, path: posix.join(folder, posix.basename(entry.path)) };
    this.byKey.set(this.keyOf(entry.path), placed);
    return placed;
  }

  replace(path: string, bytes: Buffer): void {
    const old = this.find(path);
    if (old?.bytes && !old.bytes.equals(bytes)) {
      // A folder that has been through here before has such files already.
      let aside = `${REPLACED}/${old.path}`;
      for (let copy = 2; this.find(aside); copy++) aside = `${REPLACED}/${copy}/${old.path}`;
      this.byKey.delete(this.keyOf(path));
      this.setAside.push(this.add({ ...old, path: aside }).path);
    }
    this.add({ path, bytes });
  }

  /** The folder takes its name only when it is whole. */
  writeTo(path: string): void {
    const draft = draftOf(path);
    sweepDrafts([path]);
    mkdirSync(draft);
    try {
      for (const entry of this.entries) if (!entry.bytes) mkdirSync(join(draft, entry.path));
      for (const file of filesOf(this.entries)) {
        const target = join(draft, file.path);
        // A zip made on Windows has no modes.
        const isProgram = systemOf(file) === 'unix' || (this.system === 'unix' && file.isExecutable);
        writeFileSync(target, file.bytes, { flag: 'wx', flush: true, mode: isProgram ? 0o777 : 0o666 });
        // Doors tell a new day by the dates of their files.
        if (file.modified) utimesSync(target, file.modified, file.modified);
      }
      renameWhenFree(draft, path);
      flushToDisk(dirname(path), 'folder');
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }

  private keyOf(path: string): string {
    return this.system === 'unix' ? path : path.toUpperCase();
  }
}

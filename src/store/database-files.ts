/** A database that is open stays readable when its files are deleted, so all of it can still be saved. */

import { rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { draftOf, flushToDisk } from '../home/drafts.ts';
import { identityOf } from '../home/file-identity.ts';
import { renameWhenFree } from '../windows/open-files.ts';
import { createPrivateFile } from './connection.ts';
import type { Database } from './database.ts';
import { linkTargetOf, noteLinkTarget } from './linked-database.ts';

const JOURNAL_SUFFIXES = ['-wal', '-shm'];

/** Knows the files that a hub's database was opened on. */
export class DatabaseFiles {
  private readonly database: Database;
  private readonly path: string;
  private realPath = '';
  private link: string | null = null;
  private main: string | null = null;
  private journals: [path: string, identity: string | null][] = [];

  constructor(database: Database, path: string) {
    this.database = database;
    this.path = path;
    this.remember();
  }

  /** `missing` is also a journal that has gone, since another program would then begin a second one. */
  get state(): 'in place' | 'missing' | 'replaced' {
    const main = identityOf(this.path);
    if (main !== this.main) return main === null ? 'missing' : 'replaced';
    return this.journals.every(([path, identity]) => identityOf(path) === identity) ? 'in place' : 'missing';
  }

  putBack(): void {
    // Or the file behind a deleted link would be left to go stale.
    if (this.link !== null && identityOf(this.path) === null && identityOf(this.realPath) === this.main)
      symlinkSync(this.link, this.path);
    const target = linkTargetOf(this.path) === null ? this.path : this.realPath;
    this.copyTo(draftOf(target));
    this.database.reopen(() => {
      // A journal would be taken for the copy's own.
      for (const suffix of JOURNAL_SUFFIXES) rmSync(target + suffix, { force: true });
      renameWhenFree(draftOf(target), target);
      flushToDisk(dirname(target), 'folder');
    });
    this.remember();
  }

  copyTo(path: string): void {
    rmSync(path, { force: true });
    createPrivateFile(path);
    try {
      this.database.run('VACUUM INTO ?', path);
      flushToDisk(path, 'file');
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    }
  }

  /** Our journal would spoil whatever database now has our name. A database that was moved is made whole without it. */
  abandon(): void {
    try {
      this.database.get('PRAGMA wal_checkpoint(PASSIVE)');
    } finally {
      for (const [path, identity] of this.journals) if (identityOf(path) === identity) rmSync(path, { force: true });
    }
  }

  private remember(): void {
    // The journal is made at the first read.
    this.database.get('SELECT 1 FROM facts');
    this.realPath = this.database.realPath;
    this.link = linkTargetOf(this.path);
    noteLinkTarget(this.path);
    this.main = identityOf(this.path);
    this.journals = JOURNAL_SUFFIXES.map((suffix) => [this.realPath + suffix, identityOf(this.realPath + suffix)]);
  }
}

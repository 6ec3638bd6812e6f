/**
 * A backup is the line "Doorhouse backup 1" and then a gzipped copy of the database, in which one more table holds the
 * home's files. gzip's checksum covers all of it. Every format that has been released must be read for ever.
 */

import { closeSync, createReadStream, createWriteStream, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type Sqlite from 'better-sqlite3';
import { errorCode, Problem } from '../home/problem.ts';
import { createPrivateFile, isSound, schemaVersion } from './connection.ts';
import { damaged, explained, isDamage, isLocked } from './faults.ts';
import { APPLICATION_ID, MIGRATIONS } from './migrations.ts';
import { openSqlite } from './sqlite.ts';

const FORMAT = 1;
const HEADING = /^Doorhouse backup (\d{1,6})\n/;
const HEADING_BYTES = 32;

export interface KeptFile {
  /** From the home, with forward slashes. */
  path: string;
  mode: number;
  content: Buffer;
}

function using<Value>(path: string, use: (connection: Sqlite.Database) => Value): Value {
  const connection = openSqlite(path, { fileMustExist: true });
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}

/** For writing a scratch copy. Syncing a large one would hold up the sync that a caller who has scored waits for. */
function unsynced(connection: Sqlite.Database, write: () => void): void {
  connection.pragma('synchronous = OFF');
  try {
    write();
  } finally {
    // Closing the home's own database may move its journal into it.
    connection.pragma('synchronous = FULL');
  }
}

/** Null for any other kind of file. */
export function headingOf(path: string): { format: number; length: number } | null {
  const [descriptor, bytes] = [openSync(path, 'r'), Buffer.alloc(HEADING_BYTES)];
  try {
    readSync(descriptor, bytes);
  } finally {
    closeSync(descriptor);
  }
  const found = HEADING.exec(bytes.toString('latin1'));
  return found && { format: Number(found[1]), length: found[0].length };
}

/** The copy is of one moment, and holds up no writer. The database is not migrated, so any release's can be copied. */
function copyDatabase(database: string, copy: string): void {
  const copyWith = (locking: 'NORMAL' | 'EXCLUSIVE'): void =>
    using(database, (source) => {
      source.pragma(`locking_mode = ${locking}`);
      if (schemaVersion(source, MIGRATIONS.length) === 0)
        throw new Problem(
          `there is nothing to back up, as ${database} is empty; restore a backup into it, or check --home`,
        );
      unsynced(source, () => source.prepare('VACUUM INTO ?').run(copy));
    });
  createPrivateFile(copy);
  try {
    try {
      copyWith('NORMAL');
    } catch (error) {
      // The home's disk has no room for the file by which processes share the database, so none has it open.
      if (errorCode(error) !== 'SQLITE_IOERR_SHMSIZE') throw error;
      copyWith('EXCLUSIVE');
    }
    if (!using(copy, isSound)) throw damaged(database);
  } catch (error) {
    // It is the copy that takes room.
    throw /^SQLITE_(FULL|IOERR_WRITE)/.test(errorCode(error)) ? error : explained(error, database, 'read');
  }
}

function addFiles(copy: Sqlite.Database, files: Iterable<KeptFile>): void {
  copy.exec('CREATE TABLE backup_files (path TEXT PRIMARY KEY, mode INT NOT NULL, content BLOB NOT NULL) STRICT');
  const add = copy.prepare('INSERT INTO backup_files VALUES (:path, :mode, :content)');
  copy.transaction(() => {
    for (const file of files) add.run(file);
  })();
}

/** Builds a backup in a private folder, and returns its path. */
export async function packBackup(database: string, files: Iterable<KeptFile>, folder: string): Promise<string> {
  const [copy, packed] = [join(folder, 'copy'), join(folder, 'packed')];
  copyDatabase(database, copy);
  using(copy, (connection) => unsynced(connection, () => addFiles(connection, files)));
  writeFileSync(packed, `Doorhouse backup ${FORMAT}\n`, { mode: 0o600 });
  await pipeline(createReadStream(copy), createGzip(), createWriteStream(packed, { flags: 'a' }));
  rmSync(copy);
  return packed;
}

function notABackup(backup: string): Problem {
  return new Problem(
    `${backup} is not a Doorhouse backup; give one that doorhouse backup wrote, copied as a binary file`,
  );
}

export class DamagedBackup extends Problem {
  constructor(backup: string) {
    super(`${backup} is damaged or cut short; copy it again, as a binary file, or use an earlier backup`);
  }
}

/** Returns where its contents start. */
export function needKnownFormat(backup: string): number {
  const heading = headingOf(backup);
  if (!heading) throw notABackup(backup);
  if (heading.format <= FORMAT) return heading.length;
  throw new Problem(
    `${backup} was written by a newer Doorhouse (format ${heading.format}; this one knows ${FORMAT}); upgrade Doorhouse`,
  );
}

/** Checks all of a backup, hands over each of its files, and leaves its database, not synced, at `database`. */
export async function unpackBackup(
  backup: string,
  database: string,
  take: (file: KeptFile) => void = () => {},
): Promise<{ players: number }> {
  const start = needKnownFormat(backup);
  try {
    const unpacked = createWriteStream(database, { flags: 'wx', mode: 0o600 });
    await pipeline(createReadStream(backup, { start }), createGunzip(), unpacked);
    return using(database, (connection) => {
      if (connection.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw notABackup(backup);
      schemaVersion(connection, MIGRATIONS.length, backup);
      if (!isSound(connection)) throw new DamagedBackup(backup);
      for (const file of connection.prepare('SELECT path, mode, content FROM backup_files').iterate())
        take(file as KeptFile);
      unsynced(connection, () => connection.exec('DROP TABLE backup_files'));
      return connection.prepare('SELECT count(*) AS players FROM players').get() as { players: number };
    });
  } catch (error) {
    throw isDamage(error) || /^(Z_|SQLITE_ERROR)/.test(errorCode(error)) ? new DamagedBackup(backup) : error;
  }
}

/** Whether any other process has the database open. */
export function isInUse(database: string): boolean {
  try {
    using(database, (connection) => {
      connection.pragma('busy_timeout = 0');
      connection.pragma('locking_mode = EXCLUSIVE');
      connection.exec('BEGIN EXCLUSIVE; ROLLBACK');
    });
    return false;
  } catch (error) {
    return isLocked(error);
  }
}

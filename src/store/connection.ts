/** Opening a database of ours, and refusing any other. */

import { closeSync, existsSync, openSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { errorCode, Problem } from '../home/problem.ts';
import { explained } from './faults.ts';
import { databaseExists } from './linked-database.ts';
import { APPLICATION_ID } from './migrations.ts';
import { openSqlite } from './sqlite.ts';

const WAL_ATTEMPTS = 200;
/** The journal swells while another program reads for long, and is cut back to this afterwards. */
const JOURNAL_BYTES = 16 * 1024 * 1024;

/** SQLite gives its journal files the mode of the main one, which holds password hashes. */
export function createPrivateFile(path: string): void {
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

/** Refuses a file that another program made, or a later release. */
export function schemaVersion(connection: Sqlite.Database, known: number, name = connection.name): number {
  const { version, maker, tables } = connection
    .prepare(
      `SELECT user_version AS version, application_id AS maker, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get() as Record<'version' | 'maker' | 'tables', number>;
  if (version <= known && tables > 0 && maker !== APPLICATION_ID)
    throw new Problem(`${name} is another program's database, and has been left untouched; move it away`);
  if (version <= known) return version;
  throw new Problem(
    `${name} was written by a newer Doorhouse (schema ${version}; this one knows ${known}) ` +
      'and has been left untouched; upgrade Doorhouse',
  );
}

/** Reads every page and index. */
export function isSound(connection: Sqlite.Database): boolean {
  return connection.pragma('integrity_check(1)', { simple: true }) === 'ok';
}

/** The switch ignores the busy timeout, so processes that open a new file together have to retry. */
function switchToWal(connection: Sqlite.Database): void {
  for (let attempt = 1; ; attempt++) {
    try {
      connection.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (errorCode(error) !== 'SQLITE_BUSY' || attempt === WAL_ATTEMPTS) throw error;
      pause(2 + Math.random() * 10);
    }
  }
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function migrate(connection: Sqlite.Database, migrations: string[]): void {
  // Asked again under the lock, since another process may have got there first.
  for (const migration of migrations.slice(schemaVersion(connection, migrations.length))) connection.exec(migration);
  connection.pragma(`user_version = ${migrations.length}`);
}

/** Creates the file or brings it up to date. */
export function connect(path: string, migrations: string[]): Sqlite.Database {
  let connection: Sqlite.Database | undefined;
  try {
    if (path !== ':memory:' && !databaseExists(path)) createPrivateFile(path);
    connection = openSqlite(path);
    const version = schemaVersion(connection, migrations.length);
    switchToWal(connection);
    // WAL mode lowers this, and a score that a caller has been told of must survive a power cut.
    connection.pragma('synchronous = FULL');
    connection.pragma(`journal_size_limit = ${JOURNAL_BYTES}`);
    if (version < migrations.length) connection.transaction(migrate).immediate(connection, migrations);
    return connection;
  } catch (error) {
    connection?.close();
    throw explained(error, path, 'opened');
  }
}

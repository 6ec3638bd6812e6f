import { closeSync, existsSync, openSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { errorCode, Problem, reasonOf } from '../home/problem.ts';
import { MIGRATIONS } from './migrations.ts';

const WAL_ATTEMPTS = 200;

type Parameter = string | number | null | Record<string, unknown>;

/** SQLite gives its journal files the mode of the main one, which holds password hashes. */
export function createPrivateFile(path: string): void {
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

/** One connection, with its statements prepared once. */
export class Database {
  private readonly connection: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement>();

  private constructor(connection: Sqlite.Database) {
    this.connection = connection;
  }

  /** Creates the file or brings it up to date. */
  static open(path: string, migrations = MIGRATIONS): Database {
    let connection: Sqlite.Database | undefined;
    try {
      if (path !== ':memory:') createPrivateFile(path);
      connection = new Sqlite(path);
      const database = new Database(connection);
      const version = database.versionUpTo(migrations.length);
      database.switchToWal();
      // WAL mode lowers this, and a score that a caller has been told of must survive a power cut.
      connection.pragma('synchronous = FULL');
      if (version < migrations.length) database.migrate(migrations);
      return database;
    } catch (error) {
      connection?.close();
      if (error instanceof Problem) throw error;
      throw new Problem(`${path} cannot be opened (${reasonOf(error)}); ${cureFor(error)}`);
    }
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.prepared(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.prepared(sql).all(...parameters) as Row[];
  }

  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.prepared(sql).run(...parameters);
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Takes the write lock first. A transaction that reads first fails at once when another process is writing. */
  transaction<Value>(work: () => Value): Value {
    return this.connection.transaction(work).immediate();
  }

  /** What SQLite finds wrong with the file, or null. */
  damage(): string | null {
    const verdict = String(this.connection.pragma('quick_check(1)', { simple: true }));
    return verdict === 'ok' ? null : verdict;
  }

  close(): void {
    this.connection.close();
  }

  private prepared(sql: string): Sqlite.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private versionUpTo(known: number): number {
    const version = Number(this.connection.pragma('user_version', { simple: true }));
    if (version <= known) return version;
    throw new Problem(
      `${this.connection.name} was written by a newer Doorhouse (schema ${version}; this one knows ${known}) ` +
        'and has been left untouched; upgrade Doorhouse',
    );
  }

  /** The switch ignores the busy timeout, so processes that open a new file together have to retry. */
  private switchToWal(): void {
    for (let attempt = 1; ; attempt++) {
      try {
        this.connection.pragma('journal_mode = WAL');
        return;
      } catch (error) {
        if (errorCode(error) !== 'SQLITE_BUSY' || attempt === WAL_ATTEMPTS) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 10);
      }
    }
  }

  private migrate(migrations: string[]): void {
    this.transaction(() => {
      // Asked again under the lock, since another process may have got there first.
      for (const migration of migrations.slice(this.versionUpTo(migrations.length))) this.connection.exec(migration);
      this.connection.pragma(`user_version = ${migrations.length}`);
    });
  }
}

function cureFor(error: unknown): string {
  const code = errorCode(error);
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) return 'put a backup in its place, or move it away to start afresh';
  if (code.startsWith('SQLITE_BUSY')) return 'close the program that is holding it';
  if (code === 'ERR_DLOPEN_FAILED') return 'run npm rebuild, which is needed after a change of Node';
  return "run as the home's owner, and check that the disk has room";
}

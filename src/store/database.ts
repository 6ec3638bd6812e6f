import type Sqlite from 'better-sqlite3';
import type { Log } from '../hub/ports/services.ts';
import { connect, isSound, pause } from './connection.ts';
import { damaged, explained, isLocked, isOutsideFault } from './faults.ts';
import { MIGRATIONS } from './migrations.ts';
import { Syncer } from './syncer.ts';

/** Long enough for any one step of a command, such as an import. */
const HUB_PATIENCE_MS = 500;
/** A hub that finds the lock taken looks again after 1, 3, 8 and 18 ms, so one of those falls in the pause. */
const STEPS = { runMs: 2, pauseMs: 10 };
/** Copying the journal into the database holds every caller up, and a busy hub writes the same pages again and again. */
const PAGES_BETWEEN_CHECKPOINTS = 3500;

/** The system caches the file as well. */
const HUB_CACHE_KB = 4000;

/** Without the plus, SQLite prepares the statement afresh each time that it is run. */
export const UP_TO_COUNT = 'LIMIT +:count';

export type Parameter = string | number | null | Buffer | Record<string, unknown>;

/** A connection, and what was prepared on it. */
class Session {
  readonly connection: Sqlite.Database;
  readonly inTransaction: (work: () => unknown) => unknown;
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(connection: Sqlite.Database) {
    this.connection = connection;
    this.inTransaction = connection.transaction((work: () => unknown) => work()).immediate;
  }

  prepared(sql: string): Sqlite.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/** One connection, with its statements prepared once. A fault of the disk or the file is thrown as a Problem. */
export class Database {
  /** Called before a transaction and after a sync. It throws if what is written would not be kept. */
  guard: () => void = () => {};
  private session: Session;
  private log: Log | null = null;
  private syncer: Syncer | null = null;
  private isFailing = false;
  private steppedMs = 0;

  private constructor(connection: Sqlite.Database) {
    this.session = new Session(connection);
  }

  static open(path: string, migrations = MIGRATIONS): Database {
    return new Database(connect(path, migrations));
  }

  private get connection(): Sqlite.Database {
    return this.session.connection;
  }

  /** Behind any symbolic link, which is where SQLite keeps its journal. */
  get realPath(): string {
    return this.get<{ file: string }>('SELECT file FROM pragma_database_list')?.file ?? '';
  }

  /**
   * For the hub, whose callers all wait while it does. A lock is waited for once, and not again until it has gone, and
   * a commit does not wait for the disk.
   */
  configureForHub(log: Log): void {
    this.log = log;
    this.connection.pragma(`busy_timeout = ${HUB_PATIENCE_MS}`);
    if (this.connection.memory) return;
    this.syncer = new Syncer(this.realPath, log);
    this.connection.pragma('synchronous = NORMAL');
    this.connection.pragma(`cache_size = -${HUB_CACHE_KB}`);
    this.connection.pragma(`wal_autocheckpoint = ${PAGES_BETWEEN_CHECKPOINTS}`);
  }

  /** Closes the connection, lets `meanwhile` change the files, and opens the same path again. */
  reopen(meanwhile: () => void): void {
    const { name } = this.connection;
    this.close();
    meanwhile();
    this.session = new Session(connect(name, MIGRATIONS));
    if (this.log) this.configureForHub(this.log);
  }

  /** Null when every commit is on the disk already. */
  synced(): Promise<void> | null {
    return this.syncer?.synced().then(() => this.guard()) ?? null;
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.attempt('read', () => this.session.prepared(sql).get(...parameters) as Row | undefined);
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.attempt('read', () => this.session.prepared(sql).all(...parameters) as Row[]);
  }

  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.attempt('written', () => this.session.prepared(sql).run(...parameters));
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Takes the write lock first. A transaction that reads first fails at once when another process is writing. */
  transaction<Value>(work: () => Value): Value {
    if (!this.connection.inTransaction) this.guard();
    return this.attempt('written', () => this.session.inTransaction(work) as Value);
  }

  /** One of a command's many short transactions. A hub gets its turn between them, and none waits for the disk. */
  step<Value>(work: () => Value): Value {
    if (this.steppedMs > STEPS.runMs) {
      this.steppedMs = 0;
      pause(STEPS.pauseMs);
    }
    const began = performance.now();
    const synchronous = this.connection.pragma('synchronous', { simple: true });
    this.connection.pragma('synchronous = NORMAL');
    try {
      return this.transaction(work);
    } finally {
      this.connection.pragma(`synchronous = ${synchronous}`);
      this.steppedMs += performance.now() - began;
    }
  }

  needSoundness(): void {
    if (!this.attempt('read', () => isSound(this.connection))) throw damaged(this.connection.name);
  }

  close(): void {
    this.syncer?.close();
    this.connection.close();
  }

  private attempt<Value>(use: 'read' | 'written', work: () => Value): Value {
    try {
      const changesBefore = this.isFailing && use === 'written' ? this.changesSoFar() : null;
      const value = work();
      if (use === 'written') this.syncer?.written();
      if (changesBefore !== null && !this.connection.inTransaction && this.changesSoFar() > changesBefore)
        this.recovered();
      return value;
    } catch (error) {
      if (!isOutsideFault(error)) throw error;
      if (this.log && isLocked(error)) this.connection.pragma('busy_timeout = 0');
      this.isFailing ||= this.log !== null && (use === 'written' || isLocked(error));
      throw explained(error, this.connection.name, use);
    }
  }

  /** A write that changes nothing succeeds even on a full disk. */
  private changesSoFar(): number {
    return Number(this.session.prepared('SELECT total_changes()').pluck().get());
  }

  private recovered(): void {
    this.isFailing = false;
    this.connection.pragma(`busy_timeout = ${HUB_PATIENCE_MS}`);
    this.log?.info('The database can be written again');
  }
}

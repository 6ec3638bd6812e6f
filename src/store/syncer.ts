import { closeSync, fdatasync, openSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Log } from '../hub/ports/services.ts';

const LONGEST_UNSYNCED_MS = 250;
const syncToDisk = promisify(fdatasync);

/**
 * Puts the hub's commits on the disk from another thread, so that only the caller who has scored waits for that, and
 * many scores share one sync. A commit that has not been synced survives a crash of the hub, but not a power cut.
 */
export class Syncer {
  private readonly journalPath: string;
  private readonly log: Log;
  /** SQLite takes no locks on its journal, so closing this drops none. */
  private journal: number | null = null;
  private running: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | null = null;
  private timer: NodeJS.Timeout | null = null;
  private isClosed = false;

  constructor(databasePath: string, log: Log) {
    this.journalPath = `${databasePath}-wal`;
    this.log = log;
  }

  /** Resolves when everything committed so far is on the disk. A sync that has begun may have missed the latest. */
  synced(): Promise<void> {
    if (!this.next) {
      this.next = this.running.then(() => this.sync());
      this.running = this.next.catch((error) => this.log.error(`${this.journalPath} could not be synced`, error));
    }
    return this.next;
  }

  written(): void {
    this.timer ??= setTimeout(() => {
      this.timer = null;
      void this.synced();
    }, LONGEST_UNSYNCED_MS).unref();
  }

  /** Closing the database syncs whatever is left. */
  close(): void {
    this.isClosed = true;
    void this.running.then(() => this.journal !== null && closeSync(this.journal));
  }

  private async sync(): Promise<void> {
    this.next = null;
    if (this.isClosed) return;
    this.journal ??= openSync(this.journalPath, 'r+');
    await syncToDisk(this.journal);
  }
}

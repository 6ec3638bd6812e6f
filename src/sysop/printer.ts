import { closeSync, constants, fstatSync, openSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Home } from '../home/home.ts';
import { isOwnFile, OWN_FILE } from '../home/own-files.ts';
import { errorCode, Problem, reasonOf } from '../home/problem.ts';
import { Alarm, type Clock, SECOND } from '../hub/ports/clock.ts';
import type { Log } from '../hub/ports/services.ts';

const MAX_WAITING_BYTES = 1024 * 1024;
const MAX_FILE_BYTES = 100 * 1024 * 1024;
const RETRY_MS = 200;
/** The file is closed between bursts, so that the sysop can move it away. */
const KEEP_OPEN = 2 * SECOND;
/** A printer that is out of paper must not hold up the callers. */
const FLAGS = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | constants.O_NONBLOCK | constants.O_NOCTTY;

/** The file or device that transcripts are appended to. */
export class Printer {
  private readonly home: Home;
  private readonly path: () => string;
  private readonly log: Log;
  private readonly alarm: Alarm;
  private file: { path: string; descriptor: number } | null = null;
  private waiting: Buffer = Buffer.alloc(0);
  private hasComplained = false;

  constructor(home: Home, path: () => string, clock: Clock, log: Log) {
    this.home = home;
    this.path = path;
    this.log = log;
    this.alarm = new Alarm(clock);
  }

  /** Throws a Problem if nothing could be printed. */
  open(): { path: string; descriptor: number } {
    const path = resolve(this.home.folder, this.path());
    if (this.file?.path !== path) this.close();
    try {
      if (!this.file && isOwnFile(this.home, path)) throw new Problem(OWN_FILE);
      this.file ??= { path, descriptor: openSync(path, FLAGS, 0o600) };
      this.alarm.set(KEEP_OPEN, () => this.close());
      if (fstatSync(this.file.descriptor).size > MAX_FILE_BYTES) throw new Error('it is over 100 MB');
      return this.file;
    } catch (error) {
      throw new Problem(
        `the printer ${path} cannot be written (${reasonOf(error)}); check sysop.printer in the config`,
      );
    }
  }

  print(text: string): void {
    if (this.waiting.length < MAX_WAITING_BYTES) this.waiting = Buffer.concat([this.waiting, Buffer.from(text)]);
    this.flush();
  }

  close(): void {
    this.alarm.clear();
    if (this.file) closeSync(this.file.descriptor);
    this.file = null;
  }

  private flush(): void {
    try {
      this.waiting = this.waiting.subarray(writeSync(this.open().descriptor, this.waiting));
      this.hasComplained = false;
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') {
        if (!this.hasComplained) this.log.error('A transcript is being lost', error);
        this.hasComplained = true;
        this.waiting = Buffer.alloc(0);
      }
    }
    if (this.waiting.length > 0) this.alarm.set(RETRY_MS, () => this.flush());
  }
}

/** A running hub's lock, database and sockets, and what it does when somebody deletes or replaces them. */

import { type FSWatcher, watch } from 'node:fs';
import type { Server, Socket } from 'node:net';
import { join } from 'node:path';
import { identityOf } from '../home/file-identity.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { listenLocal, type SocketName, socketIdentity } from '../home/local-socket.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { Alarm, systemClock } from '../hub/ports/clock.ts';
import type { Log } from '../hub/ports/services.ts';
import type { Database } from '../store/database.ts';
import { DatabaseFiles } from '../store/database-files.ts';
import { type FileLock, hubLockPath, tryHubLock } from '../store/file-lock.ts';

/** So that a folder which is being deleted has gone before it is made again. */
const SETTLING_MS = 40;

export interface HubFilesOwner {
  accept: Record<SocketName, (socket: Socket) => void>;
  /** The sockets are new, and shared with nobody yet. */
  listening(): void;
  /** The database has been put back, and whatever else was in its folder may have gone too. */
  mended(): void;
  /** The hub must end. `hasSuccessor` if another has the same database. */
  lost(hasSuccessor: boolean): void;
}

export class HubFiles {
  /** Why the hub cannot go on. */
  loss: Problem | null = null;
  private readonly home: Home;
  private readonly log: Log;
  private readonly owner: HubFilesOwner;
  private readonly database: DatabaseFiles;
  private readonly homeIdentity: string | null;
  private readonly sockets = new Map<SocketName, { server: Server; identity: string | null }>();
  private readonly alarm = new Alarm(systemClock);
  private lock: FileLock;
  private lockIdentity: string | null;
  private watcher: FSWatcher | null = null;
  private isListening = false;
  private isClosing = false;

  constructor(home: Home, lock: FileLock, database: Database, log: Log, owner: HubFilesOwner) {
    this.home = home;
    this.log = log;
    this.owner = owner;
    this.lock = lock;
    this.lockIdentity = identityOf(hubLockPath(home));
    this.homeIdentity = identityOf(home.folder);
    this.database = new DatabaseFiles(database, home.database);
    database.guard = () => this.needInPlace();
  }

  async listen(): Promise<void> {
    const { home, log, owner } = this;
    this.isListening = false;
    // So that the folder we were started in can be removed or unmounted.
    process.chdir(home.data);
    for (const name of ['control', 'door'] as const) {
      this.sockets.get(name)?.server.close();
      const server = await listenLocal(home, name, owner.accept[name]);
      server.on('error', (error) => log.error('A local socket failed', error));
      this.sockets.set(name, { server, identity: socketIdentity(home, name) });
    }
    this.isListening = true;
    owner.listening();
    this.watchLock();
  }

  /** Call every second. Whatever has gone is put back, or else the owner is told. */
  look(): void {
    this.mendIfDisplaced();
    if (this.loss || this.isClosing || !this.isListening || this.areSocketsOurs) return;
    this.log.error(`The hub's sockets in ${this.home.data} had gone, and have been made again`);
    this.listen().catch((error) => this.giveUp(`the hub cannot listen in ${this.home.data} (${reasonOf(error)})`));
  }

  /** From now on games are saved to the database that is open, wherever that is. */
  stopListening(): void {
    this.mendIfDisplaced();
    this.isClosing = true;
    this.alarm.clear();
    this.watcher?.close();
    for (const { server } of this.sockets.values()) server.close();
  }

  /** Call just before the database is closed. */
  saveWhatWasDisplaced(): void {
    const { home, database, log } = this;
    if (database.state === 'in place') return;
    const copy = join(home.data, `rescued-${new Date().toISOString().replace(/\W/g, '').slice(0, 15)}.db`);
    try {
      database.abandon();
      if (!this.isHomeThere) return;
      database.copyTo(copy);
      log.error(
        `The players and scores that the hub had are in ${copy}; to go back to them, rename it to doorhouse.db while no hub runs`,
      );
    } catch (error) {
      log.error('The database that the hub had could not be saved', error);
    }
  }

  release(): void {
    this.lock.release();
  }

  private get isHomeThere(): boolean {
    return identityOf(this.home.folder) === this.homeIdentity;
  }

  private get areSocketsOurs(): boolean {
    return [...this.sockets].every(([name, { identity }]) => socketIdentity(this.home, name) === identity);
  }

  private needInPlace(): void {
    this.mendIfDisplaced();
    if (this.loss && !this.isClosing) throw this.loss;
  }

  private mendIfDisplaced(): void {
    if (this.loss || this.isClosing) return;
    const { home, log } = this;
    const { state } = this.database;
    const hasLock = identityOf(hubLockPath(home)) === this.lockIdentity;
    if (state === 'in place' && hasLock) return;
    try {
      if (!this.isHomeThere) throw new Problem(`${home.folder} has been deleted or moved`);
      if (state === 'replaced') throw new Problem(`${home.database} has been replaced by another file`);
      makeDataFolder(home);
      if (!hasLock && !this.retakeLock()) return;
      if (state === 'in place') return;
      this.database.putBack();
      this.owner.mended();
      log.error(
        `${home.database} or its journal was deleted or moved, and has been put back with nothing lost; to remove it, run doorhouse stop first`,
      );
    } catch (error) {
      this.giveUp(
        error instanceof Problem ? error.message : `${home.data} has gone, and cannot be put back (${reasonOf(error)})`,
      );
    }
  }

  private retakeLock(): boolean {
    const { home } = this;
    const lock = tryHubLock(home);
    // A hub that is starting lets go again when it finds that our sockets answer.
    if (!lock && this.areSocketsOurs && this.database.state === 'in place') return false;
    if (!lock) {
      this.giveUp(`${hubLockPath(home)} was deleted, and another hub has started`, this.database.state === 'in place');
      return false;
    }
    this.lock.release();
    this.lock = lock;
    this.lockIdentity = identityOf(hubLockPath(home));
    this.watchLock();
    this.log.error(`${hubLockPath(home)} was deleted, and has been made again; leave it alone while a hub runs`);
    return true;
  }

  /** Sooner than the next `look`, so that a command which follows the deletion finds the hub. */
  private watchLock(): void {
    this.watcher?.close();
    try {
      const lookSoon = (): void => this.alarm.set(SETTLING_MS, () => this.look());
      this.watcher = watch(hubLockPath(this.home), { persistent: false }, lookSoon).on('error', () => {});
    } catch {
      // The system has no watches to spare.
    }
  }

  private giveUp(cause: string, hasSuccessor = false): void {
    this.loss ??= new Problem(`the hub has stopped, as ${cause}`);
    this.log.error(`The hub must stop: ${cause}`);
    queueMicrotask(() => this.owner.lost(hasSuccessor));
  }
}

import { randomBytes } from 'node:crypto';
import type { AddressInfo, Server, Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { DoorRegistry } from '../added/door-registry.ts';
import { DoorReloader } from '../added/door-reloader.ts';
import { BulletinUpdater } from '../bulletin/updater.ts';
import { ArtCache } from '../config/art-cache.ts';
import type { LiveConfig } from '../config/config-file.ts';
import { untilConfigIsSaved } from '../config/last-config.ts';
import { ScoreFiles } from '../config/score-files.ts';
import type { Home } from '../home/home.ts';
import type { Problem } from '../home/problem.ts';
import { withdrawStart } from '../home/summon.ts';
import { DoorLocks } from '../hosted/door-lock.ts';
import { Supervisors } from '../hosted/supervisors.ts';
import { Hub } from '../hub/hub.ts';
import { Alarm, SECOND, systemClock } from '../hub/ports/clock.ts';
import type { Log } from '../hub/ports/services.ts';
import { Database } from '../store/database.ts';
import { type FileLock, tryLock } from '../store/file-lock.ts';
import { storeIn } from '../store/store.ts';
import { type ControlChannel, serveControl } from '../sysop/control.ts';
import { Printer } from '../sysop/printer.ts';
import type { HubProcess, HubStatus } from '../sysop/protocol.ts';
import { RelayLine } from '../transport/relay-line.ts';
import { SCREENS } from '../ui/index.ts';
import { watchClock } from './clock-watch.ts';
import { RefusalReporter, shareFiles } from './file-access.ts';
import { HubFiles } from './hub-files.ts';
import { openQuestions } from './questions.ts';

/** Left to itself, V8 lets the heap grow to several times what is in use. So small a one needs no helper threads. */
const HEAP_FLAGS = ['--semi-space-growth-factor=1', '--heap-growing-percent=12', '--no-parallel-scavenge'];
const WARNING_SECONDS = 3;
const IDLE_BEFORE_EXIT = 5 * SECOND;
const TIME_FOR_FAREWELLS = SECOND;

export interface DaemonParts {
  home: Home;
  kind: HubStatus['kind'];
  lock: FileLock;
  config: LiveConfig;
  doors: DoorRegistry;
  log: Log;
}

/** The hub's process: it wires the hub to its store, sockets and files, and decides when to end. */
export class Daemon implements HubProcess {
  readonly hub: Hub;
  readonly bulletins: BulletinUpdater;
  /** Resolves when everything is saved. The process should then exit. */
  readonly closed: Promise<void>;
  /** Each writes a small file back into `data/`, should that be deleted. */
  readonly restorers = [(): void => this.parts.config.keepCopy()];
  private readonly parts: DaemonParts;
  private readonly database: Database;
  private readonly files: HubFiles;
  private readonly printer: Printer;
  private readonly doorReloader: DoorReloader;
  private readonly supervisors: Supervisors;
  private readonly refusals: RefusalReporter;
  private readonly alarm = new Alarm(systemClock);
  private readonly checkAlarm = new Alarm(systemClock);
  private readonly controls = new Set<ControlChannel>();
  private readonly lines = new Set<Socket>();
  private readonly servers: Server[] = [];
  private readonly listening: HubStatus['listening'] = { ports: {} };
  private state: 'open' | 'warning' | 'closing' = 'open';
  private waitsForDoors = false;
  private markClosed: () => void = () => {};

  constructor(parts: DaemonParts) {
    const { home, config, doors, log } = parts;
    this.parts = parts;
    this.refusals = new RefusalReporter(home, log, parts.kind === 'serve');
    this.database = Database.open(home.database);
    this.database.configureForHub(log);
    this.files = new HubFiles(home, parts.lock, this.database, log, {
      accept: { control: (socket) => this.acceptControl(socket), door: (socket) => this.acceptRelay(socket) },
      listening: () => shareFiles(home, config.current, log),
      mended: () => {
        for (const restore of this.restorers) restore();
      },
      lost: (hasSuccessor) => this.close(hasSuccessor ? 'moving' : 'stopped'),
    });
    this.printer = new Printer(home, () => config.current.sysop.printer, systemClock, log);
    this.supervisors = new Supervisors(home, () => config.current, new DoorLocks(home, tryLock), log);
    const art = new ArtCache(
      home,
      log,
      (id) => doors.artOf(id),
      () => this.lines.size > 1,
    );
    const questions = openQuestions(home, this.database, () => config.current, log);
    this.hub = new Hub(
      {
        doors: doors.doors,
        doorHost: this.supervisors,
        scoreFiles: new ScoreFiles(home, () => config.current.hosted, log.error.bind(log)),
        log,
        store: storeIn(this.database),
        questions,
        clock: systemClock,
        settings: () => config.current,
        art: (name) => art.get(name),
        newSeed: () => randomBytes(16).toString('hex'),
        print: (text) => this.printer.print(text),
      },
      SCREENS,
    );
    // A hub that a door started has a caller waiting for it, and may never need a question.
    if (parts.kind === 'serve') questions.readAhead();
    else this.hub.events.on('changed', (call) => call?.place?.door === 'trivia' && questions.readAhead());
    this.bulletins = new BulletinUpdater(this.hub, home, () => config.current);
    this.doorReloader = new DoorReloader(this.hub, doors, config);
    this.closed = new Promise((done) => {
      this.markClosed = done;
    });
  }

  /** Why it closed by itself. */
  get loss(): Problem | null {
    return this.files.loss;
  }

  async open(): Promise<void> {
    const { home, config, kind, log } = this.parts;
    for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGBREAK'] as const) process.on(signal, () => this.stop());
    // Node undoes nohup, which is known by its having taken the terminal away.
    const { isTTY } = process.stdout;
    process.on('SIGHUP', () => isTTY && this.stop());
    process.on('uncaughtException', (error) => log.error('The hub met a fault, and carries on', error));
    await this.files.listen();
    config.onChange = () => {
      shareFiles(home, config.current, log);
      this.bulletins.write();
    };
    watchClock(systemClock, log, () => this.bulletins.clockJumped());
    withdrawStart(home);
    log.info(`The hub is up (process ${process.pid}${kind === 'summoned' ? ', until it is idle' : ''})`);
    this.checkAlarm.set(SECOND, () => this.checkEachSecond());
    this.watchForIdleness();
  }

  addListener(server: Server, name: string): void {
    const { address, port } = server.address() as AddressInfo;
    this.listening.host = address;
    this.listening.ports[name] = port;
    this.servers.push(server.on('connection', (socket) => this.track(socket)));
  }

  status(): HubStatus {
    return { kind: this.parts.kind, pid: process.pid, stopping: this.state !== 'open', listening: this.listening };
  }

  openPrinter(): string {
    return this.printer.open().path;
  }

  /** Asked a second time, it does not wait out the warning. */
  stop(): void {
    if (this.state !== 'open' || this.hub.calls.size === 0) {
      this.close('stopped');
      return;
    }
    this.state = 'warning';
    this.hub.stopAnswering();
    for (const call of this.hub.calls.values()) call.announce(`The house is closing in ${WARNING_SECONDS} seconds.`);
    this.alarm.set(WARNING_SECONDS * SECOND, () => this.close('stopped'));
  }

  /** Relays bring their callers to the next hub. */
  giveWay(): void {
    if (this.state === 'open') this.close('moving');
  }

  private close(end: 'stopped' | 'moving'): void {
    if (this.state === 'closing') return;
    this.state = 'closing';
    this.parts.config.freeze();
    this.checkAlarm.clear();
    this.supervisors.stop();
    this.waitsForDoors = end === 'stopped';
    this.files.stopListening();
    for (const server of this.servers) server.close();
    this.hub.close(end);
    if (end === 'stopped')
      for (const control of this.controls) control.send({ type: 'quit', words: 'The hub has stopped.' });
    this.alarm.set(this.lines.size > 0 ? TIME_FOR_FAREWELLS : 0, () => this.finish());
  }

  private finish(): void {
    this.alarm.clear();
    // A service manager kills whatever outlives us, and a door may be in the middle of saving.
    if ((this.waitsForDoors && this.supervisors.areRunning) || this.hub.lobby.unsynced || this.bulletins.isWriting) {
      this.alarm.set(SECOND / 10, () => this.finish());
      return;
    }
    this.bulletins.stop();
    this.printer.close();
    this.files.saveWhatWasDisplaced();
    this.database.close();
    this.parts.log.info('The hub has stopped');
    this.files.release();
    this.markClosed();
  }

  private async acceptRelay(socket: Socket): Promise<void> {
    this.track(socket.on('error', () => {}));
    await untilConfigIsSaved(this.parts.home);
    // This caller may be bound for a door that has only just been added.
    await this.doorReloader.look();
    this.parts.config.recheck();
    if (!socket.destroyed) new RelayLine(this.hub, socket, (door) => this.doorReloader.troubleWith(door));
  }

  private acceptControl(socket: Socket): void {
    const channel = serveControl(this.hub, this, socket);
    this.controls.add(channel);
    socket.on('close', () => {
      this.controls.delete(channel);
      // A script that asks every few seconds should not keep an idle hub alive.
      if (!this.alarm.isSet) this.watchForIdleness();
    });
  }

  private track(socket: Socket): void {
    this.doorReloader.lookSoon();
    this.lines.add(socket);
    socket.on('close', () => {
      this.lines.delete(socket);
      if (this.state === 'closing' && this.lines.size === 0) this.alarm.set(0, () => this.finish());
      else this.watchForIdleness();
    });
  }

  private watchForIdleness(): void {
    if (this.parts.kind !== 'summoned' || this.state !== 'open') return;
    this.alarm.set(IDLE_BEFORE_EXIT, () => {
      if (this.lines.size > 0 || this.hub.pager.consoles > 0) return;
      // A door that is still saving may yet write scores for its bulletin.
      const isBusy = this.supervisors.areRunning || this.bulletins.isBehind;
      if (!isBusy && this.hasSavedEverything()) this.giveWay();
      else this.watchForIdleness();
    });
  }

  /** Games that a full disk or a lock has kept out of the database are nowhere but here. */
  private hasSavedEverything(): boolean {
    try {
      this.hub.autosave.catchUp();
      return true;
    } catch (error) {
      this.parts.log.error('The hub stays up until its games can be saved', error);
      return false;
    }
  }

  /** Polled, because an account that is shut out cannot connect to make us read the config again. */
  private checkEachSecond(): void {
    this.files.look();
    this.parts.config.recheck();
    this.refusals.look(this.parts.config.current);
    this.checkAlarm.set(SECOND, () => this.checkEachSecond());
  }
}

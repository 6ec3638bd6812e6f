import { join } from 'node:path';
import { boardBulletin, type Config } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import type { Services } from '../hub/ports/services.ts';
import type { NewsItem } from '../scores/news.ts';
import type { Door } from '../sdk/index.ts';
import { Backlog, type Change } from './backlog.ts';
import { type Bulletin, catalogue, isForOneBoard, isHosted } from './catalogue.ts';
import { publishing, sweepBulletins } from './publish.ts';
import { atOnce, inBackground, type Writing } from './writing.ts';

/** Midnight falls on a quarter of an hour in every time zone. */
const QUARTER_HOUR = 15 * MINUTE;
/** The fuller the house, the less often it can spare the time. */
const BATCH_DELAY = { forEachCall: 5, least: SECOND, most: 10 * SECOND };
const RETRY_DELAY = 5 * SECOND;
/** So that a caller who is leaving never waits behind every board's bulletin. */
const BOARDS_IN_A_ROUND = 25;

interface BulletinHub extends Pick<Services, 'clock' | 'doors' | 'log' | 'scoreFiles' | 'store'> {
  calls: { size: number };
  isBusy: boolean;
  lobby: { unsynced: Promise<void> | null };
  news: { items: NewsItem[] };
  events: {
    on(event: 'news', listener: () => void): void;
    on(event: 'scored', listener: (door: Door) => void): void;
    on(event: 'hostedEnded', listener: (code: string) => void): void;
  };
  beforeReturnTo(board: string): Promise<void> | null;
}

interface Leaver {
  /** The name of their board's bulletin. */
  bulletin: string;
  go(): void;
}

/** Keeps a running hub's bulletins true: after a score or other news, when the day changes, and after a failure. */
export class BulletinUpdater {
  /** In the background. `stop` must wait for that. */
  isWriting = false;
  private readonly hub: BulletinHub;
  private readonly home: Home;
  private readonly config: () => Config;
  private readonly quarterHour: Alarm;
  private readonly batch: Alarm;
  private readonly retry: Alarm;
  private readonly backlog = new Backlog();
  /** Changes that wait for the batch. */
  private readonly deferred = new Set<Change>();
  private readonly leavers: Leaver[] = [];
  /** Each is logged once for as long as it lasts. */
  private readonly failures = new Set<string>();
  private isStarting = true;
  private isStopped = false;

  constructor(hub: BulletinHub, home: Home, config: () => Config) {
    this.hub = hub;
    this.home = home;
    this.config = config;
    this.quarterHour = new Alarm(hub.clock);
    this.batch = new Alarm(hub.clock);
    this.retry = new Alarm(hub.clock);
    hub.events.on('news', () => this.write('news'));
    hub.events.on('scored', (door) => {
      this.write(door);
      // The league reads every table and has a bulletin for each board.
      this.writeSoon('scores');
    });
    hub.events.on('hostedEnded', (code) => this.write(`hosted ${code}`));
    hub.beforeReturnTo = (board) => this.writeFor(board);
    this.start();
    this.rewriteEachQuarterHour();
  }

  get bulletins(): Bulletin[] {
    const { store, doors, scoreFiles, clock, news } = this.hub;
    return catalogue({ config: this.config(), store, doors, scoreFiles, now: clock.now(), news: () => news.items });
  }

  get isBehind(): boolean {
    return this.isWriting || this.deferred.size > 0;
  }

  write(change: Change = 'everything'): void {
    if (this.hub.isBusy) this.writeSoon(change);
    else this.writeNow([change]);
  }

  clockJumped(): void {
    this.write();
    this.rewriteEachQuarterHour();
  }

  stop(): void {
    this.isStopped = true;
    this.backlog.add(this.retry.isSet ? ['everything'] : this.deferred);
    if (!this.backlog.isEmpty) atOnce(this.writing((all) => this.backlog.take(all, () => true)));
    for (const alarm of [this.quarterHour, this.batch, this.retry]) alarm.clear();
  }

  /** The caller who started this hub must not wait for 200 score files or 500 boards. */
  private start(): void {
    atOnce(
      this.writing((all) => {
        sweepBulletins(this.home, this.config(), all);
        const now = all.filter((bulletin) => !isHosted(bulletin) && !isForOneBoard(bulletin));
        if (now.length < all.length) this.writeSoon('everything');
        return now;
      }),
    );
    this.isStarting = false;
  }

  /** A score is in the bulletins before its caller is back at their BBS. Nobody else waits for that. */
  private writeFor(board: string): Promise<void> | null {
    if (!this.isBehind) return null;
    return new Promise((go) => {
      this.leavers.push({ bulletin: boardBulletin(board), go });
      this.writeDeferred();
    });
  }

  private writeSoon(change: Change): void {
    this.deferred.add(change);
    if (this.batch.isSet) return;
    const { forEachCall, least, most } = BATCH_DELAY;
    this.batch.set(Math.min(most, Math.max(least, forEachCall * this.hub.calls.size)), () => this.writeDeferred());
  }

  private writeDeferred(): void {
    const changes = [...this.deferred];
    this.deferred.clear();
    this.batch.clear();
    this.writeNow(changes);
  }

  private writeNow(changes: Change[]): void {
    this.backlog.add(changes);
    if (!this.isWriting && !this.isStopped) void this.writeBacklog();
  }

  private async writeBacklog(): Promise<void> {
    this.isWriting = true;
    while (!this.backlog.isEmpty || this.leavers.length > 0) {
      const leavers = this.leavers.splice(0);
      let room = leavers.length > 0 ? 0 : BOARDS_IN_A_ROUND;
      const isInRound = (bulletin: Bulletin): boolean =>
        !isForOneBoard(bulletin) || leavers.some((leaver) => leaver.bulletin === bulletin.name) || room-- > 0;
      await inBackground(
        this.writing((all) => this.backlog.take(all, isInRound)),
        () => this.hub.lobby.unsynced,
      );
      for (const { go } of leavers) go();
    }
    this.isWriting = false;
  }

  private *writing(choose: (all: Bulletin[]) => Bulletin[]): Writing<void> {
    // Not in the middle of the move that brought the change.
    yield null;
    try {
      const { failures, made } = yield* publishing(this.home, this.config(), choose(this.bulletins));
      for (const folder of made) this.folderMade(folder);
      for (const failure of failures) this.failed(failure);
    } catch (error) {
      this.backlog.clear();
      this.failed(error);
    }
    // A failure sets the retry, which writes everything.
    if (this.failures.size === 0 || this.retry.isSet || !this.backlog.isEmpty || this.deferred.has('everything'))
      return;
    this.failures.clear();
    this.hub.log.info('The bulletins are up to date again');
  }

  private folderMade(folder: string): void {
    if (!this.isStarting) this.writeSoon('everything');
    else if (folder === join(this.home.folder, 'bulletins')) return;
    this.hub.log.info(`${folder} was missing, and has been made; if your BBS looks elsewhere, correct [bulletins]`);
  }

  private failed(error: unknown): void {
    if (!this.failures.has(String(error)))
      this.hub.log.error('A bulletin is out of date, but the scores are kept', error);
    this.failures.add(String(error));
    if (!this.retry.isSet) this.retry.set(RETRY_DELAY, () => this.write());
  }

  /** A bulletin that is right is left alone, so this also costs little, and brings back one that was deleted. */
  private rewriteEachQuarterHour(): void {
    this.quarterHour.set(QUARTER_HOUR - (this.hub.clock.now() % QUARTER_HOUR), () => {
      this.write();
      this.rewriteEachQuarterHour();
    });
  }
}

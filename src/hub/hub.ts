import { EventEmitter } from 'node:events';
import { hasResult } from '../match/challenge.ts';
import { Leaders } from '../scores/standings.ts';
import type { Canvas, Door, DoorConfig } from '../sdk/index.ts';
import { Accounts } from './accounts.ts';
import { Animator } from './animator.ts';
import { BurstLimiter } from './burst-limiter.ts';
import { Call, type Screens } from './call.ts';
import { Challenges } from './challenges/challenges.ts';
import { Deadlines } from './challenges/deadlines.ts';
import type { ChallengeChange } from './challenges/ending.ts';
import { tellOfChallenge } from './challenges/tell.ts';
import { Credentials } from './credentials.ts';
import { BANNED, CLOSING, FULL_HOUSE, refusalFor } from './endings.ts';
import { HostedDoors } from './hosted/hosted-doors.ts';
import type { House, HubCall, HubEvents } from './house.ts';
import { Links } from './links.ts';
import { News } from './news.ts';
import { Pager } from './pager.ts';
import type { Clock } from './ports/clock.ts';
import type { ScoreSource } from './ports/hosting.ts';
import { type Caller, FIRST_SWITCHES, type Line, type Switches } from './ports/line.ts';
import type { QuestionSource } from './ports/questions.ts';
import { configOf, type Log, type Services, type Settings, todayIn } from './ports/services.ts';
import type { Store } from './ports/store.ts';
import { Autosave } from './tables/autosave.ts';
import { Lobby } from './tables/lobby.ts';

export const BUSY_FROM_CALLS = 50;

/** The house: every call in progress, and what they share. */
export class Hub implements House {
  readonly events = new EventEmitter<HubEvents>();
  /** By node. */
  readonly calls = new Map<number, HubCall>();
  readonly callsByPlayer = new Map<number, HubCall>();
  /** Those who have not yet said who they are, and have no node. */
  readonly arrivals = new Set<HubCall>();
  readonly screens: Screens<HubCall>;
  readonly doors: Door[];
  readonly hosted: HostedDoors;
  readonly scoreFiles: ScoreSource;
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Log;
  readonly settings: () => Settings;
  readonly art: (name: string) => Canvas | null;
  readonly newSeed: () => string;
  readonly print: (text: string) => void;
  readonly accounts: Accounts;
  readonly credentials: Credentials;
  readonly links: Links;
  readonly autosave: Autosave;
  readonly pager: Pager;
  readonly lobby: Lobby;
  readonly challenges: Challenges;
  readonly deadlines: Deadlines;
  readonly news: News;
  readonly leaders: Leaders;
  readonly questions: QuestionSource;
  readonly animator = new Animator();
  readonly comingsAndGoings = new BurstLimiter(4);
  /** For callers who have sent more keys than one turn takes. */
  readonly typeAhead = new BurstLimiter(1);
  isClosing = false;
  /** What a caller must wait for before they are back at a board, which is its bulletins. */
  beforeReturnTo: (board: string) => Promise<void> | null = () => null;
  private hasGivenWay = false;
  /** Every node below it is taken. */
  private lowestUntriedNode = 1;

  constructor(services: Services, screens: Screens<HubCall>) {
    this.screens = screens;
    this.doors = services.doors;
    this.store = services.store;
    this.clock = services.clock;
    this.log = services.log;
    this.settings = services.settings;
    this.art = services.art;
    this.newSeed = services.newSeed;
    this.print = services.print;
    this.accounts = new Accounts(services.store, services.clock, services.settings);
    this.credentials = new Credentials(services.store, services.clock);
    this.links = new Links(services);
    this.autosave = new Autosave(services);
    this.scoreFiles = services.scoreFiles;
    this.hosted = new HostedDoors(services, (code) => {
      this.scoreFiles.forget(code);
      this.events.emit('hostedEnded', code);
    });
    this.pager = new Pager(services.clock, (call) => this.events.emit('paged', call));
    // Each open console listens.
    this.events.setMaxListeners(0);
    this.questions = services.questions;
    this.leaders = new Leaders(services.store.scores);
    this.events.on('scored', ({ id }) => this.leaders.forget(id));
    this.lobby = new Lobby(services, this.autosave, {
      isClosing: () => this.isClosing,
      scored: (door) => this.events.emit('scored', door),
      challengeChanged: (change) => this.challengeChanged(change),
      tell: (door, words) => {
        for (const call of this.calls.values()) if (call.place?.door === door.id) call.overhear(words, 'outcome');
      },
      changed: (what) => {
        if (what === 'open') this.events.emit('news');
        this.houseChanged();
      },
    });
    const parts = { ...services, lobby: this.lobby };
    this.challenges = new Challenges(parts, (change) => {
      if (change.challenge.ending) this.lobby.closeCalledOff();
      this.lobby.afterSync(this.store.synced(), () => this.challengeChanged(change));
    });
    this.deadlines = new Deadlines(parts, this.challenges);
    this.news = new News(this);
    this.lobby.restore();
    this.deadlines.check();
  }

  /** Takes a call from any way in. Returns null if the house cannot. */
  answer(line: Line, caller: Caller): HubCall | null {
    // A relay that got through just as this hub gave way brings its caller to the next.
    if (this.hasGivenWay && (caller.wayIn === 'door' || caller.wayIn === 'local')) {
      line.close('moving');
      return null;
    }
    // A known caller may be replacing a call of their own, so they find out at the node.
    let refusal = this.isClosing ? CLOSING : this.isFull && !caller.identity ? FULL_HOUSE : null;
    try {
      if (refusal === null) {
        const call = new Call<House>(this, line, caller);
        this.arrivals.add(call);
        this.screens.greet(call);
        return call;
      }
    } catch (error) {
      this.log.error(`A call from ${caller.origin} could not be answered`, error);
      refusal = 'Something went wrong.';
    }
    line.write(Buffer.from(`\r\n${refusalFor(refusal)}\r\n`));
    line.close('refused');
    return null;
  }

  /** With this many on, what follows from a score is done in batches, and not for each. */
  get isBusy(): boolean {
    return this.calls.size >= BUSY_FROM_CALLS;
  }

  get isFull(): boolean {
    return this.calls.size >= this.settings().limits.calls;
  }

  /** Their BBS's own number, if that is free. */
  giveNode(call: HubCall): number {
    const node = this.freeNode(call.caller.checkpoint?.node ?? call.caller.node);
    this.arrivals.delete(call);
    this.calls.set(node, call);
    return node;
  }

  release(call: HubCall, how: string): void {
    const { identity, origin } = call.caller;
    if (this.arrivals.delete(call)) {
      if (identity) this.log.info(`${identity.name} (${origin}) ${how}`);
      return;
    }
    this.calls.delete(call.node);
    this.lowestUntriedNode = Math.min(this.lowestUntriedNode, call.node);
    if (call.visit?.player) this.callsByPlayer.delete(call.visit.player.id);
    this.log.info(`Node ${call.node}: ${call.name} ${how}`);
    this.events.emit('left', call);
    this.events.emit('changed');
  }

  /** From now on, new calls are turned away. */
  stopAnswering(): void {
    this.isClosing = true;
  }

  /** Players or scores have been changed in the store, by the sysop from another process or by a link. */
  reloadPlayers(): void {
    for (const call of [...this.calls.values()]) {
      const { visit } = call;
      if (!visit?.player) continue;
      // A link that is being made changes its caller's player when it is done.
      if (this.links.isMerging(visit.player)) continue;
      const player = this.store.players.byId(visit.player.id);
      if (player) visit.player = player;
      visit.forgetStandings();
      if (!player) call.end('kicked');
      else if (player.banned) call.end('kicked', BANNED);
      else if (!call.caller.identity && this.store.players.mustChangePassword(player.id))
        call.end('kicked', 'The sysop has reset your password. Please call again with the new one.');
      else if (visit.linkedAs !== null && this.store.links.handlesOf(player.id).length === 0)
        call.end('kicked', 'The link by which you called has been removed.');
      else this.animator.due(call);
    }
    this.lobby.playersChanged();
    this.events.emit('changed');
    for (const door of this.doors) this.events.emit('scored', door);
    this.events.emit('news');
  }

  /** Saves every game and ends every call. */
  close(end: 'stopped' | 'moving'): void {
    this.isClosing = true;
    this.hasGivenWay = end === 'moving';
    for (const call of [...this.arrivals, ...this.calls.values()]) call.end(end);
    this.deadlines.close();
    this.lobby.close();
    this.autosave.close();
    this.news.close();
  }

  /** The lobby or the news is different, for those who are looking at either. */
  houseChanged(): void {
    for (const call of this.calls.values()) {
      if (!call.scene?.houseChanged) continue;
      call.input.hasHouseChanged = true;
      this.animator.due(call);
    }
  }

  notify(event: 'changed' | 'drawn' | 'bell', call: Call): void {
    this.events.emit(event, call);
  }

  configOf(door: Door): DoorConfig {
    return configOf(this, door);
  }

  door(id: string): Door | undefined {
    return this.doors.find((door) => door.id === id);
  }

  /** Of a game or a hosted door. */
  nameOf(id: string): string | undefined {
    return (this.door(id) ?? this.hosted.named(id))?.name;
  }

  /** For the sysop. */
  noSuchDoor(id: string): string {
    const known = [...this.doors.map((door) => door.id), ...this.hosted.all.map(({ code }) => code)];
    return `there is no game called ${id}; the games are: ${known.join(', ')}`;
  }

  today(): string {
    return todayIn(this);
  }

  usualSwitches(): Switches {
    return { ...FIRST_SWITCHES, ...JSON.parse(this.store.facts.get('switches') ?? '{}') };
  }

  /** Kept in the store, since a hub that a door started may last only seconds. */
  setUsualSwitches(switches: Switches): void {
    this.store.facts.set('switches', JSON.stringify(switches));
  }

  private challengeChanged(change: ChallengeChange): void {
    const door = this.door(change.challenge.door);
    if (door) tellOfChallenge(this, door, change);
    if (door && hasResult(change.challenge)) this.events.emit('scored', door);
    this.news.challengesChanged();
    this.deadlines.check();
  }

  private freeNode(wanted: number | undefined): number {
    if (wanted && !this.calls.has(wanted)) return wanted;
    while (this.calls.has(this.lowestUntriedNode)) this.lowestUntriedNode++;
    return this.lowestUntriedNode;
  }
}

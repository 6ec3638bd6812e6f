import { counted, type Door, isCharacter, type Key } from '../sdk/index.ts';
import { DIRECT_BOARD, houseNames } from './boards.ts';
import { endingOf } from './endings.ts';
import type { HostedScene } from './hosted/hosted-scene.ts';
import type { Hub } from './hub.ts';
import { InputMeter } from './input-meter.ts';
import {
  type CallEnd,
  type Caller,
  FIRST_SWITCHES,
  type Line,
  type Place,
  type Switches,
  type TerminalKind,
} from './ports/line.ts';
import { Presenter } from './presenter.ts';
import { helpScene } from './scenes/book.ts';
import type { Scene } from './scenes/scene.ts';
import { SceneStack } from './scenes/stack.ts';
import type { ChatScene } from './screens/chat.ts';
import { apologise, type GameScene } from './screens/game.ts';
import { HOUSE_HELP } from './screens/help.ts';
import { toggleHouseMenu } from './screens/house-menu.ts';
import { DoorFault } from './tables/ask-door.ts';
import type { Gathering } from './tables/gathering.ts';
import type { TableTalk } from './tables/talk.ts';
import { Terminal } from './terminal.ts';
import { TimeKeeper } from './time-keeper.ts';
import type { Visit } from './visit.ts';

/** Keys beyond this many waiting are dropped. A pasted page fits. */
const MAX_WAITING_KEYS = 8192;
const KEYS_PER_TURN = 32;
const SOON = Promise.resolve();

/** One caller's time on one line. It takes their keys in order, and no fault in it reaches another call. */
export class Call {
  readonly hub: Hub;
  readonly caller: Caller;
  readonly names: { board: string; sysop: string };
  readonly terminal: Terminal;
  readonly time: TimeKeeper;
  readonly scenes: SceneStack;
  readonly presenter: Presenter;
  switches: Switches = FIRST_SWITCHES;
  /** 0 until we know who is calling. */
  node = 0;
  /** Null until we know who is calling. */
  visit: Visit | null = null;
  place: Place | null = null;
  /** The game that they are playing or watching, even under a menu. */
  game: GameScene | null = null;
  /** The hosted door that they are in, even under a menu. */
  hosted: HostedScene | null = null;
  talk: TableTalk | null = null;
  invitation: Gathering | null = null;
  /** Covers all scenes while the sysop chats. */
  chat: ChatScene | null = null;
  paging = false;
  ended = false;
  private readonly line: Line;
  private readonly waitingKeys: Key[] = [];
  private holds = 0;
  private unsyncedScores = 0;
  private turnIsDue = false;

  constructor(hub: Hub, line: Line, caller: Caller) {
    this.hub = hub;
    this.line = line;
    this.caller = caller;
    const house = houseNames(hub.settings(), hub.store);
    this.names = { board: caller.names?.board ?? house.board, sysop: caller.names?.sysop ?? house.sysop };
    this.terminal = new Terminal(hub.clock, caller.terminal, {
      key: (key) => this.queue(key),
      changed: () => {
        this.presenter.startOver();
        this.changed();
      },
    });
    this.presenter = new Presenter(this, line);
    this.scenes = new SceneStack(() => this.presenter.retell());
    this.time = new TimeKeeper(hub.clock, {
      minutePassed: () => this.guard(() => this.minutePassed()),
      timeRunningOut: (minutes) =>
        this.announce(`You have ${counted(minutes, 'minute')} left${this.visit ? '' : ' to log in'}.`),
      idleTooLong: () => this.announce('Are you still there? Press a key within 30 seconds to stay on.', true),
      over: (why) => this.end(why),
    });
  }

  get name(): string {
    return this.visit?.name ?? '(logging in)';
  }

  get board(): string {
    return this.visit?.board ?? DIRECT_BOARD;
  }

  get scene(): Scene | undefined {
    return this.chat ?? this.scenes.top;
  }

  /** The call began under another hub. */
  get isCarryingOn(): boolean {
    return this.caller.checkpoint !== undefined;
  }

  /** They go back to a BBS when the call ends. */
  get isFromBbs(): boolean {
    return this.caller.wayIn === 'door' || this.caller.wayIn === 'rlogin';
  }

  get isPlayingLive(): boolean {
    const { table, isWatching, visit } = this.game ?? {};
    return Boolean(table?.isLive && !table.isOver && !isWatching && visit && table.owners.includes(visit.owner));
  }

  /** A BBS that sends a caller to one game may mean to keep them out of the others. */
  mayEnter(door: Door): boolean {
    return this.caller.door === undefined || this.caller.door === door.id;
  }

  /** Starts listening, and calls `greet` once the terminal is known well enough. */
  answer(greet: () => void): void {
    const { probe } = this.caller.terminal;
    const begin = (): void => this.act(greet);
    if (probe === 'first') this.line.write(this.terminal.probe(begin));
    else
      this.act(() => {
        greet();
        if (probe === 'meanwhile' && !this.ended && this.terminal.kind !== 'plain')
          this.line.write(this.terminal.probe(null));
      });
    const meter = new InputMeter(this.hub.clock);
    this.line.listen({
      received: (bytes) => {
        if (meter.isFloodedBy(bytes.length)) this.end('flood');
        else if (!this.ended) this.terminal.receive(bytes);
      },
      flooded: () => this.end('flood'),
      chose: (kind) => this.act(() => this.chooseTerminal(kind)),
      resized: (size) => this.terminal.resize(size),
      drained: () => this.refresh(),
      hungUp: () => this.end('hangUp'),
    });
  }

  /** Does something for this call from outside its own keys, then shows the result. */
  act(action: () => void): void {
    this.guard(action);
    this.refresh();
  }

  /** Keeps later keys waiting until slow work is done, so that typing ahead still works. */
  after<Value>(work: Value | Promise<Value>, then: (value: Value) => void): void {
    if (!(work instanceof Promise)) {
      then(work);
      return;
    }
    this.holds++;
    const finish = (action: () => void): void => {
      this.holds--;
      this.act(() => {
        action();
        if (!this.isHeld) this.presenter.narrate();
      });
    };
    work.then(
      (value: Value) => finish(() => then(value)),
      (error: unknown) => finish(() => this.recover(error)),
    );
  }

  /** Nothing more is shown until a score is on the disk. */
  waitForDisk(synced: Promise<void>): void {
    this.unsyncedScores++;
    synced.then(
      () => this.act(() => this.unsyncedScores--),
      () => this.end('fault'),
    );
  }

  /** A banner over whatever they are doing, with a beep. */
  announce(text: string, untilKey = false): void {
    if (this.ended) return;
    this.presenter.showBanner(text, untilKey);
    this.presenter.display.ring();
    this.refresh();
  }

  /** Table talk, or news of their table. */
  overhear(text: string): void {
    if (this.ended) return;
    this.presenter.showBanner(text, false, 'talk');
    // A record is told to everybody in the door at once.
    this.hub.animator.due(this);
  }

  /** Says why a key did nothing. */
  complain(text: string): void {
    this.presenter.showBanner(text, true);
  }

  chooseTerminal(kind: TerminalKind | null): void {
    const player = this.visit?.player;
    if (player) this.hub.store.players.setTerminal(player.id, kind);
    this.terminal.choose(kind);
  }

  takeNode(): void {
    this.node = this.hub.giveNode(this);
    this.line.admitted?.();
  }

  setSwitches(switches: Switches): void {
    this.switches = switches;
    this.presenter.setPrinting(switches.printer);
    this.changed();
  }

  moveTo(place: Place | null): void {
    this.place = place;
    this.changed();
  }

  /** Something that the sysop's list or a checkpoint holds is different. */
  changed(): void {
    if (this.ended) return;
    this.keepCheckpoint();
    if (this.visit) this.hub.events.emit('changed');
    this.refresh();
  }

  /** Asks for a turn: waiting keys are taken, and the screen is brought up to date. */
  refresh(): void {
    if (this.turnIsDue) return;
    this.turnIsDue = true;
    // It costs less than queueMicrotask, which tracks its context.
    void SOON.then(() => this.takeTurn());
  }

  /** `words` replace the usual farewell. */
  end(end: CallEnd, words?: string): void {
    if (this.ended) return;
    this.ended = true;
    this.time.stop();
    this.terminal.close();
    const { farewell, art, forLog } = endingOf(this, end);
    for (const step of [
      () => this.scenes.backTo(0),
      () => this.visit?.end(this.time.msUsed, end),
      () => farewell !== null && this.presenter.display.sayFarewell(words ?? farewell, art),
    ]) {
      try {
        step();
      } catch (error) {
        this.hub.log.error(`Node ${this.node}: could not close the call cleanly`, error);
      }
    }
    this.presenter.close();
    this.line.close(end);
    this.hub.release(this, words && end === 'refused' ? `${forLog}: ${words}` : forLog);
  }

  private get isHeld(): boolean {
    return this.holds + this.unsyncedScores > 0;
  }

  /** A relay brings it to the next hub. */
  private keepCheckpoint(): void {
    const { visit, node, time, switches, place } = this;
    if (!visit) return;
    const terminal = this.terminal.detected;
    this.line.keep?.({
      callId: visit.callId,
      playerId: visit.player?.id ?? null,
      node,
      msLeft: time.msLeft,
      idleMs: time.idleLimit,
      terminal,
      switches,
      place,
    });
  }

  private minutePassed(): void {
    this.keepCheckpoint();
    if (this.presenter.drawStatusAlone()) this.hub.events.emit('drawn', this);
    else this.refresh();
  }

  private queue(key: Key): void {
    this.time.keyPressed();
    if (this.waitingKeys.length < MAX_WAITING_KEYS) this.waitingKeys.push(key);
    this.refresh();
  }

  private takeTurn(): void {
    const canTakeKey = (): boolean =>
      this.waitingKeys.length > 0 && !this.isHeld && !this.ended && this.scene !== undefined;
    const narrate = (): void => {
      if (!this.isHeld) this.present(() => this.presenter.narrate());
    };
    const wasHeld = this.isHeld;
    narrate();
    for (let taken = 0; taken < KEYS_PER_TURN && canTakeKey(); taken++) {
      this.guard(() => this.takeKey(this.presenter.keyFor(this.waitingKeys.shift() ?? '')));
      narrate();
    }
    // Work that a key has just begun is mostly done in a moment, and is drawn then.
    if (this.unsyncedScores === 0 && (wasHeld || !this.isHeld)) this.present(() => this.presenter.draw());
    this.hub.events.emit('drawn', this);
    this.turnIsDue = canTakeKey();
    if (this.turnIsDue) setImmediate(() => this.takeTurn());
  }

  private takeKey(key: Key): void {
    const { scene } = this;
    this.presenter.keyPressed(isCharacter(key) ? key : '');
    if (key === 'Ctrl-L') this.presenter.startOver();
    else if (scene?.hosted && key !== 'Tab') scene.onKey(key);
    else if (key === 'Ctrl-G' && this.visit) this.hub.events.emit('bell', this);
    else if (key === 'Ctrl-C' && this.caller.wayIn === 'local') this.end('goodbye');
    else if (key === 'Tab' && !this.chat) toggleHouseMenu(this);
    else if (!scene || scene.onKey(key)) return;
    else if (key === '?') this.scenes.open(helpScene(this, scene.theme, [...(scene.help ?? []), HOUSE_HELP]));
    else if (key === 'Escape' && this.scenes.depth > 1) this.scenes.back();
  }

  private guard(action: () => void): void {
    try {
      if (!this.ended) action();
    } catch (error) {
      this.recover(error);
    }
  }

  /** A screen that cannot be drawn is tried once more after recovery, and then the call has to end. */
  private present(show: () => void): void {
    try {
      if (!this.ended) show();
    } catch (error) {
      this.recover(error);
      try {
        if (!this.ended) show();
      } catch {
        this.end('fault');
      }
    }
  }

  private recover(error: unknown): void {
    try {
      if (error instanceof DoorFault) apologise(this, error);
      else {
        this.hub.log.error(`Node ${this.node}: ${this.name} hit a fault`, error);
        if (this.scene) this.complain('Sorry, that could not be done. The cause is in the log for the sysop.');
        else this.end('fault');
      }
    } catch (second) {
      this.hub.log.error(`Node ${this.node}: could not recover`, second);
      this.end('fault');
    }
  }
}

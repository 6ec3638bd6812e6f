import { DIRECT_BOARD } from '../scores/boards.ts';
import { type Area, type Canvas, counted, type Door, isNarrow, type Key, type Point } from '../sdk/index.ts';
import type { Animator } from './animator.ts';
import { houseNames } from './boards.ts';
import type { BurstLimiter } from './burst-limiter.ts';
import { closeLine, endingOf } from './endings.ts';
import { Heartbeat } from './heartbeat.ts';
import { routeKey } from './house-keys.ts';
import { InputLoop } from './input-loop.ts';
import { InputMeter } from './input-meter.ts';
import { suggestsSlow } from './pace.ts';
import { SECOND } from './ports/clock.ts';
import {
  type AccountForm,
  type CallEnd,
  type Caller,
  FIRST_SWITCHES,
  type FormAnswer,
  type Line,
  type Place,
  type Switches,
  type TerminalKind,
} from './ports/line.ts';
import type { Services } from './ports/services.ts';
import { Presenter } from './presenter.ts';
import type { Scene } from './scene.ts';
import { SceneStack } from './scene-stack.ts';
import { DoorFault } from './tables/ask-door.ts';
import type { Attendee } from './tables/attendance.ts';
import type { Table } from './tables/table.ts';
import { Terminal } from './terminal.ts';
import { IDLE_WARNING, TimeKeeper } from './time-keeper.ts';
import type { Visit } from './visit.ts';

const BYTES_DECODED_AT_ONCE = 1024;

/** The screens that a call must be able to open by itself. */
export interface Screens<OnCall> {
  greet(call: OnCall): void;
  takeForm(call: OnCall, form: AccountForm): void;
  toggleHouseMenu(call: OnCall): void;
  showHelp(call: OnCall, about: Scene): void;
  apologise(call: OnCall, fault: DoorFault): void;
}

/** What a call needs of its hub. */
export interface CallHub extends Pick<Services, 'clock' | 'log' | 'store' | 'settings' | 'art' | 'print'> {
  screens: Screens<Call>;
  animator: Animator;
  comingsAndGoings: BurstLimiter;
  typeAhead: BurstLimiter;
  door(id: string): Door | undefined;
  giveNode(call: Call): number;
  release(call: Call, how: string): void;
  notify(event: 'changed' | 'drawn' | 'bell', call: Call): void;
  beforeReturnTo(board: string): Promise<void> | null;
}

interface Game extends Scene, Attendee {
  table: Table;
  /** For the status line, in place of the board's name. */
  note(): string | null;
  /** For the farewell. */
  fateOnLeaving(): string;
}

const isGame = (scene: Scene): scene is Game => 'table' in scene;

interface Chat extends Scene {
  sysopCursor: Point;
  sysopTypes(key: Key): void;
  end(): void;
}

/** One caller's time on one line, from its answering to its end. */
export class Call<Host extends CallHub = CallHub> {
  readonly hub: Host;
  readonly caller: Caller;
  readonly names: { board: string; sysop: string };
  readonly terminal: Terminal;
  readonly time: TimeKeeper;
  readonly scenes: SceneStack;
  readonly presenter: Presenter;
  readonly input: InputLoop;
  switches: Switches = FIRST_SWITCHES;
  /** 0 until we know who is calling. */
  node = 0;
  /** Null until we know who is calling. */
  visit: Visit | null = null;
  place: Place | null = null;
  /** Covers all scenes while the sysop chats. */
  chat: Chat | null = null;
  paging = false;
  /** Their line is slow, so screens are drawn without art. */
  isSlow: boolean;
  ended = false;
  private readonly line: Line;
  private readonly heartbeat: Heartbeat;

  constructor(hub: Host, line: Line, caller: Caller) {
    this.hub = hub;
    this.line = line;
    this.caller = caller;
    this.isSlow = caller.checkpoint?.isSlow ?? suggestsSlow(caller.speed);
    this.input = new InputLoop(this, {
      takeKey: (key) => routeKey<Call>(this, key),
      recover: (error) => this.recover(error),
      drawn: () => hub.notify('drawn', this),
      later: (take) => hub.typeAhead.run(take),
    });
    const house = houseNames(hub.settings(), hub.store);
    this.names = { board: caller.names?.board ?? house.board, sysop: caller.names?.sysop ?? house.sysop };
    this.terminal = new Terminal(hub.clock, caller.terminal, {
      key: (key) => this.input.queue(key),
      changed: () => {
        this.presenter.startOver();
        this.changed();
      },
      answers: () => {
        this.startHeartbeat();
        this.keepCheckpoint();
      },
    });
    this.heartbeat = new Heartbeat(hub.clock, { ask: () => this.askIfPresent(), lost: () => this.end('lost') });
    this.presenter = new Presenter(this, line);
    this.scenes = new SceneStack(() => {
      this.terminal.show(
        this.hosted ? 'hosted' : this.scenes.find((scene) => scene.isWideOnly === true) ? 'wide' : 'either',
      );
      this.presenter.retell();
    });
    this.time = new TimeKeeper(hub.clock, {
      minutePassed: () => this.input.guard(() => this.minutePassed()),
      timeRunningOut: (minutes) =>
        this.announce(`You have ${counted(minutes, 'minute')} left${this.visit ? '' : ' to log in'}.`),
      idleTooLong: () =>
        this.announce(
          `Are you still there? Press a key within ${IDLE_WARNING / SECOND} seconds to stay on.`,
          true,
          IDLE_WARNING,
        ),
      over: (why) => this.end(why),
    });
  }

  get name(): string {
    return this.visit?.name ?? '(logging in)';
  }

  get board(): string {
    return this.visit?.board ?? DIRECT_BOARD;
  }

  /** Where their scenes are drawn. */
  get area(): Area {
    return this.terminal.layout.area;
  }

  get scene(): Scene | undefined {
    return this.chat ?? this.scenes.top;
  }

  /** The game that they are playing or watching, even under a menu. */
  get game(): Game | undefined {
    return this.scenes.find(isGame);
  }

  /** The hosted door that they are in, even under a menu. */
  get hosted(): Scene['hosted'] {
    return this.scenes.find((scene) => scene.hosted !== undefined)?.hosted;
  }

  get talk(): Scene['talk'] {
    return this.scenes.find((scene) => scene.talk !== undefined)?.talk;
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

  /** The picture for their layout. A slow line gets none. */
  art(name: string): Canvas | null {
    return this.isSlow ? null : this.hub.art(isNarrow(this.area) ? `${name}-narrow` : name);
  }

  /** A BBS that sends a caller to one game may mean to keep them out of the others. */
  mayEnter(door: Door): boolean {
    return this.caller.door === undefined || this.caller.door === door.id;
  }

  /** Starts listening, and calls `greet` once the terminal is known well enough. */
  answer(greet: () => void): void {
    const { probe } = this.caller.terminal;
    const begin = (): void => this.hub.comingsAndGoings.run(() => this.act(greet));
    if (probe === 'first') this.line.write(this.terminal.probe(begin));
    else this.hub.comingsAndGoings.run(() => this.act(() => this.greetAndProbe(greet)));
    this.startHeartbeat();
    const meter = new InputMeter(this.hub.clock);
    this.line.listen({
      received: (bytes) => {
        this.heartbeat.heard();
        if (meter.isFloodedBy(bytes.length)) this.end('flood');
        // Keys beyond a full queue would be dropped, so they are not decoded either.
        for (let at = 0; at < bytes.length && !this.ended && !this.input.isFull; at += BYTES_DECODED_AT_ONCE)
          this.terminal.receive(bytes.subarray(at, at + BYTES_DECODED_AT_ONCE));
      },
      flooded: () => this.end('flood'),
      chose: (kind) => this.act(() => this.chooseTerminal(kind)),
      submitted: (form) => this.act(() => this.hub.screens.takeForm(this, form)),
      resized: (size) => this.terminal.resize(size),
      drained: () => this.refresh(),
      hungUp: () => this.hub.comingsAndGoings.run(() => this.end('hangUp')),
    });
  }

  /** Does something for this call from outside its own keys, then shows the result. */
  act(action: () => void): void {
    this.input.guard(action);
    this.refresh();
  }

  /** Keeps later keys waiting until slow work is done, so that typing ahead still works. */
  after<Value>(work: Value | Promise<Value>, then: (value: Value) => void): void {
    if (work instanceof Promise) this.input.holdFor(work, then);
    else then(work);
  }

  /** A banner over whatever they are doing, with a beep. */
  announce(text: string, untilKey = false, lasts?: number): void {
    if (this.ended) return;
    this.presenter.showBanner(text, untilKey, 'alert', lasts);
    this.presenter.owesBell = true;
    // The sysop may be speaking to everybody at once.
    this.hub.animator.due(this);
  }

  /** Table talk, or news of their table. */
  overhear(text: string, tone: 'talk' | 'outcome' = 'talk'): void {
    if (this.ended) return;
    this.presenter.showBanner(text, false, tone);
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

  chooseSlow(isSlow: boolean): void {
    const player = this.visit?.player;
    if (player) this.hub.store.players.setSlow(player.id, isSlow);
    this.isSlow = isSlow;
    this.changed();
  }

  /** Null when there is no longer anything to copy. */
  offerCopy(text: string | null): void {
    this.line.offerCopy?.(text);
  }

  answerForm(answer: FormAnswer): void {
    this.line.answerForm?.(answer);
  }

  passwordChanged(): void {
    this.line.passwordChanged?.();
    this.changed();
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
    if (this.visit) this.hub.notify('changed', this);
    this.refresh();
  }

  /** Asks for a turn: waiting keys are taken, and the screen is brought up to date. */
  refresh(): void {
    this.input.schedule();
  }

  /** `words` replace the usual farewell. */
  end(end: CallEnd, words?: string): void {
    if (this.ended) return;
    this.ended = true;
    this.time.stop();
    this.heartbeat.stop();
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
    closeLine(this, this.line, end);
    this.hub.release(this, words && end === 'refused' ? `${forLog}: ${words}` : forLog);
  }

  private recover(error: unknown): void {
    const { hub, node } = this;
    try {
      if (error instanceof DoorFault) hub.screens.apologise(this, error);
      else {
        hub.log.error(`Node ${node}: ${this.name} hit a fault`, error);
        if (this.scene) this.complain('Sorry, that could not be done. The cause is in the log for the sysop.');
        else this.end('fault');
      }
    } catch (second) {
      hub.log.error(`Node ${node}: could not recover`, second);
      this.end('fault');
    }
  }

  private greetAndProbe(greet: () => void): void {
    const { probe } = this.caller.terminal;
    greet();
    if (this.ended || this.terminal.kind === 'plain') return;
    if (probe === 'meanwhile') this.line.write(this.terminal.probe(null));
    else if (probe === 'presence') this.askIfPresent();
  }

  /** The sysop's own terminal may be suspended for as long as they like. */
  private get noAnswerMs(): number | null {
    return this.caller.wayIn === 'local' ? null : this.hub.settings().time.no_answer_seconds * SECOND || null;
  }

  private startHeartbeat(): void {
    const { noAnswerMs } = this;
    if (this.terminal.answersQueries && noAnswerMs !== null && !this.ended) this.heartbeat.start(noAnswerMs);
  }

  private askIfPresent(): void {
    const query = this.terminal.askIfPresent();
    if (query) this.line.write(query);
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
      noAnswerMs: this.noAnswerMs,
      terminal,
      answersQueries: this.terminal.answersQueries,
      isSlow: this.isSlow,
      switches,
      place,
    });
  }

  private minutePassed(): void {
    this.keepCheckpoint();
    if (this.presenter.drawStatusAlone()) this.hub.notify('drawn', this);
    else this.refresh();
  }
}

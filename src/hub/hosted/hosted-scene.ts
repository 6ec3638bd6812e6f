import {
  type Canvas,
  counted,
  drawCentred,
  type Key,
  type KeyHint,
  listed,
  type Narration,
  style,
} from '../../sdk/index.ts';
import { localTime } from '../calendar.ts';
import type { Call } from '../call.ts';
import { Alarm, MINUTE, SECOND } from '../ports/clock.ts';
import type { HostedDoor, RunningProgram, Ticket } from '../ports/hosting.ts';
import type { Player } from '../ports/store.ts';
import { NoticeScene } from '../scenes/notice.ts';
import { HOUSE_THEME, type Scene } from '../scenes/scene.ts';
import { LONGEST_CALL_MINUTES, TimeKeeper } from '../time-keeper.ts';
import type { Visit } from '../visit.ts';
import { bytesFor } from './door-keys.ts';
import { doorNameOf, MAX_USER_NUMBER } from './door-names.ts';
import { DoorTerminal } from './door-terminal.ts';
import { admits } from './hosted-doors.ts';

const SCREEN_ROWS = 24;
const RETRY = SECOND / 5;
const TIME_TO_READ_LAST_SCREEN = 2 * SECOND;
/** Anything longer waits for a key, to be read. */
const SHORT_FAREWELL_BYTES = 160;
const MOST_NAMES_SAID = 10;
const MOST_LINES_CAUGHT_UP = 100;
const HINT = 'Tab opens the house menu.';

export function enterHostedDoor(call: Call, visit: Visit, door: HostedDoor): void {
  // The sysop may have changed it since the menu was drawn.
  new HostedScene(call, call.hub.hosted.named(door.code) ?? door).enter(visit.player);
}

/** One caller's visit to a hosted door, from waiting for a node to the way out. */
export class HostedScene implements Scene {
  readonly theme = HOUSE_THEME;
  readonly hosted = { takeScrolledOff: (): Uint16Array[] => this.terminal.screen.takeScrolledOff() };
  readonly door: HostedDoor;
  private readonly call: Call;
  /** How many scenes lie under it. With none, leaving the door ends the call. */
  private readonly depth: number;
  private readonly rows: number;
  private readonly terminal: DoorTerminal;
  private readonly alarm: Alarm;
  private program: RunningProgram | null = null;
  private stage: 'opening' | 'running' | 'over' = 'opening';
  private isWaiting = false;
  private bytesSinceKey = Infinity;
  private hasRung = false;

  constructor(call: Call, door: HostedDoor) {
    this.call = call;
    this.door = door;
    this.depth = call.scenes.depth;
    this.rows = SCREEN_ROWS - call.terminal.firstRow;
    this.alarm = new Alarm(call.hub.clock);
    this.terminal = new DoorTerminal(door, this.rows, {
      reply: (text) => this.program?.write(Buffer.from(text)),
      bell: () => {
        this.hasRung = true;
      },
    });
  }

  enter(player: Player | null): void {
    const { call, door } = this;
    if (!player) this.leaveSaying('This door keeps your game under your handle. Sign up on your next call to play it.');
    else if (!admits(door, player)) this.leaveSaying('The sysop has not opened this door to you.');
    else {
      call.scenes.open(this);
      call.hosted = this;
      call.moveTo({ door: door.code, mode: null });
      this.takeNode(player);
    }
  }

  leave(): void {
    if (this.depth === 0) this.call.end('goodbye');
    else this.call.scenes.backTo(this.depth);
  }

  onKey(key: Key): boolean {
    this.bytesSinceKey = 0;
    if (this.stage === 'over' || (this.isWaiting && key === 'Escape')) this.leave();
    else this.program?.write(bytesFor(key, this.door));
    return true;
  }

  keys(): KeyHint[] {
    return [];
  }

  draw(canvas: Canvas): void {
    if (this.stage !== 'opening') {
      this.terminal.screen.draw(canvas);
      return;
    }
    drawCentred(canvas, 10, this.opening, style('white'));
    drawCentred(canvas, 12, HINT, style('cyan'));
  }

  narrate(afresh: boolean): Narration {
    const { lines, typed } = this.terminal.words.take();
    if (!afresh) return { lines, prompt: '', typed };
    const shown = this.stage === 'opening' ? [`${this.opening} ${HINT}`] : lines.slice(-MOST_LINES_CAUGHT_UP);
    return { lines: ['', ...shown], prompt: '', typed };
  }

  closed(): void {
    const { call } = this;
    this.alarm.clear();
    this.stopClock();
    this.program?.hangUp();
    call.hosted = null;
  }

  private get opening(): string {
    return this.isWaiting
      ? `${this.door.name} is saving an earlier call. One moment...`
      : `Opening ${this.door.name}...`;
  }

  private takeNode(player: Player): void {
    const { call, door } = this;
    const vacancy = call.hub.hosted.vacancy(door, player);
    this.isWaiting = vacancy === 'soon';
    // The sysop's chat has stopped the caller's clock, and the door's must not start under it.
    if (vacancy === 'soon' || call.chat) this.alarm.set(RETRY, () => call.act(() => this.takeNode(player)));
    else if ('node' in vacancy) this.start(player, vacancy.node);
    else {
      const { inside } = vacancy;
      const others = inside.length > MOST_NAMES_SAID ? [counted(inside.length - MOST_NAMES_SAID, 'other')] : [];
      const names = listed([...inside.slice(0, MOST_NAMES_SAID), ...others]);
      this.leaveSaying(
        `This door is full: ${names} ${inside.length > 1 ? 'are' : 'is'} in it. Please try again later.`,
      );
    }
  }

  private start(player: Player, node: number): void {
    const { call, door } = this;
    const { hub, names } = call;
    const ticket: Ticket = {
      ...doorNameOf(hub.store, player, names.sysop),
      ...{
        node,
        rows: this.rows,
        ansi: call.terminal.kind !== 'plain',
        boardName: names.board,
        sysopName: names.sysop,
      },
      secondsLeft: Math.floor(this.startClock() / SECOND),
      time: localTime(hub.clock.now(), hub.settings().board.time_zone),
    };
    if (ticket.number > MAX_USER_NUMBER) {
      this.leaveSaying(`Hosted doors can number only ${MAX_USER_NUMBER} players, and all those numbers are taken.`);
      return;
    }
    this.program = hub.hosted.start(door, player, ticket, {
      output: (bytes) => call.act(() => this.show(bytes)),
      ended: (fault) => call.act(() => this.programEnded(fault)),
    });
  }

  /** Returns the milliseconds that the door may have. */
  private startClock(): number {
    const { call, door } = this;
    const ofCall = call.time.msLeft ?? LONGEST_CALL_MINUTES * MINUTE;
    if (door.minutes === undefined || door.minutes * MINUTE >= ofCall) return ofCall;
    call.time.inner = new TimeKeeper(call.hub.clock, {
      minutePassed: () => call.changed(),
      idleTooLong: () => {},
      timeRunningOut: (minutes) => call.announce(`You have ${counted(minutes, 'minute')} left in ${door.name}.`),
      over: () => call.act(() => this.leaveSaying('Your time in this door is up.')),
    });
    call.time.inner.grant(door.minutes * MINUTE, null);
    return door.minutes * MINUTE;
  }

  private stopClock(): void {
    this.call.time.inner?.stop();
    this.call.time.inner = null;
  }

  private show(bytes: Uint8Array): void {
    this.stage = 'running';
    this.hasRung = false;
    this.bytesSinceKey += bytes.length;
    this.terminal.receive(bytes);
    if (this.hasRung && this.call.scene === this) this.call.presenter.display.ring();
  }

  private programEnded(fault: string | null): void {
    const hadOpened = this.stage === 'running';
    this.program = null;
    this.stage = 'over';
    this.stopClock();
    if (fault && !hadOpened)
      this.leaveSaying('Sorry, this door cannot open just now. The sysop will find why in the log.');
    else if (!hadOpened) this.leaveAfter(0);
    else if (!fault && this.bytesSinceKey <= SHORT_FAREWELL_BYTES) this.leaveAfter(TIME_TO_READ_LAST_SCREEN);
    else this.terminal.addLastLine(`${this.door.name} has ${fault ? 'run into a fault' : 'ended'}. Press any key.`);
  }

  /** Not from under a chat or a menu. */
  private leaveAfter(wait: number): void {
    const { call } = this;
    this.alarm.set(wait, () =>
      call.act(() => (call.scene === this ? this.leave() : this.leaveAfter(TIME_TO_READ_LAST_SCREEN))),
    );
  }

  private leaveSaying(words: string): void {
    const { call } = this;
    call.scenes.backTo(this.depth);
    call.scenes.open(new NoticeScene(call, this.door.name, words, () => this.leave()));
  }
}

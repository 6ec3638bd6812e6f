import { bytesFor } from '../../hub/hosted/door-keys.ts';
import { doorNameOf, MAX_USER_NUMBER } from '../../hub/hosted/door-names.ts';
import { DoorTerminal } from '../../hub/hosted/door-terminal.ts';
import type { Vacancy } from '../../hub/hosted/hosted-doors.ts';
import type { HubCall } from '../../hub/house.ts';
import { Alarm, MINUTE, SECOND } from '../../hub/ports/clock.ts';
import type { HostedDoor, RunningProgram, Ticket } from '../../hub/ports/hosting.ts';
import type { Player } from '../../hub/ports/store.ts';
import type { HostedProgram } from '../../hub/scene.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { LONGEST_CALL_MINUTES, TimeKeeper } from '../../hub/time-keeper.ts';
import { localTime } from '../../scores/calendar.ts';
import { DOOR_ROWS, ShadowView } from '../../screen/shadow-view.ts';
import { type Canvas, counted, drawCentred, type Key, type KeyHint, type Narration, style } from '../../sdk/index.ts';
import type { DoorExit } from './door-exit.ts';

const TIME_TO_READ_LAST_SCREEN = 2 * SECOND;
/** Anything longer waits for a key, to be read. */
const SHORT_FAREWELL_BYTES = 160;
const MOST_LINES_CAUGHT_UP = 100;
const HINT = 'Tab opens the house menu.';

/** One caller's visit to a hosted door, from its launch to the way out. */
export class HostedScene implements Scene, HostedProgram {
  readonly theme = HOUSE_THEME;
  readonly hosted: HostedProgram = this;
  readonly door: HostedDoor;
  private readonly call: HubCall;
  private readonly exit: DoorExit;
  private readonly terminal: DoorTerminal;
  private readonly view: ShadowView;
  private readonly alarm: Alarm;
  private readonly pauseAlarm: Alarm;
  private program: RunningProgram | null = null;
  private stage: 'opening' | 'silent' | 'running' | 'over' = 'opening';
  private hasSpoken = false;
  private bytesSinceKey = Infinity;
  private hasRung = false;

  constructor(call: HubCall, door: HostedDoor, exit: DoorExit) {
    this.call = call;
    this.door = door;
    this.exit = exit;
    this.pauseAlarm = new Alarm(call.hub.clock);
    this.alarm = new Alarm(call.hub.clock);
    this.terminal = new DoorTerminal(door, DOOR_ROWS, {
      reply: (text) => this.program?.write(Buffer.from(text)),
      bell: () => {
        this.hasRung = true;
      },
    });
    this.view = new ShadowView(this.terminal.screen);
  }

  get wordsLeftOut(): string[] {
    return this.call.terminal.kind === 'plain' ? [] : this.view.wordsLeftOut(this.call.terminal.size.rows);
  }

  takeScrolledOff(): Uint16Array[] {
    return this.view.takeScrolledOff();
  }

  enter(player: Player, vacancy: Vacancy): void {
    this.call.scenes.open(this);
    this.start(player, vacancy);
  }

  leave(): void {
    this.exit.leave();
  }

  onKey(key: Key): boolean {
    this.bytesSinceKey = 0;
    this.view.keyPressed();
    if (this.stage === 'over' || (this.stage === 'silent' && key === 'Escape')) this.leave();
    else this.program?.write(bytesFor(key, this.door));
    return true;
  }

  keys(): KeyHint[] {
    return [];
  }

  draw(canvas: Canvas): void {
    if (this.hasSpoken) {
      this.view.draw(canvas, this.call.terminal.firstRow);
      return;
    }
    const [words = '', hint = ''] = this.opening;
    drawCentred(canvas, 10, words, style('white'));
    drawCentred(canvas, 12, hint, style('cyan'));
  }

  narrate(afresh: boolean): Narration {
    const { lines, typed } = this.terminal.words.take();
    if (!afresh) return { lines, prompt: '', typed };
    const shown = this.hasSpoken ? lines.slice(-MOST_LINES_CAUGHT_UP) : [this.opening.join(' ')];
    return { lines: ['', ...shown], prompt: '', typed };
  }

  closed(): void {
    this.alarm.clear();
    this.pauseAlarm.clear();
    this.stopClock();
    this.program?.hangUp();
  }

  private get opening(): string[] {
    const { name } = this.door;
    const { terminal } = this.call;
    return this.stage === 'silent'
      ? [
          `${name} is not answering. The sysop has been told.`,
          terminal.nameKeys('Press Esc to leave it, or wait a little longer.'),
        ]
      : [`Opening ${name}...`, terminal.nameKeys(HINT)];
  }

  private start(player: Player, vacancy: Vacancy): void {
    const { call, door } = this;
    const { hub, names } = call;
    const ticket: Ticket = {
      ...doorNameOf(hub.store, player, names.sysop),
      ...{
        node: vacancy.node,
        rows: DOOR_ROWS,
        ansi: call.terminal.kind !== 'plain',
        boardName: names.board,
        sysopName: names.sysop,
      },
      secondsLeft: Math.floor(this.startClock() / SECOND),
      time: localTime(hub.clock.now(), hub.settings().board.time_zone),
    };
    if (ticket.number > MAX_USER_NUMBER) {
      this.exit.leaveSaying(
        `Hosted doors can number only ${MAX_USER_NUMBER} players, and all those numbers are taken.`,
      );
      return;
    }
    this.program = hub.hosted.start(door, player, vacancy, ticket, {
      output: (bytes) => call.act(() => this.show(bytes)),
      silent: () => call.act(() => this.showSilence()),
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
      over: () => call.act(() => this.exit.leaveSaying('Your time in this door is up.')),
    });
    call.time.inner.grant(door.minutes * MINUTE, null);
    return door.minutes * MINUTE;
  }

  private stopClock(): void {
    this.call.time.inner?.stop();
    this.call.time.inner = null;
  }

  /** It is not ended, since it may be rebuilding its files. */
  private showSilence(): void {
    if (this.hasSpoken) return;
    this.stage = 'silent';
    this.call.presenter.retell();
  }

  private show(bytes: Uint8Array): void {
    this.stage = 'running';
    this.hasSpoken = true;
    this.hasRung = false;
    this.bytesSinceKey += bytes.length;
    this.terminal.receive(bytes);
    const { patience } = this.terminal;
    if (patience) this.pauseAlarm.set(patience, () => this.call.act(() => this.terminal.settle()));
    else this.pauseAlarm.clear();
    if (this.hasRung && this.call.scene === this) this.call.presenter.display.ring();
  }

  private programEnded(fault: string | null): void {
    const { hasSpoken } = this;
    this.program = null;
    this.stage = 'over';
    this.terminal.settle();
    this.stopClock();
    if (fault && !hasSpoken) this.exit.failToOpen();
    else if (!hasSpoken) this.leaveAfter(0);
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
}

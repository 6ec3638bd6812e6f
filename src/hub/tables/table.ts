import type { Due } from '../../match/agenda.ts';
import {
  isLive,
  isTurnByTurn,
  lastSeenBy,
  type Match,
  type MatchSeat,
  modeOf,
  ownersIn,
  seatsOf,
  seatsToMove,
} from '../../match/match.ts';
import { advancedTo, afterInterruption, delayOf, type TimeLimits, wasDeserted } from '../../match/referee.ts';
import { type Context, type MatchEvent, type Step, step } from '../../match/step.ts';
import { clockTime, type Door, finish, listed, type Rejection } from '../../sdk/index.ts';
import { MINUTE, SECOND, Stopwatch } from '../ports/clock.ts';
import { type Services, todayIn } from '../ports/services.ts';
import type { Visit } from '../visit.ts';
import { AgendaRunner, type Verdict } from './agenda-runner.ts';
import { askDoor, DoorFault, runWork } from './ask-door.ts';
import { Attendance, type Attendee, nameOf } from './attendance.ts';
import type { Autosave } from './autosave.ts';
import { contextFor } from './context.ts';
import { mustBeRecorded, noteShown, type Recorded, record, saveMatch } from './ledger.ts';
import { MoveQueue } from './move-queue.ts';
import type { Scheduler } from './scheduler.ts';
import { takenBy } from './seats.ts';
import type { TableTalk } from './talk.ts';
import { apologyFor, CALLED_OFF, ownForfeit } from './wording.ts';

export interface TableServices extends Pick<Services, 'store' | 'questions' | 'clock' | 'log' | 'settings'> {
  scheduler: Scheduler;
  autosave: Autosave;
  isClosing(): boolean;
  opened(table: Table): void;
  ended(table: Table): void;
  /** Its door has thrown, and its match is lost. */
  lost(table: Table): void;
  leftAfterGame(table: Table, attendee: Attendee): void;
  /** Nobody may hear of it until `synced`. */
  recorded(table: Table, step: Step, recorded: Recorded, synced: Promise<void> | null): void;
}

/** How long a game of turns goes on for the player who has just moved, so that the move is seen out. */
const AFTER_A_TURN = 3 * SECOND;
const HOUR = 60 * MINUTE;

/** A match that is being played. It gives the engine events in order, and stores each step before anybody sees it. */
export class Table {
  readonly door: Door;
  readonly daily: boolean;
  /** A daily game or a race: its clock never stops, and nobody may watch it. */
  readonly isOneAttempt: boolean;
  readonly isLive: boolean;
  readonly isTurnByTurn: boolean;
  match: Match;
  toMove: number[] = [];
  isOver = false;
  private readonly services: TableServices;
  private readonly agenda: AgendaRunner;
  private readonly queue = new MoveQueue();
  private readonly attendance = new Attendance();
  private readonly views = new Map<number | null, unknown>();
  private clock: Stopwatch;
  private isClosed = false;

  constructor(services: TableServices, door: Door, match: Match) {
    const { clock } = services;
    this.services = services;
    this.door = door;
    this.match = match;
    this.daily = modeOf(door, match)?.daily ?? false;
    this.isOneAttempt = this.daily || match.isRace === true;
    this.isLive = isLive(match);
    this.isTurnByTurn = isTurnByTurn(match);
    this.clock = new Stopwatch(clock, Math.max(match.elapsed, this.isOneAttempt ? clock.now() - match.startedAt : 0));
    this.agenda = new AgendaRunner(this, clock, services.scheduler);
  }

  /** Game time. */
  get now(): number {
    return Math.floor(this.clock.elapsed);
  }

  /** A daily game that was left until its answers were out. One that only runs over midnight still counts. */
  get isPastItsDay(): boolean {
    // By game time, which a jump of the machine's clock does not move.
    return this.daily && this.now > HOUR && this.match.day < todayIn(this.services);
  }

  get isRunning(): boolean {
    return !this.isOver && !this.isClosed && this.clock.running && this.clock.limit === Infinity;
  }

  /** Null if its clock will stop short of that game time. */
  timeUntil(at: number): number | null {
    return at > this.clock.limit ? null : at - this.now;
  }

  get limits(): TimeLimits {
    return this.context().limits;
  }

  get owners(): string[] {
    return askDoor(this.door, () => ownersIn(this.door, this.match));
  }

  get names(): string {
    return listed(this.match.seats.map(({ name }) => name));
  }

  get talk(): TableTalk {
    return this.attendance.talk;
  }

  get players(): Attendee[] {
    return this.attendance.players;
  }

  nameOf(owner: string): string {
    return nameOf(this.match, owner);
  }

  attendeeOf(owner: string): Attendee | undefined {
    return this.attendance.of(owner);
  }

  /** How much longer an absent player's seat is held, to the second. */
  graceLeft(owner: string): string {
    return clockTime(Math.round((this.limits.grace - delayOf(this.current(), owner).absent) / SECOND) * SECOND);
  }

  seenBy(seat: number | null): unknown {
    const { door, views } = this;
    if (!views.has(seat))
      views.set(
        seat,
        askDoor(door, () => door.seenBy(this.match.state, seat)),
      );
    return views.get(seat);
  }

  /** Stores the match, which spends a daily attempt, and sets it going. */
  open(): void {
    const { store } = this.services;
    const { door, day, seats } = this.match;
    const playerId = seats[0]?.playerId;
    const id = store.transaction(() => {
      if (this.daily && playerId && store.daily.streakOn(door, playerId, day) === null)
        store.daily.setStreak(door, playerId, day, 0);
      return this.write(this.current());
    });
    this.match = { ...this.match, id };
    this.start();
  }

  /** For a finished match that is only to be looked at. */
  static ofResult(services: TableServices, door: Door, match: Match): Table {
    const table = new Table(services, door, { ...match, startedAt: services.clock.now() });
    table.isOver = true;
    // Its last animation has to play out.
    table.clock.running = true;
    return table;
  }

  /** For a live match that was last stored that long ago, by another hub or with other code. */
  reopen(downtime: number): void {
    const { door, match } = this;
    if (askDoor(door, () => wasDeserted(door, match))) {
      const until = match.elapsed + downtime;
      this.agenda.catchUp(until, ({ at, event }) => {
        this.clock = new Stopwatch(this.services.clock, Math.max(Math.ceil(at), this.match.elapsed));
        return this.playAtOnce(event);
      });
      this.clock = new Stopwatch(this.services.clock, until);
    } else this.match = askDoor(door, () => afterInterruption(door, match, downtime > this.limits.grace));
    if (this.isRunning) this.start();
  }

  attend(attendee: Attendee): void {
    const { visit, isWatching } = attendee;
    this.attendance.add(attendee);
    if (isWatching) return;
    if (this.isTurnByTurn) this.match = { ...this.match, lastSeen: this.lastSeen(false) };
    this.reseat((seat) => (seat.owner === visit.owner ? takenBy(visit, seat) : seat));
    this.notePresence(visit.owner);
  }

  depart(attendee: Attendee): void {
    const { visit, isWatching } = attendee;
    const { owner } = visit;
    this.attendance.remove(attendee);
    if (isWatching || this.isClosed) return;
    if (this.isOver) queueMicrotask(() => this.services.leftAfterGame(this, attendee));
    else if (this.isTurnByTurn && this.players.length > 0) {
      this.notePresence(owner);
      this.talk.tell(`${visit.name} has gone. The game will wait for them.`);
    } else if (!this.isLive) {
      // It is not their doing if the house closes.
      if (!this.isOneAttempt && !this.isTurnByTurn && !this.services.isClosing())
        this.catchingFaults(() => this.playAtOnce({ type: 'putAway' }));
      this.putAway(`${visit.name} has put the game away for now.`);
    }
    // The match is stored with them present, which tells the next hub that they did not choose to go.
    else if (this.services.isClosing() || !this.owners.includes(owner)) return;
    else if (!visit.player) this.forfeit(owner);
    else {
      this.notePresence(owner);
      this.talk.tell(`${visit.name} has gone. The seat is held for ${this.graceLeft(owner)}.`);
    }
  }

  /** For somebody who has gone, and cannot come back. */
  forfeit(owner: string): void {
    this.unattended({ type: 'leave', owner, why: 'gone' });
  }

  /** Call when somebody has come, gone, or begun or ended a chat. */
  notePresence(owner: string): void {
    const attendee = this.attendeeOf(owner);
    this.clock.running = this.isOneAttempt || this.isLive || this.players.some(({ isChatting }) => !isChatting);
    this.holdClockForAbsent(0);
    this.unattended({
      type: 'presence',
      owner,
      presence: attendee ? (attendee.isChatting ? 'chatting' : 'here') : 'away',
    });
  }

  reseat(change: (seat: MatchSeat) => MatchSeat): void {
    this.unattended(() => ({ type: 'reseat', seats: this.match.seats.map(change) }));
  }

  /** The guest who had these seats has signed up, and the match is kept for them from now on. */
  async adopt(guest: string, visit: Visit): Promise<void> {
    const { store } = this.services;
    const takeOver = (seat: MatchSeat): MatchSeat => (seat.owner === guest ? takenBy(visit, seat) : seat);
    await this.play(() => ({ type: 'reseat', seats: this.match.seats.map(takeOver) }));
    if (this.isOver || this.isClosed) return;
    const id = store.transaction(() => {
      const written = this.write(this.current());
      if (written !== null && visit.player) store.matches.addPlayer(written, visit.player.id);
      return written;
    });
    this.match = { ...this.match, id };
  }

  /** If the store refuses, this throws and the match is as it was. A function is asked when its turn comes. */
  play(given: MatchEvent | (() => MatchEvent | null)): Verdict | Promise<Verdict> {
    return this.queue.add(() => {
      const event = typeof given === 'function' ? given() : given;
      if (!event || this.isTooLateFor(event)) return null;
      const { door, match } = this;
      const context = this.context();
      const stepped = runWork(this.services.scheduler, door, () => step(door, match, event, context));
      return stepped instanceof Promise ? stepped.then((done) => this.judge(done, event)) : this.judge(stepped, event);
    });
  }

  playDue({ event }: Due, stillStands: () => boolean): Verdict | Promise<Verdict> {
    return this.play(() => (stillStands() ? event : null));
  }

  /** After a door's fault its stored match goes too, since resuming it would only throw again. */
  fail(error: unknown): void {
    const { door, names, match } = this;
    const { log, store } = this.services;
    if (!(error instanceof DoorFault)) log.error(`A ${door.name} game of ${names} is held up`, error);
    else if (!this.isClosed) {
      log.error(`The ${door.id} door failed for ${names}`, error.cause);
      this.isOver = true;
      try {
        // First, or the menu that its callers go back to would offer to resume it.
        if (match.id !== null) store.matches.remove(match.id);
        this.services.lost(this);
      } finally {
        this.close(apologyFor(door));
      }
    }
  }

  putAway(words: string): void {
    try {
      this.save();
    } catch (error) {
      const match = this.current();
      this.services.autosave.retry({ save: () => void this.write(match) });
      throw error;
    } finally {
      this.close(words);
    }
  }

  save(): void {
    try {
      if (!this.isOver && !this.isClosed) this.write(this.current());
    } catch (error) {
      if (!(error instanceof DoorFault)) throw error;
      this.fail(error);
    }
  }

  /** Without saving it. */
  close(words: string): void {
    this.isClosed = true;
    this.services.autosave.forget(this);
    this.agenda.update();
    this.services.ended(this);
    this.attendance.dismissAll(words);
  }

  private start(): void {
    this.toMove = askDoor(this.door, () => seatsToMove(this.door, this.match));
    this.clock.running = this.isOneAttempt || this.isLive;
    this.services.opened(this);
    this.agenda.update();
  }

  private lastSeen(hasMoved: boolean): Match['lastSeen'] {
    return lastSeenBy(this.match, this.attendance.absentSeats(this.match), hasMoved);
  }

  /** Time at the table is the awaited player's to spend, and not that of a rival who lingers. */
  private holdClockForAbsent(after: number): void {
    if (!this.isTurnByTurn) return;
    const isHere = (seat: number): boolean => this.attendance.of(this.match.seats[seat]?.owner)?.isChatting === false;
    const isHeld = this.toMove.length > 0 && !this.toMove.some(isHere);
    this.clock.limit = isHeld ? Math.min(this.clock.limit, this.now + after) : Infinity;
  }

  private context(): Context {
    return contextFor(this.services, this.door, this.match, this.now);
  }

  private current(): Match {
    return askDoor(this.door, () => advancedTo(this.door, this.match, this.now));
  }

  /** It does not wait for a move that is still being worked out. */
  private playAtOnce(event: MatchEvent): Verdict {
    const { door, match } = this;
    const context = this.context();
    return this.judge(
      askDoor(door, () => finish(step(door, match, event, context))),
      event,
    );
  }

  /** For an event that no caller's key began, so that no call would catch its fault. */
  private unattended(event: MatchEvent | (() => MatchEvent)): void {
    this.catchingFaults(() => this.play(event));
  }

  private catchingFaults(play: () => Verdict | Promise<Verdict>): void {
    try {
      const verdict = play();
      if (verdict instanceof Promise) verdict.catch((error: unknown) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Keys still work on the last screen of a game. */
  private isTooLateFor(event: MatchEvent): boolean {
    if (this.isClosed || (this.isOver && event.type !== 'key')) return true;
    if (event.type === 'leave') return seatsOf(this.match, event.owner).length === 0;
    return 'seat' in event && !this.isOver && this.match.seats[event.seat]?.hasLeft !== false;
  }

  private judge(stepped: Step | Rejection, event: MatchEvent): Verdict {
    if ('rejected' in stepped) return stepped;
    if (!this.isClosed) this.commit(stepped, event.type === 'key' ? this.match.seats[event.seat]?.owner : null);
    return null;
  }

  private commit({ match: next, effects: earned }: Step, mover: string | null | undefined): void {
    const { door, services } = this;
    const effects = this.isPastItsDay ? { ...earned, scores: [], feats: [] } : earned;
    const { store, autosave } = services;
    const hasMoved = next.moves !== this.match.moves;
    const match = this.isTurnByTurn ? { ...next, lastSeen: this.lastSeen(hasMoved) } : next;
    const stepped = { match, effects };
    const isEnding = Boolean(effects.result ?? effects.calledOff);
    const isNewState = match.state !== this.match.state || hasMoved;
    const toMove = isEnding ? [] : isNewState ? askDoor(door, () => seatsToMove(door, match)) : this.toMove;
    const keep = (): Recorded => {
      if (!isEnding) this.write(match);
      else if (match.id !== null) store.matches.remove(match.id);
      return record(services, door, stepped);
    };
    const hasTurnPassed = this.isTurnByTurn && toMove.join() !== this.toMove.join();
    const recorded = hasTurnPassed || mustBeRecorded(effects) ? store.transaction(keep) : null;
    if (!recorded) noteShown(services, stepped);
    if (recorded) autosave.forget(this);
    else if (!this.isOver) autosave.soon(this);

    this.match = match;
    this.toMove = toMove;
    this.isOver ||= isEnding;
    if (isNewState) this.views.clear();
    this.holdClockForAbsent(AFTER_A_TURN);
    const isNews = hasTurnPassed || effects.result || effects.scores.length + (recorded?.feats.length ?? 0) > 0;
    const synced = isNews ? store.synced() : null;
    this.attendance.tellOfTime(match, effects);
    if (recorded) services.recorded(this, stepped, recorded, synced);
    if (hasMoved) this.attendance.showMove(effects, mover, synced);
    if (effects.forfeit) this.attendeeOf(effects.forfeit.owner)?.dismissed(ownForfeit(effects.forfeit.why));
    if (effects.calledOff) this.close(CALLED_OFF[effects.calledOff]);
    else if (isEnding) services.ended(this);
    this.agenda.update();
  }

  private write(match: Match): number | null {
    return saveMatch(this.services, this.door, match, this.limits);
  }
}

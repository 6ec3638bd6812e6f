import { Alarm, type Clock, MINUTE, SECOND, Stopwatch } from './ports/clock.ts';

const WARN_AT_MINUTES = [5, 2, 1];
export const IDLE_WARNING = 30 * SECOND;
export const LONGEST_CALL_MINUTES = 24 * 60;

/**
 * The one rule for a BBS's "time left": up to a day is believed. Zero, a negative or blank value, "unlimited" and
 * anything over a day all mean that the BBS states no usable limit, and the sysop's figure applies.
 */
export function allowanceFromBoard(
  secondsLeft: number | null,
  unstatedMinutes: number,
): { ms: number; stated: boolean } {
  const stated = secondsLeft !== null && secondsLeft > 0 && secondsLeft * SECOND <= LONGEST_CALL_MINUTES * MINUTE;
  return { ms: stated ? secondsLeft * SECOND : unstatedMinutes * MINUTE, stated };
}

export interface TimeListener {
  minutePassed(): void;
  timeRunningOut(minutes: number): void;
  idleTooLong(): void;
  over(why: 'timeUp' | 'idle'): void;
}

/** One call's time left and idle limit. It wakes about once a minute, and a key costs it no timer. */
export class TimeKeeper {
  /** Null is no limit. */
  idleLimit: number | null = null;
  /** A shorter limit within this one, as a hosted door may have. It stops and is adjusted along with this. */
  inner: TimeKeeper | null = null;
  private readonly clock: Clock;
  private readonly listener: TimeListener;
  private readonly alarm: Alarm;
  private used: Stopwatch;
  private allowance: number | null = null;
  private lastMinutes: number | null = null;
  private lastKeyAt: number;
  private warnedOfIdling = false;

  constructor(clock: Clock, listener: TimeListener) {
    this.clock = clock;
    this.listener = listener;
    this.alarm = new Alarm(clock);
    this.used = new Stopwatch(clock);
    this.lastKeyAt = clock.ticks();
  }

  get msUsed(): number {
    return this.used.elapsed;
  }

  get msLeft(): number | null {
    return this.allowance === null ? null : Math.max(0, this.allowance - this.used.elapsed);
  }

  /** Rounded up: 1 until the very end. */
  get minutesLeft(): number | null {
    const { msLeft } = this;
    return msLeft === null ? null : Math.ceil(msLeft / MINUTE);
  }

  get msIdle(): number {
    return this.clock.ticks() - this.lastKeyAt;
  }

  /** Starts counting afresh. Null is no limit. */
  grant(allowance: number | null, idleLimit: number | null): void {
    const { running } = this.used;
    this.used = new Stopwatch(this.clock);
    this.used.running = running;
    this.allowance = allowance;
    this.idleLimit = idleLimit;
    this.lastMinutes = this.minutesLeft;
    this.schedule();
  }

  adjust(minutes: number): void {
    this.inner?.adjust(minutes);
    if (this.allowance === null) return;
    this.allowance = Math.min(this.allowance + minutes * MINUTE, this.used.elapsed + LONGEST_CALL_MINUTES * MINUTE);
    this.check();
  }

  setRunning(running: boolean): void {
    this.inner?.setRunning(running);
    this.used.running = running;
    this.schedule();
  }

  keyPressed(): void {
    this.lastKeyAt = this.clock.ticks();
    if (!this.warnedOfIdling) return;
    this.warnedOfIdling = false;
    this.schedule();
  }

  stop(): void {
    this.used.running = false;
    this.alarm.clear();
  }

  private get msUntilIdle(): number {
    return this.idleLimit === null ? Infinity : this.idleLimit - this.msIdle;
  }

  private check(): void {
    const { minutesLeft, lastMinutes } = this;
    if (minutesLeft === 0 || this.msUntilIdle <= 0) {
      this.listener.over(minutesLeft === 0 ? 'timeUp' : 'idle');
      return;
    }
    const warnOfIdling = !this.warnedOfIdling && this.msUntilIdle <= IDLE_WARNING;
    this.warnedOfIdling ||= warnOfIdling;
    this.lastMinutes = minutesLeft;
    this.schedule();

    if (warnOfIdling) this.listener.idleTooLong();
    if (minutesLeft === null || lastMinutes === null || minutesLeft === lastMinutes) return;
    this.listener.minutePassed();
    if (WARN_AT_MINUTES.some((mark) => minutesLeft <= mark && mark < lastMinutes))
      this.listener.timeRunningOut(minutesLeft);
  }

  private schedule(): void {
    const { msLeft } = this;
    const nextMinute = msLeft === null || !this.used.running ? Infinity : msLeft && (msLeft % MINUTE || MINUTE);
    const nextIdleStep = this.msUntilIdle - (this.warnedOfIdling ? 0 : IDLE_WARNING);
    const wait = Math.min(nextMinute, nextIdleStep);
    if (wait === Infinity) this.alarm.clear();
    else this.alarm.set(wait, () => this.check());
  }
}

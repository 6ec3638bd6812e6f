export type Cancel = () => void;

/** All the hub's time comes from here, so that tests can move it. */
export interface Clock {
  /** Milliseconds since 1970, for dates. It jumps when the machine's clock is set. */
  now(): number;
  /** Milliseconds that only ever go forward, for durations. */
  ticks(): number;
  after(milliseconds: number, action: () => void): Cancel;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** Long waits end on a common beat, since waking costs an idle hub more than what it wakes for. */
const LONG_WAIT = 10 * SECOND;
const BEAT = 250;

// The same clock as performance.now(), without the ten modules that that would load into every relay.
const ticks = (): number => process.uptime() * SECOND;

export const systemClock: Clock = {
  now: () => Date.now(),
  ticks,
  after(milliseconds, action) {
    const wait = milliseconds < LONG_WAIT ? milliseconds : Math.ceil((ticks() + milliseconds) / BEAT) * BEAT - ticks();
    const timer = setTimeout(action, Math.min(Math.max(0, Math.ceil(wait)), LONGEST_TIMER));
    return () => clearTimeout(timer);
  },
};

/** One pending action. Setting it again replaces the last. */
export class Alarm {
  private readonly clock: Clock;
  private cancel: Cancel | null = null;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get isSet(): boolean {
    return this.cancel !== null;
  }

  set(milliseconds: number, action: () => void): void {
    this.clear();
    this.cancel = this.clock.after(milliseconds, () => {
      this.cancel = null;
      action();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = null;
  }
}

/** Counts time while it runs. */
export class Stopwatch {
  private readonly clock: Clock;
  private banked: number;
  private runningSince: number | null;
  private ceiling = Infinity;

  constructor(clock: Clock, elapsed = 0) {
    this.clock = clock;
    this.banked = elapsed;
    this.runningSince = clock.ticks();
  }

  get running(): boolean {
    return this.runningSince !== null;
  }

  set running(running: boolean) {
    this.banked = this.elapsed;
    this.runningSince = running ? this.clock.ticks() : null;
  }

  get elapsed(): number {
    return Math.min(
      this.ceiling,
      this.banked + (this.runningSince === null ? 0 : this.clock.ticks() - this.runningSince),
    );
  }

  /** It counts no further than this. Time spent there is never made up. */
  get limit(): number {
    return this.ceiling;
  }

  set limit(limit: number) {
    this.banked = this.elapsed;
    if (this.running) this.runningSince = this.clock.ticks();
    this.ceiling = limit;
  }
}

import { setImmediate as turn } from 'node:timers/promises';

export class FakeClock {
  private elapsed = 0;
  private readonly start: number;
  private readonly timers = new Set<{ at: number; action: () => void }>();

  constructor(start = '2030-03-01T12:00:00Z') {
    this.start = Date.parse(start);
  }

  get pending() {
    return this.timers.size;
  }

  now() {
    return this.start + this.elapsed;
  }

  ticks() {
    return this.elapsed;
  }

  after(milliseconds: number, action: () => void) {
    const timer = { at: this.elapsed + Math.max(0, milliseconds), action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Time passes in a process too busy to fire its timers. */
  stall(milliseconds: number) {
    this.elapsed += milliseconds;
  }

  /** Fires each timer at its own time, and lets what it started run. */
  async advance(milliseconds: number) {
    const until = this.elapsed + milliseconds;
    await turn();
    for (let fired = 0; fired < 100_000; fired++) {
      const [next] = [...this.timers].filter(({ at }) => at <= until).sort((one, other) => one.at - other.at);
      if (!next) break;
      this.timers.delete(next);
      this.elapsed = Math.max(this.elapsed, next.at);
      next.action();
      await turn();
    }
    this.elapsed = Math.max(this.elapsed, until);
  }
}

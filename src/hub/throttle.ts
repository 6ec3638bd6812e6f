import type { Clock } from './ports/clock.ts';

const MAX_KEYS = 10_000;

/** Allows each key a number of tries in a period. */
export class Throttle {
  private readonly clock: Clock;
  private readonly limit: () => number;
  private readonly period: number;
  private readonly tries = new Map<string, { count: number; until: number }>();

  constructor(clock: Clock, limit: number | (() => number), period: number) {
    this.clock = clock;
    this.limit = typeof limit === 'number' ? () => limit : limit;
    this.period = period;
  }

  /** Milliseconds until the key may try again; 0 if it may now. */
  wait(key: string): number {
    const tries = this.tries.get(key);
    return tries && tries.count >= this.limit() ? Math.max(0, tries.until - this.clock.ticks()) : 0;
  }

  count(key: string): void {
    const tries = this.tries.get(key);
    if (tries && tries.until > this.clock.ticks()) {
      tries.count++;
      return;
    }
    this.tries.delete(key);
    this.tries.set(key, { count: 1, until: this.clock.ticks() + this.period });
    const [oldest] = this.tries.keys();
    if (this.tries.size > MAX_KEYS && oldest !== undefined) this.tries.delete(oldest);
  }

  refund(key: string): void {
    const tries = this.tries.get(key);
    if (tries && --tries.count <= 0) this.tries.delete(key);
  }
}

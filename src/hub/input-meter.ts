import { type Clock, SECOND } from './ports/clock.ts';

/** A pasted page fits many times over, and nobody types faster. */
const BURST_BYTES = 64 * 1024;
const BYTES_A_SECOND = 2 * 1024;

/** Tells a flood from a fast typist. */
export class InputMeter {
  private readonly clock: Clock;
  private allowance = BURST_BYTES;
  private countedAt: number;

  constructor(clock: Clock) {
    this.clock = clock;
    this.countedAt = clock.ticks();
  }

  isFloodedBy(byteCount: number): boolean {
    const now = this.clock.ticks();
    this.allowance =
      Math.min(BURST_BYTES, this.allowance + ((now - this.countedAt) / SECOND) * BYTES_A_SECOND) - byteCount;
    this.countedAt = now;
    return this.allowance < 0;
  }
}

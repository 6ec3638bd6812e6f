import type { Clock } from '../../hub/ports/clock.ts';
import type { Key } from '../../sdk/index.ts';

export const DOUBLE_PRESS_MS = 700;

/** Keeps the Enter that brought up a result, if it is pressed twice or held down, from also taking it away. */
export class EnterGuard {
  private readonly clock: Clock;
  private pressedAt = -Infinity;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  start(): void {
    this.pressedAt = this.clock.ticks();
  }

  isRepeat(key: Key): boolean {
    const now = this.clock.ticks();
    const isRepeat = key === 'Enter' && now - this.pressedAt < DOUBLE_PRESS_MS;
    this.pressedAt = isRepeat ? now : -Infinity;
    return isRepeat;
  }
}

import { type Clock, SECOND } from './ports/clock.ts';

const WHERE_IS_THE_CURSOR = Buffer.from('\x1b[6n');
const LONGEST_MADE_UP_FOR = 300;
const TIME_BETWEEN_QUESTIONS = 4 * SECOND;
const SAMPLES_KEPT = 3;

/** How long a frame takes to reach the caller and their key to come back, measured by asking for the cursor. */
export class RoundTrip {
  listener: { asked(): void; answered(): void } | null = null;
  private readonly clock: Clock;
  private samples: number[] = [];
  private askedAt = -Infinity;
  private isUnanswered = false;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** The middle of the latest few, so that one hiccup does not spoil a throw. 0 for a terminal that does not answer. */
  get milliseconds(): number {
    const middle = this.samples.toSorted((one, other) => one - other)[(this.samples.length - 1) >> 1];
    return Math.min(middle ?? 0, LONGEST_MADE_UP_FOR);
  }

  get isAwaited(): boolean {
    return this.isUnanswered && this.clock.ticks() - this.askedAt < SECOND;
  }

  /** The bytes to send, if it is time to ask again. */
  question(isUrgent = false): Buffer | null {
    if (!isUrgent && this.clock.ticks() - this.askedAt < TIME_BETWEEN_QUESTIONS) return null;
    this.listener?.asked();
    this.askedAt = this.clock.ticks();
    this.isUnanswered = true;
    return WHERE_IS_THE_CURSOR;
  }

  answered(): void {
    if (this.isUnanswered) this.samples = [...this.samples, this.clock.ticks() - this.askedAt].slice(-SAMPLES_KEPT);
    this.isUnanswered = false;
    this.listener?.answered();
  }
}

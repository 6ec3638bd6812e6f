import { type Clock, SECOND } from './ports/clock.ts';

/** Bytes a second at 2400 baud. */
const SLOW_RATE = 240;
/** A drop file's speed above this is taken to be made up. */
const FASTEST_BELIEVED = 14_400;
const FASTEST_THAT_IS_SLOW = 4800;
const LEAST_IN_FLIGHT = 300;
const SECONDS_IN_FLIGHT = 1.5;
/** By a mere estimate, a line may be this far behind and still be sent a frame. */
const SLACK = 250;
/** An answer that is this late shows that the line is no longer as fast as it once was. */
const LATE = 2 * SECOND;
const LONGEST_MADE_UP_FOR = 600;
/** In bytes. */
const QUERY_AND_ANSWER = 12;

export function suggestsSlow(speed: number | undefined): boolean {
  return speed !== undefined && speed <= FASTEST_THAT_IS_SLOW;
}

/** A query for the cursor, whose answer shows that every byte before it has arrived. */
interface Marker {
  at: number;
  written: number;
  /** How long the bytes before it were expected to take. */
  backlog: number;
  /** With no answer by then, it is taken to be lost. */
  dueBy: number;
}

/**
 * How far behind a line is. Buffers on the way hide that from the socket, so it is learned from the terminal's answers
 * to queries, or else worked out from the line's speed.
 */
export class Pace {
  private readonly clock: Clock;
  /** In bytes a second. */
  private readonly statedRate: number | null;
  private provenRate = 0;
  private wasLate = false;
  /** What the latest answer took, beyond the backlog. */
  private latency = 0;
  private written = 0;
  private arrived: Pick<Marker, 'at' | 'written'>;
  private unanswered: Marker[] = [];
  /** When all that is written will have arrived, at the stated rate or else the slow one. */
  private clearAt = 0;

  constructor(clock: Clock, speed: number | undefined) {
    this.clock = clock;
    this.statedRate = speed !== undefined && speed <= FASTEST_BELIEVED ? speed / 10 : null;
    this.arrived = { at: clock.ticks(), written: 0 };
  }

  private get room(): number {
    return Math.max(LEAST_IN_FLIGHT, this.provenRate * SECONDS_IN_FLIGHT) - (this.written - this.arrived.written);
  }

  /** A query sent now would be answered before frames have to be held back. */
  get wantsQuery(): boolean {
    const isAwaited = this.clock.ticks() < (this.unanswered.at(-1)?.dueBy ?? 0);
    return !isAwaited && this.room < this.written - this.arrived.written;
  }

  wrote(bytes: number): void {
    this.written += bytes;
    this.clearAt = Math.max(this.clearAt, this.clock.ticks()) + this.timeFor(bytes);
  }

  /** What went before the line was said to be slow may have gone at any speed. */
  forget(): void {
    this.clearAt = 0;
  }

  asked(): void {
    const at = this.clock.ticks();
    const backlog = Math.max(0, this.clearAt - at);
    const dueBy = at + backlog * Math.min(1, SLOW_RATE / this.provenRate) + LATE;
    this.unanswered = this.unanswered.filter((marker) => marker.dueBy > at);
    this.unanswered.push({ at, written: this.written, backlog, dueBy });
  }

  /** Returns how many milliseconds the answer took. */
  answered(): number {
    const now = this.clock.ticks();
    const marker = this.unanswered.shift();
    if (!marker) return 0;
    const rate = ((marker.written - this.arrived.written) * SECOND) / Math.max(1, now - this.arrived.at);
    const isLate = now - marker.at > LATE;
    this.wasLate ||= isLate;
    this.latency = Math.max(0, now - marker.at - marker.backlog - this.timeFor(QUERY_AND_ANSWER));
    this.provenRate = isLate ? rate : Math.max(this.provenRate, rate);
    this.arrived = { at: now, written: marker.written };
    this.clearAt = Math.min(this.clearAt, now + this.timeFor(this.written - marker.written));
    return now - marker.at;
  }

  /** For the last byte to arrive, and a key to come back. Null unless the line is known to be slow, whatever its caller says. */
  roundTrip(answersQueries: boolean): number | null {
    const isKnown = answersQueries ? this.wasLate : this.statedRate !== null;
    return isKnown
      ? Math.min(LONGEST_MADE_UP_FOR, Math.max(0, this.clearAt - this.clock.ticks()) + this.latency)
      : null;
  }

  /** Milliseconds for which a frame should be held back at least, unless an answer comes first. */
  wait({ answersQueries, isSlow }: { answersQueries: boolean; isSlow: boolean }): number {
    const hasRoom = answersQueries ? this.room > 0 : this.statedRate === null && !isSlow;
    const wait = hasRoom ? 0 : Math.max(0, this.clearAt - SLACK - this.clock.ticks());
    // Looking again now and then lets a lost query be asked again.
    return Math.min(wait, SECOND);
  }

  private timeFor(bytes: number): number {
    return Math.ceil((bytes * SECOND) / (this.statedRate ?? SLOW_RATE));
  }
}

import { Pace } from './pace.ts';
import { type Clock, SECOND } from './ports/clock.ts';
import type { Line, Size, TerminalKind } from './ports/line.ts';
import type { Terminal } from './terminal.ts';

const DELAY_OF_A_SLOW_LINE = 4 * SECOND;

interface PacedCall {
  readonly hub: { clock: Clock };
  readonly caller: { speed?: number | undefined };
  readonly terminal: Terminal;
  readonly isSlow: boolean;
  refresh(): void;
}

/** Counts what goes down a line, asks its terminal how much has arrived, and says when a frame had better wait. */
export class PacedLine {
  private readonly call: PacedCall;
  private readonly line: Line;
  private readonly pace: Pace;
  private seemsSlow: (() => void) | null;
  private isHoldingBack = false;
  private wasSlow = false;

  /** `seemsSlow` is called at most once, and only for a caller who has not said so. */
  constructor(call: PacedCall, line: Line, seemsSlow: () => void) {
    this.call = call;
    this.line = line;
    this.seemsSlow = seemsSlow;
    this.pace = new Pace(call.hub.clock, call.caller.speed);
    call.terminal.roundTrip.listener = this;
  }

  /** Of the frame just written, where the line is known to be slow. */
  get roundTrip(): number | null {
    return this.call.isSlow ? this.pace.roundTrip(this.call.terminal.answersQueries) : null;
  }

  write(bytes: Buffer): void {
    this.pace.wrote(bytes.length);
    this.line.write(bytes);
  }

  drawsAs(kind: TerminalKind, size: Size): void {
    this.line.drawsAs?.(kind, size);
  }

  /** Milliseconds to wait. An animation waits while the line is behind, and so does everything on a slow line. */
  holdBack(isAnimation: boolean): number {
    const { isSlow, terminal } = this.call;
    if (isSlow !== this.wasSlow) this.pace.forget();
    this.wasSlow = isSlow;
    const wait = isSlow || isAnimation ? this.pace.wait({ answersQueries: terminal.answersQueries, isSlow }) : 0;
    this.isHoldingBack = wait > 0;
    if (this.isHoldingBack) this.measureBacklog();
    return wait;
  }

  measureBacklog(): void {
    const { answersQueries, roundTrip } = this.call.terminal;
    const query = answersQueries && this.pace.wantsQuery && roundTrip.question(true);
    if (query) this.line.write(query);
  }

  asked(): void {
    this.pace.asked();
  }

  answered(): void {
    const isLate = this.pace.answered() > DELAY_OF_A_SLOW_LINE;
    if (!this.isHoldingBack) return;
    if (isLate && !this.call.isSlow) {
      this.seemsSlow?.();
      this.seemsSlow = null;
    }
    this.call.refresh();
  }
}

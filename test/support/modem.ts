import type { FakeClock } from './fake-clock.ts';
import { Terminal } from './terminal.ts';

const QUERY = '\x1b[6n';

/** A terminal behind endless buffers and a line of so many bytes a second. */
export class Modem extends Terminal {
  /** Of everything that has been sent down the line, arrived or not. */
  sent = 0;
  /** The longest that a write has taken to arrive, in milliseconds. */
  longestLag = 0;
  answers = true;
  private readonly clock: FakeClock;
  private readonly rate: number;
  private readonly roundTrip: number;
  private clearAt = 0;

  constructor(clock: FakeClock, rate: number, { roundTrip = 100, size = { columns: 80, rows: 24 } } = {}) {
    super('cp437', size);
    this.clock = clock;
    this.rate = rate;
    this.roundTrip = roundTrip;
  }

  override receive(bytes: Buffer) {
    const { clock } = this;
    this.sent += bytes.length;
    this.clearAt = Math.max(this.clearAt, clock.ticks()) + Math.ceil((1000 * bytes.length) / this.rate);
    const lag = this.clearAt - clock.ticks();
    this.longestLag = Math.max(this.longestLag, lag);
    // It answers for itself, since the emulator does not keep to the clock.
    const isQuery = bytes.toString('latin1') === QUERY;
    if (!isQuery) clock.after(lag, () => super.receive(bytes));
    else clock.after(lag + this.roundTrip, () => this.answers && this.type('\x1b[1;1R'));
  }

  /** Lets time pass until nothing is on its way. */
  async catchUp() {
    await this.clock.advance(0);
    await this.clock.advance(Math.max(0, this.clearAt - this.clock.ticks()) + this.roundTrip + 1);
  }
}

import { type CursorReport, type Key, KeyDecoder } from '../screen/keys.ts';
import { COMMODORE_STAND_INS } from '../screen/machine-keys.ts';
import type { Machine } from '../screen/machines.ts';
import { fitsNarrow, fitsWide, type Layout, layoutFor, machineScreen, WIDE_FRAME } from './layout.ts';
import { Alarm, type Clock, SECOND } from './ports/clock.ts';
import type { Size, TerminalFacts, TerminalKind } from './ports/line.ts';
import { RoundTrip } from './round-trip.ts';

/**
 * Two questions. A three-byte character moves the cursor one cell in UTF-8 and three in CP437; a move far off the
 * screen stops at its corner. The spaces wipe all this from a terminal that only prints it.
 */
const PROBE = Buffer.from(`\r─\x1b[6n\x1b[s\x1b[999;999H\x1b[6n\x1b[u\r${' '.repeat(30)}\r`);
const PROBE_PATIENCE = 500;

/** How long after ESC the rest of a sequence may come. An answer that we await is given longer, as slow lines split it. */
const PATIENCE = { escape: 80, sequence: 400, answer: SECOND };
const ANSWER_PERIOD = 5 * SECOND;

/** What is on the screen has both layouts, has only the wide one, or is a hosted door. */
export type Showing = 'either' | 'wide' | 'hosted';

export interface TerminalListener {
  key(key: Key): void;
  /** Its kind or size is no longer what it was. */
  changed(): void;
  /** It has answered a query for the first time. */
  answers(): void;
}

/** What the caller's terminal is, and the keys that it sends. */
export class Terminal {
  detected: TerminalKind;
  /** It is never sent an escape sequence, whatever its caller has chosen. */
  machine: Machine | undefined;
  answersQueries: boolean;
  readonly roundTrip: RoundTrip;
  readonly isOurs: boolean;
  layout: Layout;
  private showing: Showing = 'either';
  private choice: TerminalKind | null;
  private reportedSize: Size | null;
  private readonly clock: Clock;
  private readonly listener: TerminalListener;
  private readonly decoder: KeyDecoder;
  private readonly keyAlarm: Alarm;
  private readonly probeAlarm: Alarm;
  private answersOwed = 0;
  private probedAt = 0;
  private probeDone: (() => void) | null = null;
  private hasTyped = false;
  /** Nothing has said what it is, and Enter has not been pressed. */
  private mayBeAtari: boolean;
  private isAskedIfPresent = false;

  constructor(clock: Clock, facts: TerminalFacts, listener: TerminalListener) {
    this.clock = clock;
    this.listener = listener;
    this.detected = facts.kind;
    this.machine = facts.machine;
    this.mayBeAtari = facts.kind === 'plain' && facts.probe === 'first';
    this.answersQueries = facts.answersQueries ?? false;
    this.choice = facts.chosen ?? null;
    this.isOurs = facts.isOurs ?? false;
    this.reportedSize = facts.size ?? null;
    this.layout = layoutFor(this.size, true);
    this.roundTrip = new RoundTrip(clock);
    this.keyAlarm = new Alarm(clock);
    this.probeAlarm = new Alarm(clock);
    this.decoder = new KeyDecoder({
      key: (key) => {
        this.hasTyped = true;
        if (key === 'Enter') this.mayBeAtari = false;
        listener.key(key);
      },
      cursorReport: (report) => this.answered(report),
      atariReturn: () => this.recogniseAtari(),
    });
  }

  /** The caller's own choice, which beats detection. */
  get chosen(): TerminalKind | null {
    return this.choice;
  }

  /** Our page makes its text smaller for a hosted door. */
  get size(): Size {
    if (this.machine) return machineScreen(this.reportedSize);
    return (this.isOurs && this.showing === 'hosted' ? null : this.reportedSize) ?? WIDE_FRAME;
  }

  /** ANSI was detected, but our screens would not fit. */
  get tooSmall(): boolean {
    const fits = fitsWide(this.size) || (this.showing === 'either' && fitsNarrow(this.size));
    return !fits && this.choice === null && this.detected !== 'plain';
  }

  /** Of our screens' rows, the first that this terminal shows. */
  get firstRow(): number {
    return Math.max(0, -this.layout.origin.y);
  }

  /** A Commodore's frames are drawn as for CP437, and converted as they are sent. */
  get kind(): TerminalKind {
    if (!this.machine) return this.tooSmall ? 'plain' : (this.choice ?? this.detected);
    const hasColour = this.machine === 'petscii' && this.choice === null;
    return hasColour && this.showing === 'either' && fitsNarrow(this.size) ? 'cp437' : 'plain';
  }

  /** The house's own words, with Esc and Tab named as this caller can press them. */
  nameKeys(words: string): string {
    if (this.machine === 'petscii')
      return words.replace(/\bEsc\b/g, COMMODORE_STAND_INS.Esc).replace(/\bTab\b/g, COMMODORE_STAND_INS.Tab);
    // On our page of plain text, Tab moves the focus.
    return this.isOurs && this.kind === 'plain' ? words.replace(/\bTab\b/g, 'F2') : words;
  }

  choose(kind: TerminalKind | null): void {
    this.update(() => {
      // A player's stored choice may have been made for another terminal.
      const isImpossible = this.machine ? kind !== 'plain' : this.isOurs && kind === 'cp437';
      this.choice = isImpossible ? null : kind;
    });
  }

  show(showing: Showing): void {
    if (showing === this.showing) return;
    this.update(() => {
      this.showing = showing;
    });
  }

  resize({ columns, rows }: Size): void {
    if (columns === 0 || rows === 0) return;
    this.reportedSize = { columns, rows };
    this.layout = layoutFor(this.size, this.showing === 'either');
    this.listener.changed();
  }

  /** Returns the bytes to send. `done` is called when the terminal has answered, or has had long enough. */
  probe(done: (() => void) | null): Buffer {
    this.answersOwed = 2;
    this.probedAt = this.clock.ticks();
    this.probeDone = done;
    if (done) this.probeAlarm.set(PROBE_PATIENCE, () => this.finishProbe());
    return PROBE;
  }

  /** The bytes that ask only whether it answers. Null if it has just been asked. */
  askIfPresent(): Buffer | null {
    this.isAskedIfPresent = true;
    return this.roundTrip.question();
  }

  receive(bytes: Uint8Array): void {
    this.decoder.charset = (this.choice ?? this.detected) === 'cp437' ? 'cp437' : 'utf8';
    this.decoder.machine = this.machine;
    this.decoder.feed(bytes);
    const { unfinished } = this.decoder;
    const isProbing = this.answersOwed > 0 && this.clock.ticks() - this.probedAt < ANSWER_PERIOD;
    const awaited = isProbing || this.roundTrip.isAwaited;
    if (unfinished) this.keyAlarm.set(PATIENCE[awaited ? 'answer' : unfinished], () => this.decoder.giveUp());
    else this.keyAlarm.clear();
  }

  close(): void {
    this.keyAlarm.clear();
    this.probeAlarm.clear();
  }

  /** Its screen has been unreadable until now, so a bare Return only redraws it. */
  private recogniseAtari(): void {
    if (!this.mayBeAtari || this.choice === 'utf8') return;
    this.machine = 'atascii';
    this.decoder.machine = this.machine;
    this.layout = layoutFor(this.size, this.showing === 'either');
    this.listener.changed();
    if (this.hasTyped) this.listener.key('Enter');
  }

  private answered({ row, column }: CursorReport): void {
    this.mayBeAtari = false;
    if (!this.answersQueries && (this.answersOwed === 1 || this.isAskedIfPresent)) {
      this.answersQueries = true;
      this.listener.answers();
    }
    if (this.answersOwed === 0) {
      this.roundTrip.answered();
      return;
    }
    const first = --this.answersOwed === 1;
    // Somebody already typing in plain text should not have the screen change under them.
    if (this.detected === 'plain' && this.hasTyped && !this.probeDone) return;
    this.update(() => {
      if (first) this.detected = column <= 2 ? 'utf8' : 'cp437';
      else if (column >= 20 && row >= 8) this.reportedSize ??= { columns: column, rows: row };
    });
    if (!first) this.finishProbe();
  }

  private finishProbe(): void {
    const done = this.probeDone;
    this.probeDone = null;
    this.probeAlarm.clear();
    done?.();
  }

  private update(change: () => void): void {
    const appearance = (): string => `${this.kind} ${this.size.columns} ${this.size.rows} ${this.layout.area.width}`;
    const before = appearance();
    change();
    this.layout = layoutFor(this.size, this.showing === 'either');
    if (appearance() !== before) this.listener.changed();
  }
}

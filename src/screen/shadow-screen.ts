import type { AnsiListener } from './ansi-parser.ts';
import { Canvas, type Point } from './canvas.ts';
import { codeOf } from './cp437.ts';
import { Pen } from './pen.ts';

const COLUMNS = 80;
const TAB_COLUMNS = 8;
const MAX_SCROLLED_OFF = 100;

export interface ShadowManner {
  rows: number;
  /** As DOS and BBS terminals do: a full row wraps at once, clearing homes the cursor, and control bytes are pictures. */
  isPc: boolean;
  /** No terminal driver stands between the program and us to add the carriage return. */
  hasBareLineFeeds: boolean;
}

export interface ShadowListener {
  /** The terminal's answer to a question. */
  reply(text: string): void;
  bell(): void;
}

/** The terminal that a hosted door writes to. Callers and sysops are shown its cells, never the door's own bytes. */
export class ShadowScreen implements AnsiListener {
  private readonly canvas: Canvas;
  private readonly manner: ShadowManner;
  private readonly listener: ShadowListener;
  private readonly pen = new Pen();
  private scrolledOff: Uint16Array[] = [];
  /** Equal to `COLUMNS` while a late wrap is owed. */
  private x = 0;
  private y = 0;
  private saved: Point = { x: 0, y: 0 };
  /** The rows that scroll; `end` is the first that does not. */
  private region: { top: number; end: number };
  private wraps = true;
  private showsCursor = true;
  private lastCode = 0x20;

  constructor(manner: ShadowManner, listener: ShadowListener) {
    this.manner = manner;
    this.listener = listener;
    this.canvas = new Canvas(COLUMNS, manner.rows);
    this.region = { top: 0, end: manner.rows };
  }

  /** Onto the bottom rows of a canvas of the same width. */
  draw(canvas: Canvas): void {
    const top = canvas.height - this.manner.rows;
    canvas.cells.set(this.canvas.cells, top * COLUMNS);
    canvas.cursor = this.showsCursor ? { x: this.column, y: top + this.y } : null;
  }

  get isLastRowBlank(): boolean {
    return this.canvas.cells.subarray(-COLUMNS).every((cell) => (cell & 0xff) === 0x20);
  }

  takeScrolledOff(): Uint16Array[] {
    const rows = this.scrolledOff;
    this.scrolledOff = [];
    return rows;
  }

  character(character: string): void {
    if (character === '\n') this.feedLine(this.manner.hasBareLineFeeds ? 0 : this.column);
    else if (character === '\r') this.x = 0;
    else if (character === '\b') this.moveTo(this.column - 1, this.y);
    else if (character === '\t') this.moveTo(this.x + TAB_COLUMNS - (this.x % TAB_COLUMNS), this.y);
    else if (character === '\f') this.clear();
    else if (character === '\x07') this.listener.bell();
    else if (character >= ' ' && character !== '\x7f') {
      if (character < '\x80' || !/[\p{M}\p{C}]/u.test(character)) this.print(codeOf(character));
    } else if (this.manner.isPc && character !== '\0') this.print(character.charCodeAt(0));
  }

  command(final: string, numbers: number[]): void {
    const [first = 0, second = 0] = numbers;
    const count = Math.max(1, first);
    const { column, y, region } = this;
    if (final === 'm') this.pen.change(numbers);
    else if (final === 'A' || final === 'B') this.moveTo(column, y + (final === 'B' ? count : -count));
    else if (final === 'C' || final === 'D') this.moveTo(column + (final === 'C' ? count : -count), y);
    else if (final === 'E' || final === 'F') this.moveTo(0, y + (final === 'E' ? count : -count));
    else if (final === 'G') this.moveTo(count - 1, y);
    else if (final === 'd') this.moveTo(column, count - 1);
    else if (final === 'H' || final === 'f') this.moveTo(second - 1, first - 1);
    else if (final === 's') this.saved = { x: column, y };
    else if (final === 'u') this.moveTo(this.saved.x, this.saved.y);
    else if (final === 'S' || final === 'T') this.shiftRows(region.top, final === 'S' ? -count : count);
    else if (final === 'L' || final === 'M') {
      this.shiftRows(y, final === 'M' ? -count : count);
      if (!this.manner.isPc) this.x = 0;
    } else if (final === 'reverseIndex' && y === region.top) this.shiftRows(y, 1);
    else if (final === 'reverseIndex') this.moveTo(column, y - 1);
    else if (final === 'r') this.setRegion(count - 1, second || this.manner.rows);
    else if (final === 'reset') this.reset();
    else if (final === 'n') this.report(first);
    else this.edit(final, first);
  }

  setMode(mode: number, on: boolean): void {
    if (mode === 7) this.wraps = on;
    else if (mode === 25) this.showsCursor = on;
    else if (mode === 33) this.pen.iceColours = on;
  }

  private get column(): number {
    return Math.min(this.x, COLUMNS - 1);
  }

  private edit(final: string, number: number): void {
    const count = Math.max(1, number);
    const rowStart = this.y * COLUMNS;
    const [here, rowEnd] = [rowStart + this.column, rowStart + COLUMNS];
    if (final === 'J' && number === 2 && this.manner.isPc) this.clear();
    else if (final === 'J' && number <= 2) this.erase(number === 0 ? here : 0, number === 1 ? here + 1 : Infinity);
    else if (final === 'K') this.erase(number === 0 ? here : rowStart, number === 1 ? here + 1 : rowEnd);
    else if (final === 'X') this.erase(here, Math.min(here + count, rowEnd));
    else if (final === '@' || final === 'P') this.shift(here, rowEnd, final === '@' ? count : -count);
    else if (final === 'b') for (let left = Math.min(count, COLUMNS); left > 0; left--) this.print(this.lastCode);
  }

  private report(question: number): void {
    if (question === 5) this.listener.reply('\x1b[0n');
    else if (question === 6) this.listener.reply(`\x1b[${this.y + 1};${this.column + 1}R`);
    else if (question === 255) this.listener.reply(`\x1b[${this.manner.rows};${COLUMNS}R`);
  }

  private moveTo(x: number, y: number): void {
    this.x = Math.max(0, Math.min(COLUMNS - 1, x));
    this.y = Math.max(0, Math.min(this.manner.rows - 1, y));
  }

  private print(code: number): void {
    if (this.x === COLUMNS) this.feedLine(0);
    this.canvas.put(this.x, this.y, this.pen.isHidden ? 0x20 : code, this.pen.style);
    this.lastCode = code;
    if (this.wraps || this.x < COLUMNS - 1) this.x++;
    if (this.x === COLUMNS && this.manner.isPc) this.feedLine(0);
  }

  private feedLine(x: number): void {
    const { top, end } = this.region;
    if (this.y !== end - 1) {
      this.moveTo(x, this.y + 1);
      return;
    }
    if (end - top === this.manner.rows && this.scrolledOff.push(this.canvas.cells.slice(0, COLUMNS)) > MAX_SCROLLED_OFF)
      this.scrolledOff.shift();
    this.shiftRows(top, -1);
    this.x = x;
  }

  private erase(from: number, to: number): void {
    this.canvas.cells.fill(this.pen.blank, from, to);
  }

  private clear(): void {
    this.erase(0, Infinity);
    this.moveTo(0, 0);
  }

  private reset(): void {
    this.pen.change([0]);
    this.setRegion(0, this.manner.rows);
    this.clear();
  }

  private setRegion(top: number, end: number): void {
    if (top + 1 >= Math.min(end, this.manner.rows)) return;
    this.region = { top, end: Math.min(end, this.manner.rows) };
    this.moveTo(0, 0);
  }

  private shiftRows(from: number, by: number): void {
    const { top, end } = this.region;
    if (from >= top && from < end) this.shift(from * COLUMNS, end * COLUMNS, by * COLUMNS);
  }

  /** Moves a stretch of cells along within itself, and blanks what that uncovers. */
  private shift(from: number, to: number, by: number): void {
    const distance = Math.min(Math.abs(by), to - from);
    const stretch = this.canvas.cells.subarray(from, to);
    if (by > 0) stretch.copyWithin(distance, 0).fill(this.pen.blank, 0, distance);
    else stretch.copyWithin(0, distance).fill(this.pen.blank, stretch.length - distance);
  }
}

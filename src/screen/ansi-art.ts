/** Plays a sysop's .ans file onto a canvas, so that none of its own escape codes ever reach a caller. */

import { decodeArt } from '../text/decode.ts';
import { type AnsiListener, AnsiParser } from './ansi-parser.ts';
import { BLANK_CELL, Canvas, type Point } from './canvas.ts';
import { codeOf } from './cp437.ts';
import { Pen } from './pen.ts';
import { foreignFormatOf, splitSauce } from './sauce.ts';

export const MAX_ART_ROWS = 22;
export const MAX_ART_BYTES = 256 * 1024;
const COLUMNS = 80;
const TAB_COLUMNS = 8;
const PIECE = /.{1,4096}/gsu;
const SAVE_AS_ANSI = 'save it from an ANSI editor as a .ans file';

/** A file that cannot be shown. The message gives the cause and the cure, and leaves naming the file to the caller. */
export class ArtError extends Error {
  override readonly name = 'ArtError';
}

/** Gives a canvas 80 wide and as tall as the art, up to `MAX_ART_ROWS`, with places to pause on the way. */
export function* readingArt(bytes: Uint8Array): Generator<void, Canvas, void> {
  if (bytes.length === 0) throw new ArtError('the file is empty; draw something in it or delete it');
  const format = foreignFormatOf(bytes);
  if (format) throw new ArtError(`the file is ${format}, not ANSI text; ${SAVE_AS_ANSI}`);
  if (bytes.length > MAX_ART_BYTES) throw new ArtError(`the file is over ${MAX_ART_BYTES / 1024} KB; shorten it`);
  const { content, sauce } = splitSauce(bytes);
  const text = decodeArt(content).replace(/[a-z]\p{M}/giu, (letter) => letter.normalize('NFC'));
  if (sauce?.isAnsi === false || looksBinary(text)) throw new ArtError(`the file is not ANSI text; ${SAVE_AS_ANSI}`);
  const columns = sauce?.columns ?? COLUMNS;
  if (columns > COLUMNS) throw new ArtError(`the art is ${columns} columns wide; crop it to ${COLUMNS}`);

  const lines = text.includes('\n') ? text : text.replaceAll('\r', '\n');
  function* play(wrapsAtOnce: boolean): Generator<void, Sheet, void> {
    const sheet = new Sheet(columns, wrapsAtOnce, sauce?.iceColours ?? false);
    const parser = new AnsiParser(sheet, true);
    for (const [piece] of lines.matchAll(PIECE)) {
      yield;
      parser.feed(piece);
    }
    parser.settle();
    return sheet;
  }
  // Art made for DOS lets full rows wrap by themselves. If several rows are full and nothing ever counts on that,
  // the line ends after them were not meant as blank rows.
  const late = yield* play(false);
  const wrapsLate = late.fullRows > 1 && !late.countsOnWrapping;
  const art = (wrapsLate || late.fullRows === 0 ? late : yield* play(true)).cropped();
  if (art.height === 0) throw new ArtError(`the first ${MAX_ART_ROWS} rows are empty; draw there or delete the file`);
  return art;
}

/** Art may use a few control bytes as pictures, but not many without a single colour code. */
function looksBinary(text: string): boolean {
  const controls = text.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0;
  return controls > 16 && controls > text.length / 25 && !/\x1b\[[\d;]*m/.test(text);
}

/** The screen that the art is drawn on. It never scrolls: what falls below the last row is dropped. */
class Sheet implements AnsiListener {
  fullRows = 0;
  countsOnWrapping = false;
  private readonly canvas = new Canvas(COLUMNS, MAX_ART_ROWS);
  private readonly columns: number;
  private readonly wrapsAtOnce: boolean;
  private wraps = true;
  private readonly pen = new Pen();
  /** Equal to `columns` while a late wrap is owed. */
  private x = 0;
  private y = 0;
  private saved: Point = { x: 0, y: 0 };
  /** Clearing the screen to a colour does not make the art taller. */
  private rowsUsed = 0;

  constructor(columns: number, wrapsAtOnce: boolean, iceColours: boolean) {
    this.columns = columns;
    this.wrapsAtOnce = wrapsAtOnce;
    this.pen.iceColours = iceColours;
  }

  cropped(): Canvas {
    const used = this.canvas.cells.subarray(0, this.rowsUsed * COLUMNS);
    const art = new Canvas(COLUMNS, Math.ceil((used.findLastIndex((cell) => cell !== BLANK_CELL) + 1) / COLUMNS));
    art.paste(this.canvas, 0, 0);
    return art;
  }

  /** Control characters that a terminal does not act on are pictures, as on a PC. */
  character(character: string): void {
    const atTopLeft = this.x === 0 && this.y === 0;
    if (character === '\n') this.moveTo(0, this.y + 1);
    else if (character === '\r') this.x = 0;
    else if (character === '\b') this.moveTo(this.x - 1, this.y);
    else if (character === '\t') this.moveTo(this.x + TAB_COLUMNS - (this.x % TAB_COLUMNS), this.y);
    else if (character === '\0') this.print(0x20);
    // Boards begin a screen with a form feed to clear it.
    else if (character === '\x07' || (character === '\f' && atTopLeft)) return;
    else if (character < '\x80') this.print(character.charCodeAt(0));
    else if (!/[\p{M}\p{Cf}]/u.test(character)) this.print(codeOf(character));
  }

  command(final: string, numbers: number[]): void {
    const [first = 0, second = 0] = numbers;
    const count = Math.max(1, first);
    if (final === 'A' || (this.x === this.columns && 'BCDs'.includes(final))) this.countsOnWrapping = true;
    if (final === 'm') this.pen.change(numbers);
    else if (final === 'A') this.moveTo(this.x, this.y - count);
    else if (final === 'B') this.moveTo(this.x, this.y + count);
    else if (final === 'C') this.moveTo(this.x + count, this.y);
    else if (final === 'D') this.moveTo(this.x - count, this.y);
    else if (final === 'E' || final === 'F') this.moveTo(0, this.y + (final === 'E' ? count : -count));
    else if (final === 'G') this.moveTo(count - 1, this.y);
    else if (final === 'd') this.moveTo(this.x, count - 1);
    else if (final === 'H' || final === 'f') this.moveTo(second - 1, first - 1);
    else if (final === 's') this.saved = { x: this.x, y: this.y };
    else if (final === 'u') this.moveTo(this.saved.x, this.saved.y);
    else if (final === 'save' || final === 'restore') {
      this.pen[final]();
      this.command(final === 'save' ? 's' : 'u', []);
    } else if (final === 'J') this.eraseScreen(first);
    else if (final === 'K') this.eraseLine(first);
  }

  setMode(mode: number, on: boolean): void {
    if (mode === 7) this.wraps = on;
    else if (mode === 33) this.pen.iceColours = on;
  }

  private moveTo(x: number, y: number): void {
    this.x = Math.max(0, Math.min(this.columns - 1, x));
    this.y = Math.max(0, y);
  }

  private print(code: number): void {
    if (this.x === this.columns) {
      this.countsOnWrapping = true;
      this.moveTo(0, this.y + 1);
    }
    this.pen.draw(this.canvas, this.x, this.y, code);
    this.rowsUsed = Math.max(this.rowsUsed, this.y + 1);
    if (this.wraps || this.x < this.columns - 1) this.x++;
    if (this.x < this.columns) return;
    this.fullRows++;
    if (this.wrapsAtOnce) this.moveTo(0, this.y + 1);
  }

  private eraseRow(y: number, from: number, to: number): void {
    this.canvas.cells.fill(this.pen.blank, y * COLUMNS + from, y * COLUMNS + to);
  }

  private eraseLine(part: number): void {
    this.eraseRow(this.y, part === 0 ? this.x : 0, part === 1 ? Math.min(this.x + 1, this.columns) : this.columns);
    this.rowsUsed = Math.max(this.rowsUsed, this.y + 1);
  }

  private eraseScreen(part: number): void {
    if (part > 2) return;
    for (let y = 0; y < MAX_ART_ROWS; y++) {
      if (part === 2 || (part === 0 ? y > this.y : y < this.y)) this.eraseRow(y, 0, this.columns);
    }
    if (part === 2) [this.x, this.y, this.rowsUsed] = [0, 0, 0];
    else this.eraseLine(part);
  }
}

import { BLANK_CELL, type Canvas, type Point } from './canvas.ts';
import { DEFAULT_STYLE, type Style, styleChange } from './colour.ts';
import { glyphOf, wireByteOf } from './cp437.ts';
import type { Charset } from './keys.ts';

/** SyncTERM homes the cursor on clearing and xterm does not, so say both. */
export const CLEAR_SCREEN = '\x1b[0m\x1b[2J\x1b[H';
export const SHOW_CURSOR = '\x1b[?25h';
export const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';
const HIDE_CURSOR = '\x1b[?25l';
const ERASE_TO_END_OF_LINE = '\x1b[K';

/** Rewriting this many unchanged cells costs no more bytes than a jump over them. */
const SHORTEST_JUMP = 4;

const CHARACTERS: Record<Charset, string[]> = {
  cp437: Array.from({ length: 256 }, (_, code) => String.fromCharCode(wireByteOf(code))),
  utf8: Array.from({ length: 256 }, (_, code) => glyphOf(code)),
};

/** Remembers what one terminal shows, and turns each new frame into the bytes that change it. */
export class FrameWriter {
  private readonly charset: Charset;
  private readonly firstRow: number;
  private shown: Uint16Array | null = null;
  private style: Style = DEFAULT_STYLE;
  /** Null after the last column, where some terminals wrap at once and others wait. */
  private position: Point | null = null;
  private cursorVisible: boolean | null = null;
  private output = '';

  /** Rows above `firstRow` are left out, for a terminal that is too short. */
  constructor(charset: Charset, firstRow = 0) {
    this.charset = charset;
    this.firstRow = firstRow;
  }

  write(frame: Canvas): Buffer {
    const shown = this.shown?.length === frame.cells.length ? this.shown : this.clearScreen(frame);
    for (let y = this.firstRow; y < frame.height; y++) this.writeRow(frame, shown, y);
    shown.set(frame.cells);
    this.placeCursor(frame.cursor);
    const bytes = Buffer.from(this.output, this.charset === 'utf8' ? 'utf8' : 'latin1');
    this.output = '';
    return bytes;
  }

  private clearScreen(frame: Canvas): Uint16Array {
    this.output = CLEAR_SCREEN;
    this.style = DEFAULT_STYLE;
    this.position = { x: 0, y: this.firstRow };
    this.shown = new Uint16Array(frame.cells.length).fill(BLANK_CELL);
    return this.shown;
  }

  private writeRow(frame: Canvas, shown: Uint16Array, y: number): void {
    const start = y * frame.width;
    // A character in the very last cell scrolls a terminal that wraps at once.
    const width = y === frame.height - 1 ? frame.width - 1 : frame.width;
    let blankFrom = width;
    while (blankFrom > 0 && frame.cells[start + blankFrom - 1] === BLANK_CELL) blankFrom--;

    for (let x = 0; x < width; x++) {
      if (frame.cells[start + x] === shown[start + x]) continue;
      this.reach(frame, x, y);
      if (x >= blankFrom) {
        // Erasing fills with the current colours.
        this.setStyle(DEFAULT_STYLE);
        this.output += ERASE_TO_END_OF_LINE;
        return;
      }
      this.writeCell(frame, x, y);
    }
  }

  private reach(frame: Canvas, x: number, y: number): void {
    const from = this.position;
    if (from?.y === y && from.x < x && x - from.x < SHORTEST_JUMP) {
      for (let column = from.x; column < x; column++) this.writeCell(frame, column, y);
    } else this.moveTo(x, y);
  }

  private moveTo(x: number, y: number): void {
    const from = this.position;
    if (from?.y === y && from.x === x) return;
    this.output += from?.y === y && from.x < x ? `\x1b[${x - from.x}C` : `\x1b[${y - this.firstRow + 1};${x + 1}H`;
    this.position = { x, y };
  }

  private writeCell(frame: Canvas, x: number, y: number): void {
    const cell = frame.cellAt(x, y);
    const code = cell & 0xff;
    const style = cell >> 8;
    const looksTheSame = code === 0x20 && (style & 0x70) === (this.style & 0x70);
    if (!looksTheSame) this.setStyle(style);
    this.output += CHARACTERS[this.charset][code];
    this.position = x + 1 < frame.width ? { x: x + 1, y } : null;
  }

  private setStyle(style: Style): void {
    this.output += styleChange(this.style, style);
    this.style = style;
  }

  private placeCursor(cursor: Point | null): void {
    const visible = cursor !== null && cursor.y >= this.firstRow;
    if (visible) this.moveTo(cursor.x, cursor.y);
    if (visible !== this.cursorVisible) this.output += visible ? SHOW_CURSOR : HIDE_CURSOR;
    this.cursorVisible = visible;
  }
}

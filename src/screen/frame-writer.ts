import { BLANK_CELL, Canvas, type Point } from './canvas.ts';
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

/** The control bytes that BBS terminals act on. The rest they draw, as card suits and arrows. */
const UNDRAWN_CONTROLS = [0x00, 0x07, 0x08, 0x09, 0x0a, 0x0c, 0x0d, 0x1b];
/** The cursor stops at the last row however tall the terminal is, and a line feed there scrolls. */
const SCROLL = '\x1b[255B\r\n';

/** What a frame of a hosted door needs beyond our own. */
export interface DoorTraits {
  /** Rows that have left the top since the last frame. They are scrolled off, into the terminal's own history. */
  scrolledOff: Uint16Array[];
}

/** Remembers what one terminal shows, and turns each new frame into the bytes that change it. */
export class FrameWriter {
  private readonly charset: Charset;
  private readonly firstRow: number;
  private shown: Uint16Array | null = null;
  private style: Style = DEFAULT_STYLE;
  /** Null after the last column, where some terminals wrap at once and others wait. */
  private position: Point | null = null;
  private cursorVisible: boolean | null = null;
  private sendsControlGlyphs = false;
  private output = '';

  /** Rows above `firstRow` are left out, for a terminal that is too short. */
  constructor(charset: Charset, firstRow = 0) {
    this.charset = charset;
    this.firstRow = firstRow;
  }

  write(frame: Canvas, door?: DoorTraits): Buffer {
    const shown = this.shown?.length === frame.cells.length ? this.shown : this.clearScreen(frame);
    this.sendsControlGlyphs = door !== undefined && this.charset === 'cp437';
    if (door?.scrolledOff.length) this.scroll(frame, shown, door.scrolledOff);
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

  private scroll({ width, height }: Canvas, shown: Uint16Array, rows: Uint16Array[]): void {
    const top = this.firstRow * width;
    const leaving = new Canvas(width, height);
    // The very last cell is never written.
    shown[shown.length - 1] = BLANK_CELL;
    for (const row of rows) {
      leaving.cells.set(row, top);
      this.writeRow(leaving, shown, this.firstRow);
      this.setStyle(DEFAULT_STYLE);
      this.output += SCROLL;
      this.position = null;
      shown.copyWithin(top, top + width).fill(BLANK_CELL, -width);
    }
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
      for (let column = from.x; column < x && this.position; column++) this.writeCell(frame, column, y);
    }
    this.moveTo(x, y);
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
    const isRaw = code < 0x20 && this.sendsControlGlyphs && !UNDRAWN_CONTROLS.includes(code);
    this.output += isRaw ? String.fromCharCode(code) : CHARACTERS[this.charset][code];
    // A terminal that does not draw a control byte does not move for it either.
    this.position = x + 1 < frame.width && !isRaw ? { x: x + 1, y } : null;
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

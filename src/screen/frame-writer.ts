import { BLANK_CELL, Canvas, type Point } from './canvas.ts';
import { BLINK, DEFAULT_STYLE, type Style, styleChange } from './colour.ts';
import { glyphOf, wireByteOf } from './cp437.ts';
import type { Charset } from './keys.ts';
import { CLEAR_SCREEN, SHOW_CURSOR } from './sequences.ts';

const HIDE_CURSOR = '\x1b[?25l';
const ERASE_TO_END_OF_LINE = '\x1b[K';
/** The cursor stops at the last row however tall the terminal is, and a line feed there scrolls. */
const SCROLL = '\x1b[255B\r\n';

/** Rewriting this many unchanged cells costs no more bytes than a jump over them. */
const SHORTEST_JUMP = 4;
/** A jump, a change of colours and a UTF-8 character. */
const MOST_BYTES_FOR_A_CELL = 28;
const UNKNOWN = -1;
const BACKGROUND = 0x70;
/** The control bytes that BBS terminals act on. The rest they draw, as card suits and arrows. */
const UNDRAWN_CONTROLS = [0x00, 0x07, 0x08, 0x09, 0x0a, 0x0c, 0x0d, 0x1b];

/** Each code's bytes, the first lowest. */
function bytesTable(bytesOf: (code: number) => Buffer): Uint32Array {
  return Uint32Array.from({ length: 256 }, (_, code) => bytesOf(code).readUIntLE(0, bytesOf(code).length));
}

const CHARACTERS: Record<Charset, Uint32Array> = {
  cp437: bytesTable((code) => Buffer.of(wireByteOf(code))),
  utf8: bytesTable((code) => Buffer.from(glyphOf(code))),
};

/** Every writer builds its frame here in turn. */
let output = Buffer.allocUnsafeSlow(0);
let length = 0;
const styleChanges = new Map<number, string>();

function add(ascii: string): void {
  for (let index = 0; index < ascii.length; index++) output[length++] = ascii.charCodeAt(index);
}

function addNumber(number: number): void {
  if (number >= 10) addNumber(Math.floor(number / 10));
  output[length++] = 0x30 + (number % 10);
}

function pairsOf(cells: Uint16Array): Int32Array {
  return new Int32Array(cells.buffer, 0, cells.length >> 1);
}

/** Most rows have not changed, so they are compared two cells at a time. A row that splits a pair always may differ. */
function mayDiffer(drawn: Int32Array, sent: Int32Array, from: number, to: number): boolean {
  let differences = (from | to) & 1;
  for (let at = from >> 1; at < to >> 1; at++) differences |= (drawn[at] ?? 0) ^ (sent[at] ?? 0);
  return differences !== 0;
}

/** For the spaces from a cell on: the style of what follows them on the same background, so one change serves both. */
function styleAfterSpaces(frame: Canvas, x: number, y: number): Style {
  const space = frame.cellAt(x, y);
  let next = x;
  while (next < frame.width - 1 && frame.cellAt(next, y) === space) next++;
  const [own, following] = [space >> 8, frame.cellAt(next, y) >> 8];
  return ((own ^ following) & (BACKGROUND | BLINK)) === 0 ? following : own;
}

/** What a frame of a hosted door needs beyond our own. */
export interface DoorTraits {
  /** Rows that have left the top since the last frame. They are scrolled off, into the terminal's own history. */
  scrolledOff: Uint16Array[];
}

/** Remembers what one terminal shows, and turns each new frame into the bytes that change it. */
export class FrameWriter {
  private readonly characters: Uint32Array;
  readonly origin: Point;
  private readonly firstRow: number;
  private shown: Uint16Array | null = null;
  private style: Style = DEFAULT_STYLE;
  private x = 0;
  /** Unknown after the last column, where some terminals wrap at once and others wait. */
  private y = UNKNOWN;
  private cursorVisible: boolean | null = null;
  private cursor: Point | null = null;
  private sendsControlGlyphs = false;

  /** `origin` is where a frame's corner goes. Rows that it puts above the screen are left out. */
  constructor(charset: Charset, origin: Point = { x: 0, y: 0 }) {
    this.characters = CHARACTERS[charset];
    this.origin = origin;
    this.firstRow = Math.max(0, -origin.y);
  }

  write(frame: Canvas, door?: DoorTraits): Buffer {
    const room = (frame.height + (door?.scrolledOff.length ?? 0) + 1) * (frame.width + 1) * MOST_BYTES_FOR_A_CELL;
    if (output.length < room) output = Buffer.allocUnsafeSlow(room);
    length = 0;
    const shown = this.shown?.length === frame.cells.length ? this.shown : this.clearScreen(frame);
    this.sendsControlGlyphs = door !== undefined && this.characters === CHARACTERS.cp437;
    if (door?.scrolledOff.length) this.scroll(frame, shown, door.scrolledOff);
    const [drawn, sent] = [pairsOf(frame.cells), pairsOf(shown)];
    for (let y = this.firstRow; y < frame.height; y++)
      if (mayDiffer(drawn, sent, y * frame.width, (y + 1) * frame.width)) this.writeRow(frame, shown, y);
    shown.set(frame.cells);
    this.cursor = frame.cursor;
    this.placeCursor(frame.cursor);
    const bytes = Buffer.allocUnsafe(length);
    output.copy(bytes, 0, 0, length);
    return bytes;
  }

  /** Makes a canvas of the same size show the frame last written. */
  recall(canvas: Canvas): void {
    if (this.shown) canvas.cells.set(this.shown);
    canvas.cursor = this.cursor;
  }

  private clearScreen(frame: Canvas): Uint16Array {
    add(CLEAR_SCREEN);
    this.style = DEFAULT_STYLE;
    this.x = 0;
    this.y = this.origin.x > 0 || this.origin.y > 0 ? UNKNOWN : this.firstRow;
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
      add(SCROLL);
      this.y = UNKNOWN;
      shown.copyWithin(top, top + width).fill(BLANK_CELL, -width);
    }
  }

  private writeRow(frame: Canvas, shown: Uint16Array, y: number): void {
    const { cells } = frame;
    const start = y * frame.width;
    // A character in the very last cell scrolls a terminal that wraps at once.
    const end = start + (y === frame.height - 1 ? frame.width - 1 : frame.width);
    let at = start;
    while (at < end && cells[at] === shown[at]) at++;
    if (at === end) return;
    let blankFrom = end;
    while (blankFrom > at && cells[blankFrom - 1] === BLANK_CELL) blankFrom--;

    for (; at < end; at++) {
      if (cells[at] === shown[at]) continue;
      this.reach(frame, at - start, y);
      if (at >= blankFrom) {
        // Erasing fills with the current colours.
        this.setStyle(DEFAULT_STYLE);
        add(ERASE_TO_END_OF_LINE);
        return;
      }
      this.writeCell(frame);
    }
  }

  /** Whether a cell can be written in the current colours. A space shows only its background. */
  private suits(cell: number): boolean {
    return (((cell >> 8) ^ this.style) & ((cell & 0xff) === 0x20 ? BACKGROUND : 0xff)) === 0;
  }

  private reach(frame: Canvas, x: number, y: number): void {
    if (x - this.x < SHORTEST_JUMP)
      while (this.y === y && this.x < x && this.suits(frame.cellAt(this.x, y))) this.writeCell(frame);
    this.moveTo(x, y);
  }

  private moveTo(x: number, y: number): void {
    if (this.y === y && this.x === x) return;
    add('\x1b[');
    if (this.y === y && this.x < x) {
      addNumber(x - this.x);
      add('C');
    } else {
      addNumber(this.origin.y + y + 1);
      add(';');
      addNumber(this.origin.x + x + 1);
      add('H');
    }
    this.x = x;
    this.y = y;
  }

  /** The one at the cursor. */
  private writeCell(frame: Canvas): void {
    const cell = frame.cellAt(this.x, this.y);
    const code = cell & 0xff;
    const style = cell >> 8;
    if (code !== 0x20) this.setStyle(style);
    else if (!this.suits(cell)) this.setStyle(styleAfterSpaces(frame, this.x, this.y));
    const isRaw = code < 0x20 && this.sendsControlGlyphs && !UNDRAWN_CONTROLS.includes(code);
    for (let bytes = isRaw ? code : (this.characters[code] ?? 0); bytes > 0; bytes >>= 8) output[length++] = bytes;
    // A terminal that does not draw a control byte does not move for it either.
    if (++this.x === frame.width || isRaw) this.y = UNKNOWN;
  }

  private setStyle(style: Style): void {
    if (style === this.style) return;
    const pair = (this.style << 8) | style;
    let change = styleChanges.get(pair);
    if (change === undefined) {
      change = styleChange(this.style, style);
      styleChanges.set(pair, change);
    }
    add(change);
    this.style = style;
  }

  private placeCursor(cursor: Point | null): void {
    const visible = cursor !== null && cursor.y >= this.firstRow;
    if (visible) this.moveTo(cursor.x, cursor.y);
    if (visible !== this.cursorVisible) add(visible ? SHOW_CURSOR : HIDE_CURSOR);
    this.cursorVisible = visible;
  }
}

import type { Canvas, Point } from './canvas.ts';
import { Control } from './petscii.ts';
import { BLANK, petsciiCellOf, REVERSED } from './petscii-cells.ts';

/** A character in the 40th column makes a Commodore insert a row, or scroll. */
const COLUMNS = 39;
/** The new line ends any quote mode that a BBS, or noise on the line, has left on. */
const FRESH_SCREEN = [Control.newLine, Control.lowerCase, Control.clear];
/** A change of more bytes than this may be cheaper to draw on a cleared screen. */
const LARGE_CHANGE = 200;

/** Where a Commodore prints next, and how. */
interface Pen extends Point {
  ink: number | null;
  isReversed: boolean;
}

/** The bytes of one frame. There is no cursor addressing, so every step of the cursor is one of them. */
class Strokes {
  readonly bytes: number[];
  readonly pen: Pen;

  /** Without a pen to go on from, it clears the screen. */
  constructor(pen: Pen | null) {
    this.bytes = pen ? [] : [...FRESH_SCREEN];
    this.pen = pen ? { ...pen } : { x: 0, y: 0, ink: null, isReversed: false };
  }

  draw(cells: Uint32Array, shown: Uint32Array | null, cursor: Point | null): this {
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] ?? BLANK;
      if (cell === (shown?.[at] ?? BLANK)) continue;
      this.moveTo(at % COLUMNS, Math.floor(at / COLUMNS));
      this.print(cell);
    }
    if (cursor) this.moveTo(Math.min(cursor.x, COLUMNS), cursor.y);
    return this;
  }

  private moveTo(x: number, y: number): void {
    const { pen, bytes } = this;
    const direct = Math.abs(x - pen.x) + Math.abs(y - pen.y);
    if (y > pen.y && x + y - pen.y < direct) {
      bytes.push(Control.newLine);
      Object.assign(pen, { x: 0, y: pen.y + 1, isReversed: false });
    } else if (1 + x + y < direct) {
      bytes.push(Control.home);
      Object.assign(pen, { x: 0, y: 0 });
    }
    for (; pen.y < y; pen.y++) bytes.push(Control.down);
    for (; pen.y > y; pen.y--) bytes.push(Control.up);
    for (; pen.x < x; pen.x++) bytes.push(Control.right);
    for (; pen.x > x; pen.x--) bytes.push(Control.left);
  }

  private print(cell: number): void {
    const { pen, bytes } = this;
    const ink = (cell >> 8) & 0xff;
    const isReversed = (cell & REVERSED) !== 0;
    if (cell !== BLANK && ink !== pen.ink) {
      bytes.push(ink);
      pen.ink = ink;
    }
    if (isReversed !== pen.isReversed) bytes.push(isReversed ? Control.reverseOn : Control.reverseOff);
    pen.isReversed = isReversed;
    bytes.push(cell & 0xff);
    pen.x++;
  }
}

/** A `FrameWriter` for a Commodore, which shows the first 39 columns of each frame. */
export class PetsciiWriter {
  readonly origin: Point = { x: 0, y: 0 };
  private last: Pick<Canvas, 'cells' | 'cursor'> | null = null;
  private shown: Uint32Array | null = null;
  private pen: Pen | null = null;

  write(frame: Canvas): Buffer {
    const { cursor } = frame;
    const cells = new Uint32Array(COLUMNS * frame.height);
    for (let at = 0; at < cells.length; at++)
      cells[at] = petsciiCellOf(frame.cellAt(at % COLUMNS, Math.floor(at / COLUMNS)));
    let strokes = this.shown?.length === cells.length ? new Strokes(this.pen).draw(cells, this.shown, cursor) : null;
    if (!strokes || strokes.bytes.length > LARGE_CHANGE) {
      const afresh = new Strokes(null).draw(cells, null, cursor);
      if (!strokes || afresh.bytes.length < strokes.bytes.length) strokes = afresh;
    }
    this.last = { cells: frame.cells.slice(), cursor };
    this.shown = cells;
    this.pen = strokes.pen;
    return Buffer.from(strokes.bytes);
  }

  /** Makes a canvas of the same size show the frame last written. */
  recall(canvas: Canvas): void {
    if (this.last) canvas.cells.set(this.last.cells);
    canvas.cursor = this.last?.cursor ?? null;
  }
}

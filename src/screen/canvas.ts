import { DEFAULT_STYLE, type Style } from './colour.ts';
import { codeOf, glyphOf } from './cp437.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

/** A cell is a CP437 code in the low byte and a style in the high byte. */
export const BLANK_CELL = 0x20 | (DEFAULT_STYLE << 8);

/** A grid of cells, counted from 0 at the top left. Whatever falls outside it is dropped. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint16Array;
  /** Where the terminal's cursor shows; null hides it. */
  cursor: Point | null = null;
  /** Places where a click counts as a key. */
  buttons: (Area & { key: string })[] = [];

  constructor(width = 80, height = 24) {
    this.width = width;
    this.height = height;
    this.cells = new Uint16Array(width * height).fill(BLANK_CELL);
  }

  clear(): void {
    this.cells.fill(BLANK_CELL);
    this.cursor = null;
    this.buttons = [];
  }

  button(area: Area, key: string): void {
    this.buttons.push({ ...area, key });
  }

  /** Of buttons that overlap, the last drawn is on top. */
  keyAt({ x, y }: Point): string | undefined {
    return this.buttons.findLast((at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height)?.key;
  }

  put(x: number, y: number, code: number, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    // A space shows no foreground, so all spaces on one background are the same cell and never need resending.
    const shown = code === 0x20 ? (style & 0x70) | DEFAULT_STYLE : style;
    this.cells[y * this.width + x] = code | (shown << 8);
  }

  /** Writes one line of text and returns the column after it. Control characters become spaces. */
  text(x: number, y: number, text: string, style: Style = DEFAULT_STYLE): number {
    let column = x;
    for (const character of text) this.put(column++, y, codeOf(character), style);
    return column;
  }

  fill({ x, y, width, height }: Area, character: string, style: Style): void {
    const code = codeOf(character);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, code, style);
    }
  }

  /** Copies another canvas onto this one. */
  paste(source: Canvas, x: number, y: number): void {
    for (let row = 0; row < source.height; row++) {
      for (let column = 0; column < source.width; column++) {
        const cell = source.cellAt(column, row);
        this.put(x + column, y + row, cell & 0xff, cell >> 8);
      }
    }
  }

  cellAt(x: number, y: number): number {
    return this.cells[y * this.width + x] ?? BLANK_CELL;
  }

  /** The rows as text, without colours or trailing spaces. */
  lines(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let line = '';
      for (let x = 0; x < this.width; x++) line += glyphOf(this.cellAt(x, y) & 0xff);
      return line.trimEnd();
    });
  }
}

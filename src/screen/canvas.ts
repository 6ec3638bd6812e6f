import { DEFAULT_STYLE, type Style } from './colour.ts';
import { codeOf, exactCodeOf, glyphOf } from './cp437.ts';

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

/** Below this, a loop is quicker than a call to fill. */
const SHORT_RUN = 16;

/** A space shows no foreground, so all spaces on one background are the same cell and never need resending. */
function cellOf(code: number, style: Style): number {
  return code | ((code === 0x20 ? (style & 0x70) | DEFAULT_STYLE : style) << 8);
}

/** In a door written in JavaScript, either slip would draw nothing that can be seen. */
function needTextAndStyle(text: string, style: Style): void {
  if (typeof text !== 'string') throw new TypeError(`only a string can be drawn, not ${text}; wrap it in String()`);
  if (typeof style !== 'number') throw new TypeError(`${style} is not a style; make one with style(colour)`);
}

/** A grid of cells, counted from 0 at the top left. Whatever falls outside it is dropped. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly cells: Uint16Array;
  /** Where the terminal's cursor shows; null hides it. */
  cursor: Point | null = null;
  /** @internal */
  buttons: (Area & { key: string })[] = [];

  constructor(width = 80, height = 24) {
    this.width = width;
    this.height = height;
    this.cells = new Uint16Array(width * height).fill(BLANK_CELL);
  }

  /** @internal */
  clear(): void {
    this.cells.fill(BLANK_CELL);
    this.cursor = null;
    this.buttons = [];
  }

  /** A click in the area counts as the key. */
  button({ x, y, width, height }: Area, key: string): void {
    this.buttons.push({ x, y, width, height, key });
  }

  /** @internal Of buttons that overlap, the last drawn is on top. */
  keyAt({ x, y }: Point): string | undefined {
    return this.buttons.findLast((at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height)?.key;
  }

  /** @internal */
  put(x: number, y: number, code: number, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    this.cells[y * this.width + x] = cellOf(code, style);
  }

  /** Writes one line of text and returns the column after it. Control characters become spaces. */
  text(x: number, y: number, text: string, style: Style = DEFAULT_STYLE): number {
    needTextAndStyle(text, style);
    const { cells } = this;
    const width = y >= 0 && y < this.height ? this.width : 0;
    const start = y * width;
    let column = x;
    for (let index = 0; index < text.length; index++, column++) {
      let code = exactCodeOf(text.charCodeAt(index));
      if (code === 0) {
        const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
        index += character.length - 1;
        code = codeOf(character);
      }
      if (column >= 0 && column < width) cells[start + column] = cellOf(code, style);
    }
    return column;
  }

  fill({ x, y, width, height }: Area, character: string, style: Style): void {
    needTextAndStyle(character, style);
    const { cells } = this;
    const cell = cellOf(codeOf(character), style);
    const [left, right] = [Math.max(0, x), Math.min(this.width, x + width)];
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      const start = row * this.width;
      if (right - left > SHORT_RUN) cells.fill(cell, start + left, start + right);
      else for (let column = left; column < right; column++) cells[start + column] = cell;
    }
  }

  /** Copies another canvas onto this one. */
  paste(source: Canvas, x: number, y: number): void {
    const [to, from] = [this.cells, source.cells];
    const [left, right] = [Math.max(0, -x), Math.min(source.width, this.width - x)];
    for (let row = Math.max(0, -y); row < Math.min(source.height, this.height - y); row++) {
      const [toStart, fromStart] = [(y + row) * this.width + x, row * source.width];
      for (let column = left; column < right; column++) to[toStart + column] = from[fromStart + column] ?? BLANK_CELL;
    }
  }

  /** The CP437 code in the low byte, and the style in the high byte. */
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

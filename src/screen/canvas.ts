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

/** A space shows no foreground, so all spaces on one background are the same cell and never need resending. */
function cellOf(code: number, style: Style): number {
  return code | ((code === 0x20 ? (style & 0x70) | DEFAULT_STYLE : style) << 8);
}

/** In a door written in JavaScript, either slip would draw nothing that can be seen. */
function needTextAndStyle(text: string, style: Style): void {
  if (typeof text !== 'string') throw new TypeError(`only a string can be drawn, not ${text}; wrap it in String()`);
  if (typeof style !== 'number') throw new TypeError(`${style} is not a style; make one with style(colour)`);
}

/** A grid of cells, counted from 0 at the top left. Whatever falls outside it, or outside a clip, is dropped. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly cells: Uint16Array;
  /** Where the terminal's cursor shows; null hides it. */
  cursor: Point | null = null;
  /** @internal */
  buttons: (Area & { key: string })[] = [];
  private keepsButtons = true;
  /** The cells that may be drawn on. The right and bottom edges are outside. */
  private bounds: { left: number; top: number; right: number; bottom: number };

  constructor(width = 80, height = 24) {
    this.width = width;
    this.height = height;
    this.cells = new Uint16Array(width * height).fill(BLANK_CELL);
    this.bounds = { left: 0, top: 0, right: width, bottom: height };
  }

  /** @internal A frame that is only to be sent to a terminal has no use for its buttons. */
  clear(keepsButtons = true): void {
    this.cells.fill(BLANK_CELL);
    this.cursor = null;
    this.buttons = [];
    this.keepsButtons = keepsButtons;
  }

  /** Runs `draw`, dropping the cells and buttons that it puts outside the area. Coordinates stay as they are. */
  clip(area: Area, draw: () => void): void {
    const outer = this.bounds;
    this.bounds = this.boundsOf(area);
    try {
      draw();
    } finally {
      this.bounds = outer;
    }
  }

  private boundsOf({ x, y, width, height }: Area): Canvas['bounds'] {
    const { left, top, right, bottom } = this.bounds;
    return {
      left: Math.max(left, x),
      top: Math.max(top, y),
      right: Math.min(right, x + width),
      bottom: Math.min(bottom, y + height),
    };
  }

  /** A click in the area counts as the key. */
  button(area: Area, key: string): void {
    if (!this.keepsButtons) return;
    const { left, top, right, bottom } = this.boundsOf(area);
    this.buttons.push({ x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top), key });
  }

  /** @internal Of buttons that overlap, the last drawn is on top. */
  keyAt({ x, y }: Point): string | undefined {
    return this.buttons.findLast((at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height)?.key;
  }

  /** @internal */
  put(x: number, y: number, code: number, style: Style): void {
    const { left, top, right, bottom } = this.bounds;
    if (x >= left && x < right && y >= top && y < bottom) this.cells[y * this.width + x] = cellOf(code, style);
  }

  /** Writes one line of text and returns the column after it. Control characters become spaces. */
  text(x: number, y: number, text: string, style: Style = DEFAULT_STYLE): number {
    needTextAndStyle(text, style);
    const { cells, bounds } = this;
    const right = y >= bounds.top && y < bounds.bottom ? bounds.right : 0;
    const start = y * this.width;
    let column = x;
    for (let index = 0; index < text.length; index++, column++) {
      let code = exactCodeOf(text.charCodeAt(index));
      if (code === 0) {
        const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
        index += character.length - 1;
        code = codeOf(character);
      }
      if (column >= bounds.left && column < right) cells[start + column] = cellOf(code, style);
    }
    return column;
  }

  fill(area: Area, character: string, style: Style): void {
    needTextAndStyle(character, style);
    const { cells } = this;
    const cell = cellOf(codeOf(character), style);
    const { left, top, right, bottom } = this.boundsOf(area);
    for (let row = top; row < bottom; row++) {
      // Rows are so short that a loop is quicker than a call to fill or set.
      const start = row * this.width;
      for (let column = left; column < right; column++) cells[start + column] = cell;
    }
  }

  /** Copies another canvas onto this one. */
  paste(source: Canvas, x: number, y: number): void {
    const [to, from] = [this.cells, source.cells];
    const { left, top, right, bottom } = this.boundsOf({ x, y, width: source.width, height: source.height });
    for (let row = top; row < bottom; row++) {
      const [toStart, fromStart] = [row * this.width, (row - y) * source.width - x];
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

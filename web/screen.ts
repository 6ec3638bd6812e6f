import { type Box, drawGlyph, fillBox } from './glyphs.ts';
import type { Size } from './messages.ts';
import { hasKeyboard, isTouch, WIDE } from './viewport.ts';
import { Terminal } from './xterm.mjs';

const FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace';
/** A PC's character cell is twice as high as it is wide, and a font's about 0.6 of its size wide. */
const CELL = { width: 0.602, height: 1.2 };
/** On a touch screen, rows are drawn this much closer or further apart if that keeps the text large or fills the room. */
const STRETCH = { least: 0.85, most: 1.06 };
const SMALLEST_FONT = 4;
const LABEL = 'The game, as a picture. For a screen reader, press Shift-Tab and then Enter, which gives plain text.';
/** The PC's sixteen, in ANSI order. */
const PALETTE = '000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff'
  .split(' ')
  .map((colour) => `#${colour}`);

export interface Cell {
  x: number;
  y: number;
}

/** The ANSI view: xterm.js is the terminal, and its cells are painted so that block art has no gaps at any size. */
export class Screen {
  readonly terminal = new Terminal({ cols: WIDE.columns, rows: WIDE.rows, scrollback: 0, fontFamily: FONT });
  readonly picture: HTMLElement;
  private readonly frame: HTMLElement;
  private readonly canvas = document.createElement('canvas');
  private showsCursor = true;
  private paintedCursorRow = 0;
  /** The frame's, when no keyboard covered it. */
  private height = 0;

  constructor(frame: HTMLElement, picture: HTMLElement) {
    const { terminal, canvas } = this;
    this.frame = frame;
    this.picture = picture;
    // The hub takes the clicks. Elsewhere Shift gets past that, but a Mac has no such key unless it is given one.
    terminal.options.macOptionClickForcesSelection = true;
    canvas.ariaHidden = 'true';
    picture.append(canvas);
    terminal.open(picture);
    terminal.textarea?.setAttribute('aria-label', LABEL);
    // A phone types in the page's own field.
    if (isTouch()) terminal.textarea?.setAttribute('inputmode', 'none');
    terminal.attachCustomKeyEventHandler((event) => !this.isForBrowser(event));
    for (const final of ['h', 'l']) {
      terminal.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
        if (modes.includes(25)) this.showsCursor = final === 'h';
        return false;
      });
    }
    terminal.onRender(({ start, end }) => this.paint(start, end));
    new ResizeObserver(() => this.fit()).observe(frame);
  }

  /** It waits for what has been written already. */
  resize({ columns, rows }: Size): void {
    const { terminal } = this;
    terminal.write('', () => {
      if (terminal.cols === columns && terminal.rows === rows) return;
      // Losing rows above its cursor leaves xterm.js a row out, when it has no scrollback. A whole frame follows.
      terminal.clear();
      terminal.resize(columns, rows);
      this.fit();
    });
  }

  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { cols, rows } = this.terminal;
    return { x: Math.floor(((clientX - left) * cols) / width), y: Math.floor(((clientY - top) * rows) / height) };
  }

  /** Tab is the house menu, so Shift-Tab is the way out to the page's own controls. */
  private isForBrowser({ key, shiftKey, ctrlKey, altKey }: KeyboardEvent): boolean {
    const withCtrl = ctrlKey && !altKey ? key.toLowerCase() : '';
    const isCopy = withCtrl === 'c' && this.terminal.hasSelection();
    return (key === 'Tab' && shiftKey) || key === 'F5' || withCtrl === 'v' || isCopy;
  }

  private fit(): void {
    const { frame, picture, terminal } = this;
    if (frame.clientWidth === 0) return;
    if (!hasKeyboard()) this.height = frame.clientHeight;
    const { width, height } = isTouch() ? this.fitCells() : this.fitFont();
    // The last column is never drawn in, and on a narrow screen that would show.
    const left = terminal.cols < WIDE.columns ? width / terminal.cols / 2 : 0;
    Object.assign(picture.style, { width: `${width}px`, height: `${height}px`, left: `${left}px` });
    this.paint();
  }

  private fitCells(): { width: number; height: number } {
    const { cols, rows } = this.terminal;
    const shape = (rows * CELL.height) / (cols * CELL.width);
    const width = Math.min(this.frame.clientWidth, this.height / shape / STRETCH.least);
    return { width, height: Math.min(this.height, width * shape * STRETCH.most) };
  }

  /** A mouse selects from xterm.js's own rows, so the picture must be just their size. */
  private fitFont(): { width: number; height: number } {
    const { terminal, picture, height } = this;
    const { clientWidth: width } = this.frame;
    const rows = picture.querySelector('.xterm-screen') ?? picture;
    let size = Math.min(width / terminal.cols / CELL.width, height / terminal.rows / CELL.height);
    // Cells are rounded to whole pixels, so the first guess can be a little too large.
    do {
      terminal.options.fontSize = Math.max(SMALLEST_FONT, size);
      size -= 0.25;
    } while (size > SMALLEST_FONT && (rows.clientWidth > width || rows.clientHeight > height));
    return { width: rows.clientWidth, height: rows.clientHeight };
  }

  /** Only the rows that have changed, since darts has a phone painting eight times a second. */
  private paint(firstRow = 0, lastRow = Infinity): void {
    const { canvas, terminal, frame } = this;
    const { cols, rows } = terminal;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d');
    if (!context) return;
    const boxOf = (x: number, y: number): Box => ({
      left: Math.round((x * canvas.width) / cols),
      right: Math.round(((x + 1) * canvas.width) / cols),
      top: Math.round((y * canvas.height) / rows),
      bottom: Math.round(((y + 1) * canvas.height) / rows),
    });
    context.font = `bold ${canvas.width / cols / CELL.width}px ${FONT}`;
    context.lineWidth = Math.max(1, Math.round(canvas.width / cols / 8));
    context.textAlign = 'center';
    context.textBaseline = 'middle';

    const { cursorX, cursorY } = terminal.buffer.active;
    for (let y = 0; y < rows; y++) {
      if (!isResized && (y < firstRow || y > lastRow) && y !== this.paintedCursorRow) continue;
      const { top, bottom } = boxOf(0, y);
      // A letter that stuck out of its row would leave a trace in one that is not painted again.
      context.save();
      context.beginPath();
      context.rect(0, top, width, bottom - top);
      context.clip();
      for (let x = 0; x < cols; x++) this.paintCell(context, x, y, boxOf(x, y));
      context.restore();
    }
    this.paintedCursorRow = cursorY;
    if (!this.showsCursor) return;
    const cursor = boxOf(cursorX, cursorY);
    fillBox(context, '#fff', { ...cursor, top: cursor.bottom - Math.ceil(canvas.height / rows / 8) });
    // What is asked stands above the cursor, so that gets more of what a keyboard leaves.
    if (hasKeyboard()) frame.scrollTop = cursor.bottom / devicePixelRatio - frame.clientHeight * 0.7;
  }

  private paintCell(context: CanvasRenderingContext2D, x: number, y: number, box: Box): void {
    const cell = this.terminal.buffer.active.getLine(y)?.getCell(x);
    if (!cell) return;
    const ink = PALETTE[(cell.isFgDefault() ? 7 : cell.getFgColor()) | (cell.isBold() ? 8 : 0)] ?? '';
    const paper = PALETTE[cell.isBgDefault() ? 0 : cell.getBgColor()] ?? '';
    const character = cell.getChars();
    fillBox(context, paper, box);
    if (character.trim() === '' || drawGlyph(context, character, box, ink, paper)) return;
    context.fillStyle = ink;
    context.fillText(character, (box.left + box.right) / 2, box.top + (box.bottom - box.top) * 0.54);
  }
}

import { type Box, drawGlyph, fillBox } from './glyphs.ts';
import { Terminal } from './xterm.mjs';

const COLUMNS = 80;
const ROWS = 24;
const FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace';
/** A PC's character cell is twice as high as it is wide, and a font's about 0.6 of its size wide. */
const CELL = { width: 0.602, height: 1.2 };
const SMALLEST_FONT = 4;
/** The PC's sixteen, in ANSI order. */
const PALETTE = '000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff'
  .split(' ')
  .map((colour) => `#${colour}`);

/** The ANSI view: xterm.js is the terminal, and its cells are painted so that block art has no gaps at any size. */
export class Screen {
  readonly terminal = new Terminal({ cols: COLUMNS, rows: ROWS, scrollback: 0, fontFamily: FONT });
  private readonly frame: HTMLElement;
  private readonly canvas = document.createElement('canvas');
  private showsCursor = true;

  constructor(frame: HTMLElement) {
    const { terminal } = this;
    this.frame = frame;
    // The hub takes the clicks. Elsewhere Shift gets past that, but a Mac has no such key unless it is given one.
    terminal.options.macOptionClickForcesSelection = true;
    terminal.open(frame);
    frame.querySelector('.xterm-screen')?.prepend(this.canvas);
    // Tab is the house menu, so Shift-Tab is the way out to the page's own controls.
    terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => !(key === 'Tab' && shiftKey));
    for (const final of ['h', 'l']) {
      terminal.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
        if (modes.includes(25)) this.showsCursor = final === 'h';
        return false;
      });
    }
    terminal.onRender(() => this.paint());
    new ResizeObserver(() => this.fit()).observe(frame);
  }

  private fit(): void {
    const { terminal, canvas } = this;
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (width === 0) return;
    let size = Math.min(width / COLUMNS / CELL.width, height / ROWS / CELL.height);
    // Cells are rounded to whole pixels, so the first guess can be a little too large.
    do {
      terminal.options.fontSize = size;
      size -= 0.25;
    } while (size > SMALLEST_FONT && (canvas.clientWidth > width || canvas.clientHeight > height));
    this.paint();
  }

  private paint(): void {
    const { canvas, terminal } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const context = canvas.getContext('2d');
    if (!context) return;
    const boxOf = (x: number, y: number): Box => ({
      left: Math.round((x * canvas.width) / COLUMNS),
      right: Math.round(((x + 1) * canvas.width) / COLUMNS),
      top: Math.round((y * canvas.height) / ROWS),
      bottom: Math.round(((y + 1) * canvas.height) / ROWS),
    });
    context.font = `bold ${canvas.width / COLUMNS / CELL.width}px ${FONT}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';

    const screen = terminal.buffer.active;
    for (let y = 0; y < ROWS; y++) for (let x = 0; x < COLUMNS; x++) this.paintCell(context, x, y, boxOf(x, y));
    const cursor = boxOf(screen.cursorX, screen.cursorY);
    if (this.showsCursor)
      fillBox(context, '#fff', { ...cursor, top: cursor.bottom - Math.ceil(canvas.height / ROWS / 8) });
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

import { type Cell, fromCp437 } from '../support/emulator.ts';

const PLAIN = { fg: 7, bg: 0, blink: false };
const TOKEN = /\x1b\[(\??)([\d;]*)([@-~])|[\s\S]/gu;

/**
 * A model of the ways in which SyncTERM differs from xterm: it wraps at once, scrolls on the last cell, homes on
 * clearing, keeps brightness as one bit and erases in the current colours. It takes whole sequences only, and throws
 * on anything it does not model, so that no test passes by being misunderstood.
 */
export class SyncTerm {
  readonly cursor = { x: 0, y: 0, visible: true };
  private readonly charset: 'cp437' | 'utf8';
  private readonly columns: number;
  private pen = { ...PLAIN };
  private screen: Cell[][];

  constructor({ charset, columns = 80, rows = 24 }: { charset: 'cp437' | 'utf8'; columns?: number; rows?: number }) {
    this.charset = charset;
    this.columns = columns;
    this.screen = Array.from({ length: rows }, () => this.blankRow());
  }

  write(bytes: Buffer): void {
    const text = this.charset === 'cp437' ? fromCp437(bytes) : bytes.toString();
    for (const [token, prefix, parameters = '', final] of text.matchAll(TOKEN)) {
      if (final) this.command(prefix + final, parameters.split(';').map(Number));
      else if (token === '\r') this.cursor.x = 0;
      else if (token === '\n') this.lineFeed();
      else if (token < ' ' || token === '\x7f') throw new Error(`control byte ${token.charCodeAt(0)} is not modelled`);
      else this.print(token);
    }
  }

  cell(x: number, y: number): Cell {
    const cell = this.screen[y]?.[x];
    if (!cell) throw new RangeError(`${x},${y} is off the screen`);
    return cell;
  }

  lines(): string[] {
    return this.screen.map((row) => row.reduce((line, cell) => line + cell.character, '').trimEnd());
  }

  private blankRow(): Cell[] {
    return Array.from({ length: this.columns }, () => ({ character: ' ', ...this.pen }));
  }

  private print(character: string): void {
    Object.assign(this.cell(this.cursor.x, this.cursor.y), { character }, this.pen);
    if (++this.cursor.x < this.columns) return;
    this.cursor.x = 0;
    this.lineFeed();
  }

  private lineFeed(): void {
    if (this.cursor.y < this.screen.length - 1) this.cursor.y++;
    else this.screen = [...this.screen.slice(1), this.blankRow()];
  }

  private moveTo(x: number, y: number): void {
    this.cursor.x = Math.min(x, this.columns - 1);
    this.cursor.y = Math.min(y, this.screen.length - 1);
  }

  private command(name: string, numbers: number[]): void {
    const [first = 0, second = 0] = numbers;
    const { x, y } = this.cursor;
    if (name === 'm') for (const code of numbers) this.changePen(code);
    else if (name === 'H') this.moveTo((second || 1) - 1, (first || 1) - 1);
    else if (name === 'B') this.moveTo(x, y + (first || 1));
    else if (name === 'C') this.moveTo(x + (first || 1), y);
    else if (name === 'K' && first === 0) this.screen[y]?.splice(x, this.columns, ...this.blankRow().slice(x));
    else if ((name === '?h' || name === '?l') && first === 25) this.cursor.visible = name === '?h';
    else if (name === 'J' && first === 2) {
      this.screen = this.screen.map(() => this.blankRow());
      this.moveTo(0, 0);
    } else throw new Error(`CSI ${numbers.join(';')} ${name} is not modelled`);
  }

  private changePen(code: number): void {
    if (code === 0) this.pen = { ...PLAIN };
    else if (code === 1) this.pen.fg |= 8;
    else if (code === 5) this.pen.blink = true;
    else if (code >= 30 && code <= 37) this.pen.fg = (this.pen.fg & 8) | (code - 30);
    else if (code >= 40 && code <= 47) this.pen.bg = code - 40;
    else if (code >= 90 && code <= 97) this.pen.fg = 8 | (code - 90);
    else throw new Error(`colour code ${code} is not modelled`);
  }
}

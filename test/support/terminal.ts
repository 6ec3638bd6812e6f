import { expect } from 'vitest';
import { solveFromScreen } from '../doors/wordmath/read-screen.ts';
import { Emulator } from './emulator.ts';

export const KINDS = ['cp437', 'utf8', 'plain'] as const;

export const KEYS = {
  ...{ Enter: '\r', Esc: '\x1b', Tab: '\t', Backspace: '\x7f', Home: '\x1b[H', 'Ctrl-L': '\x0c' },
  ...{ Up: '\x1b[A', Down: '\x1b[B', Right: '\x1b[C', Left: '\x1b[D', PgUp: '\x1b[5~', PgDn: '\x1b[6~' },
  ...{ F3: '\x1bOR', F4: '\x1bOS', F5: '\x1b[15~', F7: '\x1b[18~', F8: '\x1b[19~', F9: '\x1b[20~', F10: '\x1b[21~' },
  ...{ 'Alt-N': '\x1bn', 'Alt-X': '\x1bx' },
};

/** What a caller or sysop sits at: a screen to read and a keyboard, on any kind of line. */
export class Terminal {
  readonly emulator: Emulator;
  readonly kind: (typeof KINDS)[number];
  readonly columns: number;
  /** Everything that has arrived, one character to a byte. */
  raw = '';
  closed = false;
  send: (bytes: Buffer) => void = () => {};
  hangUp: () => void = () => {};
  private shown = Promise.resolve();

  constructor(kind: (typeof KINDS)[number] = 'utf8', { columns = 80, rows = 24 } = {}) {
    this.kind = kind;
    this.columns = columns;
    this.emulator = new Emulator({
      charset: kind === 'cp437' ? 'cp437' : 'utf8',
      columns,
      // A plain-text caller can scroll back.
      rows: kind === 'plain' ? 60 : rows,
      reply: (bytes) => kind === 'plain' || this.send(bytes),
    });
  }

  receive(bytes: Buffer) {
    this.raw += bytes.toString('latin1');
    this.shown = this.emulator.write(bytes);
  }

  get bells() {
    return this.raw.split('\x07').length - 1;
  }

  async lines() {
    await this.shown;
    return this.emulator.lines();
  }

  async text() {
    return (await this.lines()).join('\n');
  }

  type(text: string) {
    this.send(Buffer.from(text));
  }

  press(...keys: (keyof typeof KEYS)[]) {
    this.type(keys.map((key) => KEYS[key]).join(''));
  }

  async sees(wanted: string | RegExp) {
    await expect.poll(() => this.text()).toMatch(wanted);
  }

  /** The cursor is placed last, so the whole frame has then arrived. */
  async showsCursorAfter(words: string) {
    const beforeCursor = async () => {
      const lines = await this.lines();
      const { x, y, visible } = this.emulator.cursor;
      return visible ? lines[y].padEnd(x).slice(0, x).slice(-words.length) : null;
    };
    await expect.poll(beforeCursor).toBe(words);
  }

  async losesSightOf(unwanted: string | RegExp) {
    await expect.poll(() => this.text()).not.toMatch(unwanted);
  }

  async isCutOff() {
    await expect.poll(() => this.closed).toBe(true);
  }

  async signUp(handle: string, password = 'made-up-secret') {
    await this.sees('New caller');
    this.type(`n${handle}\r${password}\r${password}\r`);
    await this.sees(`Hello, ${handle}`);
  }

  async logIn(handle: string, password = 'made-up-secret') {
    await this.sees('New caller');
    this.type(`l${handle}\r${password}\r`);
    await this.sees(`Hello, ${handle}`);
  }

  /** From WordMath's title. */
  async startPuzzle() {
    await this.sees('Word mode');
    this.press('Enter', 'Enter');
    await this.sees('Letter or digit');
  }

  /** The letter and digit of each pair still to make, worked out from what is showing. */
  async pairs() {
    return [...solveFromScreen(await this.lines())].map(([letter, digit]) => `${letter}${digit}`);
  }

  async solvePuzzle() {
    this.type((await this.pairs()).join(''));
    await this.sees(this.kind === 'plain' ? /S Scores.*:\s*$/ : 'S Scores');
  }
}

/** Plays a sysop's .ans file onto a canvas, so that none of its own escape codes ever reach a caller. */

import { BLANK_CELL, Canvas, type Point } from './canvas.ts';
import { BLINK, BRIGHT, Colour, DEFAULT_STYLE, type Style } from './colour.ts';
import { codeOf } from './cp437.ts';
import { decodeArtText, foreignFormatOf, splitSauce } from './sauce.ts';

export const MAX_ART_ROWS = 22;
export const MAX_ART_BYTES = 256 * 1024;
const COLUMNS = 80;
const TAB_COLUMNS = 8;
const MAX_PARAMETER = 9999;
const MAX_PARAMETER_CHARACTERS = 128;
const SAVE_AS_ANSI = 'save it from an ANSI editor as a .ans file';

/** A file that cannot be shown. The message gives the cause and the cure, and leaves naming the file to the caller. */
export class ArtError extends Error {
  override readonly name = 'ArtError';
}

/** A canvas 80 wide and as tall as the art, up to `MAX_ART_ROWS`. */
export function readArt(bytes: Uint8Array): Canvas {
  if (bytes.length === 0) throw new ArtError('the file is empty; draw something in it or delete it');
  const format = foreignFormatOf(bytes);
  if (format) throw new ArtError(`the file is ${format}, not ANSI text; ${SAVE_AS_ANSI}`);
  if (bytes.length > MAX_ART_BYTES) throw new ArtError(`the file is over ${MAX_ART_BYTES / 1024} KB; shorten it`);
  const { content, sauce } = splitSauce(bytes);
  const text = decodeArtText(content).replace(/[a-z]\p{M}/giu, (letter) => letter.normalize('NFC'));
  if (sauce?.isAnsi === false || looksBinary(text)) throw new ArtError(`the file is not ANSI text; ${SAVE_AS_ANSI}`);
  const columns = sauce?.columns ?? COLUMNS;
  if (columns > COLUMNS) throw new ArtError(`the art is ${columns} columns wide; crop it to ${COLUMNS}`);

  const play = (wrapsAtOnce: boolean): Sheet => {
    const sheet = new Sheet(columns, wrapsAtOnce, sauce?.iceColours ?? false);
    new ArtParser(sheet, text).run();
    return sheet;
  };
  // Art made for DOS lets full rows wrap by themselves. If several rows are full and nothing ever counts on that,
  // the line ends after them were not meant as blank rows.
  const late = play(false);
  const wrapsLate = late.fullRows > 1 && !late.countsOnWrapping;
  const art = (wrapsLate || late.fullRows === 0 ? late : play(true)).cropped();
  if (art.height === 0) throw new ArtError(`the first ${MAX_ART_ROWS} rows are empty; draw there or delete the file`);
  return art;
}

/** Art may use a few control bytes as pictures, but not many without a single colour code. */
function looksBinary(text: string): boolean {
  const controls = text.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0;
  return controls > 16 && controls > text.length / 25 && !/\x1b\[[\d;]*m/.test(text);
}

type Rgb = [red: number, green: number, blue: number];

const VGA_PALETTE = Array.from({ length: 16 }, (_, colour): Rgb => {
  const level = (bit: number): number => (colour & bit ? 170 : 0) + (colour & BRIGHT ? 85 : 0);
  return [level(1), colour === Colour.brown ? 85 : level(2), level(4)];
});

function nearestColour([red, green, blue]: Rgb): number {
  const distances = VGA_PALETTE.map(([r, g, b]) => Math.hypot(r - red, g - green, b - blue));
  return distances.indexOf(Math.min(...distances));
}

/** Takes what follows 38 or 48 off the list: 5 and one of xterm's 256 colours, or 2 and red, green and blue. */
function takeExtendedColour(codes: number[]): number {
  const [kind, index = 0, green = 0, blue = 0] = codes.splice(0, codes[0] === 2 ? 4 : 2);
  if (kind === 2) return nearestColour([index, green, blue]);
  if (index < 16) return index;
  const cube = (place: number): number => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6] ?? 0;
  const grey = 8 + (index - 232) * 10;
  return nearestColour(index < 232 ? [cube(36), cube(6), cube(1)] : [grey, grey, grey]);
}

const PLAIN_PEN = { foreground: 7, background: 0, bold: false, blink: false, reverse: false, hidden: false };

/** The screen that the art is drawn on. It never scrolls: what falls below the last row is dropped. */
class Sheet {
  fullRows = 0;
  countsOnWrapping = false;
  private readonly canvas = new Canvas(COLUMNS, MAX_ART_ROWS);
  private readonly columns: number;
  private readonly wrapsAtOnce: boolean;
  private iceColours: boolean;
  private wraps = true;
  private pen = { ...PLAIN_PEN };
  /** Equal to `columns` while a late wrap is owed. */
  private x = 0;
  private y = 0;
  private saved: Point = { x: 0, y: 0 };
  /** Clearing the screen to a colour does not make the art taller. */
  private rowsUsed = 0;

  constructor(columns: number, wrapsAtOnce: boolean, iceColours: boolean) {
    this.columns = columns;
    this.wrapsAtOnce = wrapsAtOnce;
    this.iceColours = iceColours;
  }

  cropped(): Canvas {
    const used = this.canvas.cells.subarray(0, this.rowsUsed * COLUMNS);
    const art = new Canvas(COLUMNS, Math.ceil((used.findLastIndex((cell) => cell !== BLANK_CELL) + 1) / COLUMNS));
    art.paste(this.canvas, 0, 0);
    return art;
  }

  /** Control characters that a terminal does not act on are pictures, as on a PC. */
  character(character: string): void {
    const atTopLeft = this.x === 0 && this.y === 0;
    if (character === '\n') this.moveTo(0, this.y + 1);
    else if (character === '\r') this.x = 0;
    else if (character === '\b') this.moveTo(this.x - 1, this.y);
    else if (character === '\t') this.moveTo(this.x + TAB_COLUMNS - (this.x % TAB_COLUMNS), this.y);
    else if (character === '\0') this.print(0x20);
    // Boards begin a screen with a form feed to clear it.
    else if (character === '\x07' || (character === '\f' && atTopLeft)) return;
    else if (character < '\x80') this.print(character.charCodeAt(0));
    else if (!/[\p{M}\p{Cf}]/u.test(character)) this.print(codeOf(character));
  }

  command(final: string, numbers: number[]): void {
    const [first = 0, second = 0] = numbers;
    const count = Math.max(1, first);
    if (final === 'A' || (this.x === this.columns && 'BCDs'.includes(final))) this.countsOnWrapping = true;
    if (final === 'm') this.changePen(numbers);
    else if (final === 'A') this.moveTo(this.x, this.y - count);
    else if (final === 'B') this.moveTo(this.x, this.y + count);
    else if (final === 'C') this.moveTo(this.x + count, this.y);
    else if (final === 'D') this.moveTo(this.x - count, this.y);
    else if (final === 'E' || final === 'F') this.moveTo(0, this.y + (final === 'E' ? count : -count));
    else if (final === 'G') this.moveTo(count - 1, this.y);
    else if (final === 'd') this.moveTo(this.x, count - 1);
    else if (final === 'H' || final === 'f') this.moveTo(second - 1, first - 1);
    else if (final === 's') this.saved = { x: this.x, y: this.y };
    else if (final === 'u') this.moveTo(this.saved.x, this.saved.y);
    else if (final === 'J') this.eraseScreen(first);
    else if (final === 'K') this.eraseLine(first);
  }

  setMode(mode: number, on: boolean): void {
    if (mode === 7) this.wraps = on;
    else if (mode === 33) this.iceColours = on;
  }

  private moveTo(x: number, y: number): void {
    this.x = Math.max(0, Math.min(this.columns - 1, x));
    this.y = Math.max(0, y);
  }

  private print(code: number): void {
    if (this.x === this.columns) {
      this.countsOnWrapping = true;
      this.moveTo(0, this.y + 1);
    }
    this.canvas.put(this.x, this.y, this.pen.hidden ? 0x20 : code, this.style());
    this.rowsUsed = Math.max(this.rowsUsed, this.y + 1);
    if (this.wraps || this.x < this.columns - 1) this.x++;
    if (this.x < this.columns) return;
    this.fullRows++;
    if (this.wrapsAtOnce) this.moveTo(0, this.y + 1);
  }

  private eraseRow(y: number, from: number, to: number): void {
    const background = this.style() & 0x70;
    this.canvas.cells.fill(0x20 | ((background | DEFAULT_STYLE) << 8), y * COLUMNS + from, y * COLUMNS + to);
  }

  private eraseLine(part: number): void {
    this.eraseRow(this.y, part === 0 ? this.x : 0, part === 1 ? Math.min(this.x + 1, this.columns) : this.columns);
    this.rowsUsed = Math.max(this.rowsUsed, this.y + 1);
  }

  private eraseScreen(part: number): void {
    if (part > 2) return;
    for (let y = 0; y < MAX_ART_ROWS; y++) {
      if (part === 2 || (part === 0 ? y > this.y : y < this.y)) this.eraseRow(y, 0, this.columns);
    }
    if (part === 2) [this.x, this.y, this.rowsUsed] = [0, 0, 0];
    else this.eraseLine(part);
  }

  private changePen(codes: number[]): void {
    for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
      const { pen } = this;
      if (code === 0) this.pen = { ...PLAIN_PEN };
      else if (code === 1 || code === 2 || code === 22) pen.bold = code === 1;
      else if (code === 5 || code === 6 || code === 25) pen.blink = code !== 25;
      else if (code === 7 || code === 27) pen.reverse = code === 7;
      else if (code === 8 || code === 28) pen.hidden = code === 8;
      else if (code === 38) pen.foreground = takeExtendedColour(codes);
      else if (code === 48) pen.background = takeExtendedColour(codes);
      else if (code >= 30 && code <= 39) pen.foreground = code === 39 ? Colour.grey : code - 30;
      else if (code >= 40 && code <= 49) pen.background = code === 49 ? Colour.black : code - 40;
      else if (code >= 90 && code <= 97) pen.foreground = (code - 90) | BRIGHT;
      else if (code >= 100 && code <= 107) pen.background = code - 100;
    }
  }

  private style(): Style {
    const { foreground, background, bold, blink, reverse } = this.pen;
    const [ink, paper] = reverse ? [background, foreground] : [foreground, background];
    return ink | (bold ? BRIGHT : 0) | ((paper & 0x07) << 4) | (blink && !this.iceColours ? BLINK : 0);
  }
}

const ESC = '\x1b';
const END_OF_MUSIC = '\x0e';

/** Tells characters from escape sequences, and passes on the sequences that draw. */
class ArtParser {
  private readonly sheet: Sheet;
  private readonly text: string;
  /** Without the byte that ends a tune, CSI M is some other command and must not swallow the art. */
  private readonly hasMusic: boolean;
  private state: 'ground' | 'escape' | 'intermediate' | 'csi' | 'string' | 'music' = 'ground';
  private parameters = '';

  constructor(sheet: Sheet, text: string) {
    this.sheet = sheet;
    this.text = text.includes('\n') ? text : text.replaceAll('\r', '\n');
    this.hasMusic = text.includes(END_OF_MUSIC);
  }

  run(): void {
    for (const character of this.text) this.step(character);
  }

  private step(character: string): void {
    const { state } = this;
    this.state = 'ground';
    if (character === ESC) this.state = 'escape';
    else if (state === 'music') this.state = character === END_OF_MUSIC ? 'ground' : 'music';
    else if (state === 'string') this.state = character === '\x07' ? 'ground' : 'string';
    else if (state === 'ground' || character < ' ' || character > '~') this.sheet.character(character);
    else if (state === 'csi') this.continueCsi(character);
    else if (character < '0') this.state = 'intermediate';
    else if (state === 'escape') this.afterEscape(character);
  }

  private afterEscape(character: string): void {
    this.parameters = '';
    if (character === '[') this.state = 'csi';
    else if (']PX^_'.includes(character)) this.state = 'string';
    else if (character === '7') this.sheet.command('s', []);
    else if (character === '8') this.sheet.command('u', []);
  }

  private continueCsi(character: string): void {
    if (character >= '@') {
      this.endCsi(character);
      return;
    }
    this.state = 'csi';
    if (this.parameters.length < MAX_PARAMETER_CHARACTERS) this.parameters += character;
  }

  private endCsi(final: string): void {
    // The colon form of a true colour has an empty field that the semicolon form lacks.
    const parameters = this.parameters.replaceAll(':2::', ':2:');
    const fields = parameters.replace(/^[?=]/, '').split(/[;:]/);
    const numbers = fields.map((field) => Math.min(MAX_PARAMETER, Number(field)));
    if (parameters === '' && 'MN|'.includes(final) && this.hasMusic) this.state = 'music';
    else if (/^[\d;:]*$/.test(parameters)) this.sheet.command(final, numbers);
    else if (/^[?=][\d;]+$/.test(parameters) && 'hl'.includes(final)) {
      for (const mode of numbers) this.sheet.setMode(mode, final === 'h');
    }
  }
}

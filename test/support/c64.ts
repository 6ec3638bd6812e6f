/** A C64 for tests to look at: the open-roms KERNAL on cc65's simulator. It shares no code with src/. */

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacks, skipsWithout } from './installation.ts';
import { putFile, scratchFolder } from './scratch.ts';
import { Terminal } from './terminal.ts';

export const ROMS = '/usr/share/open-roms/C64';
export const lacksC64 = () => lacks('sim65') || skipsWithout('open-roms', existsSync(ROMS));

const AT = { screen: 0x400, program: 0x800, input: 0x1000, fontChoice: 0xd018, colours: 0xd800, kernal: 0xe000 };
const MOST_BYTES_A_RUN = 0x8000;
/** Version 2, a 6502, the C stack's pointer, and the addresses to load at and start from. */
const SIM65_HEADER = Buffer.from('sim65\x02\x00\xfb\x00\x00\x00\x08', 'latin1');
const SIM65_CALLS = 0xfff4;

/** By screen code, in the lower-case font. "?" is a shape that we never mean to draw. */
const SHAPES = [
  '@abcdefghijklmnopqrstuvwxyz[£]↑←',
  ' !"#$%&\'()*+,-./0123456789:;<=>?',
  '─ABCDEFGHIJKLMNOPQRSTUVWXYZ┼?│??',
  ' ▌▄?_?▒????├?└┐?┌┴┬┤??????√??┘??',
].join('');
const REVERSED_SHAPES = { '▄': '▀', '▌': '▐' };

// biome-ignore format: a table
const COLOURS = [
  'black', 'white', 'red', 'cyan', 'purple', 'green', 'blue', 'yellow',
  'orange', 'brown', 'lightRed', 'darkGrey', 'grey', 'lightGreen', 'lightBlue', 'lightGrey',
];

// biome-ignore format: a table
const KEYS = {
  Enter: 0x0d, Esc: 0x03, Tab: 0x13, Backspace: 0x14, Up: 0x91, Down: 0x11, Left: 0x9d, Right: 0x1d, 'Ctrl-L': 0x0c,
};

let program: Buffer | undefined;

function assembled(folder: string) {
  if (program) return program;
  const [object, binary] = [join(folder, 'c64.o'), join(folder, 'c64.bin')];
  execFileSync('ca65', ['-o', object, join(import.meta.dirname, 'c64.s')]);
  execFileSync('ld65', ['-t', 'none', '-o', binary, object]);
  program = readFileSync(binary);
  return program;
}

export class C64 {
  private memory = Buffer.alloc(AT.kernal);
  private unprinted: number[] = [];
  private readonly folder = scratchFolder();

  constructor() {
    assembled(this.folder).copy(this.memory, AT.program);
    this.run([]);
  }

  write(bytes: Uint8Array) {
    for (const byte of bytes) if (byte !== 0) this.unprinted.push(byte);
  }

  get cursor() {
    const memory = this.settled();
    return { x: memory[0xd3], y: memory[0xd6] };
  }

  get isLowerCase() {
    return (this.settled()[AT.fontChoice] & 2) !== 0;
  }

  cell(x: number, y: number) {
    const memory = this.settled();
    const [code, colourNumber] = [memory[AT.screen + 40 * y + x], memory[AT.colours + 40 * y + x] & 15];
    const [shape, isReversed] = [SHAPES[code & 0x7f], code >= 0x80];
    const character = (isReversed && REVERSED_SHAPES[shape]) || shape;
    return { code, character, isReversed, colourNumber, colour: COLOURS[colourNumber] };
  }

  lines() {
    const row = (y: number) => Array.from({ length: 40 }, (_, x) => this.cell(x, y).character).join('');
    // In the other font our capitals are graphics.
    return Array.from({ length: 25 }, (_, y) => (this.isLowerCase ? row(y).trimEnd() : ''));
  }

  private settled() {
    while (this.unprinted.length > 0) this.run(this.unprinted.splice(0, MOST_BYTES_A_RUN));
    return this.memory;
  }

  private run(bytes: number[]) {
    this.memory.set([...bytes, 0], AT.input);
    const kernal = readFileSync(join(ROMS, 'kernal')).subarray(0, SIM65_CALLS - AT.kernal);
    const image = putFile(join(this.folder, 'image'), Buffer.concat([SIM65_HEADER, this.memory, kernal]));
    this.memory = execFileSync('sim65', ['-x', '2000000000', image]);
  }
}

/** A caller at a C64. What they type is sent as its keyboard sends it. */
export class Commodore extends Terminal {
  readonly c64 = new C64();

  constructor() {
    super('cp437', { columns: 40, rows: 25 });
  }

  override receive(bytes: Buffer) {
    this.raw += bytes.toString('latin1');
    this.c64.write(bytes);
  }

  override async lines() {
    // The hub draws once this turn's keys have been taken.
    await new Promise(setImmediate);
    return this.c64.lines();
  }

  override type(text: string) {
    const shift = (key: string) => (/[a-z]/.test(key) ? -0x20 : /[A-Z]/.test(key) ? 0x80 : 0);
    this.send(Buffer.from([...text].map((key) => key.charCodeAt(0) + shift(key))));
  }

  override press(...keys: string[]) {
    this.send(Buffer.from(keys.map((key) => KEYS[key])));
  }
}

/** What a caller on the PETSCII port is known to have. */
export const COMMODORE = { kind: 'plain', machine: 'petscii', probe: 'never' } as const;

import { describe, expect, test } from 'vitest';
import { Canvas } from '../../src/screen/canvas.ts';
import { style } from '../../src/screen/colour.ts';
import { KeyDecoder } from '../../src/screen/keys.ts';
import { noticeBytes, textBytes } from '../../src/screen/machines.ts';
import { PetsciiWriter } from '../../src/screen/petscii-writer.ts';
import { C64, lacksC64 } from '../support/c64.ts';

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');

function frameOf(draw: (frame: Canvas) => void, rows = 25) {
  const frame = new Canvas(40, rows);
  draw(frame);
  return frame;
}

function shown(...frames: Canvas[]) {
  const [c64, writer] = [new C64(), new PetsciiWriter()];
  for (const frame of frames) c64.write(writer.write(frame));
  return c64;
}

/** A blank's colour cannot be seen. */
function looksOf(c64: C64) {
  const cells = Array.from({ length: 1000 }, (_, at) => c64.cell(at % 40, Math.floor(at / 40)));
  return cells.map(({ code, colour }) => (code === 0x20 ? '' : `${code} ${colour}`));
}

describe.skipIf(lacksC64())('a C64 shows', () => {
  test('both cases, every sign that it has, and boxes', () => {
    const rows = ['The Quick brown fox: 0123456789', "!#$%&'()*+,-./;<=>@[]_£√", '┌─┬┐├┼┤│└┴┘'];
    const frame = frameOf((canvas) => rows.map((row, y) => canvas.text(0, y, row)));
    expect(shown(frame).lines().slice(0, 3)).toEqual(rows);
  });

  test('the nearest to what it lacks, and goes on obeying controls after a quote', () => {
    const frame = frameOf((canvas) => {
      canvas.text(0, 0, '"Café {a|b} ^ ╔═╗ »', style('white'));
      canvas.text(25, 0, 'next', style('yellow'));
    });
    const c64 = shown(frame);
    expect(c64.lines()[0]).toBe("'Cafe (a│b) ↑ ┌─┐ >      next");
    expect(c64.cell(25, 0).colour).toBe('yellow');
  });

  test.each([
    ['text on a blue bar, reversed in a light blue', 'A', style('white', 'blue'), ['A', 'lightBlue', true]],
    ['the rest of that bar', ' ', style('grey', 'blue'), [' ', 'lightBlue', true]],
    ['text on a red bar', 'A', style('yellow', 'red'), ['A', 'lightRed', true]],
    ['dark text, lightened', 'A', style('blue'), ['A', 'lightBlue', false]],
    ['an upper half', '▀', style('green'), ['▀', 'green', true]],
    ['a black half on a colour', '▀', style('black', 'green'), ['▄', 'green', false]],
    ["a dartboard's ring beside a pale bed", '▄', style('grey', 'red'), [' ', 'lightRed', true]],
    ['a dart in a ring', '▀', style('yellow', 'green'), [' ', 'yellow', true]],
    ["a letter's edge on a dark backdrop", '▄', style('yellow', 'blue'), ['▄', 'yellow', false]],
    ['a right half', '▐', style('cyan'), ['▐', 'cyan', true]],
    ['a shade', '░', style('cyan'), ['▒', 'cyan', false]],
  ])('%s', (_, glyph, colours, expected) => {
    const { character, colour, isReversed } = shown(frameOf((canvas) => canvas.text(3, 2, glyph, colours))).cell(3, 2);
    expect([character, colour, isReversed]).toEqual(expected);
  });

  test('a full screen without scrolling, and nothing in the 40th column', () => {
    const rows = Array.from({ length: 25 }, (_, y) => `${y}`.padEnd(39, 'x'));
    expect(shown(frameOf((canvas) => rows.map((row, y) => canvas.text(0, y, `${row}!`)))).lines()).toEqual(rows);
  });

  test('a frame on a screen that was left in quote mode and reverse', () => {
    const c64 = new C64();
    c64.write(hex('12 22 41'));
    c64.write(new PetsciiWriter().write(frameOf((canvas) => canvas.text(0, 0, 'Clean'))));
    expect([c64.lines().join(''), c64.cell(0, 0).isReversed]).toEqual(['Clean', false]);
  });

  test('after any run of changes what it would show if drawn afresh, with the cursor in place', () => {
    let seed = 1;
    const below = (limit: number) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const [c64, writer, frame] = [new C64(), new PetsciiWriter(), new Canvas(40, 25)];
    for (let round = 1; round <= 200; round++) {
      if (below(20) === 0) frame.clear();
      for (let count = below(2) ? below(5) : below(600); count > 0; count--)
        frame.put(below(40), below(25), below(3) ? below(256) : 0x20, below(3) ? below(256) : 7);
      frame.cursor = { x: below(40), y: below(25) };
      const bytes = writer.write(frame);
      expect([...bytes].filter((byte) => [0x00, 0x0a, 0x1b, 0x22, 0x8d, 0xff].includes(byte))).toEqual([]);
      c64.write(bytes);
      if (round % 40 > 0) continue;
      expect(looksOf(c64)).toEqual(looksOf(shown(frame)));
      expect(c64.cursor).toEqual(frame.cursor);
    }
  });

  test('a notice in lines that fit', () => {
    const c64 = new C64();
    c64.write(noticeBytes('Sorry. Too many connections are "open" from your address.', 'petscii'));
    expect(c64.lines().slice(1, 4)).toEqual(["Sorry. Too many connections are 'open'", 'from your address.', '']);
  });
});

test('a frame costs only what has changed', () => {
  const writer = new PetsciiWriter();
  const frame = frameOf((canvas) => canvas.text(20, 12, 'Time 0:41'));
  writer.write(frame);
  expect(writer.write(frame)).toEqual(hex(''));
  frame.text(28, 12, '2');
  expect(writer.write(frame)).toEqual(hex('9d 32'));
});

test('a full screen is cleared, not rubbed out', () => {
  const writer = new PetsciiWriter();
  writer.write(frameOf((canvas) => canvas.fill({ x: 0, y: 0, width: 39, height: 25 }, 'x', style('grey'))));
  expect(writer.write(frameOf((canvas) => canvas.text(0, 0, '1')))).toEqual(hex('0d 0e 93 9b 31'));
});

test("an Atari's text has its own new line, backspace and bell, and nothing that would clear its screen", () => {
  expect(textBytes('aB\r\n\b \b\x07{}~', 'atascii')).toEqual(hex('61 42 9b 7e fd 28 29 2d'));
});

test.each([
  ['petscii', 'small letters', '41 5a', 'a z'],
  ['petscii', 'capitals', 'c1 da', 'A Z'],
  ['petscii', 'SyncTERM, which sends what is typed as ASCII', '6e 41 6e 7a 5a', 'n A n z Z'],
  ['petscii', 'the signs of a password', '5f a4 5e 5c dd 40 22', '_ _ ^ \\ | @ "'],
  ['petscii', 'DEL and the cursor keys', '14 91 11 9d 1d', 'Backspace Up Down Left Right'],
  ['petscii', "the stand-ins, and a C128's own keys", '03 13 93 1b 09', 'Escape Tab Tab Escape Tab'],
  ['petscii', 'Return, shifted or through telnet', '0d 8d 0d00 0d0a', 'Enter Enter Enter Enter'],
  ['petscii', 'nothing for colours and graphics', '9e 1c b0 ff 31', '1'],
  ['atascii', 'letters, inverse or not', '61 41 e1', 'a A a'],
  ['atascii', 'Return, Back S, Esc and Tab', '9b 7e 1b 7f', 'Enter Backspace Escape Tab'],
  ['atascii', 'the cursor keys', '1c 1d 1e 1f', 'Up Down Left Right'],
])('%s keys: %s', (machine, _, bytes, expected) => {
  const keys: string[] = [];
  Object.assign(new KeyDecoder({ key: (key) => keys.push(key) }), { machine }).feed(hex(bytes));
  expect(keys.join(' ')).toBe(expected);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ArtError, MAX_ART_BYTES, MAX_ART_ROWS } from '../../src/screen/ansi-art.ts';
import { BLINK, style } from '../../src/screen/colour.ts';
import { readArt } from '../support/art.ts';
import { sauceRecord, toCp437 } from '../support/emulator.ts';

const file = (text, ...after) => Buffer.concat([toCp437(text), ...after]);
const linesOf = (text, ...after) => readArt(file(text, ...after)).lines();
const styleOf = (text, ...after) => readArt(file(text, ...after)).cellAt(0, 0) >> 8;
const [A, B] = ['a'.repeat(80), 'b'.repeat(80)];

test.each([
  ['CR LF', 'a\r\n\r\nb\r\n\r\n', ['a', '', 'b']],
  ['LF alone', 'a\n\nb\n', ['a', '', 'b']],
  ['CR alone', 'a\r\rb\r', ['a', '', 'b']],
  ['CR CR LF', 'a\r\r\nb', ['a', 'b']],
  ['CR that overprints', 'abc\rx\r\n', ['xbc']],
  ['tabs', 'a\tb', ['a       b']],
  ['backspace, bell and NUL', 'ab\bc\x07\0d', ['ac d']],
  ['a leading form feed', '\fa', ['a']],
  ['control bytes as pictures', '\x01\x03\x10\x7f', ['☺♥►⌂']],
  ['Ctrl-Z', 'a\x1ahidden', ['a']],
  ['relative moves', 'a\x1b[2B\x1b[2Cb\x1b[A\x1b[3Dc', ['a', ' c', '   b']],
  ['absolute moves', '\x1b[2;3Ha\x1b[;2fb\x1b[Hc\x1b[3d\x1b[5Gd\x1b[Fe', ['cb', 'e a', '    d']],
  ['moves past the edges', '\x1b[9A\x1b[255Da\x1b[999Cb', [`a${' '.repeat(78)}b`]],
  ['save and restore', 'a\x1b[s\r\n\x1b[ub\x1b7\r\n\x1b8c', ['abc']],
  ['a size probe', '\x1b[s\x1b[255B\x1b[255C\x1b[6n\x1b[ua', ['a']],
  ['clearing, which homes', 'old\r\nold\x1b[2Ja', ['a']],
  ['erasing in a line', 'abcd\x1b[2D\x1b[K\r\nabcd\x1b[3D\x1b[1K\r\nab\x1b[2Kc', ['ab', '  cd', '  c']],
  ['erasing below', 'ab\r\ncd\x1b[1;2H\x1b[J', ['a']],
  ['erasing above', 'ab\r\ncd\x1b[2;1H\x1b[1J', ['', ' d']],
  ['line drawing', '\x1b(0lqk\x1b(Bq', ['┌─┐q']],
  ['words after Delete Line', '\x1b[MAdd\r\n\x0e\x1b[Mbed', ['Add', '♫bed']],
  ['music', 'a\x1b[MFT120O3CDE\x0eb\x1b[NL8C\x0ec\x1b[|G\x0ed', ['abcd']],
  ['CSI M with no tune', 'a\x1b[Mb', ['ab']],
  ['unknown sequences', '\x1b[?25l\x1b[0;40 D\x1b[1;9;9;9t\x1b(B\x1b=a\x1b]0;title\x07b\x1bPfont\x1b\\c', ['abc']],
  ['cut sequences', 'a\x1b[3\r\nb\x1b[1;\x1b[0mc\x1b[', ['a', 'bc']],
])('reads %s', (_, text, lines) => {
  expect(linesOf(text)).toEqual(lines);
});

test.each([
  ['rows that wrap by themselves', `${A}${B}c`, [A, B, 'c']],
  ['a blank row in art that wraps by itself', `${A}${B}\r\nc`, [A, B, '', 'c']],
  ['a single full row and a line end, as DOS does', `${A}\r\nc`, [A, '', 'c']],
  ['full rows that all have line ends', `${A}\x1b[0m\r\n${B}\x1b[K\r\n\r\nc`, [A, B, '', 'c']],
  ['two full rows, the last without a line end', `${A}\n${B}`, [A, B]],
  ['full rows that step back up after the line end', `${A}\r\n\x1b[A${B}\r\n\x1b[Ac`, [A, B, 'c']],
  ['full rows split by save and restore', `${A}\x1b[s\r\n\x1b[u${B}\x1b[s\r\n\x1b[uc`, [A, B, 'c']],
  ['a row with wrapping switched off', `\x1b[?7l${A}xa\r\nc`, [A, 'c']],
])('at column 80, reads %s', (_, text, lines) => {
  expect(linesOf(text)).toEqual(lines);
});

test.each([
  ['1;33;44', style('yellow', 'blue')],
  ['1;31;0;32', style('green')],
  ['1;31;44;', style('grey')],
  ['1;5;7;31;44;22;25;27;39;49', style('grey')],
  ['5;31', style('red') | BLINK],
  ['1;7;31;44', style('brightBlue', 'red')],
  ['30;100', style('darkGrey')],
  ['34;104', style('brightBlue', 'blue')],
  ['31;48;5;9', style('brightRed', 'red')],
  ['90;7', style('darkGrey')],
  ['5;32;42', style('brightGreen', 'green')],
  ['38;5;235;48;5;232', style('darkGrey')],
  ['34;44', style('blue', 'blue')],
  ['96;101', style('brightCyan', 'red')],
  ['91;32', style('green')],
  ['38;5;12;48;5;10', style('brightBlue', 'green')],
  ['38;5;227;48;5;19', style('yellow', 'blue')],
  ['38;5;240', style('darkGrey')],
  ['38;2;250;250;250;48;2;160;90;0;5', style('white', 'brown') | BLINK],
  ['38:2::0:170:170', style('cyan')],
])('colour codes %s', (codes, expected) => {
  expect(styleOf(`\x1b[${codes}mx`)).toBe(expected);
});

test('concealed text is not shown', () => {
  expect(linesOf('\x1b[8ma\x1b[28mb')).toEqual([' b']);
});

test('a row of coloured spaces is part of the art, and a screen cleared to a colour is not', () => {
  expect(readArt(file('a\r\n\x1b[44m \r\n\x1b[K\r\n\x1b[0m  '))).toMatchObject({ width: 80, height: 3 });
  const cleared = readArt(file('\x1b[44m\x1b[2Ja'));
  expect([cleared.height, cleared.cellAt(79, 0) >> 8]).toEqual([1, style('grey', 'blue')]);
});

test('tall art keeps its top', () => {
  const rows = Array.from({ length: 100 }, (_, row) => `row ${row}`);
  expect(linesOf(rows.join('\r\n'))).toEqual(rows.slice(0, MAX_ART_ROWS));
});

describe('SAUCE', () => {
  const comments = Buffer.from(`COMNT${'greets'.padEnd(128)}`);

  test.each(['art\x1a', 'art'])('is stripped from %j, with its comments', (text) => {
    expect(linesOf(text, sauceRecord())).toEqual(['art']);
    expect(linesOf(text, comments, sauceRecord({ commentLines: 2 }))).toEqual(['art']);
    expect(linesOf(text, sauceRecord(), Buffer.from('\r\n'))).toEqual(['art']);
  });

  test('that claims comments it lacks costs no art', () => {
    expect(linesOf(`${A}${B}`, sauceRecord({ commentLines: 1 }))).toEqual([A, B]);
  });

  test('sets where rows wrap, unless its width is 0', () => {
    expect(linesOf('abcdefg', sauceRecord({ columns: 3 }))).toEqual(['abc', 'def', 'g']);
    expect(linesOf('abc\r\ndef\r\n', sauceRecord({ columns: 3 }))).toEqual(['abc', 'def']);
    expect(linesOf('abcdefg', sauceRecord({ columns: 0 }))).toEqual(['abcdefg']);
  });

  test('keeps text and blocks to be seen on the bright form of their own colour', () => {
    const ice = sauceRecord({ iceColours: true });
    expect(styleOf('\x1b[5;30;40mx', ice)).toBe(style('darkGrey'));
    expect(styleOf('\x1b[5;34;44mx', ice)).toBe(style('brightBlue', 'blue'));
    expect(linesOf('\x1b[?33h\x1b[5;34;44m▀▌░█x')).toEqual(['▄▐▓ x']);
  });

  test('turns blink into a background for iCE colours, as does the mode switch', () => {
    expect(styleOf('\x1b[5;41mx', sauceRecord({ iceColours: true }))).toBe(style('grey', 'red'));
    expect(styleOf('\x1b[?33h\x1b[5;41mx')).toBe(style('grey', 'red'));
  });
});

describe('encodings', () => {
  const text = '\x1b[1;36m╔═╗ é◙\r\n░▒▓█';

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['decomposed UTF-8', Buffer.from(text.normalize('NFD'))],
    ['UTF-8 with SAUCE', Buffer.concat([Buffer.from(`${text}\x1a`), sauceRecord({ size: 0xff })])],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s is recognised', (_, bytes) => {
    expect(readArt(bytes).lines()).toEqual(['╔═╗ é◙', '░▒▓█']);
  });

  test('CP437 that happens to be valid UTF-8 stays CP437', () => {
    expect(linesOf('█▓ ─┐')).toEqual(['█▓ ─┐']);
  });

  test('rounded and heavy frames become plain ones', () => {
    expect(readArt(Buffer.from('╭━╮┃╰╯')).lines()).toEqual(['┌─┐│└┘']);
  });
});

test.each([
  ['an empty file', Buffer.alloc(0), /is empty/],
  ['a file that draws nothing', file('\x1b[0m \r\n\x1a', sauceRecord()), /rows are empty/],
  ['a huge file', Buffer.alloc(MAX_ART_BYTES + 1, 'x'), /over 256 KB/],
  ['a PNG', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /a PNG picture/],
  ['an XBin', file('XBIN\x1aP\0'), /an XBin drawing/],
  ['a dump of screen memory', file('a\x07b\x0f'.repeat(40)), /not ANSI text/],
  ['another format by its SAUCE', file('art', sauceRecord().fill(5, 94, 95)), /not ANSI text/],
  ['wide art', file('art', sauceRecord({ columns: 160 })), /160 columns wide/],
])('refuses %s', (_, bytes, message) => {
  expect(() => readArt(bytes)).toThrow(ArtError);
  expect(() => readArt(bytes)).toThrow(message);
});

test.each(['x', '\x1b[9999B', '\x1b[2J', '\x1b[38;5;99m', '9;'])('the largest file of %j is read', (filler) => {
  const middle = filler.repeat(Math.floor((MAX_ART_BYTES - 20) / filler.length));
  expect(linesOf(`\x1b[${middle}\x1b[0m\x1b[2Jend`)).toEqual(['end']);
});

test('any bytes give art within bounds or an ArtError', () => {
  const sequence = fc
    .tuple(fc.array(fc.oneof(fc.nat(110), fc.bigInt(0n, 10n ** 30n))), fc.constantFrom(...'mmmABCDEFGHJKMdsuhl'))
    .map(([numbers, final]) => file(`\x1b[${numbers.join(';')}${final}`));
  const ending = fc.record({ columns: fc.nat(90), commentLines: fc.nat(3) }).map(sauceRecord);
  const piece = fc.oneof(sequence, sequence, fc.uint8Array(), fc.constantFrom(file(A), file('\r\n')), ending);
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      let art;
      try {
        art = readArt(Buffer.concat(pieces));
      } catch (error) {
        expect(error).toBeInstanceOf(ArtError);
        return;
      }
      expect(art.width).toBe(80);
      expect(art.height).toBeGreaterThan(0);
      expect(art.height).toBeLessThanOrEqual(MAX_ART_ROWS);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

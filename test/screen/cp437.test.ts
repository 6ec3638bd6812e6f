import { expect, test } from 'vitest';
import { codeOf, decodeCp437, glyphOf, toAscii, wireByteOf } from '../../src/screen/cp437.ts';
import { fromCp437, toCp437 } from '../support/emulator.ts';

const CODES = Array.from({ length: 256 }, (_, code) => code);
/** 00 and FF are blanks, and are read as spaces. */
const PICTURES = CODES.slice(1, 255);

test("every picture agrees with the tests' own table, in both directions", () => {
  expect([...toCp437(PICTURES.map(glyphOf).join(''))]).toEqual(PICTURES);
  expect(PICTURES.map((code) => codeOf(glyphOf(code)))).toEqual(PICTURES);
});

test('decoding keeps control characters', () => {
  const bytes = Uint8Array.from(CODES.slice(0, 255));
  expect(decodeCp437(bytes)).toBe(fromCp437(bytes));
});

test('a character that the code page lacks gets the nearest one', () => {
  const shown = [...'ãŁ“—\u00a0β漢😀\x1b\n'].map((character) => glyphOf(codeOf(character)));
  expect(shown.join('')).toBe('aL"- ß??  ');
});

test('no code goes on the wire as a control byte or FF, and the others go unchanged', () => {
  const isSafe = (byte) => byte >= 0x20 && byte !== 0x7f && byte !== 0xff;
  expect(CODES.filter((code) => !isSafe(wireByteOf(code)))).toEqual([]);
  expect(CODES.filter(isSafe).map(wireByteOf)).toEqual(CODES.filter(isSafe));
  expect([...'►◄↑↓→←▲▼'].map((arrow) => glyphOf(wireByteOf(codeOf(arrow)))).join('')).toBe('><^v><^v');
});

test('ASCII has one character for each', () => {
  expect(toAscii('Zoë Straße “Øl” ─😀\x1b')).toBe('Zoe Strase "Ol" ???');
});

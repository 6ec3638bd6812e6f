import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanText, clockTime, counted, fit, wrap } from '../../src/screen/text.ts';

test.each([
  ['  Ann \t\r\n Lee ', 'Ann Lee'],
  ['\x1b[2JAnn\x07\x9b', '[2JAnn'],
  ['An\u202en\u200b', 'Ann'],
  ['Ann \0 Lee', 'Ann Lee'],
  ['Rene\u0301', 'René'],
  ['Rene\u200b\u0301', 'René'],
  ['Annabelle Lee', 'Annabelle'],
  ['😀'.repeat(11), '😀'.repeat(10)],
])('%j is cleaned to %j', (text, cleaned) => {
  expect(cleanText(text, 10)).toBe(cleaned);
});

test('clean text is within its limit, has no controls, and stays as it is when cleaned again', () => {
  const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...' \0\ne\u0301\u200b'));
  fc.assert(
    fc.property(fc.string({ unit }), fc.nat(8), (text, limit) => {
      const cleaned = cleanText(text, limit);
      expect([...cleaned].length).toBeLessThanOrEqual(limit);
      expect(cleaned).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      expect(cleanText(cleaned, limit)).toBe(cleaned);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('fit cuts or pads by characters', () => {
  expect([fit('door', 6), fit('door', 2), fit('😀a', 1), fit('door', -1)]).toEqual(['door  ', 'do', '😀', '']);
});

test.each([
  ['one two three', 7, ['one two', 'three']],
  ['abcdefgh ij', 3, ['abc', 'def', 'gh', 'ij']],
  ['  a  b ', 7, ['  a  b ']],
  ['', 5, ['']],
  ['ab', 0, ['a', 'b']],
  ['one two ', 7, ['one two']],
  ['  abcdefgh', 5, ['  abc', 'defgh']],
])('%j wrapped at %i is %j', (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});

test('wrapping loses nothing but spaces and overruns no line', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', ' '), maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 12 }), (words, width) => {
      const lines = wrap(words, width);
      expect(lines.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''));
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(width);
    }),
    { seed: 6 },
  );
});

test('only one of a thing is singular', () => {
  expect([0, 1, 2].map((count) => counted(count, 'minute'))).toEqual(['0 minutes', '1 minute', '2 minutes']);
});

test('a clock shows hours only when it has them', () => {
  const times = [-5, 999, 247_000, 3_599_999, 3_847_000];
  expect(times.map(clockTime)).toEqual(['0:00', '0:00', '4:07', '59:59', '1:04:07']);
});

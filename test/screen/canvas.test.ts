import { expect, test } from 'vitest';
import { BLANK_CELL, Canvas } from '../../src/screen/canvas.ts';
import { style } from '../../src/screen/colour.ts';

test('what falls outside is dropped rather than wrapped', () => {
  const canvas = new Canvas(4, 2);
  expect(canvas.text(-1, 0, 'abcdef')).toBe(5);
  canvas.fill({ x: 3, y: 1, width: 5, height: 5 }, '█', style('red'));
  expect(canvas.lines()).toEqual(['bcde', '   █']);
});

test('a paste keeps colours and covers what was there', () => {
  const [canvas, stamp] = [new Canvas(5, 1), new Canvas(3, 1)];
  canvas.text(0, 0, 'xxxxx');
  stamp.text(0, 0, 'a', style('yellow', 'blue'));
  canvas.paste(stamp, 1, 0);
  expect(canvas.lines()).toEqual(['xa  x']);
  expect(canvas.cellAt(1, 0)).toBe(0x4b61);
});

test('a space on black is blank whatever its foreground', () => {
  const canvas = new Canvas(1, 1);
  canvas.text(0, 0, ' ', style('brightRed'));
  expect(canvas.cellAt(0, 0)).toBe(BLANK_CELL);
});

test.each([
  [() => style('gray'), /^"gray" is not a colour; use one of black, .*, grey, darkGrey, .*, white$/],
  [() => style('constructor'), /is not a colour/],
  [() => style('white', 'brightBlue'), /^"brightBlue" is not a background; use one of black, .*, cyan, grey$/],
  [() => style('white', 'orange'), /is not a background/],
  [() => new Canvas().text(0, 0, 'a', 'red'), /red is not a style/],
  [() => new Canvas().fill({ x: 0, y: 0, width: 1, height: 1 }, '█'), /undefined is not a style/],
  [() => new Canvas().text(0, 0, 42), /only a string can be drawn, not 42/],
])('slip %#, which would be invisible, is named', (slip, words) => {
  expect(slip).toThrow(words);
});

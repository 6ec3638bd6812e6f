/** The division, as rows of tiles, and its key. */

import { type Area, type Canvas, centredIn, type Point, type Style } from '../../src/sdk/index.ts';
import {
  DIGITS,
  DIVIDEND,
  DIVISOR,
  type Division,
  letterFor,
  numbersOf,
  productOf,
  QUOTIENT,
  restColumn,
  restOf,
} from './division.ts';
import type { Seen } from './game.ts';
import { addButton, type Look } from './look.ts';
import { INK, tilesFor } from './palette.ts';

/** The longest divisor and dividend. */
const MOST_TILES = 12;
const BRACKET_WIDTH = 2;
export const KEY_ROWS = 2;

export function widestWorking(pitch: number): number {
  return MOST_TILES * pitch + BRACKET_WIDTH;
}

export function workingSize({ divisor, dividend, steps }: Division, pitch: number): { width: number; height: number } {
  return { width: (divisor.length + dividend.length) * pitch + BRACKET_WIDTH, height: 3 + 3 * steps.length };
}

/** A symbol with as much space round it as the pitch allows. */
export function faceOf(symbol: string | number, pitch: number): string {
  return pitch === 1 ? String(symbol) : ` ${symbol} `.slice(-pitch);
}

function tileFor(letter: string, digit: number | undefined, isLit: boolean, { selected, slow }: Look): Style {
  const tiles = tilesFor(slow);
  if (isLit) return tiles.lit;
  if (selected.includes(letter)) return tiles.selected;
  return digit === undefined ? tiles.letter : tiles.digit;
}

export function drawWorking(canvas: Canvas, { x: left, y: top }: Point, { puzzle, pairs }: Seen, look: Look): void {
  const { divisor, dividend, steps } = puzzle;
  const { pitch, lit } = look;
  const numbers = numbersOf(puzzle);
  const bracket = left + divisor.length * pitch;
  /** Just right of a place in the dividend. */
  const after = (column: number): number => bracket + BRACKET_WIDTH + (column + 1) * pitch;
  const drawNumber = (number: number, end: number, y: number): void => {
    const letters = numbers[number] ?? '';
    for (let place = 0; place < letters.length; place++) {
      const letter = letters.charAt(place);
      const digit = pairs[letter];
      const isLit = lit.some((cell) => cell[0] === number && cell[1] === place);
      const x = end - (letters.length - place) * pitch;
      canvas.text(x, y, faceOf(digit ?? letter, pitch), tileFor(letter, digit, isLit, look));
      // A stray tap on the division must not undo a pair.
      if (digit === undefined) addButton(canvas, { x, y, width: pitch, height: 1 }, letter, look);
    }
  };
  drawNumber(QUOTIENT, after(dividend.length - 1), top);
  canvas.text(bracket + 1, top + 1, `╔${'═'.repeat(dividend.length * pitch)}`, INK.rule);
  drawNumber(DIVISOR, bracket, top + 2);
  canvas.text(bracket + 1, top + 2, '║', INK.rule);
  drawNumber(DIVIDEND, after(dividend.length - 1), top + 2);
  steps.forEach(({ column, product }, step) => {
    const [y, length] = [top + 3 + 3 * step, product.length * pitch];
    canvas.text(after(column) - length - 2, y, '-', INK.rule);
    drawNumber(productOf(step), after(column), y);
    canvas.text(after(column) - length, y + 1, '─'.repeat(length), INK.rule);
    drawNumber(restOf(step), after(restColumn(puzzle, step)), y + 2);
  });
}

/** The digits in order, each over its letter. */
export function drawKey(canvas: Canvas, area: Area, { digits, pairs }: Seen, look: Look): void {
  const { pitch, selected, slow } = look;
  const label = pitch > 2 ? 'SOLUTION' : 'KEY';
  const { x: left } = centredIn(area, { width: label.length + DIGITS.length * pitch });
  const x = canvas.text(left, area.y + 1, label, INK.label);
  for (const digit of DIGITS) {
    const cell = { x: x + digit * pitch, y: area.y, width: pitch, height: KEY_ROWS };
    const letter = letterFor(pairs, digit);
    const usual = letter || slow ? INK.digit : INK.text;
    const ink = selected.includes(String(digit)) ? tilesFor(slow).selected : usual;
    canvas.text(cell.x, cell.y, ` ${digit} `.slice(0, pitch), ink);
    const blank = digits.includes(digit) ? '·' : '*';
    canvas.text(cell.x + 1, cell.y + 1, letter ?? blank, letter || slow ? INK.letter : INK.faint);
    addButton(canvas, cell, String(digit), look);
  }
}

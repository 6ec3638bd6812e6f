/** The letters, each with its digit or with those that it may still be. */

import type { Area, Canvas, Point, Style } from '../../src/sdk/index.ts';
import { alphabetOf, DIGITS } from './division.ts';
import { faceOf } from './draw-division.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { addButton, drawBox, type Look } from './look.ts';
import { INK, tilesFor } from './palette.ts';
import { digitsLeftFor } from './pencil.ts';

export const LETTERS_HEIGHT = DIGITS.length + 2;

/** A mark for each digit. On a slow line the row is of one colour, and what is ruled out is blank. */
function drawMarks(canvas: Canvas, { x, y }: Point, letter: string, seen: Seen, { crossed }: Ui, look: Look): void {
  const { pitch, slow } = look;
  const drawMark = (digit: number, ink: Style, mark: number | string = digit): number =>
    canvas.text(x + digit * pitch, y, faceOf(mark, pitch), ink);
  const paired = seen.pairs[letter];
  if (!slow) canvas.text(x, y, faceOf('·', pitch).repeat(DIGITS.length), INK.faint);
  if (paired !== undefined) {
    drawMark(paired, tilesFor(slow).digit);
    return;
  }
  const left = digitsLeftFor(letter, seen, crossed);
  for (const digit of crossed?.[letter] ?? []) drawMark(digit, slow ? INK.letter : INK.crossed, 'x');
  for (const digit of left) drawMark(digit, slow ? INK.letter : left.length === 1 ? INK.figure : INK.text);
}

export function drawLetters(canvas: Canvas, { x, y: top, width }: Area, seen: Seen, ui: Ui, look: Look): void {
  const { pitch, selected, slow } = look;
  const tiles = tilesFor(slow);
  const headWidth = Math.max(2, pitch);
  for (const [row, letter] of alphabetOf(seen.puzzle).entries()) {
    const y = top + row;
    const isSelected = selected.includes(letter);
    // A digit of one column is too small to hit.
    const isAsked = isSelected && ui.prompt.type !== 'main' && pitch > 1;
    const tile = isSelected ? tiles.selected : seen.pairs[letter] === undefined ? tiles.letter : tiles.digit;
    const bracketed = pitch > 2 ? `[${letter}]` : `${letter}>`;
    canvas.text(x, y, isSelected ? bracketed : faceOf(letter, pitch), tile);
    addButton(canvas, { x, y, width: isAsked ? headWidth : width, height: 1 }, letter, look);
    drawMarks(canvas, { x: x + headWidth, y }, letter, seen, ui, look);
    for (const digit of isAsked ? DIGITS : [])
      addButton(canvas, { x: x + headWidth + digit * pitch, y, width: pitch, height: 1 }, String(digit), look);
  }
}

export function drawLettersPanel(canvas: Canvas, panel: Area, seen: Seen, ui: Ui, look: Look): void {
  drawLetters(canvas, drawBox(canvas, panel, 'What each letter may be', look), seen, ui, look);
}

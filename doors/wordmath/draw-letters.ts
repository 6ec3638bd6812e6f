/** The letters, each with its digit or with those that it may still be. */

import type { Area, Canvas, Style } from '../../src/sdk/index.ts';
import { DIGITS, lettersOf } from './division.ts';
import { faceOf } from './draw-division.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { addButton, drawBox, type Look } from './look.ts';
import { INK, tilesFor } from './palette.ts';
import { digitsLeftFor } from './pencil.ts';

export const LETTERS_HEIGHT = DIGITS.length + 2;

/** For each digit. On a slow line the row is of one colour, and what is ruled out is blank. */
function marksFor(letter: string, seen: Seen, { crossed }: Ui, slow: boolean): [mark: string, ink: Style][] {
  const paired = seen.pairs[letter];
  const left = paired === undefined ? digitsLeftFor(letter, seen, crossed) : [];
  return DIGITS.map((digit) => {
    if (digit === paired) return [String(digit), tilesFor(slow).digit];
    const isCrossed = paired === undefined && crossed?.[letter]?.includes(digit);
    if (slow) return [left.includes(digit) ? String(digit) : isCrossed ? 'x' : ' ', INK.letter];
    if (left.includes(digit)) return [String(digit), left.length === 1 ? INK.figure : INK.text];
    return isCrossed ? ['x', INK.crossed] : ['·', INK.faint];
  });
}

export function drawLetters(canvas: Canvas, { x, y: top, width }: Area, seen: Seen, ui: Ui, look: Look): void {
  const { pitch, selected, slow } = look;
  const tiles = tilesFor(slow);
  const headWidth = Math.max(2, pitch);
  for (const [row, letter] of lettersOf(seen.puzzle).sort().entries()) {
    const y = top + row;
    const isSelected = selected.includes(letter);
    // A digit of one column is too small to hit.
    const isAsked = isSelected && ui.prompt.type !== 'main' && pitch > 1;
    const tile = isSelected ? tiles.selected : seen.pairs[letter] === undefined ? tiles.letter : tiles.digit;
    const bracketed = pitch > 2 ? `[${letter}]` : `${letter}>`;
    canvas.text(x, y, isSelected ? bracketed : faceOf(letter, pitch), tile);
    addButton(canvas, { x, y, width: isAsked ? headWidth : width, height: 1 }, letter, look);
    for (const [digit, [mark, ink]] of marksFor(letter, seen, ui, slow).entries()) {
      const cell = { x: x + headWidth + digit * pitch, y, width: pitch, height: 1 };
      canvas.text(cell.x, y, faceOf(mark, pitch), ink);
      if (isAsked) addButton(canvas, cell, String(digit), look);
    }
  }
}

export function drawLettersPanel(canvas: Canvas, panel: Area, seen: Seen, ui: Ui, look: Look): void {
  drawLetters(canvas, drawBox(canvas, panel, 'What each letter may be', look), seen, ui, look);
}

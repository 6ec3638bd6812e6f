/** Pegs and marks. A peg always shows its character, so nothing depends on colour. */

import { type Canvas, type DoorConfig, style } from '../../src/sdk/index.ts';
import type { Marks } from './code.ts';
import { HIDDEN_PEG_COLOURS, INK, PEG_COLOURS, type PegColours } from './palette.ts';
import { HIDDEN_PEG } from './settings.ts';

export const CROSS = 'X';
export const DOT = '•';

/** Null is a peg that this caller may not see. */
function coloursOf(symbol: number | null): PegColours {
  return (symbol !== null && PEG_COLOURS[symbol]) || HIDDEN_PEG_COLOURS;
}

function faceOf(symbol: number | null, config: DoorConfig): string {
  return (symbol !== null && String(config.characters).charAt(symbol)) || HIDDEN_PEG;
}

/** Three columns round `x`, or five with its lit and shaded edges. */
export function drawPeg(
  canvas: Canvas,
  x: number,
  y: number,
  symbol: number | null,
  config: DoorConfig,
  wide: boolean,
): void {
  const { body, shine, character } = coloursOf(symbol);
  canvas.text(x - 1, y, body === 'black' ? '▌ ▐' : '   ', style(shine, body));
  canvas.text(x, y, faceOf(symbol, config), style(character, body));
  if (!wide) return;
  canvas.text(x - 2, y, '▐', style(shine));
  canvas.text(x + 2, y, '▌', style(body === 'black' ? shine : body));
}

/** A ball of seven columns and three rows round (`x`, `y`). */
export function drawBigPeg(canvas: Canvas, x: number, y: number, symbol: number | null, config: DoorConfig): void {
  const { body, shine, character } = coloursOf(symbol);
  const fill = style(body === 'black' ? shine : body);
  canvas.text(x - 3, y - 1, '▄█████▄', fill);
  canvas.text(x - 3, y, '███████', fill);
  canvas.text(x - 3, y + 1, '▀█████▀', fill);
  if (body !== 'black') canvas.text(x - 2, y - 1, '▄▀', style(shine, body));
  canvas.text(x - 1, y, ` ${faceOf(symbol, config)} `, style(character, body));
}

/** Crosses, then dots, then a dash for each peg that earned nothing. */
export function drawMarks(canvas: Canvas, x: number, y: number, marks: Marks, length: number, pitch: number): void {
  for (let index = 0; index < length; index++) {
    const column = x + index * pitch;
    if (index < marks.exact) canvas.text(column, y, CROSS, INK.cross);
    else if (index < marks.exact + marks.misplaced) canvas.text(column, y, DOT, INK.dot);
    else canvas.text(column, y, '-', INK.faint);
  }
}

/** Beside each guess, how many codes it left possible and which clue it contradicted. */

import { type Canvas, drawPanel, style } from '../../src/sdk/index.ts';
import { countCodes } from './code.ts';
import { CODE_ROW, linesOf } from './draw-board.ts';
import { SIDE } from './draw-panels.ts';
import type { Seen } from './game.ts';
import { INK, THEME } from './palette.ts';
import { withCommas } from './wording.ts';

const COUNT_WIDTH = '531,441'.length;
const BAR = { x: SIDE.x + 10, width: 9 };
const NOTE_COLUMN = BAR.x + BAR.width + 1;

/** The bar is logarithmic, so equal steps are equal amounts learnt. */
function drawCount(canvas: Canvas, y: number, possible: number, all: number): void {
  const filled = possible > 1 ? Math.ceil((BAR.width * Math.log(possible)) / Math.log(all)) : 0;
  canvas.text(SIDE.x + 2, y, withCommas(possible).padStart(COUNT_WIDTH), INK.figure);
  canvas.text(BAR.x, y, '·'.repeat(BAR.width), INK.faint);
  canvas.text(BAR.x, y, '■'.repeat(Math.min(BAR.width, filled)), style(THEME.accent));
}

export function drawReview(canvas: Canvas, seen: Seen, seat: number, scroll: number): void {
  const all = countCodes(seen.size);
  drawPanel(canvas, SIDE, THEME, 'Codes still possible');
  drawCount(canvas, CODE_ROW, all, all);
  canvas.text(NOTE_COLUMN, CODE_ROW, 'at the start', INK.text);
  canvas.text(SIDE.x, CODE_ROW + 1, `├${'─'.repeat(SIDE.width - 2)}┤`, style(THEME.frame));
  for (const { y, row } of linesOf(seen, seat, scroll)) {
    if (!row?.review) continue;
    const { possible, contradicts } = row.review;
    drawCount(canvas, y, possible, all);
    if (row.exact === seen.size.length) canvas.text(NOTE_COLUMN, y, 'cracked!', INK.good);
    else if (contradicts) canvas.text(NOTE_COLUMN, y, `contradicts ${contradicts}`, INK.bad);
  }
}

/** With each guess, how many codes it left possible and which clue it contradicted. */

import { type Area, type Canvas, drawPanel, style } from '../../src/sdk/index.ts';
import { countCodes } from './code.ts';
import { CODE_ROW, type Line, linesOf, marksAreaOf } from './draw-board.ts';
import type { Seen } from './game.ts';
import { type BoardLayout, WIDE_BOARD } from './layout.ts';
import { INK, THEME } from './palette.ts';
import { withCommas } from './wording.ts';

const COUNT_WIDTH = '531,441'.length;
const BAR_WIDTH = 9;

/** It is logarithmic, so equal steps are equal amounts learnt. */
function drawBar(canvas: Canvas, x: number, y: number, width: number, possible: number, all: number): void {
  const filled = possible > 1 ? Math.ceil((width * Math.log(possible)) / Math.log(all)) : 0;
  canvas.text(x, y, '·'.repeat(width), INK.faint);
  canvas.text(x, y, '■'.repeat(Math.min(width, filled)), style(THEME.accent));
}

/** Returns the column for a note. */
function drawCount(canvas: Canvas, x: number, y: number, possible: number, all: number): number {
  const bar = canvas.text(x, y, withCommas(possible).padStart(COUNT_WIDTH), INK.figure) + 1;
  drawBar(canvas, bar, y, BAR_WIDTH, possible, all);
  return bar + BAR_WIDTH + 1;
}

export function drawReview(canvas: Canvas, area: Area, seen: Seen, seat: number, scroll: number): void {
  const all = countCodes(seen.size);
  const { x } = drawPanel(canvas, area, THEME, 'Codes still possible');
  canvas.text(drawCount(canvas, x, CODE_ROW, all, all), CODE_ROW, 'at the start', INK.text);
  canvas.text(area.x, CODE_ROW + 1, `${'├'.padEnd(area.width - 1, '─')}┤`, style(THEME.frame));
  for (const { y, row } of linesOf(seen, seat, scroll, WIDE_BOARD)) {
    if (!row?.review) continue;
    const { possible, contradicts } = row.review;
    const note = drawCount(canvas, x, y, possible, all);
    if (row.exact === seen.size.length) canvas.text(note, y, 'cracked!', INK.good);
    else if (contradicts) canvas.text(note, y, `contradicts ${contradicts}`, INK.bad);
  }
}

/** The same, on the board itself, under each guess. */
export function drawAnnotations(canvas: Canvas, board: BoardLayout, lines: Line[], { size }: Seen): void {
  const marks = marksAreaOf(board);
  const right = marks.x - 2;
  for (const { y, row } of lines) {
    if (!row?.review) continue;
    if (row.exact === size.length) {
      canvas.text(right - 'cracked!'.length, y + 1, 'cracked!', INK.good);
      continue;
    }
    const { possible, contradicts } = row.review;
    const slip = contradicts ? `contradicts ${contradicts}, ` : '';
    const count = withCommas(possible);
    const left = slip.length + `${count} left`.length < right ? `${count} left` : count;
    canvas.text(canvas.text(right - slip.length - left.length, y + 1, slip, INK.bad), y + 1, left, INK.text);
    if (!board.isLean) drawBar(canvas, marks.x + 1, y + 1, marks.width - 2, possible, countCodes(size));
  }
}

/** The ladder: upright beside the board, or on its side under it. */

import { type Area, type Canvas, drawPanel, staticLayer, style } from '../../src/sdk/index.ts';
import { RUNGS } from './ladder.ts';
import { INK, THEME } from './palette.ts';

const RAILS = style('brown');

export const drawLadder = staticLayer((canvas: Canvas, area: Area, current: number) => {
  const { x, y } = drawPanel(canvas, area, THEME, 'The ladder');
  RUNGS.forEach(({ symbols, length, par }, index) => {
    const [number, row] = [index + 1, y + RUNGS.length - 1 - index];
    const ink = number === current ? style('white', THEME.bar) : number < current ? INK.good : INK.text;
    const sign = number === current ? '►' : number < current ? '√' : ' ';
    canvas.text(x, row, '╟───╢', RAILS);
    if (number === current) canvas.text(x + 2, row, '■', INK.prompt);
    canvas.text(x + 6, row, `${sign}${String(number).padStart(2)}. ${symbols} symbols x ${length}  par ${par} `, ink);
  });
});

export function drawLadderRow(canvas: Canvas, { x, y, width }: Area, current: number): void {
  const rungs = RUNGS.map((_, index) => (index + 1 < current ? '√' : String(index + 1)));
  const labels = rungs.map((label, index) => (index + 1 === current ? `[${label}]` : label));
  canvas.text(x, y, 'Ladder', INK.label);
  let column = x + width - labels.join('─').length;
  labels.forEach((label, index) => {
    if (index > 0) column = canvas.text(column, y, '─', RAILS);
    column = canvas.text(column, y, label, index + 1 === current ? INK.prompt : index < current ? INK.good : INK.text);
  });
}

/** The ladder: upright beside the board, or on its side under it. */

import { type Area, type Canvas, drawPanel, staticLayer, style } from '../../src/sdk/index.ts';
import { RUNGS, rungAt } from './ladder.ts';
import { range } from './modes.ts';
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
  const climbed = '√ '.repeat(current - 1);
  const above = range(current + 1, RUNGS.length)
    .map((number) => ` ${number}`)
    .join('');
  const here = `[${current}]`;
  canvas.text(x, y, `Par ${rungAt(current).par}`, INK.label);
  const column = canvas.text(x + width - `${climbed}${here}${above}`.length, y, climbed, INK.good);
  canvas.text(canvas.text(column, y, here, INK.prompt), y, above, INK.text);
}

/** What was missed in a daily quiz, once its day is over. */

import { type Area, type Canvas, drawPanel, inset, type Style, wrap } from '../../src/sdk/index.ts';
import type { Miss } from './game.ts';
import { mostSlowRows, paginate } from './pages.ts';
import { INK, THEME } from './palette.ts';

type Row = [text: string, ink: Style];

const TITLE = 'What you missed';

function rowsOf({ text, answer }: Miss, width: number): Row[] {
  return [
    ...wrap(text, width).map((line): Row => [line, INK.text]),
    ...wrap(`√ ${answer}`, width).map((line): Row => [line, INK.good]),
  ];
}

/** False when the pages have been turned past the last, to the result. */
export function drawMissed(canvas: Canvas, area: Area, missed: Miss[], turned: number, slow = false): boolean {
  const room = inset(area, 2, 1);
  const height = slow ? Math.min(room.height, mostSlowRows(area.width)) : room.height;
  const blocks = missed.map((miss) => rowsOf(miss, room.width));
  const pages = paginate<Row>(blocks, height, [['', INK.text]]);
  const page = pages[turned % (pages.length + 1)];
  if (!page) return false;
  if (slow) canvas.text(room.x, area.y, TITLE, INK.gold);
  else drawPanel(canvas, area, THEME, TITLE);
  for (const [row, [text, ink]] of page.entries()) canvas.text(room.x, room.y + row, text, ink);
  return true;
}

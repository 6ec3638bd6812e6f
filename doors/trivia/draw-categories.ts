/** The screen on which the first seat chooses the categories. */

import { sprite } from '../../src/sdk/art.ts';
import { type Area, type Canvas, centredIn, drawCentred, drawPanel, fit } from '../../src/sdk/index.ts';
import { type Category, mayChoose, type Seen } from './game.ts';
import { choiceText, EMPTY_BANK } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { isRanked } from './scoring.ts';
import { categoriesShown, PAGE_SIZE, pageCount, pageStart, type Ui } from './ui.ts';

const PANEL = { width: 49, height: 16 };

export const drawQuestionMark = sprite([
  '  LLLLLL  ',
  ' LLLLLLLL ',
  'LLLd  LLLd',
  'LLLd  LLLd',
  ' ddd  LLLd',
  '     LLLdd',
  '    LLLdd ',
  '   LLLdd  ',
  '   LLLd   ',
  '   LLLd   ',
  '    ddd   ',
  '          ',
  '   LLL    ',
  '   LLLd   ',
  '   LLLd   ',
  '    ddd   ',
]);

function drawCategory(canvas: Canvas, row: Area, key: number, category: Category, hasCursor: boolean): void {
  const { name, count, isChosen } = category;
  const label = ` ${fit(name, 30)}${String(count).padStart(7)} `;
  canvas.text(row.x + 2, row.y, String(key), INK.gold);
  canvas.text(row.x + 4, row.y, '[ ]', INK.faint);
  if (isChosen) canvas.text(row.x + 5, row.y, '√', INK.good);
  canvas.text(row.x + 8, row.y, label, hasCursor ? INK.selected : isChosen ? INK.figure : INK.faint);
}

export function drawCategories(canvas: Canvas, area: Area, seen: Seen, ui: Ui): void {
  const first = pageStart(ui);
  const page = categoriesShown(seen, ui);
  const pages = pageCount(seen);
  const room = centredIn(area, PANEL);
  if (pages === 0) {
    drawCentred(canvas, room.y + 7, EMPTY_BANK, INK.bad, area);
    return;
  }
  const listed = Math.min(PAGE_SIZE, seen.categories.length);
  const pitch = listed * 2 < PANEL.height ? 2 : 1;
  const panel = centredIn(room, { height: (listed - 1) * pitch + 5 });
  drawQuestionMark(canvas, { x: room.x - 13, y: room.y + 2 }, { L: 'yellow', d: 'brown' });
  drawQuestionMark(canvas, { x: room.x + room.width + 3, y: room.y + 5 }, { L: 'brightCyan', d: 'blue' });
  drawPanel(canvas, panel, THEME, pages > 1 ? `Categories, page ${first / PAGE_SIZE + 1} of ${pages}` : 'Categories');
  page.forEach((category, row) => {
    const hasCursor = seen.seat === seen.turn && first + row === ui.cursor;
    const line = { ...panel, y: panel.y + 2 + row * pitch, height: 1 };
    drawCategory(canvas, line, row + 1, category, hasCursor);
    if (mayChoose(seen)) canvas.button(line, String(row + 1));
  });
  drawCentred(canvas, room.y + room.height + 1, choiceText(seen), isRanked(seen) ? INK.label : INK.bad, area);
}

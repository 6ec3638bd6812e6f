/** The screen on which the first seat chooses the categories. */

import { type Area, type Canvas, type ColourName, drawCentred, drawPanel, fit } from '../../src/sdk/index.ts';
import type { Category, Seen } from './game.ts';
import { PAGE_SIZE, pageCount, pageStart, type Ui } from './input.ts';
import { choiceText, EMPTY_BANK } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { drawPicture, pictureOf } from './pixels.ts';
import { isRanked } from './scoring.ts';

const PANEL: Area = { x: 15, y: 3, width: 49, height: 16 };

const QUESTION_MARK = [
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
];

function drawQuestionMark(canvas: Canvas, x: number, y: number, L: ColourName, d: ColourName): void {
  drawPicture(canvas, { x, y }, pictureOf(QUESTION_MARK, { L, d }));
}

function drawCategory(canvas: Canvas, y: number, key: number, category: Category, hasCursor: boolean): void {
  const { name, count, isChosen } = category;
  const label = ` ${fit(name, 30)}${String(count).padStart(7)} `;
  canvas.button({ ...PANEL, y, height: 1 }, String(key));
  canvas.text(PANEL.x + 2, y, String(key), INK.gold);
  canvas.text(PANEL.x + 4, y, '[ ]', INK.faint);
  if (isChosen) canvas.text(PANEL.x + 5, y, '√', INK.good);
  canvas.text(PANEL.x + 8, y, label, hasCursor ? INK.selected : isChosen ? INK.figure : INK.faint);
}

export function drawCategories(canvas: Canvas, seen: Seen, ui: Ui): void {
  const first = pageStart(ui);
  const page = seen.categories.slice(first, first + PAGE_SIZE);
  const pages = pageCount(seen);
  if (pages === 0) {
    drawCentred(canvas, PANEL.y + 7, EMPTY_BANK, INK.bad);
    return;
  }
  const listed = Math.min(PAGE_SIZE, seen.categories.length);
  const pitch = listed * 2 < PANEL.height ? 2 : 1;
  const panel = { ...PANEL, height: (listed - 1) * pitch + 5 };
  panel.y += Math.floor((PANEL.height - panel.height) / 2);
  drawQuestionMark(canvas, 2, 5, 'yellow', 'brown');
  drawQuestionMark(canvas, 67, 8, 'brightCyan', 'blue');
  drawPanel(canvas, panel, THEME, pages > 1 ? `Categories, page ${first / PAGE_SIZE + 1} of ${pages}` : 'Categories');
  page.forEach((category, row) => {
    const hasCursor = seen.seat === seen.turn && first + row === ui.cursor;
    drawCategory(canvas, panel.y + 2 + row * pitch, row + 1, category, hasCursor);
  });
  drawCentred(canvas, PANEL.y + PANEL.height + 1, choiceText(seen), isRanked(seen) ? INK.label : INK.bad);
}

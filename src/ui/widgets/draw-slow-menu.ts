/** Menus for 2400 baud: no frame, art or news, few changes of colour, and only the chosen item's blurb. */

import { type Area, type Canvas, drawParagraphs, fit, splitRows, style } from '../../sdk/index.ts';
import { KEY_WIDTH, type MenuItem, type Shown } from './menu-parts.ts';

const BLURB_ROWS = 3;
const FEWEST_ITEM_ROWS = 4;

export function drawSlowMenu(canvas: Canvas, area: Area, { menu, theme, selected }: Shown): void {
  const { items, extras = [] } = menu;
  const drawItem = (at: Omit<Area, 'height'>, { key }: MenuItem, words: string, index: number): void => {
    canvas.text(at.x, at.y, fit(`${index === selected ? '»' : ' '}${key ? `[${key}]` : '   '} ${words}`, at.width));
    if (key) canvas.button({ ...at, height: 1 }, key);
  };
  // An item that shares its label cannot be told from the others without its blurb.
  const wordsOf = ({ label, blurb = '' }: MenuItem): string =>
    label && items.filter((item) => item.label === label).length === 1 ? label : `${label} ${blurb}`.trim();
  const shortLabels = extras.map(({ label }) => label.replace(/:.*/, ''));
  const columnWidth = KEY_WIDTH + 1 + Math.max(0, ...shortLabels.map(({ length }) => length));
  const columns = 2 * columnWidth <= area.width ? 2 : 1;
  const extraRows = Math.ceil(extras.length / columns);

  canvas.text(1, 1, fit(menu.title, area.width - 1), style(theme.accent));
  const [, , intro] = splitRows({ ...area, x: 1, width: area.width - 1 }, 1, 1);
  intro.height -= extraRows + BLURB_ROWS + Math.min(items.length, FEWEST_ITEM_ROWS);
  const { y } = drawParagraphs(canvas, intro, menu.intro?.split('\n') ?? [], style('grey'));
  const room = area.height - y - extraRows - BLURB_ROWS;
  const gap = room >= items.length + 3 ? 1 : 0;
  const rows = Math.min(items.length, room);
  const [, list, , grid, , blurb] = splitRows(area, y + gap, rows, extraRows && gap, extraRows, gap);

  const first = Math.max(0, Math.min(selected, items.length - 1) - rows + 1);
  for (const [row, item] of items.slice(first, first + rows).entries())
    drawItem({ ...list, y: list.y + row }, item, wordsOf(item), first + row);
  for (const [place, item] of extras.entries()) {
    const at = { x: (place % columns) * columnWidth, y: grid.y + Math.floor(place / columns) };
    drawItem({ ...at, width: Math.min(columnWidth, area.width) }, item, shortLabels[place] ?? '', items.length + place);
  }
  const words = `${items[selected]?.blurb ?? ''}${first + rows < items.length ? ' (Down for more)' : ''}`;
  drawParagraphs(canvas, { ...blurb, x: 1, width: blurb.width - 1 }, [words], style('cyan'));
}

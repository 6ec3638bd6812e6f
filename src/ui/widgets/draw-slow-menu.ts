/** Menus for 2400 baud: no frame, art or news, few changes of colour, and only the chosen item's blurb. */

import { type Area, type Canvas, drawParagraphs, fit, splitRows, style } from '../../sdk/index.ts';
import type { MenuItem, Shown } from './menu-parts.ts';

const BLURB_ROWS = 3;
const COLUMN_WIDTH = 19;

export function drawSlowMenu(canvas: Canvas, area: Area, { menu, theme, selected }: Shown): void {
  const { items, extras = [] } = menu;
  // An item that has only a blurb, or shares its label, cannot be told from the others without it.
  const isAmbiguous = ({ label }: MenuItem): boolean =>
    !label || items.filter((item) => item.label === label).length > 1;
  const drawItem = (x: number, y: number, width: number, item: MenuItem, index: number): void => {
    const words = `${item.label}${isAmbiguous(item) && item.blurb ? ` ${item.blurb}` : ''}`.trimStart();
    canvas.text(x, y, fit(`${index === selected ? '>' : ' '}${item.key || '-'} ${words}`, width), style('grey'));
    if (item.key) canvas.button({ x, y, width, height: 1 }, item.key);
  };
  const longest = Math.max(COLUMN_WIDTH, ...extras.map(({ label }) => label.length + 3));
  const columns = Math.max(1, Math.min(2, Math.floor(area.width / longest)));
  const extraRows = Math.ceil(extras.length / columns);

  canvas.text(0, 1, fit(menu.title, area.width), style(theme.accent));
  const [, top] = splitRows(area, 2);
  const mostIntro = { ...top, height: Math.max(1, top.height - extraRows - BLURB_ROWS - Math.min(items.length, 4)) };
  const { y } = drawParagraphs(canvas, mostIntro, menu.intro?.split('\n') ?? [], style('grey'));
  const rows = Math.min(items.length, area.height - y - extraRows - BLURB_ROWS);
  const first = Math.max(0, Math.min(selected, items.length - 1) - rows + 1);
  for (const [row, item] of items.slice(first, first + rows).entries())
    drawItem(0, y + row, area.width, item, first + row);
  for (const [place, item] of extras.entries())
    drawItem((place % columns) * longest, y + rows + Math.floor(place / columns), longest, item, items.length + place);
  const blurb = items[selected]?.blurb ?? '';
  const more = first + rows < items.length ? ' (Down for more)' : '';
  drawParagraphs(canvas, splitRows(area, y + rows + extraRows)[1], [blurb + more], style('cyan'));
}

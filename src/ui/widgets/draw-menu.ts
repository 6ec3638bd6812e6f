import type { NewsItem } from '../../scores/news.ts';
import { NEWS_COLOURS } from '../../scores/news.ts';
import {
  type Area,
  type Canvas,
  DOOR_AREA,
  drawHeading,
  drawPanel,
  splitRows,
  style,
  type Theme,
  wrap,
} from '../../sdk/index.ts';
import { drawItem, introOf, KEY_WIDTH, labelWidthOf, type Menu, type MenuItem, type Shown } from './menu-parts.ts';
import { shortened } from './narrow.ts';
import { drawPopup } from './popup.ts';

const POPUP_TEXT_WIDTH = 56;
const MOST_POPUP_ROWS = DOOR_AREA.height - 6;
const PAGE_TEXT_WIDTH = DOOR_AREA.width - 6;
/** The first column is the widest, for the lobby's label. */
const EXTRA_COLUMNS = [24, 14, 19, 17];

/** A row for each item, and more without a key or label where its blurb goes on. */
function rowsOf(menu: Menu, width: number): { item: MenuItem; index: number }[] {
  if (!menu.wraps) return menu.items.map((item, index) => ({ item, index }));
  const room = width - KEY_WIDTH - labelWidthOf(menu);
  return menu.items.flatMap((item, index) =>
    wrap(item.blurb ?? '', room).map((blurb, row) => ({
      index,
      item: { ...item, blurb, ...(row > 0 && { key: '', label: '' }) },
    })),
  );
}

/** A list longer than its room scrolls. */
function drawItems(canvas: Canvas, room: Area, intro: string[], { menu, theme, selected }: Shown): void {
  const items = rowsOf(menu, room.width);
  for (const [row, line] of intro.entries()) canvas.text(room.x, room.y + row, line, style('grey'));
  const rows = room.height - intro.length;
  // A list of sentences is read from the top, even while an extra is chosen.
  const inView =
    menu.wraps && selected >= menu.items.length ? 0 : items.findLastIndex(({ index }) => index <= selected);
  const first = Math.max(0, inView - rows + 1);
  for (const [row, { item, index }] of items.slice(first, first + rows).entries())
    drawItem(canvas, { ...room, y: room.y + intro.length + row }, item, labelWidthOf(menu), theme, index === selected);
  if (first + rows < items.length)
    canvas.text(room.x + room.width - 6, room.y + room.height - 1, ' more ', style(theme.accent));
}

function drawExtras(canvas: Canvas, left: number, top: number, { menu, theme, selected }: Shown): void {
  for (const [index, item] of (menu.extras ?? []).entries()) {
    const column = index % EXTRA_COLUMNS.length;
    const x = EXTRA_COLUMNS.slice(0, column).reduce((sum, width) => sum + width, left);
    const place = { x, y: top + Math.floor(index / EXTRA_COLUMNS.length), width: KEY_WIDTH + item.label.length + 1 };
    drawItem(canvas, place, item, item.label.length + 1, theme, menu.items.length + index === selected);
  }
}

export function drawMenuPopup(canvas: Canvas, shown: Shown): void {
  const { menu, theme } = shown;
  const intro = introOf(menu, POPUP_TEXT_WIDTH);
  const width = Math.max(
    ...menu.items.map(({ blurb = '' }) => KEY_WIDTH + labelWidthOf(menu) + blurb.length + 1),
    ...intro.map((line) => line.length),
    menu.title.length + 2,
  );
  const height = Math.min(MOST_POPUP_ROWS, intro.length + menu.items.length);
  drawItems(canvas, drawPopup(canvas, DOOR_AREA, theme, menu.title, { width, height }), intro, shown);
}

/** With no room for a panel, the first item of news is set into the menu's lower edge. */
function drawNews(canvas: Canvas, top: number, theme: Theme, news: NewsItem[]): void {
  const rows = news.slice(0, Math.max(0, DOOR_AREA.height - top - 2));
  const [first] = news;
  if (rows.length > 0)
    drawPanel(canvas, { x: 0, y: top, width: DOOR_AREA.width, height: rows.length + 2 }, theme, "Today's news");
  else if (first)
    canvas.text(2, top - 1, ` ${shortened(first.text, PAGE_TEXT_WIDTH)} `, style(NEWS_COLOURS[first.kind]));
  for (const [row, { kind, text }] of rows.entries())
    canvas.text(3, top + 1 + row, shortened(text, PAGE_TEXT_WIDTH + 1), style(NEWS_COLOURS[kind]));
}

/** `top` is the art, or the heading that stands in for it. Returns the room that is left under the menu. */
export function drawMenuPage(canvas: Canvas, shown: Shown, top: Canvas | string, news: NewsItem[]): Area {
  const { menu, theme } = shown;
  if (typeof top === 'string') drawHeading(canvas, theme, top);
  else canvas.paste(top, 0, 0);
  const y = typeof top === 'string' ? 2 : top.height;
  const intro = introOf(menu, PAGE_TEXT_WIDTH);
  const extraRows = Math.ceil((menu.extras?.length ?? 0) / EXTRA_COLUMNS.length);
  const inside = DOOR_AREA.height - y - 2;
  const listRows = Math.min(intro.length + rowsOf(menu, PAGE_TEXT_WIDTH).length, inside - extraRows);
  const spare = inside - listRows - extraRows;
  const rule = extraRows > 0 && spare > 0 ? 1 : 0;
  const margin = extraRows === 0 && spare >= 2 ? 1 : 0;
  const panel = { x: 0, y, width: DOOR_AREA.width, height: listRows + rule + extraRows + 2 * margin + 2 };

  drawPanel(canvas, panel, theme, menu.title);
  if (menu.aside) canvas.text(panel.width - menu.aside.length - 4, y, ` ${menu.aside} `, style('white'));
  const room = { x: 3, y: y + 1 + margin, width: PAGE_TEXT_WIDTH, height: listRows };
  drawItems(canvas, room, intro, shown);
  if (rule) canvas.text(0, room.y + listRows, `├${'─'.repeat(panel.width - 2)}┤`, style(theme.frame));
  drawExtras(canvas, room.x, room.y + listRows + rule, shown);
  drawNews(canvas, y + panel.height, theme, news);
  return splitRows(DOOR_AREA, y + panel.height)[1];
}

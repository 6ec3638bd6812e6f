/** Menus in 39 columns. Blurbs go beside the labels, or under them, or only the chosen one's shows, as there is room. */

import { NEWS_COLOURS, type NewsItem } from '../../scores/news.ts';
import {
  type Area,
  type Canvas,
  drawHeading,
  drawPanel,
  drawParagraphs,
  fit,
  inset,
  splitRows,
  style,
  type Theme,
  wrap,
} from '../../sdk/index.ts';
import {
  drawItem,
  introOf,
  KEY_WIDTH,
  labelWidthOf,
  type Menu,
  type MenuItem,
  type Shown,
  shortened,
} from './menu-parts.ts';

/** Inside the frame. */
const WIDTH = 37;
const TEXT_WIDTH = WIDTH - 2;
const UNDER_WIDTH = WIDTH - KEY_WIDTH;
const BLURB_ROWS = 2;
const FEWEST_LIST_ROWS = 4;

interface Row {
  item: MenuItem;
  index: number;
  /** It goes on from the row above. */
  isMore: boolean;
}

interface Plan {
  intro: string[];
  rows: Row[];
  /** Rows of the lesser items, each with where it starts. */
  extras: { item: MenuItem; index: number; x: number }[][];
  showsOneBlurb: boolean;
  /** Inside the frame, if nothing has to scroll. */
  height: number;
}

function rowsOf(menu: Menu, hasBlurbs: boolean): Row[] {
  const fitsBeside = menu.items.every(({ blurb = '' }) => KEY_WIDTH + labelWidthOf(menu) + blurb.length <= WIDTH);
  return menu.items.flatMap((item, index): Row[] => {
    if (fitsBeside) return [{ item, index, isMore: false }];
    const blurbs = hasBlurbs && item.blurb ? wrap(item.blurb, UNDER_WIDTH) : [];
    return [
      ...(item.label || !hasBlurbs ? wrap(item.label, UNDER_WIDTH) : []).map((label) => ({ label, blurb: '' })),
      ...blurbs.map((blurb) => ({ label: '', blurb })),
    ].map((words, row) => ({ item: { ...item, ...words }, index, isMore: row > 0 }));
  });
}

/** Two to a row, unless one is too long for that. */
function extrasOf({ items, extras = [] }: Menu): Plan['extras'] {
  const half = (WIDTH + 1) >> 1;
  const rows: Plan['extras'] = [];
  for (const [place, item] of extras.entries()) {
    const [first, second] = rows.at(-1) ?? [];
    const isPair = first && !second && [first.item, item].every(({ label }) => KEY_WIDTH + label.length < half);
    if (!isPair) rows.push([]);
    rows.at(-1)?.push({ item, index: items.length + place, x: isPair ? half : 0 });
  }
  return rows;
}

function planOf(menu: Menu, room: number): Plan {
  const intro = [...(menu.aside ? wrap(menu.aside, TEXT_WIDTH) : []), ...introOf(menu, TEXT_WIDTH)];
  const extras = extrasOf(menu);
  const fixed = intro.length + (extras.length > 0 ? extras.length + 1 : 0);
  const rows = rowsOf(menu, true);
  const full = { intro, extras, rows, showsOneBlurb: false, height: fixed + rows.length };
  if (full.height <= room || menu.wraps) return full;
  const labels = rowsOf(menu, false);
  const height = fixed + labels.length + BLURB_ROWS;
  const areShort = menu.items.every(({ label, blurb = '' }) => label && wrap(blurb, TEXT_WIDTH).length <= BLURB_ROWS);
  return height <= room && areShort ? { intro, extras, rows: labels, showsOneBlurb: true, height } : full;
}

function drawRow(canvas: Canvas, at: Area, { item, index, isMore }: Row, { menu, theme, selected }: Shown): void {
  const isSelected = index === selected;
  if (isMore) {
    const ink = style(
      item.label ? (item.colour ?? 'white') : isSelected ? 'brightCyan' : 'cyan',
      isSelected ? theme.bar : 'black',
    );
    canvas.text(at.x, at.y, fit(' '.repeat(KEY_WIDTH) + item.label + (item.blurb ?? ''), at.width), ink);
    if (item.key) canvas.button({ ...at, height: 1 }, item.key);
  } else drawItem(canvas, at, item, item.label ? labelWidthOf(menu) : 0, theme, isSelected);
}

function drawPlan(canvas: Canvas, panel: Area, plan: Plan, shown: Shown): void {
  const { menu, theme, selected } = shown;
  drawPanel(canvas, panel, theme, menu.title);
  const inside = inset(panel, 1);
  const extraRows = plan.extras.length > 0 ? plan.extras.length + 1 : 0;
  const blurbRows = plan.showsOneBlurb ? BLURB_ROWS : 0;
  const mostIntro = inside.height - extraRows - blurbRows - Math.min(FEWEST_LIST_ROWS, plan.rows.length);
  const introRows = Math.min(plan.intro.length, mostIntro);
  const [intro, list, blurb, extras] = splitRows(
    inside,
    introRows,
    inside.height - introRows - extraRows - blurbRows,
    blurbRows,
  );
  const asideRows = menu.aside ? wrap(menu.aside, TEXT_WIDTH).length : 0;
  for (const [row, line] of plan.intro.slice(0, intro.height).entries())
    canvas.text(intro.x + 1, intro.y + row, line, style(row < asideRows ? 'white' : 'grey'));

  const isOnExtra = selected >= menu.items.length;
  const inView = menu.wraps && isOnExtra ? 0 : plan.rows.findLastIndex(({ index }) => index <= selected);
  const first = Math.max(0, inView - list.height + 1);
  for (const [place, row] of plan.rows.slice(first, first + list.height).entries())
    drawRow(canvas, { ...list, y: list.y + place }, row, shown);
  drawParagraphs(canvas, inset(blurb, 1, 0), [menu.items[selected]?.blurb ?? ''], style('cyan'));

  if (extraRows > 0) canvas.text(panel.x, extras.y, `├${'─'.repeat(WIDTH)}┤`, style(theme.frame));
  if (first + list.height < plan.rows.length) canvas.text(WIDTH - 6, extras.y, ' more ', style(theme.accent));
  for (const [row, pair] of plan.extras.entries()) {
    for (const { item, index, x } of pair) {
      const width = Math.min(WIDTH - x, KEY_WIDTH + item.label.length + 1);
      const at = { x: extras.x + x, y: extras.y + 1 + row, width };
      drawItem(
        canvas,
        at,
        { ...item, label: fit(item.label, WIDTH - KEY_WIDTH).trimEnd() },
        width,
        theme,
        index === selected,
      );
    }
  }
}

export function drawNarrowMenuPopup(canvas: Canvas, area: Area, shown: Shown): void {
  const plan = planOf(shown.menu, area.height - 2);
  const height = Math.min(area.height, plan.height + 2);
  drawPlan(canvas, { ...area, y: (area.height - height) >> 1, height }, plan, shown);
}

/** Returns the room that is left. */
function drawNews(canvas: Canvas, room: Area, theme: Theme, news: NewsItem[]): Area {
  const rows: NewsItem[] = [];
  for (const item of news) {
    const lines = wrap(item.text, TEXT_WIDTH - 1).map((text, row) => ({ ...item, text: row > 0 ? ` ${text}` : text }));
    if (rows.length + lines.length + 2 > room.height) break;
    rows.push(...lines);
  }
  const [first] = news;
  if (rows.length === 0 && first && room.height > 0)
    canvas.text(1, room.y, shortened(first.text, WIDTH), style(NEWS_COLOURS[first.kind]));
  if (rows.length === 0) return room;
  const [panel, rest] = splitRows(room, rows.length + 2);
  const { x, y } = drawPanel(canvas, panel, theme, "Today's news");
  for (const [row, { kind, text }] of rows.entries()) canvas.text(x, y + row, text, style(NEWS_COLOURS[kind]));
  return rest;
}

/** The art is left out where the menu would have to scroll under it. Returns the room that is left under the menu. */
export function drawNarrowMenuPage(
  canvas: Canvas,
  area: Area,
  shown: Shown,
  { art, heading }: { art: Canvas | null; heading: string },
  news: NewsItem[],
): Area {
  const roomUnder = (rows: number): number => area.height - rows - 2;
  const hasArt = art !== null && planOf(shown.menu, roomUnder(art.height)).height <= roomUnder(art.height);
  const topRows = hasArt ? art.height : 1;
  if (hasArt) canvas.clip(area, () => canvas.paste(art, 0, 0));
  else drawHeading(canvas, shown.theme, heading, '', area);
  const plan = planOf(shown.menu, roomUnder(topRows));
  const [, panel, rest] = splitRows(area, topRows, plan.height + 2);
  drawPlan(canvas, panel, plan, shown);
  return drawNews(canvas, rest, shown.theme, news);
}

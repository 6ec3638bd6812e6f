import { NEWS_COLOURS, type NewsItem } from '../../scores/news.ts';
import {
  type Area,
  type Canvas,
  drawPanel,
  drawParagraphs,
  fit,
  inset,
  splitRows,
  style,
  type Theme,
} from '../../sdk/index.ts';
import { KEY_WIDTH, type Shown } from './menu-parts.ts';
import { drawAbridgedHeading, drawMore, MORE, shortened } from './narrow.ts';
import { MENU_WIDTH, type Plan, pageShown, type Row, TEXT_WIDTH } from './narrow-menu-plan.ts';
import { drawRows, type TextRow, wrapped } from './text-rows.ts';

function drawRow(canvas: Canvas, at: Area, { index, label, blurb, isMore }: Row, shown: Shown): void {
  const { menu, theme, selected } = shown;
  const { key, colour = 'white' } = menu.items[index] ?? menu.extras?.[index - menu.items.length] ?? {};
  const isSelected = index === selected;
  const paper = isSelected ? theme.bar : 'black';
  const ink = style(isSelected ? 'brightCyan' : 'cyan', paper);
  const mark = isMore ? '' : `${isSelected ? '»' : ' '}${key ? '[ ]' : ''}`;
  canvas.text(at.x, at.y, fit(fit(mark, KEY_WIDTH) + label + blurb, at.width), ink);
  canvas.text(at.x + KEY_WIDTH, at.y, label.slice(0, at.width - KEY_WIDTH), style(colour, paper));
  if (key && !isMore) canvas.text(at.x + 2, at.y, key, style(theme.accent, paper));
  if (key) canvas.button({ ...at, height: 1 }, key);
}

export function drawNarrowMenu(canvas: Canvas, plan: Plan, shown: Shown): void {
  const { menu, theme, selected } = shown;
  const { panel, aside, asideRows, pages } = plan;
  drawPanel(canvas, panel, theme, plan.title);
  if (aside) canvas.text(panel.width - aside.length - 4, panel.y, ` ${aside} `, style('white'));
  const introRows = asideRows.length + plan.intro.length;
  const [intro, list, blurb, extras] = splitRows(inset(panel, 1), introRows, plan.listRows, plan.blurbRows);
  const rest = drawParagraphs(canvas, inset(intro, 1, 0), asideRows, style('white'));
  drawParagraphs(canvas, rest, plan.intro, style('grey'));

  const page = pageShown(plan, menu, selected);
  for (const [place, row] of (pages[page] ?? []).entries()) drawRow(canvas, { ...list, y: list.y + place }, row, shown);
  drawParagraphs(canvas, inset(blurb, 1, 0), [menu.items[selected]?.blurb ?? ''], style('cyan'));

  if (plan.extras.length > 0) canvas.text(panel.x, extras.y, `├${'─'.repeat(MENU_WIDTH)}┤`, style(theme.frame));
  if (pages.length > 1)
    drawMore(canvas, panel, extras.y, theme, MORE.key, `${page + 1} of ${pages.length} ${MORE.key}`);
  for (const [row, pair] of plan.extras.entries())
    for (const extra of pair)
      drawRow(canvas, { x: extras.x + extra.x, y: extras.y + 1 + row, width: extra.width, height: 1 }, extra, shown);
}

/** With no room for a panel, the first item has the rows that there are. Returns the room that is left. */
function drawNews(canvas: Canvas, room: Area, theme: Theme, news: NewsItem[]): Area {
  const items = news.map(({ kind, text }) => wrapped({ text, colour: NEWS_COLOURS[kind] }, TEXT_WIDTH, 1));
  const rows: TextRow[] = [];
  for (const item of items) {
    if (rows.length + item.length + 2 > room.height) break;
    rows.push(...item);
  }
  if (rows.length > 0) {
    const [panel, rest] = splitRows(room, rows.length + 2);
    drawRows(canvas, drawPanel(canvas, panel, theme, "Today's news"), rows);
    return rest;
  }
  const [first = []] = items;
  const overflow = first.slice(room.height - 1).map(({ text }) => text);
  const shown = first.map((row, at) =>
    at === room.height - 1 ? { ...row, text: shortened(overflow.join(''), TEXT_WIDTH) } : row,
  );
  drawRows(canvas, inset(room, 2, 0), shown);
  return splitRows(room, first.length)[1];
}

/** Returns the room that is left under the menu. */
export function drawNarrowMenuPage(
  canvas: Canvas,
  area: Area,
  plan: Plan,
  shown: Shown,
  { heading, news }: { heading: string; news: NewsItem[] },
): Area {
  const { art, panel } = plan;
  if (art) canvas.clip(area, () => canvas.paste(art, 0, 0));
  else drawAbridgedHeading(canvas, area, shown.theme, heading);
  drawNarrowMenu(canvas, plan, shown);
  return drawNews(canvas, splitRows(area, panel.y + panel.height)[1], shown.theme, news);
}

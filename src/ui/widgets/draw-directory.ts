import {
  type Area,
  type Canvas,
  DOOR_AREA,
  drawHeading,
  drawPanel,
  fit,
  type Point,
  style,
  type Theme,
} from '../../sdk/index.ts';
import type { Category, Entry } from './directory-search.ts';

export const COLUMN_LENGTH = 16;
export const PAGE_LENGTH = 2 * COLUMN_LENGTH;
export const NONE_FOUND = 'No door has that in its name.';
const TOP = 2;
/** The rule under the lists. */
const BOTTOM = TOP + COLUMN_LENGTH;
const NUMBER_WIDTH = 4;
const FIELD_WIDTH = 25;

export interface DirectoryView {
  heading: string;
  categories: Category[];
  listed: Category;
  selected: number;
  typed: string;
  isInCategories: boolean;
  isNumbered: boolean;
}

export function pageLabel(entries: Entry[], index: number, pageLength = PAGE_LENGTH): string {
  return `Page ${Math.floor(index / pageLength) + 1} of ${Math.ceil(entries.length / pageLength)}`;
}

export function drawButton(canvas: Canvas, x: number, y: number, text: string, key: string, theme: Theme): void {
  canvas.text(x, y, text, style(theme.accent));
  canvas.button({ x, y, width: text.length, height: 1 }, key);
}

function drawFrame(canvas: Canvas, theme: Theme, divider: number, { listed, selected }: DirectoryView): void {
  const { width, height } = DOOR_AREA;
  const frame = style(theme.frame);
  drawPanel(canvas, { x: 0, y: TOP - 1, width, height: height - TOP + 1 }, theme, 'Categories');
  canvas.fill({ x: divider, y: TOP, width: 1, height: COLUMN_LENGTH }, '│', frame);
  canvas.text(0, BOTTOM, `├${'─'.repeat(width - 2)}┤`, frame);
  canvas.text(divider, TOP - 1, '┬', frame);
  canvas.text(divider, BOTTOM, '┴', frame);
  canvas.text(divider + 2, TOP - 1, ` ${listed.name} `, style(theme.accent));
  if (listed.entries.length <= PAGE_LENGTH) return;
  const label = pageLabel(listed.entries, selected);
  const x = width - label.length - 5;
  drawButton(canvas, x - 3, TOP - 1, ' < ', '<', theme);
  canvas.text(x, TOP - 1, label, style('white'));
  drawButton(canvas, x + label.length, TOP - 1, ' > ', '>', theme);
}

/** More than fit are shown a column at a time. */
function drawCategories(canvas: Canvas, theme: Theme, width: number, view: DirectoryView): void {
  const { categories, listed, isInCategories } = view;
  const at = Math.max(0, categories.indexOf(listed));
  const first = at - (at % COLUMN_LENGTH);
  for (const [row, category] of categories.slice(first, first + COLUMN_LENGTH).entries()) {
    const isOpen = category === listed;
    const paper = isOpen && isInCategories ? theme.bar : 'black';
    const count = `${String(category.entries.length).padStart(NUMBER_WIDTH)} `;
    const name = fit(`${isOpen ? '»' : ' '}${category.name}`, width - count.length);
    const x = canvas.text(1, TOP + row, name, style(isOpen ? theme.accent : 'brightCyan', paper));
    canvas.text(x, TOP + row, count, style(isOpen ? 'white' : 'cyan', paper));
    canvas.button({ x: 1, y: TOP + row, width, height: 1 }, `Category:${first + row}`);
  }
  const next = first + COLUMN_LENGTH < categories.length ? first + COLUMN_LENGTH : 0;
  if (categories.length > COLUMN_LENGTH) drawButton(canvas, 2, BOTTOM, ' more ', `Category:${next}`, theme);
}

export function drawEntry(canvas: Canvas, area: Area, theme: Theme, view: DirectoryView, index: number): void {
  const { x, y, width } = area;
  const isSelected = index === view.selected && !view.isInCategories;
  const paper = isSelected ? theme.bar : 'black';
  const number = `${isSelected ? '»' : ''}${view.isNumbered ? index + 1 : ''}`.padStart(NUMBER_WIDTH);
  const label = view.listed.entries[index]?.label ?? '';
  canvas.text(x, y, number, style(theme.accent, paper));
  canvas.text(x + NUMBER_WIDTH, y, fit(` ${label}`, width - NUMBER_WIDTH), style('white', paper));
  canvas.button(area, `Entry:${index}`);
}

/** Returns the column after it. */
export function drawFindField(canvas: Canvas, { x: left, y }: Point, theme: Theme, typed: string): number {
  const x = canvas.text(left, y, 'Find: ', style(theme.accent));
  canvas.text(x, y, typed, style('white', theme.bar));
  canvas.cursor = { x: x + typed.length, y };
  return canvas.text(x + typed.length, y, '░'.repeat(FIELD_WIDTH - typed.length), style('black', theme.bar));
}

function drawEntries(canvas: Canvas, theme: Theme, left: number, view: DirectoryView): void {
  const { listed, selected } = view;
  const first = selected - (selected % PAGE_LENGTH);
  const page = listed.entries.slice(first, first + PAGE_LENGTH);
  const columns = page.length > COLUMN_LENGTH ? 2 : 1;
  const width = Math.floor((DOOR_AREA.width - 1 - left) / columns);
  for (const place of page.keys()) {
    const [x, y] = [left + Math.floor(place / COLUMN_LENGTH) * width, TOP + (place % COLUMN_LENGTH)];
    drawEntry(canvas, { x, y, width, height: 1 }, theme, view, first + place);
  }
  if (page.length === 0) canvas.text(left + 2, TOP + 1, NONE_FOUND, style('grey'));
}

function drawFooter(canvas: Canvas, theme: Theme, { listed, selected, typed, isInCategories }: DirectoryView): void {
  const entry = isInCategories ? undefined : listed.entries[selected];
  const afterName = canvas.text(3, BOTTOM + 1, entry?.label ?? '', style('white'));
  canvas.text(afterName + 2, BOTTOM + 1, entry?.blurb ?? '', style('cyan'));
  const afterField = drawFindField(canvas, { x: 3, y: BOTTOM + 2 }, theme, typed);
  canvas.text(afterField + 2, BOTTOM + 2, 'Type part of a name, or a number.', style('grey'));
}

export function drawDirectory(canvas: Canvas, theme: Theme, view: DirectoryView): void {
  const width = Math.max(10, ...view.categories.map(({ name }) => name.length)) + NUMBER_WIDTH + 2;
  drawHeading(canvas, theme, view.heading);
  drawFrame(canvas, theme, width + 1, view);
  drawCategories(canvas, theme, width, view);
  drawEntries(canvas, theme, width + 2, view);
  drawFooter(canvas, theme, view);
}

/** What a menu is, and the pieces that both its layouts draw. */

import { type Area, type Canvas, type ColourName, fit, style, type Theme, wrap } from '../../sdk/index.ts';

export interface MenuItem {
  /** A capital letter or a digit. An item with none is reached by the arrows. */
  key: string;
  label: string;
  /** For an extra on a narrow screen, where 13 characters share a row with another. */
  shortLabel?: string;
  blurb?: string;
  /** Of its label, if not white. */
  colour?: ColourName;
  choose(): void;
}

export interface Menu {
  title: string;
  /** Set into the frame, opposite the title. */
  aside?: string;
  /** Said above the items. A line feed begins a paragraph. */
  intro?: string;
  items: MenuItem[];
  /** Its blurbs are sentences, which take as many rows as they need. */
  wraps?: boolean;
  /** Lesser items, set in a grid under the others. */
  extras?: MenuItem[];
  /** The key of the item that Enter takes at first, if not the top one. */
  default?: string | undefined;
}

export interface Shown {
  menu: Menu;
  theme: Theme;
  /** Counts through the items, and then the extras. */
  selected: number;
}

export const KEY_WIDTH = 5;

export function labelWidthOf({ items }: Menu): number {
  return Math.max(0, ...items.map(({ label }) => label.length)) + 2;
}

export function introOf({ intro }: Menu, width: number): string[] {
  return intro ? [...intro.split('\n').flatMap((paragraph) => wrap(paragraph, width)), ''] : [];
}

export function drawItem(
  canvas: Canvas,
  { x, y, width }: Omit<Area, 'height'>,
  item: MenuItem,
  labelWidth: number,
  theme: Theme,
  isSelected: boolean,
): void {
  const background = isSelected ? theme.bar : 'black';
  const row = `${isSelected && item.label ? '»' : ' '}${item.key ? `[${item.key}]` : '   '} ${fit(item.label, labelWidth)}${item.blurb ?? ''}`;
  canvas.text(x, y, fit(row, width), style(isSelected ? 'white' : 'cyan', background));
  if (item.key) canvas.button({ x, y, width, height: 1 }, item.key);
  canvas.text(x + 2, y, item.key, style(theme.accent, background));
  canvas.text(x + KEY_WIDTH, y, item.label, style(item.colour ?? 'white', background));
}

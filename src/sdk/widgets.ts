import type { Area, Canvas } from '../screen/canvas.ts';
import { type BackgroundName, type ColourName, DEFAULT_STYLE, type Style, style } from '../screen/colour.ts';
import { isCharacter, type Key } from '../screen/keys.ts';
import { fit, wrap } from '../screen/text.ts';
import { inset } from './area.ts';

/** A door's part of the screen. Under it the hub draws the keys and the status line. A 23-row terminal lacks row 0. */
export const DOOR_AREA: Area = { x: 0, y: 0, width: 79, height: 22 };

/** The least that `drawNarrow` is given. A taller screen gives it more rows, up to 37. */
export const NARROW_AREA: Area = { x: 0, y: 0, width: 39, height: 21 };

/** Whether a screen's area calls for the narrow layout. */
export function isNarrow(area: Area = DOOR_AREA): boolean {
  return area.width <= NARROW_AREA.width;
}

/** The colours in which the hub draws a door's menus, help, scores and bulletins. */
export interface Theme {
  /** Behind headings and the selected row. */
  bar: BackgroundName;
  frame: ColourName;
  /** Titles and keys. */
  accent: ColourName;
}

export interface KeyHint {
  key: string;
  does: string;
  /** The keys that it stands for, where it is not one key or a range such as 1-7. A phone has a button for each. */
  presses?: Key[];
}

/** Clears an area and frames it, with a title set into the top edge. Returns the room for text inside it. */
export function drawPanel(canvas: Canvas, area: Area, theme: Theme, title = ''): Area {
  const { x, y, width, height } = area;
  const frame = style(theme.frame);
  const [right, bottom] = [x + width - 1, y + height - 1];
  canvas.fill(area, ' ', frame);
  for (const edge of [x, right]) canvas.fill({ x: edge, y, width: 1, height }, '│', frame);
  for (const edge of [y, bottom]) canvas.fill({ x, y: edge, width, height: 1 }, '─', frame);
  canvas.text(x, y, '┌', frame);
  canvas.text(right, y, '┐', frame);
  canvas.text(x, bottom, '└', frame);
  canvas.text(right, bottom, '┘', frame);
  if (title)
    canvas.text(
      x + 2,
      y,
      ` ${title.length > width - 6 ? fit(title, width - 6).trimEnd() : title} `,
      style(theme.accent),
    );
  return inset(area, 2, 1);
}

/** The coloured bar across the top row of an area. */
export function drawHeading(canvas: Canvas, theme: Theme, left: string, right = '', { x, y, width } = DOOR_AREA): void {
  canvas.fill({ x, y, width, height: 1 }, ' ', style('white', theme.bar));
  canvas.text(x + 4, y, left.length > width - 4 ? fit(left, width - 4) : left, style('white', theme.bar));
  canvas.text(x, y, '▓▒░', style(theme.accent, theme.bar));
  canvas.text(x + width - 1 - right.length, y, right, style(theme.accent, theme.bar));
}

export function drawCentred(canvas: Canvas, y: number, text: string, textStyle: Style, area = DOOR_AREA): void {
  canvas.text(area.x + Math.max(0, Math.floor((area.width - text.length) / 2)), y, text, textStyle);
}

/** Wraps each paragraph, and drops what will not fit. Several styles are taken in turn. Returns the room left below. */
export function drawParagraphs(
  canvas: Canvas,
  area: Area,
  paragraphs: string[],
  styles: Style | Style[],
  align: 'left' | 'centre' = 'left',
): Area {
  if (!Array.isArray(paragraphs)) throw new TypeError('drawParagraphs takes a list of strings');
  let row = 0;
  for (const [index, paragraph] of paragraphs.entries()) {
    const ink = Array.isArray(styles) ? (styles[index % styles.length] ?? DEFAULT_STYLE) : styles;
    for (const line of wrap(paragraph, area.width)) {
      if (row >= area.height || area.width < 1) break;
      if (align === 'left') canvas.text(area.x, area.y + row++, line, ink);
      else drawCentred(canvas, area.y + row++, line, ink, area);
    }
  }
  return { x: area.x, y: area.y + row, width: area.width, height: area.height - row };
}

export type Figure = [label: string, value: string];

/** A row for each, with the label at the left and the value at the right. */
export function drawFigures(canvas: Canvas, area: Area, figures: Figure[], labelStyle: Style, valueStyle: Style): void {
  canvas.clip(area, () => {
    for (const [row, [label, value]] of figures.entries()) {
      canvas.text(area.x, area.y + row, label, labelStyle);
      canvas.text(area.x + area.width - value.length, area.y + row, value, valueStyle);
    }
  });
}

/** The text of a one-line field after a key, or null if the key is not for editing. */
export function editLine(text: string, key: Key, maxLength: number): string | null {
  if (key === 'Backspace' || key === 'Delete') return text.slice(0, -1);
  if (key === 'Ctrl-U') return '';
  if (!isCharacter(key)) return null;
  return text.length < maxLength ? text + key : text;
}

import type { Area, Canvas } from '../screen/canvas.ts';
import { type BackgroundName, type ColourName, type Style, style } from '../screen/colour.ts';
import { isCharacter, type Key } from '../screen/keys.ts';
import { fit } from '../screen/text.ts';

/** A door's part of the screen. Under it the hub draws the keys and the status line. A 23-row terminal lacks row 0. */
export const DOOR_AREA: Area = { x: 0, y: 0, width: 79, height: 22 };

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
}

/** Clears an area and frames it, with a title set into the top edge. */
export function drawPanel(canvas: Canvas, area: Area, theme: Theme, title = ''): void {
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
}

/** The coloured bar across row 0. */
export function drawHeading(canvas: Canvas, theme: Theme, left: string, right = ''): void {
  const { width } = DOOR_AREA;
  canvas.fill({ x: 0, y: 0, width, height: 1 }, ' ', style('white', theme.bar));
  canvas.text(4, 0, left.length > width - 4 ? fit(left, width - 4) : left, style('white', theme.bar));
  canvas.text(0, 0, '▓▒░', style(theme.accent, theme.bar));
  canvas.text(width - 1 - right.length, 0, right, style(theme.accent, theme.bar));
}

export function drawCentred(canvas: Canvas, y: number, text: string, textStyle: Style, area = DOOR_AREA): void {
  canvas.text(area.x + Math.max(0, Math.floor((area.width - text.length) / 2)), y, text, textStyle);
}

/** The text of a one-line field after a key, or null if the key is not for editing. */
export function editLine(text: string, key: Key, maxLength: number): string | null {
  if (key === 'Backspace' || key === 'Delete') return text.slice(0, -1);
  if (key === 'Ctrl-U') return '';
  if (!isCharacter(key)) return null;
  return text.length < maxLength ? text + key : text;
}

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
  const inner = width - 2;
  canvas.text(x, y, `┌${'─'.repeat(inner)}┐`, frame);
  for (let row = y + 1; row < y + height - 1; row++) canvas.text(x, row, `│${' '.repeat(inner)}│`, frame);
  canvas.text(x, y + height - 1, `└${'─'.repeat(inner)}┘`, frame);
  if (title) canvas.text(x + 2, y, ` ${fit(title, inner - 4).trimEnd()} `, style(theme.accent));
}

/** The coloured bar across row 0. */
export function drawHeading(canvas: Canvas, theme: Theme, left: string, right = ''): void {
  const { width } = DOOR_AREA;
  canvas.text(0, 0, fit(`    ${left}`, width), style('white', theme.bar));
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

/** What the narrow layouts of the house's screens share. */

import type { Call } from '../../hub/call.ts';
import {
  type Area,
  type Canvas,
  drawHeading,
  isNarrow,
  type KeyHint,
  style,
  type Theme,
  wrap,
} from '../../sdk/index.ts';

/** Turns to the rest of a screen that Enter would leave. */
export const MORE: KeyHint = { key: '>', does: 'More' };

/** Plain text tells a screen whole, however small the terminal. */
export function seesNarrow({ area, terminal }: Pick<Call, 'area' | 'terminal'>): boolean {
  return isNarrow(area) && terminal.kind !== 'plain';
}

export function shortened(text: string, width: number): string {
  return text.length <= width ? text : `${wrap(text, width - 3)[0]?.replace(/,$/, '')}...`;
}

/** A title loses its last clause, or its "at Sample BBS", before any word is cut. */
export function abridged(title: string, width: number): string {
  const forms = [title, title.replace(/, [^,]*$/, ''), title.replace(/ at .*/, '')];
  return forms.find(({ length }) => length <= width) ?? shortened(title, width);
}

export function drawAbridgedHeading(canvas: Canvas, area: Area, theme: Theme, left: string, right = ''): void {
  drawHeading(canvas, theme, abridged(left, area.width - (right ? 6 + right.length : 5)), right, area);
}

/** Sets a word into the right end of a rule, as a button for the key that shows the rest. */
export function drawMore(canvas: Canvas, area: Area, y: number, theme: Theme, key: string, words = 'more'): void {
  const place = { x: area.x + area.width - words.length - 4, y, width: words.length + 2, height: 1 };
  canvas.text(place.x, y, ` ${words} `, style(theme.accent));
  canvas.button(place, key);
}

/** What the parts of a screen have in common, in either layout. */

import { type Area, type Canvas, drawPanel, inset, style, type View } from '../../src/sdk/index.ts';
import type { Cell } from './division.ts';
import type { Seen } from './game.ts';
import { symbolsTaken, type Ui } from './input.ts';
import { THEME } from './palette.ts';

export interface Look {
  /** The columns to a symbol: 3, or fewer when words need the room. */
  pitch: number;
  /** The letter or digit that the caller is asked about, or those that a hint has just paired. */
  selected: string[];
  /** What a hint speaks of. */
  lit: Cell[];
  /** The symbols that may be buttons. A phone's pad shows every button's key, so each must work. */
  taken: string[];
  slow: boolean;
}

function selectedSymbols({ news, ending }: Seen, { prompt }: Ui): string[] {
  if (prompt.type === 'partner') return [prompt.of];
  if (prompt.type === 'pencil') return prompt.letter ? [prompt.letter] : [];
  return news?.type === 'hinted' && !ending ? [news.letter, String(news.digit)] : [];
}

export function lookOf(seen: Seen, ui: Ui, view: View, pitch: number, lit: Cell[] = []): Look {
  return { pitch, lit, selected: selectedSymbols(seen, ui), taken: symbolsTaken(seen, ui), slow: view.slow ?? false };
}

export function addButton(canvas: Canvas, area: Area, symbol: string, { taken }: Look): void {
  if (taken.includes(symbol)) canvas.button(area, symbol);
}

/** As `drawPanel`, but a slow line is sent only the title. */
export function drawBox(canvas: Canvas, area: Area, title: string, { slow }: Look): Area {
  if (!slow) return drawPanel(canvas, area, THEME, title);
  canvas.text(area.x + 2, area.y, title, style(THEME.accent));
  return inset(area, 2, 1);
}

/** The banner across the board for a 180, and for the end of a game. */

import type { Area, BackgroundName, Canvas, ColourName, View } from '../../src/sdk/index.ts';
import { drawParagraphs, inset, splitRows, style, wrap } from '../../src/sdk/index.ts';
import type { Seen } from './game.ts';
import { BOARD } from './layout.ts';
import { drawHeadline, drawSmallHeadline } from './lettering.ts';
import { endingOf } from './wording.ts';

export const CHASE_MS = 250;
const CELEBRATION_MS = 2500;
const HEIGHT = 9;
const BULBS: ColourName[] = ['yellow', 'white', 'brightRed'];

interface Banner {
  headline: string;
  words: string;
  isHappy: boolean;
}

/** When the lights stop running. On a slow line they never start. */
export function celebrationEnd({ calls, visit, winners }: Seen, isSlow = false): number {
  const last = calls.at(-1);
  return !isSlow && last && (winners || (visit.isMaximum && last.dart)) ? last.at + CELEBRATION_MS : 0;
}

function bannerFor(seen: Seen, view: View, isThrowing: boolean): Banner | null {
  const isCheering = seen.visit.isMaximum && view.now < celebrationEnd(seen, view.slow) && !isThrowing;
  return isCheering ? { headline: '180!', words: 'ONE HUNDRED AND EIGHTY!', isHappy: true } : endingOf(seen, view);
}

/** A banner hangs clear of the last dart. */
function hangsLow({ visit }: Seen): boolean {
  return (visit.darts.at(-1)?.y ?? 0) >= 0;
}

/** Clears the area, and edges it above and below. */
function drawCloth(
  canvas: Canvas,
  area: Area,
  paper: BackgroundName,
  { isHappy }: Banner,
  seen: Seen,
  view: View,
): void {
  const step = view.now < celebrationEnd(seen, view.slow) ? Math.floor(view.now / CHASE_MS) : 0;
  canvas.fill(area, ' ', style('white', paper));
  for (let x = 0; x < area.width; x++) {
    const bulb = isHappy && !view.slow && x % 3 === 2 && BULBS[(Math.floor(x / 3) + step) % BULBS.length];
    for (const row of [area.y, area.y + area.height - 1])
      canvas.text(area.x + x, row, bulb ? '■' : '═', style(bulb || (isHappy ? 'brown' : 'cyan'), paper));
  }
}

export function drawBanner(canvas: Canvas, seen: Seen, view: View, isThrowing: boolean): void {
  const banner = bannerFor(seen, view, isThrowing);
  if (!banner) return;
  const y = hangsLow(seen) ? BOARD.height - HEIGHT - 1 : 1;
  const area = { ...inset(BOARD, 1), y, height: HEIGHT };
  const paper = banner.isHappy ? 'red' : 'blue';
  drawCloth(canvas, area, paper, banner, seen, view);
  const inks: ColourName[] = banner.isHappy
    ? ['white', 'yellow', 'yellow', 'brightRed']
    : ['white', 'brightCyan', 'brightCyan', 'cyan'];
  const lines = wrap(banner.words, area.width - 2).slice(0, 2);
  drawHeadline(canvas, { ...area, y: y + 3 - lines.length }, banner.headline, inks, paper);
  drawParagraphs(canvas, { ...area, y: y + HEIGHT - 1 - lines.length }, lines, style('white', paper), 'centre');
}

/** It is on black, since a Commodore cannot put coloured letters on a colour. */
export function drawCompactBanner(canvas: Canvas, board: Area, seen: Seen, view: View, isThrowing: boolean): void {
  const banner = bannerFor(seen, view, isThrowing);
  if (!banner) return;
  const lines = wrap(banner.words, board.width - 2);
  const height = Math.min(board.height, lines.length + 5);
  const area = { ...board, y: board.y + (hangsLow(seen) ? board.height - height : 0), height };
  const [headline, words] = splitRows(inset(area, 0, 1), 3);
  drawCloth(canvas, area, 'black', banner, seen, view);
  const ink = banner.isHappy ? 'yellow' : 'brightCyan';
  drawSmallHeadline(canvas, headline, banner.headline, [ink, ink, ink]);
  drawParagraphs(canvas, words, lines, style('white'), 'centre');
}

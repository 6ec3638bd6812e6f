/** Chooses the screen. */

import type { Area, Canvas, View } from '../../src/sdk/index.ts';
import { DOOR_AREA, drawCentred, drawHeading, drawParagraphs, splitRows } from '../../src/sdk/index.ts';
import { drawCompact } from './compact/draw.ts';
import { isCompact } from './compact/layout.ts';
import { nextPageAt } from './compact/paging.ts';
import { drawCategories } from './draw-categories.ts';
import { drawResult } from './draw-finale.ts';
import { drawMissed } from './draw-missed.ts';
import { drawQuestion } from './draw-question.ts';
import { drawStakes } from './draw-survival.ts';
import { drawTurn, nextTickAt } from './draw-turn.ts';
import { type Seen, shownCard } from './game.ts';
import { drawLarge } from './lettering.ts';
import { leavingText, progressText, readyTexts, standingTexts } from './messages.ts';
import { MODE_NAMES } from './modes.ts';
import { GOLD, INK, THEME } from './palette.ts';
import { isWarned, type Ui } from './ui.ts';

function drawReady(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  drawLarge(canvas, { ...area, y: 5 }, 'GET READY', GOLD);
  drawParagraphs(canvas, { ...area, y: 13, height: 4 }, readyTexts(seen), INK.figure, 'centre');
  drawCentred(canvas, 17, standingTexts(seen, view).join('    '), INK.label, area);
}

function drawWide(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const { area = DOOR_AREA } = view;
  const card = shownCard(seen);
  if (card) {
    drawQuestion(canvas, area, seen, card, view);
    if (isWarned(seen, ui)) drawCentred(canvas, area.height - 1, ` ${leavingText(seen)} `, INK.news, area);
    return;
  }
  drawHeading(canvas, THEME, `Trivia · ${MODE_NAMES[seen.mode]}`, seen.offer ? progressText(seen, seen) : '', area);
  if (seen.phase === 'over' && drawMissed(canvas, splitRows(area, 1)[1], seen.missed, ui.cursor)) return;
  if (seen.phase !== 'over') drawTurn(canvas, area, seen, view.now);
  if (seen.phase === 'over') drawResult(canvas, area, seen, view);
  else if (seen.phase === 'choosing') drawCategories(canvas, area, seen, ui);
  else if (seen.offer) drawStakes(canvas, area, seen, seen.offer);
  else drawReady(canvas, area, seen, view);
}

export function draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  (isCompact(view) ? drawCompact : drawWide)(seen, ui, canvas, view);
}

export function nextFrameAt(seen: Seen, _ui: Ui, now: number, view?: View): number | null {
  const times = [nextTickAt(seen, now), view ? nextPageAt(seen, now, view) : null].filter((at) => at !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

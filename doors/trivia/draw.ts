/** Chooses the screen. */

import { type Canvas, counted, DOOR_AREA, drawCentred, drawHeading, type View } from '../../src/sdk/index.ts';
import { drawCategories } from './draw-categories.ts';
import { drawFinale } from './draw-finale.ts';
import { drawQuestion } from './draw-question.ts';
import { drawTurn, nextTickAt } from './draw-turn.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { drawLarge } from './lettering.ts';
import { DAILY_SECRET, DAILY_STAKES, newsText, standingTexts } from './messages.ts';
import { MODE_NAMES } from './modes.ts';
import { GOLD, INK, THEME } from './palette.ts';

function readyLines(seen: Seen): string[] {
  if (seen.mode !== 'daily') return [newsText(seen)];
  if (seen.seat === null) return [DAILY_SECRET];
  return [`${counted(seen.rounds, 'question')} today, the same for everybody.`, DAILY_STAKES];
}

function drawReady(canvas: Canvas, seen: Seen, view: View): void {
  drawLarge(canvas, { ...DOOR_AREA, y: 5 }, 'GET READY', GOLD);
  readyLines(seen).forEach((line, row) => {
    drawCentred(canvas, 13 + row, line, INK.figure);
  });
  drawCentred(canvas, 17, standingTexts(seen, view).join('    '), INK.label);
}

export function draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const card = seen.phase === 'revealed' ? seen.reveal : seen.card;
  if (card) {
    drawQuestion(canvas, seen, card, view);
    return;
  }
  drawHeading(canvas, THEME, `Trivia · ${MODE_NAMES[seen.mode]}`);
  if (seen.phase === 'over') {
    drawFinale(canvas, seen, view);
    return;
  }
  drawTurn(canvas, seen, view.now);
  if (seen.phase === 'choosing') drawCategories(canvas, seen, ui);
  else drawReady(canvas, seen, view);
}

export function nextFrameAt(seen: Seen, _ui: Ui, now: number): number | null {
  return nextTickAt(seen, now);
}

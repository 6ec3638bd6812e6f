/** Chooses the compact screen: what a narrow terminal gets, and a slow line at any width. */

import {
  type Area,
  type Canvas,
  centredIn,
  DOOR_AREA,
  drawParagraphs,
  inset,
  splitRows,
  type View,
} from '../../../src/sdk/index.ts';
import { drawQuestionMark } from '../draw-categories.ts';
import { drawMissed } from '../draw-missed.ts';
import { type Seen, shownCard } from '../game.ts';
import { drawMedium, MEDIUM_ROWS } from '../lettering.ts';
import { progressText, readyTexts, standingTexts } from '../messages.ts';
import { GOLD, INK, threeOf } from '../palette.ts';
import type { Ui } from '../ui.ts';
import { categoryPageText, drawCategories } from './draw-categories.ts';
import { drawResult } from './draw-finale.ts';
import { drawQuestion } from './draw-question.ts';
import { drawStakes } from './draw-stakes.ts';
import { drawTitle, drawTurnAndClock } from './draw-top.ts';
import { linesOf, TOP_ROWS } from './layout.ts';

/** On a wide screen, all but a question and its stakes keep to a column in the middle. */
const WIDEST_COLUMN = 47;
const QUESTION_MARK = { width: 10, height: 8 };
const QUESTION_MARK_COLOURS = [
  { L: 'brightMagenta', d: 'magenta' },
  { L: 'yellow', d: 'brown' },
  { L: 'brightCyan', d: 'blue' },
] as const;

function drawReady(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  const [rules, standings] = [linesOf(readyTexts(seen), area), linesOf(standingTexts(seen, view), area)];
  const wordRows = MEDIUM_ROWS + 1 + rules.length + 1 + standings.length;
  const pictureRows = !view.slow && wordRows + QUESTION_MARK.height <= area.height ? QUESTION_MARK.height : 0;
  const whole = centredIn(area, { height: pictureRows + wordRows });
  const [picture, title, text, foot] = splitRows(whole, pictureRows, MEDIUM_ROWS + 1, rules.length + 1);
  if (pictureRows > 0) {
    const { x, y } = centredIn(picture, QUESTION_MARK);
    for (const [place, colours] of QUESTION_MARK_COLOURS.entries())
      drawQuestionMark(canvas, { x: x + (place - 1) * (QUESTION_MARK.width + 2), y }, colours);
  }
  drawMedium(canvas, title, 'GET READY', threeOf(GOLD));
  drawParagraphs(canvas, inset(text, 1, 0), rules, INK.figure, 'centre');
  drawParagraphs(canvas, foot, standings, INK.label, 'centre');
}

export function drawCompact(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const { area = DOOR_AREA, slow = false } = view;
  const { phase, offer } = seen;
  const card = shownCard(seen);
  if (card) {
    drawQuestion(canvas, seen, card, ui, view);
    return;
  }
  const column = centredIn(area, { width: Math.min(area.width, WIDEST_COLUMN) });
  const progress = offer ? progressText(seen, seen) : phase === 'choosing' ? categoryPageText(seen, ui) : '';
  drawTitle(canvas, area, seen, progress);
  if (phase === 'over') {
    if (!drawMissed(canvas, splitRows(area, 1)[1], seen.missed, ui.cursor, slow))
      drawResult(canvas, splitRows(column, 1)[1], seen, view);
    return;
  }
  const [, body] = splitRows(column, TOP_ROWS);
  drawTurnAndClock(canvas, area, seen, view.now);
  if (phase === 'choosing') drawCategories(canvas, body, seen, ui, slow);
  else if (offer) drawStakes(canvas, splitRows(area, TOP_ROWS)[1], seen, offer, slow);
  else drawReady(canvas, body, seen, view);
}

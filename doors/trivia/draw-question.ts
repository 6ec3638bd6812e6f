/** A question, and the same screen with its answer revealed. */

import { type Canvas, DOOR_AREA, drawCentred, drawHeading, drawPanel, type View } from '../../src/sdk/index.ts';
import { drawAnswers } from './draw-answers.ts';
import { drawPyramids } from './draw-pyramids.ts';
import { drawScoreboard } from './draw-scoreboard.ts';
import { drawTurn, TURN_ROW } from './draw-turn.ts';
import { type Card, playerAt, type Reveal, type Seen } from './game.ts';
import { type Layout, layoutOf } from './layout.ts';
import { newsText, nextText, progressText, REPORTED, scoreText, standingTexts, verdictText } from './messages.ts';
import { MODE_NAMES } from './modes.ts';
import { INK, THEME } from './palette.ts';

const MOST_CENTRED_LINES = 3;
const LAST_ROW = DOOR_AREA.height - 1;

function drawText(canvas: Canvas, { category, difficulty }: Card, { panel, isFramed, text }: Layout): void {
  if (!isFramed) {
    for (const [row, line] of text.entries()) canvas.text(panel.x, panel.y + row, line, INK.figure);
    return;
  }
  const top = panel.y + Math.ceil((panel.height - text.length) / 2);
  drawPanel(canvas, panel, THEME, category);
  canvas.text(panel.width - difficulty.length - 4, panel.y, ` ${difficulty} `, INK.label);
  text.forEach((line, row) => {
    if (text.length <= MOST_CENTRED_LINES) drawCentred(canvas, top + row, line, INK.figure);
    else canvas.text(panel.x + 2, top + row, line, INK.figure);
  });
}

function drawVerdict(canvas: Canvas, seen: Seen, reveal: Reveal, { panel, isFramed, credit }: Layout): void {
  const next = nextText(seen);
  canvas.text(1, TURN_ROW, verdictText(seen, reveal), reveal.picked === reveal.right ? INK.good : INK.bad);
  canvas.text(DOOR_AREA.width - 1 - next.length, TURN_ROW, next, INK.label);
  const notice = [newsText(seen), reveal.isReported ? REPORTED : ''].filter(Boolean).join(' ');
  if (notice) drawCentred(canvas, panel.y + panel.height - (isFramed ? 1 : 0), ` ${notice} `, INK.news);
  credit.forEach((line, row) => {
    drawCentred(canvas, DOOR_AREA.height - credit.length + row, line, INK.faint);
  });
}

export function drawQuestion(canvas: Canvas, seen: Seen, card: Card | Reveal, view: View): void {
  const layout = layoutOf(card);
  const { board } = layout;
  const score = board ? '' : `${scoreText(seen, playerAt(seen, card.seat).score)} · `;
  drawHeading(canvas, THEME, `Trivia · ${MODE_NAMES[seen.mode]}`, score + progressText(seen, card));
  drawText(canvas, card, layout);
  drawAnswers(canvas, card, layout);
  if (board) (seen.mode === 'pyramid' ? drawPyramids : drawScoreboard)(canvas, board, seen);
  if ('right' in card) drawVerdict(canvas, seen, card, layout);
  else {
    drawTurn(canvas, seen, view.now);
    if (board) drawCentred(canvas, LAST_ROW, standingTexts(seen, view).join('    '), INK.faint);
  }
}

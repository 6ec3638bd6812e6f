/** A question, and the same screen with its answer revealed. */

import type { Area, Canvas, View } from '../../src/sdk/index.ts';
import { drawCentred, drawHeading, drawPanel, drawParagraphs, inset } from '../../src/sdk/index.ts';
import { drawAnswers } from './draw-answers.ts';
import { drawPyramids } from './draw-pyramids.ts';
import { drawScoreboard } from './draw-scoreboard.ts';
import { drawStanding } from './draw-survival.ts';
import { drawTurn, TURN_ROW } from './draw-turn.ts';
import { type Card, isRight, type ModeId, mayChoose, playerAt, type Reveal, type Seen } from './game.ts';
import { type Layout, layoutOf } from './layout.ts';
import {
  ANSWER_TOMORROW,
  difficultyText,
  newsText,
  nextText,
  progressText,
  REPORTED,
  scoreText,
  standingTexts,
  verdictText,
} from './messages.ts';
import { MODE_NAMES } from './modes.ts';
import { INK, THEME } from './palette.ts';

const MOST_CENTRED_LINES = 3;
const BOARDS: Partial<Record<ModeId, typeof drawScoreboard>> = { pyramid: drawPyramids, survival: drawStanding };

function drawText(canvas: Canvas, card: Card, { panel, isFramed, text }: Layout): void {
  const [{ category }, difficulty] = [card, difficultyText(card)];
  if (!isFramed) {
    drawParagraphs(canvas, panel, text, INK.figure);
    return;
  }
  const room = { ...inset(panel, 2), y: panel.y + Math.ceil((panel.height - text.length) / 2), height: text.length };
  drawPanel(canvas, panel, THEME, category);
  canvas.text(panel.width - difficulty.length - 4, panel.y, ` ${difficulty} `, INK.label);
  drawParagraphs(canvas, room, text, INK.figure, text.length <= MOST_CENTRED_LINES ? 'centre' : 'left');
}

function drawVerdict(
  canvas: Canvas,
  area: Area,
  seen: Seen,
  reveal: Reveal,
  { panel, isFramed, credit }: Layout,
): void {
  const next = nextText(seen);
  canvas.text(1, TURN_ROW, verdictText(seen, reveal), isRight(reveal) ? INK.good : INK.bad);
  canvas.text(area.width - 1 - next.length, TURN_ROW, next, INK.label);
  const notice = [newsText(seen), reveal.right === null ? ANSWER_TOMORROW : '', reveal.isReported ? REPORTED : '']
    .filter(Boolean)
    .join(' ');
  if (notice) drawCentred(canvas, panel.y + panel.height - (isFramed ? 1 : 0), ` ${notice} `, INK.news, area);
  drawParagraphs(canvas, { ...area, y: area.height - credit.length }, credit, INK.faint, 'centre');
}

export function drawQuestion(canvas: Canvas, area: Area, seen: Seen, card: Card | Reveal, view: View): void {
  const layout = layoutOf(card, area);
  const { board } = layout;
  const score = board ? '' : `${scoreText(seen, playerAt(seen, card.seat).score)} · `;
  drawHeading(canvas, THEME, `Trivia · ${MODE_NAMES[seen.mode]}`, score + progressText(seen, card), area);
  drawText(canvas, card, layout);
  drawAnswers(canvas, card, layout, mayChoose(seen));
  if (board) (BOARDS[seen.mode] ?? drawScoreboard)(canvas, board, seen);
  if ('right' in card) drawVerdict(canvas, area, seen, card, layout);
  else {
    drawTurn(canvas, area, seen, view.now);
    if (board) drawCentred(canvas, area.height - 1, standingTexts(seen, view).join('    '), INK.faint, area);
  }
}

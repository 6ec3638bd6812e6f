/** A game on a narrow screen or a slow line: the board, with a few rows of notes in place of the panels. */

import { type Area, type Canvas, clockTime, drawFigures, inset, splitRows, type View } from '../../src/sdk/index.ts';
import { shownClock } from './clock.ts';
import { drawBoard, hiddenGuesses, linesOf } from './draw-board.ts';
import { drawLadderRow } from './draw-ladder.ts';
import { drawInvitation, drawPegsInPlay } from './draw-panels.ts';
import { drawMarksKey, MARK_INKS } from './draw-pegs.ts';
import { drawAnnotations } from './draw-review.ts';
import { drawRivalRows, drawRule } from './draw-rivals.ts';
import { playerAt, type Seen, taskOf } from './game.ts';
import type { Ui } from './input.ts';
import type { BoardLayout, CompactLayout } from './layout.ts';
import { codesFigure, figuresInPlay } from './messages.ts';
import { INK } from './palette.ts';

/** In the board's top edge, where it may cover the end of a long name. */
function drawClock(canvas: Canvas, { area }: BoardLayout, seen: Seen, view: View): void {
  const time = seen.ending ? null : shownClock(seen, view);
  if (time === null) return;
  const text = ` ${clockTime(time)}${seen.timer?.limit ? ' left' : ''} `;
  canvas.text(area.width - 2 - text.length, area.y, text, seen.timer?.nearlyUp ? INK.bad : INK.prompt);
}

function drawBottomEdge(canvas: Canvas, { area, isAnnotated, isLean }: BoardLayout, seen: Seen): void {
  const y = area.y + area.height - 1;
  if (isAnnotated) canvas.text(2, y, ` Codes at the start: ${codesFigure(seen)[1]} `, INK.text);
  else drawMarksKey(canvas, 4, y, ['right place', 'wrong place'], isLean ? MARK_INKS.lean : MARK_INKS.full);
}

function drawSoloNotes(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  const figures = figuresInPlay(seen, view);
  const ladderRows = seen.rung ? 1 : 0;
  const hasRule = area.height > figures.length + ladderRows;
  const [, ladder, rest] = splitRows(inset(area, 1, 0), hasRule ? 1 : 0, ladderRows);
  if (hasRule) drawRule(canvas, area);
  if (seen.rung) drawLadderRow(canvas, ladder, seen.rung);
  drawFigures(canvas, rest, figures, INK.label, INK.figure);
}

function drawNotes(canvas: Canvas, area: Area, seen: Seen, ui: Ui, view: View): void {
  if (seen.mode === 'duel') drawRivalRows(canvas, area, seen, ui.scroll, view.slow === true);
  else if (taskOf(seen, seen.seat) === 'setCode') {
    drawRule(canvas, area);
    drawInvitation(canvas, splitRows(inset(area, 1, 0), 1)[1], false);
  } else drawSoloNotes(canvas, area, seen, view);
}

export function drawCompactGame(
  canvas: Canvas,
  { board, rack, notes }: CompactLayout,
  seen: Seen,
  seat: number,
  ui: Ui,
  view: View,
): void {
  const lines = linesOf(seen, seat, ui.scroll, board);
  drawBoard(canvas, board, seen, seat, ui, view.config);
  drawClock(canvas, board, seen, view);
  if (board.isAnnotated) drawAnnotations(canvas, board, lines, seen);
  if (hiddenGuesses(lines, playerAt(seen, seat).rows.length).later === 0) drawBottomEdge(canvas, board, seen);
  if (rack.height > 0) drawPegsInPlay(canvas, rack, rack, seen, ui, view);
  if (notes.height > 0) drawNotes(canvas, notes, seen, ui, view);
}

/** A question on a compact screen, and the same screen with its answer revealed. */

import {
  type Area,
  type Canvas,
  DOOR_AREA,
  drawCentred,
  drawPanel,
  drawParagraphs,
  inset,
  splitRows,
  style,
  type View,
} from '../../../src/sdk/index.ts';
import { ARROWS, directionsFor } from '../compass.ts';
import { countdownOf } from '../draw-turn.ts';
import { answerState, type Card, mayChoose, playerAt, type Reveal, type Seen } from '../game.ts';
import { progressText, scoreText, standingTexts } from '../messages.ts';
import { INK, THEME } from '../palette.ts';
import type { Ui } from '../ui.ts';
import { drawBoard } from './draw-board.ts';
import { drawBareTile, drawTile, type Tile } from './draw-tile.ts';
import { drawOutcome, drawSubject, drawTitle, drawTurnAndClock } from './draw-top.ts';
import { compactLayoutOf, type Paged, sequelText, type Tiled, TOP_ROWS } from './layout.ts';
import { timesTurned } from './paging.ts';

const SIGNS = { open: '', notPicked: '', right: '√', wrong: 'X' };
const MOST_CENTRED_LINES = 5;

function tileOf(card: Card | Reveal, index: number, lines: string[]): Tile {
  const state = answerState(card, index);
  const direction = directionsFor(card.answers.length)[index];
  return { label: SIGNS[state] || String(index + 1), lines, state, tail: direction && ARROWS[direction] };
}

function drawNotices(canvas: Canvas, area: Area, notices: string[]): Area {
  for (const [row, line] of notices.entries()) drawCentred(canvas, area.y + row, ` ${line} `, INK.news, area);
  return splitRows(area, notices.length)[1];
}

/** The time runs down along the frame's lower edge. */
function drawFramedText(canvas: Canvas, seen: Seen, card: Card | Reveal, { panel, text }: Tiled, now: number): void {
  const room = drawPanel(canvas, panel, THEME);
  const y = room.y + Math.ceil((room.height - text.length) / 2);
  drawSubject(canvas, inset(panel, 1, 0), card);
  drawParagraphs(canvas, { ...room, y }, text, INK.figure, text.length <= MOST_CENTRED_LINES ? 'centre' : 'left');
  const countdown = 'right' in card ? null : countdownOf(seen, now);
  if (countdown) canvas.text(room.x, room.y + room.height, '■'.repeat(countdown.filled(room.width)), countdown.ink);
}

function drawTiled(canvas: Canvas, seen: Seen, card: Card | Reveal, layout: Tiled, view: View): void {
  const { panel, text, tiles, board, foot, notices, credit } = layout;
  if (view.slow) {
    drawSubject(canvas, panel, card);
    drawParagraphs(canvas, inset(panel, 1), text, INK.figure);
  } else drawFramedText(canvas, seen, card, layout, view.now);
  const sequel = 'right' in card ? sequelText(seen, card) : '';
  const edge = panel.y + panel.height - 1;
  if (view.slow) canvas.text(panel.x + 1, edge, sequel, INK.label);
  else if (sequel) drawCentred(canvas, edge, ` ${sequel} `, INK.label, panel);
  tiles.forEach(({ area, lines }, index) => {
    const tile = tileOf(card, index, lines);
    if (view.slow) drawBareTile(canvas, area, tile);
    else drawTile(canvas, area, 'right' in card ? { ...tile, tail: '' } : tile);
    if (mayChoose(seen)) canvas.button(area, String(index + 1));
  });
  drawBoard(canvas, board, seen, view.slow ?? false);
  const rest = drawNotices(canvas, foot, notices);
  const standings = view.slow ? [] : standingTexts(seen, view).filter(({ length }) => length <= rest.width);
  drawParagraphs(canvas, rest, 'right' in card ? credit : standings, INK.faint, 'centre');
}

function drawPaged(canvas: Canvas, area: Area, seen: Seen, card: Card | Reveal, layout: Paged, turned: number): void {
  const { pages, notices } = layout;
  const [, subject, body, rule] = splitRows(area, TOP_ROWS, 1, -1);
  const { y } = drawNotices(canvas, body, notices);
  const number = turned % pages.length;
  drawSubject(canvas, subject, card);
  pages[number]?.forEach(({ text, of, isFirst }, index) => {
    const row = { ...area, y: y + index, height: 1 };
    if (typeof of === 'string') canvas.text(1, row.y, text, of === 'credit' ? INK.faint : style('brightCyan'));
    else {
      drawBareTile(canvas, row, { ...tileOf(card, of, [text]), ...(!isFirst && { label: '' }) });
      if (mayChoose(seen)) canvas.button(row, String(of + 1));
    }
  });
  canvas.text(1, rule.y, scoreText(seen, playerAt(seen, card.seat).score), INK.gold);
  if (pages.length === 1) return;
  const position = ` Page ${number + 1} of ${pages.length} `;
  canvas.text(area.width - position.length, rule.y, position, INK.news);
  if (seen.seat !== null) canvas.button(rule, ' ');
}

export function drawQuestion(canvas: Canvas, seen: Seen, card: Card | Reveal, ui: Ui, view: View): void {
  const { area = DOOR_AREA, now } = view;
  const layout = compactLayoutOf(seen, card, ui, view);
  drawTitle(canvas, area, seen, progressText(seen, card));
  if ('right' in card) drawOutcome(canvas, area, seen, card);
  else drawTurnAndClock(canvas, area, seen, now);
  if (layout.kind === 'tiled') drawTiled(canvas, seen, card, layout, view);
  else drawPaged(canvas, area, seen, card, layout, timesTurned(seen, ui, now));
}

/** The scores under a compact screen's answers, as large as their three rows or more allow. */

import {
  type Area,
  type Canvas,
  centredIn,
  counted,
  drawCentred,
  drawParagraphs,
  fit,
  splitColumns,
  splitRows,
} from '../../../src/sdk/index.ts';
import { drawPyramidGrid, drawPyramidToFit, MEDIUM_PYRAMID, SMALL_PYRAMID } from '../draw-pyramids.ts';
import { drawMarks, MARKS_IN_A_ROW, runText } from '../draw-scoreboard.ts';
import { drawLives } from '../draw-survival.ts';
import { isAlone, playerAt, type Seen, shownCard } from '../game.ts';
import { drawLarge, drawMedium, MEDIUM_ROWS } from '../lettering.ts';
import { livesText, scoreText } from '../messages.ts';
import { GOLD, GREENBACK, INK, threeOf } from '../palette.ts';
import { awaitedSeat } from '../turns.ts';

/** With its shadow. */
const LARGE_ROWS = 6;
const MOST_LARGE_FIGURES = 4;
const LIVES_SIZE = { width: 25, height: 3 };
const FIGURE_WIDTH = 16;
const SLOW_ROWS = 3;

/** In the middle of an area's top row. */
export function drawCentredMarks(canvas: Canvas, area: Area, marks: boolean[], rounds: number): void {
  const count = Math.min(MARKS_IN_A_ROW, Math.max(marks.length, rounds));
  drawMarks(canvas, centredIn({ ...area, height: 1 }, { width: 2 * count - 1 }), marks, rounds);
}

function drawWinnings(canvas: Canvas, area: Area, seen: Seen): void {
  const { score, marks } = playerAt(seen, 0);
  const [colours, sign] = seen.mode === 'cash' ? [GREENBACK, '$'] : [GOLD, ''];
  const run = runText(marks);
  if (area.height > LARGE_ROWS + 1) {
    const [figure, row, cheer] = splitRows(centredIn(area, { height: LARGE_ROWS + 2 }), LARGE_ROWS, 1);
    drawLarge(canvas, figure, `${sign}${score}`, colours);
    drawCentredMarks(canvas, row, marks, seen.rounds);
    drawCentred(canvas, cheer.y, run, INK.gold, cheer);
    return;
  }
  const [figure, beside] = splitColumns(centredIn(area, { height: MEDIUM_ROWS }), FIGURE_WIDTH);
  drawMedium(canvas, figure, String(score), threeOf(colours));
  canvas.text(beside.x, beside.y + 1, sign ? 'dollars' : 'points', INK.label);
  canvas.text(beside.x + 2 * MARKS_IN_A_ROW - 1 - run.length, beside.y + 1, run, INK.gold);
  drawMarks(canvas, { x: beside.x, y: beside.y + 2 }, marks, seen.rounds);
}

function drawClimb(canvas: Canvas, area: Area, seen: Seen): void {
  const points = scoreText(seen, playerAt(seen, 0).score);
  drawPyramidToFit(canvas, area, seen, 0);
  canvas.text(area.x + area.width - 1 - points.length, area.y, points, INK.gold);
}

function stakeWords(seen: Seen): string {
  const stake = shownCard(seen)?.stake;
  return stake ? `+${stake.wins} or -${stake.loses}` : '';
}

function drawSurvivor(canvas: Canvas, area: Area, seen: Seen): void {
  const { score } = playerAt(seen, 0);
  const isLarge = area.height >= LARGE_ROWS + LIVES_SIZE.height && String(score).length <= MOST_LARGE_FIGURES;
  const figureRows = isLarge ? LARGE_ROWS : 0;
  const [figure, rest] = splitRows(centredIn(area, { height: figureRows + LIVES_SIZE.height }), figureRows);
  const [lives, words] = splitColumns(rest, LIVES_SIZE.width);
  if (isLarge) drawLarge(canvas, figure, String(score), GOLD);
  drawLives(canvas, lives, seen);
  drawParagraphs(canvas, words, [scoreText(seen, score), stakeWords(seen)], [INK.gold, INK.label], 'centre');
}

/** A player alone, on a slow line. */
function drawScoreLine(canvas: Canvas, { x, y }: Area, seen: Seen): void {
  const { score, marks, height } = playerAt(seen, 0);
  const after = canvas.text(x + 1, y, scoreText(seen, score), INK.gold) + 2;
  if (seen.mode === 'survival') canvas.text(after, y, `${livesText(seen)}  ${stakeWords(seen)}`, INK.label);
  else if (seen.mode === 'pyramid') canvas.text(after, y, `${counted(height, 'level')} climbed`, INK.label);
  else drawMarks(canvas, { x: x + FIGURE_WIDTH - 3, y }, marks, seen.rounds);
}

/** In as few columns as will hold everybody. Only a single column has room for the marks. */
function drawContestants(canvas: Canvas, area: Area, seen: Seen, slow: boolean): void {
  const { players, mode } = seen;
  const columns = Math.ceil(players.length / area.height);
  const rows = Math.ceil(players.length / columns);
  const width = Math.floor(area.width / columns);
  const top = centredIn(area, { height: rows }).y;
  const level = columns === 1 ? 'level ' : 'L';
  const figures = players.map(({ score, height }) => (mode === 'pyramid' ? `${level}${height}` : `$${score}`));
  const figureWidth = 1 + Math.max(...figures.map(({ length }) => length));
  const marksWidth = columns === 1 && !slow ? MARKS_IN_A_ROW + 1 : 0;
  const most = Math.max(1, ...players.map(({ score }) => score));
  players.forEach(({ name, status, score, marks }, seat) => {
    const [x, y] = [area.x + Math.floor(seat / rows) * width, top + (seat % rows)];
    const isUp = seat === awaitedSeat(seen);
    const isIn = status === 'in';
    const ink = !isIn ? INK.faint : isUp && !slow ? INK.gold : INK.text;
    const label = `${isUp ? '►' : isIn ? ' ' : 'x'}${columns < 3 ? ' ' : ''}${name}`;
    const after = canvas.text(x, y, fit(label, width - 1 - figureWidth - marksWidth), ink);
    if (marksWidth > 0) drawMarks(canvas, { x: after + 1, y }, marks, mode === 'cash' ? seen.rounds : 0, 1);
    const figureInk = !isIn || slow ? ink : score === most ? INK.gold : INK.cash;
    canvas.text(after + marksWidth, y, (figures[seat] ?? '').padStart(figureWidth), figureInk);
  });
}

/** False if there is no room for them all. */
function drawPyramids(canvas: Canvas, area: Area, seen: Seen): boolean {
  const { length } = seen.players;
  for (const size of [MEDIUM_PYRAMID, SMALL_PYRAMID]) {
    const rows = Math.ceil(length / Math.floor((area.width + 1) / (size.width + 1)));
    const across = Math.ceil(length / rows);
    if (rows * size.height > area.height) continue;
    // An odd width keeps each pyramid in the middle of its name.
    const width = (Math.floor((area.width + 1) / across) - 2) | 1;
    drawPyramidGrid(canvas, area, seen, { ...size, width }, across);
    return true;
  }
  return false;
}

export function drawBoard(canvas: Canvas, area: Area, seen: Seen, slow: boolean): void {
  if (slow && isAlone(seen)) drawScoreLine(canvas, area, seen);
  else if (slow) drawContestants(canvas, { ...area, height: SLOW_ROWS }, seen, true);
  else if (seen.mode === 'survival') drawSurvivor(canvas, area, seen);
  else if (isAlone(seen)) (seen.mode === 'pyramid' ? drawClimb : drawWinnings)(canvas, area, seen);
  else if (seen.mode !== 'pyramid' || !drawPyramids(canvas, area, seen)) drawContestants(canvas, area, seen, false);
}

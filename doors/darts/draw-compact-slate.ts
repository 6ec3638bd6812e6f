/** The scoreboard in 23 columns and 8 rows. A slow line gets small figures, since large ones change at every dart. */

import type { Area, Canvas, ColourName, View } from '../../src/sdk/index.ts';
import { drawCentred, drawFigures, drawParagraphs, splitColumns, splitRows, style } from '../../src/sdk/index.ts';
import {
  countdownOf,
  drawFigure,
  drawName,
  drawTargetRows,
  drawVisits,
  FAINT,
  lifeOf,
  progressOf,
} from './draw-slate.ts';
import { type Countdown, type Killer, type Njm, ofSeat, type RecordAttempt, type Seen, type Targets } from './game.ts';
import { isShownStruck, marksOn, rowsOf } from './killer.ts';
import { colourOf } from './palette.ts';
import { figureInWords, tableFor } from './records.ts';
import { DAILY_TABLE, totalOf } from './targets.ts';
import { shortName } from './wording.ts';

/** A Commodore has all of these. */
const CHALK_MARKS = [' ', '/', 'X', 'O'];
/** Killer's rows are split into lists of at most this size. */
const LIST = { width: 7, rows: 5 };

export function drawCompactSlate(canvas: Canvas, slate: Area, seen: Seen, view: View): void {
  const { game, players } = seen;
  if (game.kind === 'killer') drawKiller(canvas, slate, seen, game, view);
  else if (game.kind === 'record') drawAttempt(canvas, slate, seen, game, view);
  else if (game.kind === 'targets') drawTargets(canvas, slate, seen, game, view);
  else if (game.kind === 'njm') for (const seat of players.keys()) drawNjm(canvas, slate, seen, game, seat, view);
  else for (const seat of players.keys()) drawCountdown(canvas, slate, seen, game, seat, view);
}

/** Seats go two abreast, each with so many rows. */
function shareOf(slate: Area, seat: number, height: number): Area {
  const width = Math.floor(slate.width / 2);
  return { x: slate.x + (seat % 2) * (width + 1), y: slate.y + Math.floor(seat / 2) * height, width, height };
}

/** Under the area's first row. */
function drawScore(canvas: Canvas, area: Area, figure: number | '?', colour: ColourName, { slow }: View): void {
  if (slow) drawCentred(canvas, area.y + 2, String(figure), style(colour), area);
  else drawFigure(canvas, area, 1, figure, colour);
}

function drawCountdown(canvas: Canvas, slate: Area, seen: Seen, game: Countdown, seat: number, view: View): void {
  const { length } = seen.players;
  const area = length === 1 ? slate : shareOf(slate, seat, slate.height / 2);
  const { left, colour, average } = countdownOf(seen, game, seat, 'Avg');
  drawName(canvas, area, seen, seat);
  // Side by side, two scores in one colour would read as one.
  drawScore(canvas, area, left, colour === 'darkGrey' ? colour : colourOf(seat), view);
  if (length > 2) return;
  drawCentred(canvas, area.y + 4, average, style('cyan'), area);
  if (!view.slow) drawVisits(canvas, { x: area.x + Math.floor((area.width - 11) / 2), y: area.y + 5 }, game, seat);
}

function drawNjm(canvas: Canvas, slate: Area, seen: Seen, game: Njm, seat: number, view: View): void {
  const { number, colour, marks, ink } = lifeOf(seen, game, seat);
  const pitch = slate.height / (seen.players.length > 2 ? 4 : 2);
  const area = { ...slate, y: slate.y + seat * pitch, height: pitch };
  const isLarge = pitch > 2 && !view.slow;
  drawName(canvas, area, seen, seat);
  if (isLarge) drawFigure(canvas, { ...area, width: 9 }, 1, number, colour);
  else canvas.text(area.x + 1, area.y + 1, `No. ${number}`, style(colour));
  canvas.text(area.x + 9, area.y + (isLarge ? 2 : 1), marks, ink);
}

function drawKiller(canvas: Canvas, slate: Area, seen: Seen, game: Killer, { slow }: View): void {
  const { players } = seen;
  const rows = rowsOf(game);
  const [, grid] = splitRows(slate, -(LIST.rows + 1));
  const lists = Math.ceil(rows.length / LIST.rows);
  const [perList, pitch] = [Math.ceil(rows.length / lists), (grid.width + 1) / lists];
  const [label, columns] = players.length > 2 ? [0, [3, 4, 5, 6]] : [2, [0, 5]];
  const leftOf = (list: number): number => grid.x + list * pitch + (pitch - 1 - LIST.width) / 2;
  // The initials above the marks say whose they are, so a slow line is spared their colours.
  const inkOf = (seat: number): ColourName => (slow ? 'grey' : colourOf(seat));
  for (const [seat, { name }] of players.entries()) {
    drawName(canvas, shareOf(slate, seat, 1), seen, seat, ` ${game.scores[seat]}`);
    for (let list = 0; list < lists; list++)
      canvas.text(leftOf(list) + ofSeat(columns, seat), grid.y, initialOf(name), style(inkOf(seat)));
  }
  for (let list = 1; list < lists; list++)
    canvas.fill(
      { ...grid, x: grid.x + list * pitch - 1, width: 1, height: perList + 1 },
      '│',
      slow ? style('grey') : FAINT,
    );
  for (const [index, row] of rows.entries()) {
    const [x, y] = [leftOf(Math.floor(index / perList)), grid.y + 1 + (index % perList)];
    const isDead = isShownStruck(game, players, row);
    const ink = slow ? style('grey') : isDead ? FAINT : style('white');
    if (isDead) canvas.text(x, y, '─'.repeat(LIST.width), ink);
    canvas.text(x + label + 2 - row.length, y, row, ink);
    for (const seat of isDead ? [] : players.keys())
      canvas.text(x + ofSeat(columns, seat), y, CHALK_MARKS[marksOn(game, seat, row)] ?? '', style(inkOf(seat)));
  }
}

function initialOf(name: string): string {
  return /\d$/.exec(name)?.[0] ?? name.charAt(0);
}

function drawTargets(canvas: Canvas, slate: Area, seen: Seen, game: Targets, view: View): void {
  const leader = view.leader(DAILY_TABLE.id);
  const [top, , body] = splitRows(slate, 1, 1);
  const [rows, side] = splitColumns(body, 15);
  drawName(canvas, top, seen, 0, ` ${totalOf(game)}`);
  drawTargetRows(canvas, rows, seen, game);
  const lines = ['Best today', leader ? `${leader.score}` : 'None', shortName(leader?.name ?? '', 2 * side.width)];
  drawParagraphs(canvas, side, lines, [style('cyan'), style('yellow'), style('white')], 'centre');
}

function drawAttempt(canvas: Canvas, slate: Area, seen: Seen, game: RecordAttempt, view: View): void {
  const { label, figure } = progressOf(game);
  const [figures, , records] = splitRows(slate, 4, 1);
  const [left, right] = splitColumns(figures, 12);
  drawCentred(canvas, left.y, label, style('cyan'), left);
  drawScore(canvas, left, figure, 'white', view);
  drawCentred(canvas, right.y, 'Darts', style('cyan'), right);
  drawScore(canvas, right, ofSeat(seen.players, 0).darts, 'grey', view);

  const leader = view.leader(tableFor(game));
  const inWords = (score: number | null): string => (score === null ? 'None yet' : figureInWords(game.event, score));
  const [house, own] = splitRows(records, 2);
  const record = inWords(leader?.score ?? null);
  drawFigures(
    canvas,
    house,
    [[game.isPlain ? 'Plain record' : 'House record', record]],
    style('cyan'),
    style('yellow'),
  );
  drawFigures(canvas, splitRows(house, 1)[1], [['', shortName(leader?.name ?? '', house.width)]], FAINT, style('grey'));
  drawFigures(canvas, own, [['Your best', inWords(view.standing(tableFor(game)).best)]], style('cyan'), style('white'));
}

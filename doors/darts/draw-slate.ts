/** The chalk scoreboard. */

import { drawLettering } from '../../src/sdk/art.ts';
import { type Canvas, type ColourName, drawCentred, fit, style, type View, wrap } from '../../src/sdk/index.ts';
import { type Countdown, type Killer, type Life, type Njm, ofSeat, type RecordAttempt, type Seen } from './game.ts';
import { isStruck, MARKS_TO_OPEN, marksOn, ROWS } from './killer.ts';
import { SLATE } from './layout.ts';
import { FIGURES } from './lettering.ts';
import { FULL, isFull, isScratched } from './njm.ts';
import { colourOf } from './palette.ts';
import { BULLS_WANTED, figureInWords, LAST_NUMBER, tableFor } from './records.ts';
import { threeDartAverage } from './statistics.ts';
import { shortName, titleOf } from './wording.ts';

const FAINT = style('darkGrey');
const CHALK_MARKS = ['·', '/', 'X', 'Θ'];

export function drawSlate(canvas: Canvas, seen: Seen, view: View): void {
  const { game } = seen;
  drawFrame(canvas, titleOf(game));
  if (game.kind === 'countdown') drawCountdown(canvas, seen, game);
  else if (game.kind === 'killer') drawKiller(canvas, seen, game);
  else if (game.kind === 'njm') drawNjm(canvas, seen, game);
  else drawAttempt(canvas, seen, game, view);
}

function drawFrame(canvas: Canvas, title: string): void {
  const { x, y, width, height } = SLATE;
  canvas.fill({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, '░', style('red', 'brown'));
  canvas.fill(SLATE, ' ', FAINT);
  drawCentred(canvas, y - 1, ` ${title} `, style('yellow', 'brown'), SLATE);
  canvas.text(x + width - 4, y + height, '▀▀▀', style('white', 'brown'));
}

/** The name of the player at the oche, or of a winner, is on a bar. */
function drawName(canvas: Canvas, seen: Seen, seat: number, y: number, figure = ''): void {
  const { name, hasLeft } = ofSeat(seen.players, seat);
  const paper = (seen.winners ?? [seen.turn]).includes(seat) ? 'blue' : 'black';
  const room = SLATE.width - figure.length;
  canvas.text(SLATE.x, y, fit(shortName(name, room), room), style(hasLeft ? 'darkGrey' : colourOf(seat), paper));
  canvas.text(SLATE.x + room, y, figure, style(hasLeft ? 'darkGrey' : 'white', paper));
}

function drawFigure(canvas: Canvas, y: number, figure: number | '?', colour: ColourName): void {
  const chalk = style(colour);
  if (String(figure).length > 3) drawCentred(canvas, y + 1, String(figure), chalk, SLATE);
  else drawLettering(canvas, { ...SLATE, y }, String(figure), FIGURES, [chalk, chalk, chalk]);
}

function rowsEach({ players }: Seen): number {
  return Math.floor(SLATE.height / players.length);
}

function drawCountdown(canvas: Canvas, seen: Seen, game: Countdown): void {
  const rows = rowsEach(seen);
  for (const [seat, { darts, hasLeft }] of seen.players.entries()) {
    const y = SLATE.y + seat * rows;
    const left = ofSeat(game.left, seat);
    drawName(canvas, seen, seat, y);
    const figureY = y + (rows > 5 ? 2 : 1);
    drawFigure(canvas, figureY, left, hasLeft ? 'darkGrey' : seat === seen.turn ? 'white' : 'grey');
    const average = hasLeft ? 'Has left' : darts > 0 ? `Average ${threeDartAverage(game.from - left, darts)}` : '';
    drawCentred(canvas, figureY + 3, average, style('cyan'), SLATE);
    if (rows < 10) continue;
    for (const [line, visit] of ofSeat(game.chalked, seat).slice(-3).entries()) {
      const after = canvas.text(SLATE.x + 1, y + 6 + line, String(visit.scored ?? 'Bust').padStart(4), style('grey'));
      canvas.text(after, y + 6 + line, ` │ ${String(visit.left).padStart(3)}`, FAINT);
    }
  }
}

function drawKiller(canvas: Canvas, seen: Seen, game: Killer): void {
  const { players } = seen;
  const top = SLATE.y + SLATE.height - ROWS.length;
  const columns = (players.length > 2 ? [1, 3, 10, 12] : [2, 11]).map((column) => SLATE.x + column);
  for (const [seat, { name }] of players.entries()) {
    drawName(canvas, seen, seat, SLATE.y + seat * (players.length > 2 ? 1 : 2), ` ${game.scores[seat]}`);
    canvas.text(ofSeat(columns, seat), top - 1, shortName(name, 1), style(colourOf(seat)));
  }
  canvas.text(SLATE.x, top - 2, '─────┬──┬─────', FAINT);
  canvas.text(SLATE.x + 5, top - 1, '│  │', FAINT);
  for (const [line, row] of ROWS.entries()) {
    const y = top + line;
    const isDead = isStruck(game, players, row);
    canvas.text(SLATE.x, y, isDead ? '─────┼──┼─────' : '     │  │', FAINT);
    canvas.text(SLATE.x + 8 - row.length, y, row, isDead ? FAINT : style('white'));
    for (const seat of isDead ? [] : players.keys()) {
      const marks = marksOn(game, seat, row);
      const chalk = marks === 0 ? FAINT : style(colourOf(seat), marks === MARKS_TO_OPEN ? 'blue' : 'black');
      canvas.text(ofSeat(columns, seat), y, CHALK_MARKS[marks] ?? '', chalk);
    }
  }
}

function drawNjm(canvas: Canvas, seen: Seen, game: Njm): void {
  const rows = rowsEach(seen);
  for (const [seat, life] of game.lives.entries()) {
    const y = SLATE.y + seat * rows;
    const { hasLeft } = ofSeat(seen.players, seat);
    const isOut = hasLeft || isScratched(life);
    const figureY = y + (rows > 5 ? 2 : 1);
    drawName(canvas, seen, seat, y);
    drawFigure(canvas, figureY, life.number ?? '?', isOut ? 'darkGrey' : 'white');
    if (isOut) drawCentred(canvas, figureY + 3, hasLeft ? 'Has left' : 'Scratched', style('red'), SLATE);
    else drawMarks(canvas, figureY + 3, life, colourOf(seat));
  }
}

function drawMarks(canvas: Canvas, y: number, life: Life, colour: ColourName): void {
  const marks = '■'.repeat(life.marks).padEnd(FULL, '·');
  if (life.mustHit) drawCentred(canvas, y, `${marks} MUST HIT`, style('white', 'red'), SLATE);
  else drawCentred(canvas, y, [...marks].join(' ') + (isFull(life) ? ' FULL' : ''), style(colour), SLATE);
}

function drawAttempt(canvas: Canvas, seen: Seen, game: RecordAttempt, view: View): void {
  const { event, progress } = game;
  const { y } = SLATE;
  const line = (row: number, text: string, colour: ColourName): void =>
    drawCentred(canvas, y + row, text, style(colour), SLATE);
  drawName(canvas, seen, 0, y);
  if (event === 'count') line(2, progress < LAST_NUMBER ? 'Next target' : 'All round', 'cyan');
  else line(2, event === 'bulls' ? `Bulls, of ${BULLS_WANTED}` : 'Score', 'cyan');
  drawFigure(canvas, y + 3, event === 'count' ? Math.min(LAST_NUMBER, progress + 1) : progress, 'white');
  line(6, 'Darts thrown', 'cyan');
  drawFigure(canvas, y + 7, ofSeat(seen.players, 0).darts, 'grey');

  const leader = view.leader(tableFor(game));
  const { best } = view.standing(tableFor(game));
  line(10, '─'.repeat(SLATE.width), 'darkGrey');
  line(11, game.isPlain ? 'Plain record' : 'House record', 'cyan');
  line(12, leader ? figureInWords(event, leader.score) : 'None yet', 'yellow');
  for (const [row, part] of wrap(leader?.name ?? '', SLATE.width)
    .slice(0, 3)
    .entries())
    line(13 + row, part, 'white');
  line(17, 'Your best', 'cyan');
  line(18, best === null ? 'None yet' : figureInWords(event, best), 'white');
}

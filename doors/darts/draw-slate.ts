/** The chalk scoreboard. */

import type { Area, Canvas, ColourName, Point, Style, View } from '../../src/sdk/index.ts';
import { drawCentred, drawParagraphs, fit, inset, splitRows, style } from '../../src/sdk/index.ts';
import { chalked } from './bed-names.ts';
import {
  type Countdown,
  DARTS_IN_A_VISIT,
  type Killer,
  type Njm,
  ofSeat,
  type RecordAttempt,
  type Seen,
  type Targets,
} from './game.ts';
import { isShownStruck, MARKS_TO_OPEN, marksOn, ROWS, rowsOf } from './killer.ts';
import { drawChalkFigures } from './lettering.ts';
import { FULL, isFull, isScratched } from './njm.ts';
import { colourOf } from './palette.ts';
import { BULLS_WANTED, figureInWords, LAST_NUMBER, tableFor } from './records.ts';
import { threeDartAverage } from './statistics.ts';
import { DAILY_TABLE, HIT_POINTS, NEAR_POINTS, totalOf, visitsDone } from './targets.ts';
import { shortName, titleOf } from './wording.ts';

export const FAINT = style('darkGrey');
const CHALK_MARKS = ['·', '/', 'X', 'Θ'];

export function drawSlate(canvas: Canvas, frame: Area, seen: Seen, view: View): void {
  const { game, players } = seen;
  const slate = inset(frame, 1);
  const height = Math.floor(slate.height / players.length);
  const shareOf = (seat: number): Area => ({ ...slate, y: slate.y + seat * height, height });
  canvas.fill(frame, '░', style('red', 'brown'));
  canvas.fill(slate, ' ', FAINT);
  drawCentred(canvas, frame.y, ` ${titleOf(game)} `, style('yellow', 'brown'), slate);
  canvas.text(slate.x + slate.width - 4, slate.y + slate.height, '▀▀▀', style('white', 'brown'));
  if (game.kind === 'killer') drawKiller(canvas, slate, seen, game);
  else if (game.kind === 'record') drawAttempt(canvas, slate, seen, game, view);
  else if (game.kind === 'targets') drawTargets(canvas, slate, seen, game, view);
  else if (game.kind === 'njm') for (const seat of players.keys()) drawNjm(canvas, shareOf(seat), seen, game, seat);
  else for (const seat of players.keys()) drawCountdown(canvas, shareOf(seat), seen, game, seat);
}

/** The name of the player at the oche, or of a winner, is on a bar. */
export function drawName(canvas: Canvas, { x, y, width }: Area, seen: Seen, seat: number, figure = ''): void {
  const { name, hasLeft } = ofSeat(seen.players, seat);
  const paper = (seen.winners ?? [seen.turn]).includes(seat) ? 'blue' : 'black';
  const room = width - figure.length;
  canvas.text(x, y, fit(shortName(name, room), room), style(hasLeft ? 'darkGrey' : colourOf(seat), paper));
  canvas.text(x + room, y, figure, style(hasLeft ? 'darkGrey' : 'white', paper));
}

/** Draws it so many rows down the area, and returns the row under it. */
export function drawFigure(canvas: Canvas, area: Area, row: number, figure: number | '?', colour: ColourName): number {
  if (String(figure).length > 3) drawCentred(canvas, area.y + row + 1, String(figure), style(colour), area);
  else drawChalkFigures(canvas, { ...area, y: area.y + row }, String(figure), [colour, colour, colour]);
  return area.y + row + 3;
}

export function countdownOf(
  seen: Seen,
  game: Countdown,
  seat: number,
  label: string,
): { left: number; colour: ColourName; average: string } {
  const { darts, hasLeft } = ofSeat(seen.players, seat);
  const left = ofSeat(game.left, seat);
  return {
    left,
    colour: hasLeft ? 'darkGrey' : seat === seen.turn ? 'white' : 'grey',
    average: hasLeft ? 'Has left' : darts > 0 ? `${label} ${threeDartAverage(game.from - left, darts)}` : '',
  };
}

/** A seat's last three visits, and what each left. */
export function drawVisits(canvas: Canvas, { x, y }: Point, game: Countdown, seat: number): void {
  for (const [line, visit] of ofSeat(game.chalked, seat).slice(-3).entries()) {
    const after = canvas.text(x, y + line, String(visit.scored ?? 'Bust').padStart(4), style('grey'));
    canvas.text(after, y + line, ` │ ${String(visit.left).padStart(3)}`, FAINT);
  }
}

function drawCountdown(canvas: Canvas, area: Area, seen: Seen, game: Countdown, seat: number): void {
  const { left, colour, average } = countdownOf(seen, game, seat, 'Average');
  drawName(canvas, area, seen, seat);
  const y = drawFigure(canvas, area, area.height > 5 ? 2 : 1, left, colour);
  drawCentred(canvas, y, average, style('cyan'), area);
  if (area.height >= 10) drawVisits(canvas, { x: area.x + 1, y: y + 1 }, game, seat);
}

function drawKiller(canvas: Canvas, slate: Area, seen: Seen, game: Killer): void {
  const { players } = seen;
  const top = slate.y + slate.height - ROWS.length;
  const pitch = ROWS.length / rowsOf(game).length;
  const columns = (players.length > 2 ? [1, 3, 10, 12] : [2, 11]).map((column) => slate.x + column);
  for (const [seat, { name }] of players.entries()) {
    drawName(
      canvas,
      { ...slate, y: slate.y + seat * (players.length > 2 ? 1 : 2) },
      seen,
      seat,
      ` ${game.scores[seat]}`,
    );
    canvas.text(ofSeat(columns, seat), top - 1, shortName(name, 1), style(colourOf(seat)));
  }
  canvas.text(slate.x, top - 2, '─────┬──┬─────', FAINT);
  canvas.text(slate.x + 5, top - 1, '│  │', FAINT);
  for (let line = 0; line < ROWS.length; line++) canvas.text(slate.x + 5, top + line, '│  │', FAINT);
  for (const [line, row] of rowsOf(game).entries()) {
    const y = top + line * pitch;
    const isDead = isShownStruck(game, players, row);
    if (isDead) canvas.text(slate.x, y, '─────┼──┼─────', FAINT);
    canvas.text(slate.x + 8 - row.length, y, row, isDead ? FAINT : style('white'));
    for (const seat of isDead ? [] : players.keys()) {
      const marks = marksOn(game, seat, row);
      const chalk = marks === 0 ? FAINT : style(colourOf(seat), marks === MARKS_TO_OPEN ? 'blue' : 'black');
      canvas.text(ofSeat(columns, seat), y, CHALK_MARKS[marks] ?? '', chalk);
    }
  }
}

/** A seat's number in N.J.M., and its marks or why it has none. */
export function lifeOf(
  seen: Seen,
  game: Njm,
  seat: number,
): { number: number | '?'; colour: ColourName; marks: string; ink: Style } {
  const life = ofSeat(game.lives, seat);
  const { hasLeft } = ofSeat(seen.players, seat);
  const number = life.number ?? '?';
  if (hasLeft || isScratched(life))
    return { number, colour: 'darkGrey', marks: hasLeft ? 'Has left' : 'Scratched', ink: style('red') };
  const marks = '■'.repeat(life.marks).padEnd(FULL, '·');
  if (life.mustHit) return { number, colour: 'white', marks: `${marks} MUST HIT`, ink: style('white', 'red') };
  return {
    number,
    colour: 'white',
    marks: [...marks].join(' ') + (isFull(life) ? ' FULL' : ''),
    ink: style(colourOf(seat)),
  };
}

function drawNjm(canvas: Canvas, area: Area, seen: Seen, game: Njm, seat: number): void {
  const { number, colour, marks, ink } = lifeOf(seen, game, seat);
  drawName(canvas, area, seen, seat);
  drawCentred(canvas, drawFigure(canvas, area, area.height > 5 ? 2 : 1, number, colour), marks, ink, area);
}

function drawTargets(canvas: Canvas, slate: Area, seen: Seen, game: Targets, view: View): void {
  const leader = view.leader(DAILY_TABLE.id);
  drawName(canvas, slate, seen, 0);
  const top = drawFigure(canvas, slate, 2, totalOf(game), 'white') + 1;
  drawTargetRows(canvas, { x: slate.x, y: top }, seen, game);
  const lines = [
    `Hit ${HIT_POINTS}, near ${NEAR_POINTS}`,
    '─'.repeat(slate.width),
    'Best today',
    leader ? `${leader.score}` : 'None yet',
    leader?.name ?? '',
  ];
  const inks = [FAINT, FAINT, style('cyan'), style('yellow'), style('white')];
  drawParagraphs(canvas, splitRows(slate, top + game.beds.length + 1 - slate.y)[1], lines, inks, 'centre');
}

/** A row for each target, with what each dart at it earned. */
export function drawTargetRows(canvas: Canvas, { x, y }: Point, seen: Seen, game: Targets): void {
  game.beds.forEach((bed, visit) => {
    const isNow = visit === visitsDone(game) && !seen.winners;
    const after = canvas.text(
      x,
      y + visit,
      fit(` ${chalked(bed)}`, 5),
      isNow ? style('yellow', 'blue') : style('grey'),
    );
    for (let dart = 0; dart < DARTS_IN_A_VISIT; dart++) {
      const earned = game.earned[visit * DARTS_IN_A_VISIT + dart];
      const ink = earned === HIT_POINTS ? style('brightGreen') : earned ? style('white') : FAINT;
      canvas.text(after + 3 * dart, y + visit, String(earned ?? '·').padStart(3), ink);
    }
  });
}

/** The figure that an attempt is about, and what to call it. */
export function progressOf({ event, progress }: RecordAttempt): { label: string; figure: number } {
  if (event !== 'count') return { label: event === 'bulls' ? `Bulls, of ${BULLS_WANTED}` : 'Score', figure: progress };
  return { label: progress < LAST_NUMBER ? 'Next target' : 'All round', figure: Math.min(LAST_NUMBER, progress + 1) };
}

function drawAttempt(canvas: Canvas, slate: Area, seen: Seen, game: RecordAttempt, view: View): void {
  const { event } = game;
  const { label, figure } = progressOf(game);
  const line = (row: number, text: string, colour: ColourName): void =>
    drawCentred(canvas, slate.y + row, text, style(colour), slate);
  drawName(canvas, slate, seen, 0);
  line(2, label, 'cyan');
  drawFigure(canvas, slate, 3, figure, 'white');
  line(6, 'Darts thrown', 'cyan');
  drawFigure(canvas, slate, 7, ofSeat(seen.players, 0).darts, 'grey');

  const leader = view.leader(tableFor(game));
  const { best } = view.standing(tableFor(game));
  line(10, '─'.repeat(slate.width), 'darkGrey');
  line(11, game.isPlain ? 'Plain record' : 'House record', 'cyan');
  line(12, leader ? figureInWords(event, leader.score) : 'None yet', 'yellow');
  drawParagraphs(canvas, { ...slate, y: slate.y + 13, height: 3 }, [leader?.name ?? ''], style('white'), 'centre');
  line(17, 'Your best', 'cyan');
  line(18, best === null ? 'None yet' : figureInWords(event, best), 'white');
}

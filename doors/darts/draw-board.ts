/** The board and the magnifier, with the darts and the pointer. */

import { drawHalfBlocks, type HalfBlock } from '../../src/sdk/art.ts';
import {
  type Area,
  type Canvas,
  type ColourName,
  type Point,
  staticLayer,
  style,
  type View,
} from '../../src/sdk/index.ts';
import { type Arm, aimOf, armAt, hasDart, lensCentre, pointerAt, type Ui } from './aim.ts';
import { BULL, bedAt, type Dart, isSameBed, type Spot } from './board.ts';
import {
  bedShownAt,
  blockFor,
  boardBlock,
  boardColourAt,
  colourOfBed,
  drawEmptyBoard,
  labelCell,
} from './board-picture.ts';
import type { Seen } from './game.ts';
import { type BoardArea, boardCell, boardPixel, isInLens, type Layout, lensPixel, lensSpot } from './layout.ts';
import { survivors } from './njm.ts';
import { colourOf } from './palette.ts';
import { LAST_NUMBER } from './records.ts';
import { targetNow } from './targets.ts';

type Dot = Point & { colour: ColourName };
type Look = BoardArea['look'];

/** Draws dots over the picture in an area. Of the dots in one cell, the last shows. */
function drawDots(
  canvas: Canvas,
  area: Area,
  dots: Dot[],
  beneath: (pixel: Point) => ColourName,
  block: HalfBlock,
): void {
  for (const { x, y, colour } of dots) {
    const row = Math.floor(y / 2);
    const colourAt = ({ y: half }: Point): ColourName =>
      2 * row + half === y ? colour : beneath({ x, y: 2 * row + half });
    canvas.clip(area, () =>
      drawHalfBlocks(canvas, { x: area.x + x, y: area.y + row, width: 1, height: 1 }, colourAt, block),
    );
  }
}

export function dartsShown({ visit }: Seen, arm: Arm): Dart[] {
  return visit.isOver && hasDart(arm) ? [] : visit.darts;
}

export function drawBoard(canvas: Canvas, board: BoardArea, seen: Seen, ui: Ui, { now, slow }: View): void {
  const arm = armAt(seen, ui, now);
  drawEmptyBoard(canvas, board);
  lightNumbers(canvas, board, seen);
  drawDarts(canvas, board, dartsShown(seen, arm), colourOf(seen.visit.seat));
  if (!hasDart(arm)) return;
  const [aim, pointer] = [aimOf(seen, ui), pointerAt(seen, ui, now)];
  // A slow line has room for one moving pointer, and the magnifier's is the one to throw by.
  const isMoving = arm === 'aiming' && !(slow && isInLens(aim, pointer));
  const { x, y } = boardCell(board, isMoving ? pointer : aim);
  canvas.text(x, y, '+', style('white', arm === 'aiming' ? 'magenta' : 'blue'));
}

function drawDarts(canvas: Canvas, board: BoardArea, darts: Dart[], colour: ColourName): void {
  const dots = darts.flatMap((dart) => {
    const point = boardPixel(board, dart);
    if (board.look === 'chalk') return [{ colour, ...point }];
    const whole = dartDots(dart, point, colour, board.look);
    // On a small board the flight is shorter, and is kept off the numbers.
    return board.look === 'full' ? whole : whole.slice(bedShownAt(board, flightOf(point, 1)).times > 0 ? -2 : -1);
  });
  drawDots(canvas, board, dots, (pixel) => boardColourAt(board, pixel), blockFor(board));
}

function flightOf({ x, y }: Point, length: number): Point {
  return { x: x + length, y: y - length };
}

/** A flight that leans away, and then a point that stands out from its bed. A Commodore loses blue against grey. */
function dartDots(dart: Dart, point: Point, colour: ColourName, look: Look): Dot[] {
  const onGrey = look === 'full' ? 'blue' : 'red';
  return [
    { colour, ...flightOf(point, 2) },
    { colour, ...flightOf(point, 1) },
    { colour: colourOfBed(dart) === 'grey' && look !== 'chalk' ? onGrey : 'white', ...point },
  ];
}

/** In N.J.M. each player's number, and in Count the next. */
function lightNumbers(canvas: Canvas, board: BoardArea, { game, players }: Seen): void {
  const light = (number: number, seat: number): void => {
    const { x, y } = labelCell(board, number);
    canvas.text(board.x + x, board.y + y, String(number), style(colourOf(seat), 'blue'));
  };
  if (game.kind === 'record' && game.event === 'count' && game.progress < LAST_NUMBER) light(game.progress + 1, 0);
  if (game.kind === 'targets' && targetNow(game).number !== BULL) light(targetNow(game).number, 0);
  if (game.kind !== 'njm') return;
  for (const seat of survivors(game, players)) {
    const number = game.lives[seat]?.number;
    if (number) light(number, seat);
  }
}

/** For a slow line it shows only the bed that is aimed at, which is quick to send and cheap to move a pointer over. */
function lensColourAt(centre: Spot, look: Look, pixel: Point): ColourName {
  const bed = bedAt(lensSpot(centre, pixel));
  if (look !== 'chalk') return colourOfBed(bed);
  if (!isSameBed(bed, bedAt(centre))) return 'black';
  return bed.times > 1 || bed.number === BULL ? colourOfBed(bed) : 'blue';
}

const drawMagnified = staticLayer((canvas, area, x: number, y: number, look: Look) =>
  drawHalfBlocks(canvas, area, (pixel) => lensColourAt({ x, y }, look, pixel), boardBlock),
);

/** Without its frame. */
export function drawLens(canvas: Canvas, { board: { look }, lens }: Layout, seen: Seen, ui: Ui, view: View): void {
  const { now, slow } = view;
  const arm = armAt(seen, ui, now);
  // Following every dart of another player's would fill a slow line.
  if (slow && arm === 'waiting') return;
  const centre = lensCentre(seen, ui, now, slow);
  drawMagnified(canvas, lens, centre.x, centre.y, look);

  // While they aim, only the points show, so that no flight hides the bed or is taken for the pointer.
  const dots = dartsShown(seen, arm).flatMap((dart) =>
    dartDots(dart, lensPixel(centre, dart), colourOf(seen.visit.seat), look).slice(hasDart(arm) || slow ? -1 : 0),
  );
  if (arm === 'aiming') {
    const pointer = pointerAt(seen, ui, now);
    const colour = isSameBed(bedAt(pointer), bedAt(centre)) ? 'yellow' : 'brightMagenta';
    dots.push({ colour, ...lensPixel(centre, pointer) });
  }
  drawDots(canvas, lens, dots, (pixel) => lensColourAt(centre, look, pixel), boardBlock);
}

/** The board and the magnifier, with the darts and the pointer. */

import { keeper } from '../../src/sdk/art.ts';
import { Canvas, type ColourName, drawPanel, type Point, type Style, style } from '../../src/sdk/index.ts';
import { type Arm, aimOf, armAt, lensCentre, pointerAt, type Ui } from './aim.ts';
import { bedAt, type Dart, isSameBed, type Spot } from './board.ts';
import { boardColourAt, colourOfBed, emptyBoard, labelCell } from './board-picture.ts';
import type { Seen } from './game.ts';
import { BOARD, boardPixel, isWithin, LENS, lensPixel, lensSpot } from './layout.ts';
import { survivors } from './njm.ts';
import { colourOf, THEME } from './palette.ts';
import { type Dot, drawDots, drawPicture } from './picture.ts';
import { LAST_NUMBER } from './records.ts';

export function dartsShown({ visit }: Seen, arm: Arm): Dart[] {
  return visit.isOver && arm !== 'waiting' && arm !== 'fetching' ? [] : visit.darts;
}

export function drawBoard(canvas: Canvas, seen: Seen, ui: Ui, now: number): void {
  const arm = armAt(seen, ui, now);
  canvas.paste(emptyBoard(), BOARD.x, BOARD.y);
  lightNumbers(canvas, seen);
  const dots = dartsShown(seen, arm).flatMap((dart) => dartDots(dart, boardPixel(dart), colourOf(seen.visit.seat)));
  drawDots(canvas, BOARD, dots, boardColourAt);
  if (arm === 'aiming') drawCross(canvas, pointerAt(seen, ui, now), style('white', 'magenta'));
  if (arm === 'settling' || arm === 'lowered') drawCross(canvas, aimOf(seen, ui), style('white', 'blue'));
}

/** A point that stands out from its bed, and a flight that leans away from it. */
function dartDots(dart: Dart, { x, y }: Point, colour: ColourName): Dot[] {
  return [
    { x: x + 2, y: y - 2, colour },
    { x: x + 1, y: y - 1, colour },
    { x, y, colour: colourOfBed(dart) === 'grey' ? 'blue' : 'white' },
  ];
}

function drawCross(canvas: Canvas, spot: Spot, look: Style): void {
  const pixel = boardPixel(spot);
  const cell = { x: pixel.x, y: Math.floor(pixel.y / 2) };

  if (isWithin(BOARD, cell)) canvas.text(cell.x, cell.y, '+', look);
}

/** In N.J.M. each player's number, and in Count the next. */
function lightNumbers(canvas: Canvas, { game, players }: Seen): void {
  const light = (number: number, seat: number): void => {
    const { x, y } = labelCell(number);
    canvas.text(x, y, String(number), style(colourOf(seat), 'blue'));
  };
  if (game.kind === 'record' && game.event === 'count' && game.progress < LAST_NUMBER) light(game.progress + 1, 0);
  if (game.kind !== 'njm') return;
  for (const seat of survivors(game, players)) {
    const number = game.lives[seat]?.number;
    if (number) light(number, seat);
  }
}

const keptViews = keeper<Canvas>();

export function drawLens(canvas: Canvas, seen: Seen, ui: Ui, now: number): void {
  const arm = armAt(seen, ui, now);
  const centre = lensCentre(seen, ui, now);
  const colourAt = (pixel: Point): ColourName => colourOfBed(bedAt(lensSpot(centre, pixel)));
  const frame = { x: LENS.x - 1, y: LENS.y - 1, width: LENS.width + 2, height: LENS.height + 2 };
  drawPanel(canvas, frame, { ...THEME, frame: 'cyan', accent: 'brightCyan' }, 'Magnifier');
  const magnify = (): Canvas => {
    const view = new Canvas(LENS.width, LENS.height);
    drawPicture(view, { ...LENS, x: 0, y: 0 }, colourAt);
    return view;
  };
  canvas.paste(keptViews(`${centre.x} ${centre.y}`, magnify), LENS.x, LENS.y);

  // While they aim, only the points show, so that no flight hides the bed or is taken for the pointer.
  const darts = dartsShown(seen, arm).map((dart) => dartDots(dart, lensPixel(centre, dart), colourOf(seen.visit.seat)));
  const dots = darts.flatMap((dart) => (arm === 'waiting' || arm === 'fetching' ? dart : dart.slice(-1)));
  if (arm === 'aiming') {
    const pointer = pointerAt(seen, ui, now);
    const colour = isSameBed(bedAt(pointer), bedAt(centre)) ? 'yellow' : 'brightMagenta';
    dots.push({ colour, ...lensPixel(centre, pointer) });
  }
  drawDots(canvas, LENS, dots, colourAt);
}

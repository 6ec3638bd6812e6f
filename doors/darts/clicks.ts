/** What a click or a tap points at. */

import type { Point } from '../../src/sdk/index.ts';
import type { Steering } from './aim.ts';
import { BULL, middleOf, RADIUS, type Spot, spotAt } from './board.ts';
import { bedShownAt } from './board-picture.ts';
import { BOARD_SCALE, type BoardArea, boardCell, boardSpot, isWithin, type Layout, lensSpot } from './layout.ts';

/** In cells. A finger never lands twice on one: on a phone a cell is about 10 by 20 of the screen's pixels. */
const SAME_SPOT = { columns: 2, rows: 1 };
/** In the board's pixels. */
const FINGER_RADIUS = 1.5;
const FARTHEST_AIM = RADIUS.doubleOut + BOARD_SCALE;

export function inReach({ x, y }: Spot): Spot {
  const shrink = Math.min(1, FARTHEST_AIM / Math.hypot(x, y));
  return spotAt(x * shrink, y * shrink);
}

/** Null for a cell that is on neither the board nor the magnifier. */
export function aimUnder({ board, lens }: Layout, cell: Point, lensCentre: Spot, advised: Spot): Spot | null {
  if (isWithin(lens, cell))
    return inReach(lensSpot(lensCentre, { x: cell.x - lens.x, y: 2 * (cell.y - lens.y) + 0.5 }));
  return isWithin(board, cell) ? inReach(spotOnBoard(board, cell, advised)) : null;
}

function spotOnBoard(board: BoardArea, cell: Point, advised: Spot): Spot {
  const [x, y] = [cell.x - board.x, 2 * (cell.y - board.y)];
  const middle = boardSpot(board, { x, y: y + 0.5 });
  // A small board's beds are narrower than a finger, so a tap beside the suggested one is taken to mean it.
  const isByAdvice = Math.hypot(middle.x - advised.x, middle.y - advised.y) <= FINGER_RADIUS * board.scale;
  if (board.look !== 'full' && isByAdvice) return advised;
  // A cell is twice as tall as a ring is wide, so a click on one that shows a ring means the middle of that bed.
  const beds = [0, 1].map((half) => bedShownAt(board, { x, y: y + half }));
  const narrow = beds.find(({ times }) => times > 1) ?? beds.find(({ number }) => number === BULL);
  return narrow ? middleOf(narrow) : middle;
}

/** Whether a click is on the spot of the one that took aim. After a resize, that is wherever the aim now shows. */
export function isSecondClick(layout: Layout, cell: Point, { clicked, to, lensWas }: Steering, advised: Spot): boolean {
  if (!clicked) return false;
  const under = aimUnder(layout, clicked, lensWas, advised);
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(cell.x - x) <= SAME_SPOT.columns && Math.abs(cell.y - y) <= SAME_SPOT.rows;
  if (under?.x === to.x && under.y === to.y) return isNear(clicked);
  // Either the layout has changed, or the magnifier moved while the first click was on its way.
  return isNear(boardCell(layout.board, to)) || (isWithin(layout.lens, clicked) && isNear(clicked));
}

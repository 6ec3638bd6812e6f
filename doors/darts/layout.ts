/** Where things are on the screen. A pixel is half a cell, which makes it square. */

import {
  type Area,
  centredIn,
  DOOR_AREA,
  isNarrow,
  NARROW_AREA,
  type Point,
  splitColumns,
  splitRows,
  type View,
} from '../../src/sdk/index.ts';
import { MIDDLE, type Spot, spotAt } from './board.ts';

/** Where the board is drawn, and how. Its size changes nothing about a throw, which goes by the magnifier. */
export interface BoardArea extends Area {
  /** Millimetres to a pixel. */
  scale: number;
  /** A change of colour costs five bytes or more, so a slow line's board is a `chalk` drawing in one. */
  look: 'full' | 'small' | 'chalk';
}

export interface Layout {
  board: BoardArea;
  lens: Area;
}

/** For a narrow screen or a slow line. The slate is beside the magnifier, and a rule runs over both. */
export interface CompactLayout extends Layout {
  oche: Area;
  slate: Area;
  /** These two have no rows unless the screen has some to spare. */
  heading: Area;
  footer: Area;
}

export const BOARD_SCALE = 8.5;
const LENS_SCALE = 3.6;
const LENS_MIDDLE: Point = { x: 7, y: 8 };

/** In the full layout. The oche is the column between the board and the scoreboard. */
const [WALL, BETWEEN] = splitColumns(DOOR_AREA, 46, 17);
export const BOARD: BoardArea = { ...WALL, scale: BOARD_SCALE, look: 'full' };
export const OCHE = BETWEEN;
export const LENS: Area = { x: 47, y: 1, width: 15, height: 8 };

/** The rule, and the slate and magnifier under it. */
const PANEL_ROWS = LENS.height + 1;
/** The oche is a strip under the board, unless that would leave the board smaller than it can be with the oche beside it. */
const STRIP_ROWS = 3;
const BESIDE_OCHE = { width: 25, height: 13 };
const MOST_BOARD_ROWS = { small: 19, chalk: 15 };
const FOOTER_ROWS = 4;

export function isCompact({ area, slow }: View): boolean {
  return slow === true || isNarrow(area);
}

export function layoutFor(view: View): Layout {
  return isCompact(view) ? compactLayoutFor(view) : { board: BOARD, lens: LENS };
}

export function compactLayoutFor({ area = DOOR_AREA, slow }: View): CompactLayout {
  return isNarrow(area) ? narrowLayout(area, slow ? 'chalk' : 'small') : slowWideLayout(area);
}

function narrowLayout(area: Area, look: 'small' | 'chalk'): CompactLayout {
  const room = area.height - PANEL_ROWS - STRIP_ROWS;
  if (room < BESIDE_OCHE.height) {
    const [top, panel] = splitRows(area, -PANEL_ROWS);
    const [wall, oche] = splitColumns(top, BESIDE_OCHE.width);
    const board = boardIn(wall, Math.min(wall.height, BESIDE_OCHE.height), look);
    return { board, oche, ...panelIn(panel), heading: { ...area, height: 0 }, footer: { ...area, height: 0 } };
  }
  const rows = Math.min(room, MOST_BOARD_ROWS[look]);
  const spare = room - rows;
  const footerRows = spare > FOOTER_ROWS ? FOOTER_ROWS : Math.floor(spare / 3);
  const [heading, wall, oche, panel, footer] = splitRows(
    area,
    Math.min(1, spare),
    -(STRIP_ROWS + PANEL_ROWS + footerRows),
    STRIP_ROWS,
    PANEL_ROWS,
  );
  return { board: boardIn(wall, rows, look), oche, ...panelIn(panel), heading, footer };
}

function slowWideLayout(area: Area): CompactLayout {
  const [heading, body] = splitRows(area, 1);
  const [wall, side] = splitColumns(body, -NARROW_AREA.width);
  const [, oche, , panel, footer] = splitRows(side, 2, STRIP_ROWS, 1, PANEL_ROWS, FOOTER_ROWS);
  return { board: boardIn(wall, MOST_BOARD_ROWS.chalk, 'chalk'), oche, ...panelIn(panel), heading, footer };
}

function panelIn(panel: Area): { slate: Area; lens: Area } {
  const [slate, , lens] = splitColumns(splitRows(panel, 1)[1], -(LENS.width + 1), 1);
  return { slate, lens };
}

/** The numbers take a row above and below. An odd width puts a column down the middle of the 20. */
function boardIn(wall: Area, rows: number, look: BoardArea['look']): BoardArea {
  const area = centredIn(wall, { width: Math.min(wall.width, 2 * rows + 1), height: rows });
  return { ...area, scale: MIDDLE.double / (rows - 2.75), look };
}

export function isWithin({ x, y, width, height }: Area, cell: Point): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}

/** A board's pixels, like the magnifier's, are counted from its own corner. */
export function boardSpot({ width, height, scale }: BoardArea, { x, y }: Point): Spot {
  return spotAt((x + 0.5 - width / 2) * scale, (height - y - 0.5) * scale);
}

export function boardPixel({ width, height, scale }: BoardArea, { x, y }: Spot): Point {
  return { x: Math.floor(width / 2 + x / scale), y: Math.floor(height - y / scale) };
}

/** The cell of the screen that shows a spot, or the nearest for one that is off the picture. */
export function boardCell(board: BoardArea, spot: Spot): Point {
  const { x, y } = boardPixel(board, spot);
  const within = (place: number, size: number): number => Math.max(0, Math.min(size - 1, place));
  return { x: board.x + within(x, board.width), y: board.y + within(Math.floor(y / 2), board.height) };
}

export function lensSpot(centre: Spot, { x, y }: Point): Spot {
  return spotAt(centre.x + (x - LENS_MIDDLE.x) * LENS_SCALE, centre.y - (y - LENS_MIDDLE.y) * LENS_SCALE);
}

export function lensPixel(centre: Spot, { x, y }: Spot): Point {
  return {
    x: LENS_MIDDLE.x + Math.round((x - centre.x) / LENS_SCALE),
    y: LENS_MIDDLE.y - Math.round((y - centre.y) / LENS_SCALE),
  };
}

export function isInLens(centre: Spot, spot: Spot): boolean {
  return isWithin({ x: 0, y: 0, width: LENS.width, height: 2 * LENS.height }, lensPixel(centre, spot));
}

/** Which of the two layouts a terminal gets, and where on its screen. */

import { type Area, DOOR_AREA, isNarrow, NARROW_AREA, type Point } from '../sdk/index.ts';
import { MOST_NARROW_ROWS } from '../sdk/layouts.ts';
import type { Size } from './ports/line.ts';

export interface Layout {
  /** A scene's part of the frame. */
  area: Area;
  /** With the house's rows under the area, and a last column that is never drawn in. */
  frame: Size;
  /** Where the frame's corner is on the terminal. It is above the screen of one with 23 rows. */
  origin: Point;
}

export const WIDE_FRAME: Size = { columns: 80, rows: 24 };
export const NARROW_FRAME: Size = { columns: 40, rows: 24 };
const COMMODORE_ROWS = 25;
const NARROW_HOUSE_ROWS = NARROW_FRAME.rows - NARROW_AREA.height;

/** The wide frame can do without its first row. */
export function fitsWide({ columns, rows }: Size): boolean {
  return columns >= WIDE_FRAME.columns && rows >= WIDE_FRAME.rows - 1;
}

export function fitsNarrow({ columns, rows }: Size): boolean {
  return columns >= NARROW_FRAME.columns && rows >= NARROW_FRAME.rows;
}

/** A Commodore has 25 rows, but some of its terminals keep one for themselves, so we use it only when told of it. */
export function machineScreen(reported: Size | null): Size {
  const { columns, rows } = reported ?? NARROW_FRAME;
  return { columns: Math.min(columns, NARROW_FRAME.columns), rows: Math.min(rows, COMMODORE_ROWS) };
}

export function frameOf(area: Area): Size {
  return isNarrow(area) ? { columns: NARROW_FRAME.columns, rows: area.height + NARROW_HOUSE_ROWS } : WIDE_FRAME;
}

/** A screen that fits neither gets the wide one, if its caller insists on colour. */
export function layoutFor(size: Size, mayBeNarrow: boolean): Layout {
  const height = Math.min(MOST_NARROW_ROWS, size.rows - NARROW_HOUSE_ROWS);
  const area = mayBeNarrow && !fitsWide(size) && fitsNarrow(size) ? { ...NARROW_AREA, height } : DOOR_AREA;
  const frame = frameOf(area);
  const margin = (spare: number): number => Math.max(0, spare >> 1);
  const y = size.rows === frame.rows - 1 ? -1 : margin(size.rows - frame.rows);
  return { area, frame, origin: { x: margin(size.columns - frame.columns), y } };
}

/** Everybody's pyramid, as large as their number allows. */

import {
  type Area,
  type Canvas,
  type ColourName,
  centredIn,
  drawCentred,
  drawPixels,
  fit,
  style,
} from '../../src/sdk/index.ts';
import { playerAt, type Seen } from './game.ts';
import { INK } from './palette.ts';
import { chancesAt, hasFailed, TOP } from './pyramid.ts';
import { awaitedSeat } from './turns.ts';

type Stone = 'built' | 'chance' | 'spent' | 'unbuilt' | 'ruined';

/** A stone's lit face, and its shaded one. */
const STONES: Record<Stone, [ColourName, ColourName]> = {
  built: ['yellow', 'brown'],
  chance: ['brightCyan', 'cyan'],
  spent: ['brightRed', 'red'],
  unbuilt: ['blue', 'blue'],
  ruined: ['grey', 'darkGrey'],
};

const BLOCK_WIDTH = 6;
const GREAT_PYRAMID = { width: TOP * BLOCK_WIDTH - 1, height: 2 * TOP };
const LEVELS_FROM_THE_TOP = Array.from({ length: TOP }, (_, row) => TOP - row);

/** `along` runs from 0 to 1 across a level. On the level being climbed, each chance is an equal share of it. */
function stoneAt(seen: Seen, seat: number, level: number, along: number): Stone {
  const { status, height, misses } = playerAt(seen, seat);
  const isTrying = level === seen.level && seat === seen.turn && !seen.ending && seen.phase === 'asking';
  if (status !== 'in') return level <= height ? 'ruined' : 'unbuilt';
  if (level === seen.level && hasFailed(seen, seat)) return 'spent';
  if (level <= height && !isTrying) return 'built';
  if (level !== seen.level || seat !== seen.turn) return 'unbuilt';
  return along * chancesAt(level) < misses ? 'spent' : 'chance';
}

/** With a block for each chance. */
export function drawGreatPyramid(canvas: Canvas, { x, y }: Area, seen: Seen, seat: number): void {
  LEVELS_FROM_THE_TOP.forEach((level, row) => {
    const blocks = chancesAt(level);
    for (let block = 0; block < blocks; block++) {
      const stone = stoneAt(seen, seat, level, (block + 0.5) / blocks);
      const [lit, shaded] = STONES[stone];
      const left = x + ((TOP - blocks) / 2 + block) * BLOCK_WIDTH;
      const [upper, lower] = stone === 'unbuilt' ? ['▒▒▒▒▒', '▀▀▀▀▀'] : ['████▓', '▀▀▀▀▀'];
      canvas.text(left, y + row * 2, upper, style(lit));
      canvas.text(left, y + row * 2 + 1, lower, style(shaded));
    }
  });
}

/** The great pyramid in the middle of an area of three rows or more, with flat blocks if that is too low for it. */
export function drawPyramidToFit(canvas: Canvas, area: Area, seen: Seen, seat: number): void {
  if (area.height >= GREAT_PYRAMID.height) {
    const picture = centredIn(area, GREAT_PYRAMID);
    canvas.fill(picture, ' ', INK.text);
    drawGreatPyramid(canvas, picture, seen, seat);
    return;
  }
  const pitch = area.height < TOP ? 1 : 2;
  const picture = centredIn(area, { width: GREAT_PYRAMID.width, height: Math.ceil((TOP * pitch) / 2) });
  drawPixels(canvas, picture, ({ x, y }) => {
    const level = TOP - (y - 1) / pitch;
    const blocks = chancesAt(level);
    const along = x - ((TOP - blocks) * BLOCK_WIDTH) / 2;
    const block = Math.floor(along / BLOCK_WIDTH);
    const isMortar = !Number.isInteger(level) || along % BLOCK_WIDTH === BLOCK_WIDTH - 1;
    if (isMortar || block < 0 || block >= blocks) return 'black';
    const [lit, shaded] = STONES[stoneAt(seen, seat, level, (block + 0.5) / blocks)];
    // Levels that touch take turns to be dark, since a cell cannot hold two bright colours.
    return pitch === 1 && y % 2 === 0 ? shaded : lit;
  });
}

/** A small pyramid's rows of pixels from the top: each one's level, and its width. */
const MEDIUM = [1, 3, 3, 5, 7, 7, 9, 11, 11, 13].map((width, row) => ({ level: TOP - Math.floor(row / 2), width }));
const SMALL = [0, 1, 3, 5, 7, 9].map((width, row) => ({ level: TOP + 1 - row, width }));

/** A level of two rows is lit from above, and a level of one from the left. */
function drawSmallPyramid(canvas: Canvas, area: Area, seen: Seen, seat: number, rows: typeof SMALL): void {
  drawPixels(canvas, area, ({ x, y }) => {
    const { level = 0, width = 0 } = rows[y] ?? {};
    const column = x - (area.width - width) / 2;
    if (column < 0 || column >= width) return 'black';
    const [lit, shaded] = STONES[stoneAt(seen, seat, level, (column + 0.5) / width)];
    return (rows === MEDIUM ? y % 2 === 0 : column <= width / 2) ? lit : shaded;
  });
}

function drawName(canvas: Canvas, area: Area, seen: Seen, seat: number): void {
  const { name, status } = playerAt(seen, seat);
  const ink = seat === awaitedSeat(seen) ? INK.selected : status === 'in' ? INK.text : INK.faint;
  const sign = status === 'in' ? '' : 'x ';
  drawCentred(canvas, area.y, fit(sign + name, area.width).trimEnd(), ink, area);
}

/** A small pyramid, and the room that it takes with a name under it. */
export interface PyramidSize {
  shape: typeof SMALL;
  width: number;
  height: number;
}

export const MEDIUM_PYRAMID: PyramidSize = { shape: MEDIUM, width: 13, height: 6 };
export const SMALL_PYRAMID: PyramidSize = { shape: SMALL, width: 9, height: 4 };

export function drawPyramidGrid(canvas: Canvas, area: Area, seen: Seen, size: PyramidSize, across: number): void {
  const { length } = seen.players;
  const { shape, width, height } = size;
  const pitch = (area.width - width) / (across - 1);
  const top = area.y + Math.floor((area.height - Math.ceil(length / across) * height) / 2);
  for (let seat = 0; seat < length; seat++) {
    const row = Math.floor(seat / across);
    const missing = Math.max(0, (row + 1) * across - length);
    const corner = { x: area.x + Math.floor(((seat % across) + missing / 2) * pitch), y: top + row * height };
    drawSmallPyramid(canvas, { ...corner, width, height: height - 1 }, seen, seat, shape);
    drawName(canvas, { x: corner.x, y: corner.y + height - 1, width, height: 1 }, seen, seat);
  }
}

export function drawPyramids(canvas: Canvas, area: Area, seen: Seen): void {
  const { length } = seen.players;
  if (length === 1) {
    drawGreatPyramid(canvas, { ...area, y: area.y + 1 }, seen, 0);
    drawCentred(canvas, area.y + area.height - 1, `${playerAt(seen, 0).score} points`, INK.gold, area);
  } else if (length <= 4) drawPyramidGrid(canvas, area, seen, MEDIUM_PYRAMID, 2);
  else drawPyramidGrid(canvas, area, seen, SMALL_PYRAMID, 3);
}

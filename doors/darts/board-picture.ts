/** The empty board on its wall. */

import { drawHalfBlocks, type HalfBlock } from '../../src/sdk/art.ts';
import {
  type BackgroundName,
  type Canvas,
  type ColourName,
  type Point,
  staticLayer,
  style,
} from '../../src/sdk/index.ts';
import { along, type Bed, BULL, bedAt, CHERRY, MIDDLE, NUMBERS, RADIUS, single } from './board.ts';
import { BOARD_SCALE, type BoardArea, boardSpot } from './layout.ts';

/** In pixels. A ring is 8 mm wide, which is less than one. It is drawn wider, or it would have gaps. */
const HALF_RING = 4.3 / BOARD_SCALE;
/** In pixels, the least that can be made out. */
const SMALLEST = { cherry: 0.7, bull: 1.6 };
const NUMBER_RING = 187;
const EDGE = 207;
const RIM = 215;
const CHALK = 'green';

/** In order of their claim to be a cell's background. */
const BACKGROUNDS: BackgroundName[] = ['red', 'green', 'blue', 'black', 'brown', 'magenta', 'cyan', 'grey'];

/** Keeping to one order of backgrounds saves colour changes on the line. Of two bright pixels, the lower is lost. */
export const boardBlock: HalfBlock = (upper, lower) => {
  const paper = BACKGROUNDS.find((colour) => colour === upper || colour === lower);
  if (upper === lower) return [paper ? ' ' : '█', style(upper, paper)];
  return paper === upper ? ['▄', style(lower, paper)] : ['▀', style(upper, paper ?? 'grey')];
};

/** A light wedge is shaded and a ring is solid, in one ink. */
const chalkBlock: HalfBlock = (upper, lower) => {
  if (upper === lower && (upper === 'grey' || upper === CHALK)) return [upper === 'grey' ? '░' : '█', style(CHALK)];
  const [top, bottom] = [upper === 'grey' ? 'black' : upper, lower === 'grey' ? 'black' : lower];
  if (top === bottom || (top !== 'black' && bottom !== 'black')) return boardBlock(top, bottom);
  return top === 'black' ? ['▄', style(bottom)] : ['▀', style(top)];
};

export function blockFor({ look }: BoardArea): HalfBlock {
  return look === 'chalk' ? chalkBlock : boardBlock;
}

export function colourOfBed({ number, times }: Bed): BackgroundName {
  if (times === 0) return 'black';
  if (number === BULL) return times === 2 ? 'red' : 'green';
  const isDark = NUMBERS.indexOf(number) % 2 === 0;
  if (times === 1) return isDark ? 'black' : 'grey';
  return isDark ? 'red' : 'green';
}

export function bedShownAt(board: BoardArea, pixel: Point): Bed {
  const { scale } = board;
  const { x, y } = boardSpot(board, pixel);
  const radius = Math.hypot(x, y);
  if (radius <= SMALLEST.cherry * scale) return CHERRY;
  if (radius > RADIUS.cherry && radius <= SMALLEST.bull * scale) return single(BULL);
  const shown = [MIDDLE.treble, MIDDLE.double].find((ring) => Math.abs(radius - ring) <= HALF_RING * scale) ?? radius;
  return bedAt({ x: (x * shown) / radius, y: (y * shown) / radius });
}

function radiusAt(board: BoardArea, pixel: Point): number {
  const { x, y } = boardSpot(board, pixel);
  return Math.hypot(x, y);
}

export function boardColourAt(board: BoardArea, pixel: Point): ColourName {
  const radius = radiusAt(board, pixel);
  if (board.look === 'full' && radius > EDGE) return radius > RIM ? 'blue' : 'darkGrey';
  const bed = bedShownAt(board, pixel);
  if (board.look !== 'chalk') return colourOfBed(bed);
  if (bed.number === BULL) return bed.times === 2 ? 'red' : CHALK;
  if (bed.times !== 1) return bed.times > 1 ? CHALK : 'black';
  // Shading fills a whole cell, so it goes by the cell's middle.
  const { number } = bedAt(boardSpot(board, { x: pixel.x, y: pixel.y - (pixel.y % 2) + 0.5 }));
  return colourOfBed(single(number)) === 'grey' ? 'grey' : 'black';
}

const drawFace = staticLayer((canvas, area, scale: number, look: BoardArea['look']) => {
  const board = { ...area, scale, look };
  drawHalfBlocks(canvas, area, (pixel) => boardColourAt(board, pixel), blockFor(board));
  for (let y = 0; y < area.height && board.look === 'full'; y++) {
    for (let x = 0; x < area.width; x++) {
      const shadow = Math.floor((radiusAt(board, { x, y: 2 * y + 0.5 }) - RIM) / 13);
      if (shadow > 0) canvas.text(x, y, '░▒▓'.charAt(Math.min(2, shadow - 1)), style('black', 'blue'));
    }
  }
  for (const number of NUMBERS) {
    const { x, y } = labelCell(board, number);
    canvas.text(x, y, String(number), style(board.look === 'chalk' ? CHALK : 'white'));
  }
});

export function drawEmptyBoard(canvas: Canvas, board: BoardArea): void {
  drawFace(canvas, board, board.scale, board.look);
}

/** The first cell of a number's label, from the board's corner. */
export function labelCell(board: BoardArea, number: number): Point {
  const { width, height, scale } = board;
  const { length } = String(number);
  const cellAt = (radius: number): Point => {
    const { x, y } = along(number, radius);
    return {
      x: Math.min(width - length, Math.max(0, Math.round(width / 2 + x / scale - length / 2))),
      y: Math.min(height - 1, Math.max(0, Math.floor(height / 2 - y / (2 * scale)))),
    };
  };
  if (board.look === 'full') return cellAt(NUMBER_RING);
  // On a small board it moves out until it covers no bed.
  const isClear = ({ x, y }: Point): boolean =>
    [x, x + length - 1].every((end) => [0, 1].every((half) => !bedShownAt(board, { x: end, y: 2 * y + half }).times));
  const places = [1, 1.5, 2, 2.5, 3].map((pixels) => cellAt(MIDDLE.double + pixels * scale));
  return places.find(isClear) ?? cellAt(MIDDLE.double + 2 * scale);
}

/** Pegs and marks. A peg always shows its character, so nothing depends on colour. */

import { type Canvas, type DoorConfig, type Point, style } from '../../src/sdk/index.ts';
import type { Marks } from './code.ts';
import { HIDDEN_PEG_COLOURS, INK, PEG_COLOURS, type PegColours } from './palette.ts';
import { HIDDEN_PEG } from './settings.ts';

export const CROSS = 'X';
export const DOT = '•';

/** Null is a peg that this caller may not see. */
function coloursOf(symbol: number | null): PegColours {
  return (symbol !== null && PEG_COLOURS[symbol]) || HIDDEN_PEG_COLOURS;
}

function faceOf(symbol: number | null, config: DoorConfig): string {
  return (symbol !== null && String(config.characters).charAt(symbol)) || HIDDEN_PEG;
}

/** A slim peg takes three columns, and a wide one five with its lit and shaded edges. A lean one costs fewest bytes. */
export type PegLook = 'wide' | 'slim' | 'lean';

/** For so many pegs side by side: how far apart they stand, and how they look. */
export function spacePegs(count: number, width: number, widest: number, isLean: boolean): [pitch: number, PegLook] {
  const pitch = Math.min(isLean ? 4 : widest, Math.floor(width / count));
  return [pitch, isLean ? 'lean' : pitch > 4 ? 'wide' : 'slim'];
}

/** Centred on `x`. */
export function drawPeg(
  canvas: Canvas,
  x: number,
  y: number,
  symbol: number | null,
  config: DoorConfig,
  look: PegLook,
): void {
  const { body, shine, character } = coloursOf(symbol);
  if (look === 'lean') {
    canvas.text(x - 1, y, `(${faceOf(symbol, config)})`, style(shine));
    return;
  }
  canvas.text(x - 1, y, body === 'black' ? '▌ ▐' : '   ', style(shine, body));
  canvas.text(x, y, faceOf(symbol, config), style(character, body));
  if (look === 'slim') return;
  canvas.text(x - 2, y, '▐', style(shine));
  canvas.text(x + 2, y, '▌', style(body === 'black' ? shine : body));
}

/** A ball of three rows and an odd number of columns, round a point. */
export function drawBigPeg(
  canvas: Canvas,
  { x, y }: Point,
  width: number,
  symbol: number | null,
  config: DoorConfig,
): void {
  const { body, shine, character } = coloursOf(symbol);
  const fill = style(body === 'black' ? shine : body);
  const [left, middle] = [x - (width >> 1), '█'.repeat(width - 2)];
  canvas.text(left, y - 1, `▄${middle}▄`, fill);
  canvas.text(left, y, `█${middle}█`, fill);
  canvas.text(left, y + 1, `▀${middle}▀`, fill);
  if (body !== 'black') canvas.text(left + 1, y - 1, '▄▀', style(shine, body));
  canvas.text(x - 1, y, ` ${faceOf(symbol, config)} `, style(character, body));
}

/** Each change of colour costs a slow line five bytes or more, so there rivals' marks have only one. */
export const MARK_INKS = {
  full: { cross: INK.cross, dot: INK.dot, dash: INK.faint },
  lean: { cross: INK.good, dot: INK.figure, dash: INK.faint },
  plain: { cross: INK.text, dot: INK.text, dash: INK.text },
};

type MarkInks = typeof MARK_INKS.full;

interface MarksLook {
  /** The code's. */
  length: number;
  pitch: number;
  inks: MarkInks;
}

/** Crosses, then dots, then a dash for each peg that earned nothing. */
export function drawMarks(canvas: Canvas, x: number, y: number, marks: Marks, look: MarksLook): void {
  const { cross, dot, dash } = look.inks;
  for (let index = 0; index < look.length; index++) {
    const column = x + index * look.pitch;
    if (index < marks.exact) canvas.text(column, y, CROSS, cross);
    else if (index < marks.exact + marks.misplaced) canvas.text(column, y, DOT, dot);
    else canvas.text(column, y, '-', dash);
  }
}

/** What the marks mean, for setting into the edge of a frame. */
export function drawMarksKey(
  canvas: Canvas,
  x: number,
  y: number,
  meanings: [string, string],
  { cross, dot }: MarkInks,
): void {
  const dotColumn = canvas.text(x, y, `   ${meanings[0]}  `, INK.text);
  canvas.text(dotColumn, y, `  ${meanings[1]} `, INK.text);
  canvas.text(x + 1, y, CROSS, cross);
  canvas.text(dotColumn, y, DOT, dot);
}

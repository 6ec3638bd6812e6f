/** An answer or a category, as a bar across the screen with its key at the left. */

import {
  type Area,
  type BackgroundName,
  type Canvas,
  type ColourName,
  inset,
  type Style,
  style,
} from '../../../src/sdk/index.ts';
import type { AnswerState } from '../game.ts';
import { CAP_WIDTH } from '../layout.ts';
import { INK } from '../palette.ts';

export interface Tile {
  /** Its key, or the sign that replaces it. */
  label: string;
  lines: string[];
  state: AnswerState;
  /** One character, at the right. */
  tail?: string;
  hasCursor?: boolean;
}

interface Look {
  body: BackgroundName;
  ink: ColourName;
  /** Of the words where they are on black. */
  bareInk: ColourName;
}

const CAP = 'grey';
const CURSOR = '»';

const LOOKS: Record<AnswerState, Look> = {
  open: { body: 'cyan', ink: 'black', bareInk: 'white' },
  right: { body: 'green', ink: 'white', bareInk: 'brightGreen' },
  wrong: { body: 'red', ink: 'white', bareInk: 'brightRed' },
  notPicked: { body: 'black', ink: 'grey', bareInk: 'grey' },
};

/** Only the key and the words, on black: for a slow line, or where every row is needed. */
export function drawBareTile(canvas: Canvas, { x, y }: Area, { label, lines, state, tail, hasCursor }: Tile): void {
  const ink = style(LOOKS[state].bareInk);
  if (state === 'right' || state === 'wrong') canvas.text(x + 1, y, label, ink);
  else if (label) canvas.text(x, y, tail ? `${label} ${tail}` : `${hasCursor ? CURSOR : ' '}${label}`, INK.gold);
  for (const [row, line] of lines.entries()) canvas.text(x + CAP_WIDTH + 1, y + row, line, ink);
}

/** The words stay in the middle: an odd spare row is a shadow, and an even number makes half a row of each edge. */
export function drawTile(canvas: Canvas, area: Area, { label, lines, state, tail = '', hasCursor }: Tile): void {
  const { body, ink } = LOOKS[state];
  const spare = area.height - lines.length;
  const [top, bottom] = [area.y + Math.floor(spare / 2), area.y + area.height - 1];
  const paint = (part: Area, block: string): void => {
    const inkOf = (colour: BackgroundName): Style => (block === ' ' ? style('white', colour) : style(colour));
    if (body !== 'black') canvas.fill(part, block, inkOf(body));
    canvas.fill({ ...part, width: CAP_WIDTH }, block, inkOf(CAP));
  };
  if (spare === 0) paint(area, ' ');
  else if (spare % 2 === 0) {
    paint({ ...area, height: 1 }, '▄');
    paint(inset(area, 0, 1), ' ');
    paint({ ...area, y: bottom, height: 1 }, '▀');
  } else {
    paint({ ...area, height: area.height - 1 }, ' ');
    if (body !== 'black') canvas.text(area.x + 1, bottom, '▀'.repeat(area.width - 1), style('blue'));
  }
  canvas.text(area.x, top, `${hasCursor ? CURSOR : ' '}${label}`, style('black', CAP));
  for (const [row, line] of lines.entries()) canvas.text(area.x + CAP_WIDTH + 1, top + row, line, style(ink, body));
  canvas.text(area.x + area.width - 2, top, tail, style('blue', body));
}

/** Large letters, of five rows. */

import { type Font, keeper, letteredRow } from '../../src/sdk/art.ts';
import type { Area, Canvas, ColourName } from '../../src/sdk/index.ts';
import { type Picture, painted } from './pixels.ts';

const GLYPHS: Font = {
  A: ' ▄███▄ /██▀ ▀██/██▄▄▄██/██▀▀▀██/██   ██',
  C: '▄█████▄/██   ▀▀/██     /██   ▄▄/▀█████▀',
  D: '█████▄ /██  ▀██/██   ██/██  ▄██/█████▀ ',
  E: '███████/██     /█████  /██     /███████',
  F: '███████/██     /█████  /██     /██     ',
  G: '▄█████▄/██     /██  ███/██   ██/▀█████▀',
  I: '████/ ██ / ██ / ██ /████',
  M: '██▄   ▄██/████▄████/██ ▀█▀ ██/██     ██/██     ██',
  N: '██▄  ██/███▄ ██/██▀████/██  ▀██/██   ██',
  O: '▄█████▄/██   ██/██   ██/██   ██/▀█████▀',
  P: '██████▄/██   ██/██████▀/██     /██     ',
  R: '██████▄/██   ██/██████ /██  ▀██/██   ██',
  S: '▄██████/██     /▀█████▄/     ██/██████▀',
  T: '██████/  ██  /  ██  /  ██  /  ██  ',
  U: '██   ██/██   ██/██   ██/██   ██/▀█████▀',
  V: '██   ██/██   ██/██▄ ▄██/ ██▄██ /  ▀█▀  ',
  W: '██     ██/██     ██/██ ▄█▄ ██/████▀████/██▀   ▀██',
  Y: '██  ██/██  ██/ ████ /  ██  /  ██  ',
  0: '▄████▄/██  ██/██  ██/██  ██/▀████▀',
  1: ' ▄██  /▀▀██  /  ██  /  ██  /██████',
  2: '▄████▄/▀▀  ██/ ▄███▀/██▀   /██████',
  3: '█████▄/    ██/ ████ /    ██/█████▀',
  4: '██  ██/██  ██/██████/    ██/    ██',
  5: '██████/██    /█████▄/    ██/█████▀',
  6: '▄████ /██    /█████▄/██  ██/▀████▀',
  7: '██████/    ██/  ▄██▀/  ██  /  ██  ',
  8: '▄████▄/██  ██/ ████ /██  ██/▀████▀',
  9: '▄████▄/██  ██/▀█████/    ██/ ████▀',
  $: ' ▄▄█▄▄▄/██ █   / ▀████▄/   █ ██/▀▀▀█▀▀ ',
  '!': '██/██/██/  /██',
  ' ': ' / / / / ',
};

/** The letters cast a shadow one pixel down and to the right. */
function lettersOf(text: string, colours: ColourName[]): Picture {
  const rows = colours.map((_, row) => letteredRow(text, GLYPHS, row, '  '));
  const isInked = (x: number, y: number): boolean =>
    ['█', y % 2 === 0 ? '▀' : '▄'].includes(rows[Math.floor(y / 2)]?.[x] ?? ' ');
  return Array.from({ length: rows.length * 2 + 1 }, (_, y) =>
    Array.from({ length: (rows[0]?.length ?? 0) + 1 }, (_, x) => {
      if (isInked(x, y)) return colours[Math.floor(y / 2)];
      return isInked(x - 1, y - 1) ? 'blue' : undefined;
    }),
  );
}

const keptLetters = keeper<Canvas>();

/** Six rows high, and centred across the area. */
export function drawLarge(canvas: Canvas, { x, y, width }: Area, text: string, colours: ColourName[]): void {
  const letters = keptLetters(`${text} ${colours}`, () => painted(lettersOf(text, colours)));
  canvas.paste(letters, x + Math.ceil((width - letters.width) / 2), y);
}

/** Large chalk figures, and larger letters for banners. A glyph's rows are divided by slashes. */

import { type Area, type Canvas, drawCentred, type Style } from '../../src/sdk/index.ts';

type Font = Record<string, string>;

export const FIGURES: Font = {
  0: '█▀█/█ █/▀▀▀',
  1: '▀█ / █ /▀▀▀',
  2: '▀▀█/█▀▀/▀▀▀',
  3: '▀▀█/▀▀█/▀▀▀',
  4: '█ █/▀▀█/  ▀',
  5: '█▀▀/▀▀█/▀▀▀',
  6: '█▀▀/█▀█/▀▀▀',
  7: '▀▀█/ ▄▀/ ▀ ',
  8: '█▀█/█▀█/▀▀▀',
  9: '█▀█/▀▀█/▀▀▀',
  '?': '▀▀█/ ▀▀/ ▀ ',
};

export const HEADLINE: Font = {
  0: '▄██▀▀██▄/███  ███/███  ███/▀██▄▄██▀',
  1: '▄▄███  /  ███  /  ███  /▄▄███▄▄',
  8: '▄██▀▀██▄/▀██▄▄██▀/▄██  ██▄/▀██▄▄██▀',
  '!': '███/███/▀▀▀/███',
  A: '▄█▀▀█▄/██  ██/██▀▀██/██  ██',
  C: '▄█▀▀█▄/██    /██    /▀█▄▄█▀',
  D: '██▀▀█▄/██  ██/██  ██/██▄▄█▀',
  E: '██▀▀▀/██▄▄ /██   /██▄▄▄',
  I: '██/██/██/██',
  N: '██▄  ██/████▄██/██ ▀███/██   ██',
  O: '▄█▀▀█▄/██  ██/██  ██/▀█▄▄█▀',
  R: '██▀▀█▄/██  ██/██▀██ /██  ██',
  W: '██   ██/██ ▄ ██/███████/██▀ ▀██',
};

/** Centres the text across an area, with a style for each of its rows. */
export function drawLarge(canvas: Canvas, area: Area, y: number, text: string, font: Font, styles: Style[]): void {
  for (const [row, rowStyle] of styles.entries()) {
    const line = [...text].map((character) => font[character]?.split('/')[row] ?? '').join(' ');
    drawCentred(canvas, y + row, line, rowStyle, area);
  }
}

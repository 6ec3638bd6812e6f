/** Large letters for banners and large digits for the clock. A glyph's rows are divided by slashes. */

import { type Area, type Canvas, type ColourName, drawCentred, style } from '../../src/sdk/index.ts';

const GLYPHS: Record<string, string> = {
  A: '▄█▀▀█▄/██▄▄██/██  ██/▀▀  ▀▀',
  C: '▄█▀▀█▄/██    /██  ▄▄/ ▀▀▀▀ ',
  D: '██▀▀█▄/██  ██/██  ██/▀▀▀▀▀ ',
  E: '██▀▀▀▀/██▄▄▄ /██    /▀▀▀▀▀▀',
  G: '▄█▀▀▀▀/██ ▄▄▄/██  ██/ ▀▀▀▀▀',
  I: '▀██▀/ ██ / ██ /▀▀▀▀',
  K: '██  ██/██▄█▀ /██ ▀█▄/▀▀  ▀▀',
  M: '██▄ ▄██/██▀█▀██/██   ██/▀▀   ▀▀',
  N: '██▄  ██/██▀█▄██/██  ▀██/▀▀   ▀▀',
  O: '▄█▀▀█▄/██  ██/██  ██/ ▀▀▀▀ ',
  P: '██▀▀█▄/██▄▄█▀/██    /▀▀    ',
  R: '██▀▀█▄/██▄▄█▀/██ ▀█▄/▀▀  ▀▀',
  T: '▀▀██▀▀/  ██  /  ██  /  ▀▀  ',
  U: '██  ██/██  ██/██  ██/ ▀▀▀▀ ',
  V: '██  ██/██  ██/▀█▄▄█▀/  ▀▀  ',
  W: '██   ██/██ ▄ ██/███▀███/▀▀   ▀▀',
  '!': '██/██/▀▀/▀▀',
  ' ': '  /  /  /  ',
  0: '█▀█/█ █/▀▀▀',
  1: '▄█ / █ /▀▀▀',
  2: '▀▀█/█▀▀/▀▀▀',
  3: '▀▀█/ ▀█/▀▀▀',
  4: '█ █/▀▀█/  ▀',
  5: '█▀▀/▀▀█/▀▀▀',
  6: '█▀▀/█▀█/▀▀▀',
  7: '▀▀█/  █/  ▀',
  8: '█▀█/█▀█/▀▀▀',
  9: '█▀█/▀▀█/▀▀▀',
  ':': '▄/▄/ ',
};

/** Centres the text across an area, with a colour for each of its rows. */
export function drawLarge(canvas: Canvas, area: Area, text: string, colours: ColourName[]): void {
  colours.forEach((colour, row) => {
    const line = [...text].map((character) => GLYPHS[character]?.split('/')[row] ?? '').join(' ');
    drawCentred(canvas, area.y + row, line, style(colour), area);
  });
}

/** Large letters for banners and large digits for the clock. */

import { drawLettering, type Font } from '../../src/sdk/art.ts';
import { type Area, type Canvas, type ColourName, style } from '../../src/sdk/index.ts';

const GLYPHS: Font = {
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
  drawLettering(
    canvas,
    area,
    text,
    GLYPHS,
    colours.map((colour) => style(colour)),
  );
}

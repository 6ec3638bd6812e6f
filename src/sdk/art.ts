/** Artwork that the built-in games share. It is no part of `doorhouse/sdk`, so it is free to change. */

import type { Area, Canvas } from '../screen/canvas.ts';
import type { ColourName, Style } from '../screen/colour.ts';
import { drawCentred } from './widgets.ts';

export const CONFETTI_COLOURS: ColourName[] = ['brightMagenta', 'brightCyan', 'brightGreen', 'yellow', 'brightRed'];

/** Large characters. A glyph's rows are divided by slashes. */
export type Font = Record<string, string>;

/** One row of the text in a font. */
export function letteredRow(text: string, font: Font, row: number, gap = ' '): string {
  return [...text].map((character) => font[character]?.split('/')[row] ?? '').join(gap);
}

/** Centres the text across the top of an area, with a style for each of its rows. */
export function drawLettering(canvas: Canvas, area: Area, text: string, font: Font, styles: Style[]): void {
  for (const [row, rowStyle] of styles.entries())
    drawCentred(canvas, area.y + row, letteredRow(text, font, row), rowStyle, area);
}

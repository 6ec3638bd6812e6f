/** Artwork that the built-in games share. It is no part of `doorhouse/sdk`, so it is free to change. */

import type { Area, Canvas } from '../screen/canvas.ts';
import { type ColourName, type Style, style } from '../screen/colour.ts';
import { seededRng } from './rng.ts';
import { drawCentred } from './widgets.ts';

export const CONFETTI_COLOURS: ColourName[] = ['brightMagenta', 'brightCyan', 'brightGreen', 'yellow', 'brightRed'];

const MOST_KEPT = 400;

/** Keeps what is slow to draw and often the same. The key must say all that `make` depends on. */
export function keeper<Value>(): (key: string, make: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, make) => {
    let value = kept.get(key);
    if (value === undefined) {
      if (kept.size === MOST_KEPT) kept.clear();
      value = make();
      kept.set(key, value);
    }
    return value;
  };
}

const keptConfetti = keeper<{ x: number; y: number; shape: string; ink: Style }[]>();

/** It falls the same way every time. */
export function drawConfetti(canvas: Canvas, sky: Area, pieces: number): void {
  const scatter = (): ReturnType<typeof keptConfetti> => {
    const rng = seededRng('confetti');
    return Array.from({ length: pieces }, () => ({
      x: rng.int(0, sky.width - 1),
      y: rng.int(0, sky.height - 1),
      shape: rng.pick([...'*+·°■']),
      ink: style(rng.pick(CONFETTI_COLOURS)),
    }));
  };
  for (const { x, y, shape, ink } of keptConfetti(`${sky.width} ${sky.height} ${pieces}`, scatter))
    canvas.text(sky.x + x, sky.y + y, shape, ink);
}

/** Large characters. A glyph's rows are of one width, and divided by slashes. */
export type Font = Record<string, string>;

/** One row of the text in a font. */
export function letteredRow(text: string, font: Font, row: number, gap = ' '): string {
  const rowOf = (glyph = ''): string => {
    const width = glyph.indexOf('/');
    return glyph.slice(row * (width + 1), row * (width + 1) + width);
  };
  let lettered = rowOf(font[text.charAt(0)]);
  for (let index = 1; index < text.length; index++) lettered += gap + rowOf(font[text.charAt(index)]);
  return lettered;
}

/** Centres the text across the top of an area, with a style for each of its rows. */
export function drawLettering(canvas: Canvas, area: Area, text: string, font: Font, styles: Style[]): void {
  for (const [row, rowStyle] of styles.entries())
    drawCentred(canvas, area.y + row, letteredRow(text, font, row), rowStyle, area);
}

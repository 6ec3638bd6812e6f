/** Pixels, large letters and confetti. What index.ts does not export is only for the built-in games. */

import type { Area, Canvas, Point } from '../screen/canvas.ts';
import { type BackgroundName, BRIGHT, Colour, type ColourName, type Style, style } from '../screen/colour.ts';
import { memoize, staticLayer } from './layer.ts';
import { seededRng } from './rng.ts';
import { drawCentred } from './widgets.ts';

export const COMMON_INK = {
  faint: style('darkGrey'),
  text: style('grey'),
  label: style('cyan'),
  figure: style('white'),
  good: style('brightGreen'),
  bad: style('brightRed'),
};

/** How one cell shows two square pixels. */
export type HalfBlock = (upper: ColourName, lower: ColourName) => [character: string, style: Style];

/** It keeps a picture's shape without colour. A background cannot be bright, so of two that are, the lower is dimmed. */
const inkedBlock: HalfBlock = (upper, lower) => {
  const on = (ink: ColourName, paper: ColourName): Style => Colour[ink] | ((Colour[paper] % BRIGHT) << 4);
  if (upper === lower) return [upper === 'black' ? ' ' : '█', style(upper)];
  const isLowerInked = upper === 'black' || (Colour[lower] >= BRIGHT && Colour[upper] < BRIGHT);
  return isLowerInked ? ['▄', on(lower, upper)] : ['▀', on(upper, lower)];
};

/** Fills an area with pixels, two to a cell, counted from its corner. A pixel with no colour is black. */
export function drawPixels(canvas: Canvas, area: Area, colourAt: (pixel: Point) => ColourName | undefined): void {
  drawHalfBlocks(canvas, area, colourAt, inkedBlock);
}

/** The same, with the caller's choice of how a cell shows its two pixels. */
export function drawHalfBlocks(
  canvas: Canvas,
  area: Area,
  colourAt: (pixel: Point) => ColourName | undefined,
  block: HalfBlock,
): void {
  for (let row = 0; row < area.height; row++) {
    for (let x = 0; x < area.width; x++) {
      const [character, ink] = block(
        colourAt({ x, y: 2 * row }) ?? 'black',
        colourAt({ x, y: 2 * row + 1 }) ?? 'black',
      );
      canvas.text(area.x + x, area.y + row, character, ink);
    }
  }
}

/** A picture of an even number of rows, with a letter for each pixel. It is given a colour for each letter. */
export function sprite(rows: string[]): (canvas: Canvas, corner: Point, inks: Record<string, ColourName>) => void {
  const draw = staticLayer((canvas, area, inks: Record<string, ColourName>) =>
    drawPixels(canvas, area, ({ x, y }) => inks[rows[y]?.[x] ?? '']),
  );
  return (canvas, { x, y }, inks) => draw(canvas, { x, y, width: rows[0]?.length ?? 0, height: rows.length / 2 }, inks);
}

/** Large characters. A glyph's rows are of one width, and divided by slashes. */
type Font = Record<string, string>;

/** Centres the text across the top of an area, with a colour for each of its rows. */
type Lettering = (canvas: Canvas, area: Area, text: string, colours: ColourName[], background?: BackgroundName) => void;

function letteredRows(font: Font, text: string, gap: string): string[] {
  const glyphs = [...text].map((character) => font[character]?.split('/') ?? []);
  return (glyphs[0] ?? []).map((_, row) => glyphs.map((glyph) => glyph[row]).join(gap));
}

export function lettering(font: Font): Lettering {
  const rowsOf = memoize((text: string) => letteredRows(font, text, ' '));
  return (canvas, area, text, colours, background) => {
    for (const [row, line] of rowsOf(text).entries())
      drawCentred(canvas, area.y + row, line, style(colours[row] ?? 'grey', background), area);
  };
}

/** The letters are on black, and cast a blue shadow one pixel down and to the right. */
export function shadowedLettering(font: Font): Lettering {
  const rowsOf = memoize((text: string) => letteredRows(font, text, '  '));
  const drawLetters = staticLayer((canvas, area, text: string, colours: ColourName[]) => {
    const rows = rowsOf(text);
    const isInked = (x: number, y: number): boolean => ['█', y % 2 === 0 ? '▀' : '▄'].includes(rows[y >> 1]?.[x] ?? '');
    drawPixels(canvas, area, ({ x, y }) =>
      isInked(x, y) ? colours[y >> 1] : isInked(x - 1, y - 1) ? 'blue' : 'black',
    );
  });
  return (canvas, area, text, colours) => {
    const width = (rowsOf(text)[0]?.length ?? 0) + 1;
    const x = area.x + Math.ceil((area.width - width) / 2);
    drawLetters(canvas, { x, y: area.y, width, height: colours.length + 1 }, text, colours);
  };
}

const CONFETTI_COLOURS: ColourName[] = ['brightMagenta', 'brightCyan', 'brightGreen', 'yellow', 'brightRed'];

const drawConfetti = staticLayer((canvas, { width, height }, pieces: number) => {
  const rng = seededRng('confetti');
  for (let piece = 0; piece < pieces && width * height > 0; piece++)
    canvas.text(
      rng.int(0, width - 1),
      rng.int(0, height - 1),
      rng.pick([...'*+·°■']),
      style(rng.pick(CONFETTI_COLOURS)),
    );
});

export interface Finale {
  words: string;
  colours: ColourName[];
  /** How many pieces fall behind the words. */
  confetti?: number;
}

/** The end of a game: large words, so many rows down an area, over confetti that falls the same way every time. */
export function drawFinale(canvas: Canvas, area: Area, row: number, drawLarge: Lettering, finale: Finale): void {
  if (finale.confetti) drawConfetti(canvas, area, finale.confetti);
  drawLarge(canvas, { ...area, y: area.y + row }, finale.words, finale.colours);
}

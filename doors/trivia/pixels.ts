/** Pictures of square pixels, two to a cell. Unlike those of darts, they keep their shape without colour. */

import { type BackgroundName, Canvas, type ColourName, type Point, style } from '../../src/sdk/index.ts';

/** Rows of colours. A gap is black. */
export type Picture = (ColourName | undefined)[][];

/** A bright colour cannot be a background, so where two meet in a cell the lower is dimmed. */
const DIMMED: Partial<Record<ColourName, BackgroundName>> = {
  ...{ darkGrey: 'black', brightRed: 'red', brightGreen: 'green', yellow: 'brown' },
  ...{ brightBlue: 'blue', brightMagenta: 'magenta', brightCyan: 'cyan', white: 'grey' },
};

function asBackground(colour: ColourName): BackgroundName {
  return DIMMED[colour] ?? (colour as BackgroundName);
}

export function pictureOf(rows: string[], inks: Record<string, ColourName>): Picture {
  return rows.map((row) => [...row].map((letter) => inks[letter]));
}

export function drawPicture(canvas: Canvas, { x, y }: Point, picture: Picture): void {
  const width = Math.max(...picture.map(({ length }) => length));
  for (let row = 0; row * 2 < picture.length; row++) {
    for (let column = 0; column < width; column++) {
      const upper = picture[row * 2]?.[column] ?? 'black';
      const lower = picture[row * 2 + 1]?.[column] ?? 'black';
      const put = (block: string, ink: ColourName, paper: ColourName): number =>
        canvas.text(x + column, y + row, block, style(ink, asBackground(paper)));
      if (upper === lower) put(upper === 'black' ? ' ' : '█', upper, 'black');
      else if (upper === 'black' || (DIMMED[lower] && !DIMMED[upper])) put('▄', lower, upper);
      else put('▀', upper, lower);
    }
  }
}

export function painted(picture: Picture): Canvas {
  const canvas = new Canvas(Math.max(...picture.map(({ length }) => length)), Math.ceil(picture.length / 2));
  drawPicture(canvas, { x: 0, y: 0 }, picture);
  return canvas;
}

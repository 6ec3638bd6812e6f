import {
  type Area,
  type BackgroundName,
  type Canvas,
  type ColourName,
  type Point,
  style,
} from '../../src/sdk/index.ts';

/** In order of their claim to be a cell's background. Keeping to one order saves colour changes on the line. */
const BACKGROUNDS: BackgroundName[] = ['red', 'green', 'blue', 'black', 'brown', 'magenta', 'cyan', 'grey'];

/** Draws two square pixels as one cell. Only one of them can be bright, so of two that are, the lower is lost. */
function drawPixels(canvas: Canvas, { x, y }: Point, top: ColourName, bottom: ColourName): void {
  const paper = BACKGROUNDS.find((colour) => colour === top || colour === bottom);
  if (top === bottom) canvas.text(x, y, paper ? ' ' : '█', style(top, paper));
  else if (paper === top) canvas.text(x, y, '▄', style(bottom, paper));
  else canvas.text(x, y, '▀', style(top, paper ?? 'grey'));
}

export function drawPicture(canvas: Canvas, area: Area, colourAt: (pixel: Point) => ColourName): void {
  for (let row = 0; row < area.height; row++) {
    for (let x = 0; x < area.width; x++)
      drawPixels(
        canvas,
        { x: area.x + x, y: area.y + row },
        colourAt({ x, y: 2 * row }),
        colourAt({ x, y: 2 * row + 1 }),
      );
  }
}

export interface Dot extends Point {
  colour: ColourName;
}

/** Draws dots over the picture in an area. Of the dots in one cell, the last shows. */
export function drawDots(canvas: Canvas, area: Area, dots: Dot[], beneath: (pixel: Point) => ColourName): void {
  for (const { x, y, colour } of dots) {
    const row = Math.floor(y / 2);
    if (x < 0 || x >= area.width || row < 0 || row >= area.height) continue;
    const isTop = y === 2 * row;
    const other = beneath({ x, y: isTop ? y + 1 : y - 1 });
    drawPixels(canvas, { x: area.x + x, y: area.y + row }, isTop ? colour : other, isTop ? other : colour);
  }
}

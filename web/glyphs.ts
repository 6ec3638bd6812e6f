/** Block and line characters, drawn to fill their cell. A font's leave gaps between rows and columns. */

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Left, top, right and bottom, as fractions of the cell. */
const BLOCKS: Record<string, [number, number, number, number]> = {
  '█': [0, 0, 1, 1],
  '▀': [0, 0, 1, 0.5],
  '▄': [0, 0.5, 1, 1],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 1, 1],
  '■': [0.12, 0.3, 0.88, 0.72],
};
const SHADES: Record<string, number> = { '░': 0.25, '▒': 0.5, '▓': 0.75 };

/** The arms up, down, left and right: 1 is a single line and 2 a double. */
const ARMS: Record<string, string> = Object.fromEntries(
  `│1100 ─0011 ┌0101 ┐0110 └1001 ┘1010 ├1101 ┤1110 ┬0111 ┴1011 ┼1111 ║2200 ═0022 ╔0202 ╗0220 ╚2002 ╝2020 ╠2202 ╣2220 ╦0222
   ╩2022 ╬2222 ╒0102 ╕0120 ╘1002 ╛1020 ╞1102 ╡1120 ╤0122 ╧1022 ╪1122 ╓0201 ╖0210 ╙2001 ╜2010 ╟2201 ╢2210 ╥0211 ╨2011 ╫2211`
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), entry.slice(1)]),
);

export function fillBox(context: CanvasRenderingContext2D, colour: string, { left, top, right, bottom }: Box): void {
  context.fillStyle = colour;
  context.fillRect(left, top, right - left, bottom - top);
}

/** A double line is a thick one with a thin one rubbed out of it, which also gets the corners right. */
function drawArms(context: CanvasRenderingContext2D, arms: string, cell: Box, ink: string, paper: string): void {
  const { lineWidth: thin } = context;
  const [x, y] = [Math.round((cell.left + cell.right - thin) / 2), Math.round((cell.top + cell.bottom - thin) / 2)];
  const edges = [{ top: cell.top }, { bottom: cell.bottom }, { left: cell.left }, { right: cell.right }];
  const stroke = (weight: string, spread: number, colour: string): void => {
    const middle = { left: x - spread, top: y - spread, right: x + thin + spread, bottom: y + thin + spread };
    for (const [arm, edge] of edges.entries())
      if (arms[arm] === weight) fillBox(context, colour, { ...middle, ...edge });
  };
  stroke('1', 0, ink);
  stroke('2', thin, ink);
  stroke('2', 0, paper);
}

/** Lines are as thick as the context's `lineWidth`. False for a character that is left to the font. */
export function drawGlyph(
  context: CanvasRenderingContext2D,
  character: string,
  cell: Box,
  ink: string,
  paper: string,
): boolean {
  const [block, shade, arms] = [BLOCKS[character], SHADES[character], ARMS[character]];
  const across = (part: number): number => Math.round(cell.left + part * (cell.right - cell.left));
  const down = (part: number): number => Math.round(cell.top + part * (cell.bottom - cell.top));
  if (block)
    fillBox(context, ink, {
      left: across(block[0]),
      top: down(block[1]),
      right: across(block[2]),
      bottom: down(block[3]),
    });
  if (arms) drawArms(context, arms, cell, ink, paper);
  if (shade) {
    context.globalAlpha = shade;
    fillBox(context, ink, cell);
    context.globalAlpha = 1;
  }
  return Boolean(block ?? shade ?? arms);
}

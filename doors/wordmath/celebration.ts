/** The banner over a solved puzzle. */

import { CONFETTI_COLOURS } from '../../src/sdk/art.ts';
import { type Area, type Canvas, type ColourName, drawCentred, style } from '../../src/sdk/index.ts';

const BANNER: [string, ColourName][] = [
  ['▄█▀▀▀▀ ▄█▀▀█▄ ██   ██   ██ ██▀▀▀▀ ██▀▀█▄ ██', 'white'],
  ['▀█▄▄▄  ██  ██ ██   ▐█▌ ▐█▌ ██▄▄▄  ██  ██ ██', 'white'],
  ['    ██ ██  ██ ██    ▐█▄█▌  ██     ██  ██ ▀▀', 'yellow'],
  ['▀▀▀▀▀   ▀▀▀▀  ▀▀▀▀▀  ▀▀▀   ▀▀▀▀▀▀ ▀▀▀▀▀  ▀▀', 'yellow'],
];
const CONFETTI_ABOVE = ' ·  *   ■    °  +   ·   *    ■  ·   +  °   *  ■ · ';
const CONFETTI_BELOW = '*  °   +   ·  ■   *    ·  +    °   ■   ·  +   °  *';

export const CELEBRATION_ROWS = BANNER.length + 2;

function drawConfetti(canvas: Canvas, x: number, y: number, confetti: string): void {
  [...confetti].forEach((piece, column) => {
    canvas.text(x + column, y, piece, style(CONFETTI_COLOURS[(column + y) % CONFETTI_COLOURS.length] ?? 'white'));
  });
}

export function drawCelebration(canvas: Canvas, area: Area): void {
  drawConfetti(canvas, area.x, area.y, CONFETTI_ABOVE);
  BANNER.forEach(([row, colour], index) => {
    drawCentred(canvas, area.y + 1 + index, row, style(colour), area);
  });
  drawConfetti(canvas, area.x, area.y + CELEBRATION_ROWS - 1, CONFETTI_BELOW);
}

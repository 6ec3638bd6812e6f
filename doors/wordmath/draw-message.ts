/** Words on the screen: a message, the prompt and the news of a win. */

import {
  type Area,
  type Canvas,
  centredIn,
  drawFinale,
  drawParagraphs,
  inset,
  lettering,
} from '../../src/sdk/index.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { drawBox, type Look } from './look.ts';
import { INK } from './palette.ts';
import { isCounted } from './scoring.ts';
import { heightOf, type Message, type Paragraph } from './screen-text.ts';

export const SOLVED_ROWS = 4;
const CONFETTI_A_ROW = 5;

const drawLarge = lettering({
  S: '▄▀▀▀/▀▄▄ /   █/▀▀▀ ',
  O: '▄▀▀▄/█  █/█  █/ ▀▀ ',
  L: '█   /█   /█   /▀▀▀▀',
  V: '█   █/█   █/ █ █ /  ▀  ',
  E: '█▀▀▀/█▄▄ /█   /▀▀▀▀',
  D: '█▀▀▄/█  █/█  █/▀▀▀ ',
  '!': '█/█/▀/▀',
});

export function fitsIn(panel: Area, { paragraphs }: Message): boolean {
  const { width, height } = inset(panel, 2, 1);
  return heightOf(paragraphs, width) <= height;
}

export function drawMessage(canvas: Canvas, panel: Area, { title, paragraphs }: Message, look: Look): void {
  let rest = drawBox(canvas, panel, title, look);
  // Blank rows go above and between the paragraphs when there is plenty of room.
  const isRoomy = heightOf(paragraphs, rest.width) + 2 * paragraphs.length < rest.height;
  for (const { text, ink } of paragraphs) rest = drawParagraphs(canvas, rest, isRoomy ? ['', text] : [text], ink);
}

/** In the middle of an area, each way. */
export function drawCentredText(canvas: Canvas, area: Area, paragraphs: Paragraph[]): void {
  let rest = centredIn(area, { height: Math.min(area.height, heightOf(paragraphs, area.width)) });
  for (const { text, ink } of paragraphs) rest = drawParagraphs(canvas, rest, [text], ink, 'centre');
}

export function drawSolved(canvas: Canvas, area: Area, seen: Seen, { slow }: Look): void {
  const confetti = isCounted(seen) && !slow ? CONFETTI_A_ROW * area.height : 0;
  const row = Math.ceil((area.height - SOLVED_ROWS) / 2);
  drawFinale(canvas, area, row, drawLarge, {
    words: 'SOLVED!',
    confetti,
    colours: ['white', 'white', 'yellow', 'yellow'],
  });
}

export function drawPrompt(canvas: Canvas, { x, y }: Area, text: string, { prompt }: Ui): void {
  canvas.text(x + 1, y, '»', INK.label);
  const end = canvas.text(x + 3, y, text, prompt.type === 'confirm' ? INK.bad : INK.figure);
  canvas.cursor = { x: canvas.text(end, y, prompt.type === 'guess' ? prompt.text : '', INK.letter), y };
}

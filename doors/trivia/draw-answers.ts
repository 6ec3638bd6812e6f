/** The answers, as a compass or a list. The reveal marks them with signs as well as colours. */

import { type Area, type BackgroundName, type Canvas, type ColourName, centredIn, style } from '../../src/sdk/index.ts';
import { ARROWS, type Direction, directionsFor } from './compass.ts';
import { type AnswerState, answerState, type Card, type Reveal } from './game.ts';
import { CAP_WIDTH, type Layout, ROSE_WIDTH, tallest, tileWidth } from './layout.ts';
import { INK } from './palette.ts';

interface Look {
  cap: BackgroundName;
  body: BackgroundName;
  ink: ColourName;
  /** In place of the answer's number. */
  sign?: string;
}

const OPEN: Look = { cap: 'cyan', body: 'blue', ink: 'white' };
const RIGHT: Look = { cap: 'grey', body: 'green', ink: 'white', sign: '√' };
const WRONG: Look = { cap: 'grey', body: 'red', ink: 'white', sign: 'X' };
const NOT_PICKED: Look = { cap: 'blue', body: 'blue', ink: 'brightBlue' };

const LOOKS: Record<AnswerState, Look> = { open: OPEN, right: RIGHT, wrong: WRONG, notPicked: NOT_PICKED };

function lookOf(card: Card | Reveal, index: number): Look {
  return LOOKS[answerState(card, index)];
}

function drawFace(canvas: Canvas, { x, y, width, height }: Area, lines: string[], label: string, look: Look): void {
  const capInk = style(look === NOT_PICKED ? look.ink : 'black', look.cap);
  const ink = style(look.ink, look.body);
  canvas.fill({ x, y, width, height }, ' ', ink);
  canvas.fill({ x, y, width: CAP_WIDTH, height }, ' ', capInk);
  if (height > 0) canvas.text(x, y, label, capInk);
  for (const [row, line] of lines.entries()) canvas.text(x + CAP_WIDTH + 1, y + row, line, ink);
}

/** Half a row of colour above and below a face. */
function drawEdges(canvas: Canvas, { x, y, width, height }: Area, { cap, body }: Look): void {
  for (const [row, block] of [[y - 1, '▄'] as const, [y + height, '▀'] as const]) {
    canvas.fill({ x, y: row, width, height: 1 }, block, style(body));
    canvas.fill({ x, y: row, width: CAP_WIDTH, height: 1 }, block, style(cap));
  }
}

function drawRose(canvas: Canvas, { x, y, height }: Area, directions: Direction[], lit: Direction[]): void {
  const pivot = height === 1 ? ['─┼─'] : ['▄█▄', '▀█▀'];
  for (const [row, line] of pivot.entries()) canvas.text(x + 1, y + row, line, style('brown'));
  const tips = { Up: [2, -1], Left: [0, 0], Right: [4, 0], Down: [2, height] } as const;
  for (const direction of directions) {
    const [right, down] = tips[direction];
    canvas.text(x + right, y + down, ARROWS[direction], lit.includes(direction) ? INK.gold : INK.faint);
  }
}

function drawCompass(
  canvas: Canvas,
  card: Card | Reveal,
  { answers, answerArea: area }: Layout,
  isOpen: boolean,
): void {
  const width = tileWidth(area.width);
  const height = tallest(answers);
  const pitch = Math.min(4, Math.floor((area.height - height - 2) / 2));
  const { x: centre, y } = centredIn(area, { width, height });
  const places = {
    Up: { x: centre, y: y - pitch },
    Left: { x: area.x, y },
    Right: { x: area.x + width + ROSE_WIDTH, y },
    Down: { x: centre, y: y + pitch },
  };
  const directions = directionsFor(answers.length);
  directions.forEach((direction, index) => {
    const look = lookOf(card, index);
    const face = { x: places[direction].x, y: places[direction].y, width, height };
    drawEdges(canvas, face, look);
    if (isOpen) canvas.button({ x: face.x, y: face.y - 1, width, height: height + 2 }, String(index + 1));
    drawFace(canvas, face, answers[index] ?? [], ` ${look.sign ?? index + 1}`, look);
  });
  const lit = directions.filter((_, index) => !('right' in card) || index === card.right);
  drawRose(canvas, { x: area.x + width, y, width: ROSE_WIDTH, height }, directions, lit);
}

function drawList(canvas: Canvas, card: Card | Reveal, { answers, answerArea: area }: Layout, isOpen: boolean): void {
  const spare = area.height - answers.flat().length;
  const gap = spare >= answers.length - 1 ? 1 : 0;
  let y = area.y + Math.floor((spare - gap * (answers.length - 1)) / 2);
  directionsFor(answers.length).forEach((direction, index) => {
    const lines = answers[index] ?? [];
    const look = lookOf(card, index);
    const label = look.sign ? ` ${look.sign}` : `${index + 1} ${ARROWS[direction]}`;
    const face = { ...area, y, height: lines.length };
    drawFace(canvas, face, lines, label, look);
    if (isOpen) canvas.button(face, String(index + 1));
    y += lines.length + gap;
  });
}

export function drawAnswers(canvas: Canvas, card: Card | Reveal, layout: Layout, isOpen: boolean): void {
  if (layout.shape === 'compass') drawCompass(canvas, card, layout, isOpen);
  else drawList(canvas, card, layout, isOpen);
}

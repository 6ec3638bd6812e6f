/** The oche of a compact layout: a column beside the board, or a strip of three rows under it. */

import type { Area, Canvas, ColourName } from '../../src/sdk/index.ts';
import { drawParagraphs, fit, splitColumns, splitRows, style, wrap } from '../../src/sdk/index.ts';
import { type Arm, steeringOf, type Ui } from './aim.ts';
import { drawButton, drawChoices, drawVisitDarts } from './draw-oche.ts';
import { ofSeat, type Seen } from './game.ts';
import { adviceShown, choicesShown, type Message, messageFor, remarkShown, seatShown } from './oche-text.ts';
import { colourOf } from './palette.ts';
import { shortName } from './wording.ts';

const DARTS_WIDTH = 14;

export function drawCompactOche(canvas: Canvas, area: Area, seen: Seen, ui: Ui, arm: Arm): void {
  const draw = area.width > 2 * DARTS_WIDTH ? drawStrip : drawColumn;
  draw(canvas, area, seen, ui, arm);
}

function thrower(seen: Seen, arm: Arm, width: number): { name: string; colour: ColourName } {
  const seat = seatShown(seen, arm);
  return { name: shortName(ofSeat(seen.players, seat).name, width), colour: colourOf(seat) };
}

function compactMessage(seen: Seen, ui: Ui, arm: Arm): Message {
  const isTapped = (arm === 'settling' || arm === 'aiming') && !ui.isConceding && steeringOf(seen, ui)?.clicked;
  return isTapped ? { words: 'Tap there again to throw.', colour: 'yellow' } : messageFor(seen, ui, arm);
}

function drawColumn(canvas: Canvas, area: Area, seen: Seen, ui: Ui, arm: Arm): void {
  const [top, darts, , body] = splitRows(area, 1, 1, 1);
  const { name, colour } = thrower(seen, arm, area.width - 1);
  drawParagraphs(canvas, splitColumns(top, 1)[1], [name], style(colour), 'centre');
  drawVisitDarts(canvas, darts, 4, seen, arm);
  // The board's numbers reach its edge.
  const [, room] = splitColumns(body, 1);
  if (choicesShown(seen).length > 0) {
    drawChoices(canvas, { ...room, y: room.y + 1 }, seen);
    return;
  }
  const [remark, advice] = [remarkShown(seen, arm), adviceShown(seen)];
  const next = remark ? [remark] : advice ? [advice.heading, advice.detail] : [];
  const inks = remark ? style('yellow') : [style('cyan'), style(advice?.colour ?? 'white')];
  const message = compactMessage(seen, ui, arm);
  const width = remark ? room.width : body.width;
  const [above, below] = splitRows(room, room.height - next.flatMap((each) => wrap(each, width)).length);
  drawParagraphs(canvas, above, [message.words], style(message.colour), 'centre');
  drawParagraphs(canvas, { ...below, x: body.x + body.width - width, width }, next, inks, 'centre');
}

function drawStrip(canvas: Canvas, area: Area, seen: Seen, ui: Ui, arm: Arm): void {
  const [top, body] = splitRows(area, 1);
  const [left, darts] = splitColumns(top, -DARTS_WIDTH);
  const { name, colour } = thrower(seen, arm, left.width - 1);
  canvas.text(left.x, left.y, name, style(colour));
  drawVisitDarts(canvas, darts, 4, seen, arm);
  if (choicesShown(seen).length > 0) {
    drawChoicesAcross(canvas, body, seen);
    return;
  }
  const message = compactMessage(seen, ui, arm);
  // A message of two rows comes before the advice, which the aim has followed anyway.
  if (drawParagraphs(canvas, body, [message.words], style(message.colour)).height === 0) return;
  const [remark, advice] = [remarkShown(seen, arm), adviceShown(seen)];
  if (remark) canvas.text(body.x, body.y + 1, remark, style('yellow'));
  else if (advice) {
    const x = canvas.text(body.x, body.y + 1, advice.heading, style('cyan'));
    canvas.text(x + 1, body.y + 1, advice.detail, style(advice.colour));
  }
}

function drawChoicesAcross(canvas: Canvas, { x, y }: Area, seen: Seen): void {
  const [first, width] = [9, 14];
  drawParagraphs(canvas, { x, y, width: first - 1, height: 2 }, ['Count it on'], style('yellow'));
  for (const [index, { key, label, gains }] of choicesShown(seen).entries()) {
    const left = x + first + index * (width + 2);
    drawButton(canvas, left, y, fit(` ${label}`, width), key, style('white', 'cyan'));
    drawButton(canvas, left, y + 1, fit(` ${gains}`, width), key, style('black', 'cyan'));
  }
}

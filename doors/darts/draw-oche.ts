/** Under the magnifier: the arm, the visit, the marker's call, advice and buttons. */

import type { Area, Canvas, Key, Point, Style } from '../../src/sdk/index.ts';
import { drawCentred, drawParagraphs, fit, inset, style, wrap } from '../../src/sdk/index.ts';
import { type Arm, armAt, breaksOf, hasDart, type Ui } from './aim.ts';
import { chalked } from './bed-names.ts';
import { dartsShown } from './draw-board.ts';
import { DARTS_IN_A_VISIT, ofSeat, type Seen } from './game.ts';
import { tiredness } from './hand.ts';
import { OCHE } from './layout.ts';
import { adviceShown, aimShown, choicesShown, messageFor, remarkShown, seatShown } from './oche-text.ts';
import { colourOf } from './palette.ts';
import { shortName } from './wording.ts';

const ROW = { aim: 9, arm: 10, name: 11, darts: 12, call: 13, advice: 18, buttons: 21 };
const { x: LEFT, width: WIDTH } = inset(OCHE, 1);
const METER_WIDTH = 10;

export function drawOche(canvas: Canvas, seen: Seen, ui: Ui, now: number): void {
  const arm = armAt(seen, ui, now);
  if (hasDart(arm)) {
    canvas.text(LEFT + 2, ROW.aim, ` Aim ${fit(aimShown(seen, ui), 4)} `, style('white'));
    const x = canvas.text(LEFT, ROW.arm, 'Arm  ', style('cyan'));
    drawStrength(canvas, { x, y: ROW.arm, width: METER_WIDTH, height: 1 }, seen, ui, now);
    drawButton(canvas, LEFT, ROW.buttons, arm === 'lowered' ? ' Raise ' : ' Throw ', ' ', style('white', 'green'));
  }
  drawVisit(canvas, seen, arm);
  if (choicesShown(seen).length > 0) drawChoices(canvas, { x: LEFT, y: ROW.call + 1, width: WIDTH, height: 6 }, seen);
  else drawWords(canvas, seen, ui, arm);
  drawButton(canvas, LEFT + WIDTH - 6, ROW.buttons, ' Quit ', 'Escape', style('white', 'red'));
}

export function drawButton(canvas: Canvas, x: number, y: number, label: string, key: Key, look: Style): void {
  canvas.text(x, y, label, look);
  canvas.button({ x, y, width: label.length, height: 1 }, key);
}

/** A meter of how fresh the arm is. */
export function drawStrength(canvas: Canvas, { x, y, width }: Area, seen: Seen, ui: Ui, now: number): void {
  const strength = width - Math.floor(tiredness(seen, now, breaksOf(seen, ui)) * (width - 1));
  const colour = strength / width > 0.6 ? 'green' : strength / width > 0.3 ? 'brown' : 'red';
  canvas.text(x, y, '·'.repeat(width), style('darkGrey'));
  // A lowered arm goes on tiring with no frame to show it.
  if (armAt(seen, ui, now) !== 'lowered') canvas.text(x, y, '■'.repeat(strength), style(colour));
}

function drawVisit(canvas: Canvas, seen: Seen, arm: Arm): void {
  const seat = seatShown(seen, arm);
  drawCentred(canvas, ROW.name, shortName(ofSeat(seen.players, seat).name, WIDTH), style(colourOf(seat)), OCHE);
  drawVisitDarts(canvas, { x: LEFT, y: ROW.darts }, 5, seen, arm);
}

/** Each dart that is thrown or in hand, five columns apart. */
export function drawVisitDarts(canvas: Canvas, { x, y }: Point, width: 4 | 5, seen: Seen, arm: Arm): void {
  const darts = dartsShown(seen, arm);
  for (let index = 0; index < DARTS_IN_A_VISIT; index++) {
    const dart = darts[index];
    const slot = { x: x + 5 * index, y, width, height: 1 };
    if (dart) {
      canvas.fill(slot, ' ', style('white', 'blue'));
      drawCentred(canvas, y, chalked(dart), style(dart.times > 1 ? 'yellow' : 'white', 'blue'), slot);
    } else {
      const flight = canvas.text(slot.x + 1, y, '─═', style('grey'));
      canvas.text(flight, y, '«', style(colourOf(seatShown(seen, arm))));
    }
  }
}

function drawWords(canvas: Canvas, seen: Seen, ui: Ui, arm: Arm): void {
  const { words, colour } = messageFor(seen, ui, arm);
  const y = ROW.call + (wrap(words, WIDTH).length < 4 ? 1 : 0);
  drawParagraphs(canvas, { x: LEFT, y, width: WIDTH, height: ROW.advice - y }, [words], style(colour), 'centre');
  const [remark, advice] = [remarkShown(seen, arm), adviceShown(seen)];
  if (remark)
    drawParagraphs(canvas, { x: LEFT, y: ROW.advice, width: WIDTH, height: 3 }, [remark], style('yellow'), 'centre');
  else if (advice) {
    drawCentred(canvas, ROW.advice, advice.heading, style('cyan'), OCHE);
    drawCentred(canvas, ROW.advice + 1, advice.detail, style(advice.colour), OCHE);
  }
}

/** In a column of six rows. */
export function drawChoices(canvas: Canvas, area: Area, seen: Seen): void {
  drawCentred(canvas, area.y, 'Count it on', style('yellow'), area);
  for (const [index, { key, label, gains }] of choicesShown(seen).entries()) {
    const y = area.y + 1 + 3 * index;
    drawButton(canvas, area.x, y, fit(` ${label}`, area.width), key, style('white', 'cyan'));
    drawButton(canvas, area.x, y + 1, fit(` ${gains}`, area.width), key, style('black', 'cyan'));
  }
}

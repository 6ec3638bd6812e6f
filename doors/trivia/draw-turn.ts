/** The row that says whose turn it is, and how long they have. */

import type { Area, Canvas, Style } from '../../src/sdk/index.ts';
import type { Seen } from './game.ts';
import { turnText } from './messages.ts';
import { INK } from './palette.ts';
import { SECOND } from './timing.ts';

export const TURN_ROW = 1;

const TIME_BAR_WIDTH = 20;
const HURRY_SECONDS = 5;

function secondsLeft(until: number, now: number): number {
  return Math.max(0, Math.ceil((until - now) / SECOND));
}

interface Countdown {
  seconds: number;
  /** How much of a bar of that width is left. */
  filled(width: number): number;
  ink: Style;
}

export function countdownOf({ timer }: Seen, now: number): Countdown | null {
  if (!timer) return null;
  const seconds = secondsLeft(timer.until, now);
  return {
    seconds,
    filled: (width) => Math.ceil((width * seconds) / secondsLeft(timer.until, timer.from)),
    ink: seconds <= HURRY_SECONDS ? INK.bad : INK.good,
  };
}

export function drawTurn(canvas: Canvas, area: Area, seen: Seen, now: number): void {
  const isTheirs = seen.seat === seen.turn;
  canvas.text(1, TURN_ROW, `${isTheirs ? '► ' : ''}${turnText(seen)}`, isTheirs ? INK.gold : INK.label);
  const countdown = countdownOf(seen, now);
  if (!countdown) return;
  const { seconds, filled, ink } = countdown;
  const x = area.width - TIME_BAR_WIDTH - 5;
  canvas.text(x, TURN_ROW, '·'.repeat(TIME_BAR_WIDTH), INK.faint);
  canvas.text(x, TURN_ROW, '■'.repeat(filled(TIME_BAR_WIDTH)), ink);
  canvas.text(x + TIME_BAR_WIDTH, TURN_ROW, String(seconds).padStart(4), ink);
}

/** When the seconds next change. */
export function nextTickAt({ timer, phase }: Seen, now: number): number | null {
  if (!timer || phase === 'revealed' || now >= timer.until) return null;
  return timer.until - (secondsLeft(timer.until, now) - 1) * SECOND;
}

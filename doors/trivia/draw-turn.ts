/** The row that says whose turn it is, and how long they have. */

import { type Canvas, DOOR_AREA } from '../../src/sdk/index.ts';
import type { Seen } from './game.ts';
import { turnText } from './messages.ts';
import { INK } from './palette.ts';
import { SECOND } from './timing.ts';

export const TURN_ROW = 1;

const FUSE_LENGTH = 20;
const HURRY_SECONDS = 5;

function secondsLeft(until: number, now: number): number {
  return Math.max(0, Math.ceil((until - now) / SECOND));
}

export function drawTurn(canvas: Canvas, seen: Seen, now: number): void {
  const { timer } = seen;
  const isTheirs = seen.seat === seen.turn;
  canvas.text(1, TURN_ROW, `${isTheirs ? '► ' : ''}${turnText(seen)}`, isTheirs ? INK.gold : INK.label);
  if (!timer) return;
  const seconds = secondsLeft(timer.until, now);
  const burning = Math.ceil((FUSE_LENGTH * seconds) / secondsLeft(timer.until, timer.from));
  const ink = seconds <= HURRY_SECONDS ? INK.bad : INK.good;
  const x = DOOR_AREA.width - FUSE_LENGTH - 5;
  canvas.text(x, TURN_ROW, '·'.repeat(FUSE_LENGTH), INK.faint);
  canvas.text(x, TURN_ROW, '■'.repeat(burning), ink);
  canvas.text(x + FUSE_LENGTH, TURN_ROW, String(seconds).padStart(4), ink);
}

/** When the seconds next change. */
export function nextTickAt({ timer, phase }: Seen, now: number): number | null {
  if (!timer || phase === 'revealed' || now >= timer.until) return null;
  return timer.until - (secondsLeft(timer.until, now) - 1) * SECOND;
}

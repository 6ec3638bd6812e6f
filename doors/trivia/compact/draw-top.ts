/** The top rows of a compact screen: the heading, whose turn it is or how it went, and the question's subject. */

import { type Area, type Canvas, drawHeading, fit } from '../../../src/sdk/index.ts';
import { countdownOf, TURN_ROW } from '../draw-turn.ts';
import { isRight, playerAt, type Reveal, type Seen, type Subject } from '../game.ts';
import { difficultyText, outcomeText, triesText, turnText } from '../messages.ts';
import { MODE_NAMES } from '../modes.ts';
import { INK, THEME } from '../palette.ts';

/** Of the heading's ornament and margins. */
const HEADING_TRIM = 6;
const CLOCK_WIDTH = 4;

export function drawTitle(canvas: Canvas, area: Area, { mode }: Seen, progress = ''): void {
  const full = `Trivia · ${MODE_NAMES[mode]}`;
  const fits = HEADING_TRIM + full.length + progress.length <= area.width;
  drawHeading(canvas, THEME, fits ? full : MODE_NAMES[mode], progress, area);
}

function turnWithin(seen: Seen, width: number): string {
  const full = turnText(seen);
  if (full.length <= width) return full;
  const { name } = playerAt(seen, seen.turn);
  if (seen.phase === 'choosing' && seen.seat === seen.turn) return 'Choose the categories';
  const rest = seen.phase === 'choosing' ? ' is choosing' : triesText(seen);
  return fit(name, width - rest.length).trimEnd() + rest;
}

export function drawTurnAndClock(canvas: Canvas, { width }: Area, seen: Seen, now: number): void {
  const isTheirs = seen.seat === seen.turn;
  const x = isTheirs ? canvas.text(1, TURN_ROW, '► ', INK.gold) : 1;
  canvas.text(x, TURN_ROW, turnWithin(seen, width - 1 - x - CLOCK_WIDTH), isTheirs ? INK.gold : INK.label);
  const countdown = countdownOf(seen, now);
  if (countdown)
    canvas.text(width - 1 - CLOCK_WIDTH, TURN_ROW, String(countdown.seconds).padStart(CLOCK_WIDTH), countdown.ink);
}

export function drawOutcome(canvas: Canvas, { width }: Area, seen: Seen, reveal: Reveal): void {
  const full = outcomeText(seen, reveal);
  const text = full.length < width ? full : outcomeText(seen, reveal, '');
  canvas.text(1, TURN_ROW, text, isRight(reveal) ? INK.good : INK.bad);
}

/** Along the top row of an area, whether or not that is the edge of a frame. */
export function drawSubject(canvas: Canvas, { x, y, width }: Area, subject: Subject): void {
  const difficulty = ` ${difficultyText(subject)} `;
  canvas.text(x, y, ` ${fit(subject.category, width - difficulty.length - 1).trimEnd()} `, INK.gold);
  canvas.text(x + width - difficulty.length, y, difficulty, INK.label);
}

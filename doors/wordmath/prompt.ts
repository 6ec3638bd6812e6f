/** What the caller is asked. */

import type { Move, Seen } from './game.ts';
import { isDigit, type Ui } from './input.ts';

function question({ mode }: Seen, { type }: Move, isBrief: boolean): string {
  if (type === 'clear') return 'Clear all your pairs?';
  if (mode === 'race') return 'Give up the race?';
  if (mode === 'daily') return isBrief ? "Give up today's only try?" : "Give up today's only attempt?";
  if (type !== 'show') return 'Give up this puzzle?';
  return isBrief ? 'Show it, for no points?' : 'Show the solution, for no points?';
}

/** A brief one fits a narrow screen, with whatever may be typed after it. */
export function promptText(seen: Seen, { prompt, notice }: Ui, isBrief = false): string {
  if (prompt.type === 'confirm') return `${question(seen, prompt.move, isBrief)} (y/N): `;
  if (prompt.type === 'pencil') {
    if (!prompt.letter) return 'Letter to pencil: ';
    return `Digits that ${prompt.letter} is not${isBrief ? '' : ' (Enter when done)'}: `;
  }
  if (prompt.type === 'guess') return isBrief ? 'Your guess: ' : 'Your guess at the word: ';
  if (prompt.type === 'partner') return `${isDigit(prompt.of) ? 'Letter' : 'Digit'} for ${prompt.of}: `;
  if (notice?.type === 'error') return 'Press Enter to go on: ';
  if (!seen.mayGuess) return 'Letter or digit: ';
  return isBrief ? 'Letter or digit (! to guess): ' : 'Letter or digit (! guesses the word): ';
}

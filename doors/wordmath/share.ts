import { clockTime, counted } from '../../src/sdk/index.ts';
import { DIGITS } from './division.ts';
import type { State } from './game.ts';
import { isWon, timeOf } from './scoring.ts';

/** A box for each digit, with the hinted ones last. It tells how the puzzle went, and nothing of what was in it. */
export function share({ board }: State): string[] {
  const { hints, moves, digits } = board;
  const boxes = (own: string): string => `[${own}]`.repeat(DIGITS.length - hints) + '[?]'.repeat(hints);
  const help = hints === 0 ? 'no hints' : counted(hints, 'hint');
  if (!isWon(board)) return [boxes(' '), `Stumped, after ${help}.`, 'Can you crack it?'];
  const wasted = moves - digits.length;
  return [
    boxes('#'),
    `Cracked in ${clockTime(timeOf(board, 0))}, with ${help}.`,
    wasted === 0 ? 'Done in ink: not one slip!' : `Done in pencil: ${counted(wasted, 'move')} wasted.`,
  ];
}

/** Hints, and the grading of a puzzle by the hints that it takes to solve it. */

import { wrap } from '../../src/sdk/index.ts';
import type { Clue } from './clue.ts';
import { needsTrial, type Proof, proveByNarrowing, proveByTrial, proveDirectly } from './deduce.ts';
import { type Division, lettersOf, type Pairs } from './division.ts';
import { type Explanation, explain } from './explain.ts';
import { Notes } from './notes.ts';
import { cluesOf } from './puzzle-clues.ts';

/** From the simplest to the hardest. */
export type Technique = 'direct' | 'narrowing' | 'trial';

export interface Hint extends Explanation {
  technique: Technique;
}

/** A hint must fit in this much room. The screen makes it. */
export const MESSAGE_WIDTH = 50;
export const MESSAGE_ROWS = 14;

/** One row is kept for pointing out wrong pairs. */
const HINT_ROWS = MESSAGE_ROWS - 1;

function rowsOf({ paragraphs }: Explanation): number {
  return paragraphs.flatMap((paragraph) => wrap(paragraph, MESSAGE_WIDTH)).length;
}

function shortestHint(proofs: Proof[], notes: Notes, technique: Technique): Hint | null {
  const [shortest] = proofs.map((proof) => explain(proof, notes)).sort((one, other) => rowsOf(one) - rowsOf(other));
  return shortest && rowsOf(shortest) <= HINT_ROWS ? { technique, ...shortest } : null;
}

/** A harder technique is used only when the simpler ones are stuck. Null if the reasoning is too long to show. */
function* simplestHint(clues: Clue[], notes: Notes, hardest: Technique): Generator<void, Hint | null, void> {
  const direct = proveDirectly(clues, notes);
  if (direct) return shortestHint([direct], notes, 'direct');
  if (hardest === 'direct') return null;

  const forwards = yield* proveByNarrowing(clues, notes);
  if (forwards) {
    // The order of the clues decides which argument turns up, and the other order's is often shorter.
    const backwards = yield* proveByNarrowing(clues.toReversed(), notes);
    return shortestHint(backwards ? [forwards, backwards] : [forwards], notes, 'narrowing');
  }
  return hardest === 'trial' ? shortestHint(yield* proveByTrial(clues, notes), notes, 'trial') : null;
}

/** The hints that solve a puzzle from nothing, or null if that takes more than the `hardest` technique. */
export function* walkThrough(
  puzzle: Division,
  digits: number[],
  hardest: Technique,
): Generator<void, Hint[] | null, void> {
  const clues = cluesOf(puzzle);
  const notes = Notes.from(lettersOf(puzzle), digits, {});
  const hints: Hint[] = [];
  while (hints.length < notes.letters.length) {
    yield;
    const hint = yield* simplestHint(clues, notes, hardest);
    if (!hint) return null;
    hints.push(hint);
    notes.narrow(hint.letter, 1 << hint.digit);
  }
  return hints;
}

/** Whether hints solve the puzzle, and cannot do so without this technique. */
export function* callsFor(technique: Technique, puzzle: Division, digits: number[]): Generator<void, boolean, void> {
  // Most puzzles need no trial, and finding that out is far quicker than wording their hints.
  const notes = Notes.from(lettersOf(puzzle), digits, {});
  if (technique === 'trial' && !(yield* needsTrial(cluesOf(puzzle), notes))) return false;
  const hints = yield* walkThrough(puzzle, digits, technique);
  return hints?.some((hint) => hint.technique === technique) ?? false;
}

/** `known` must hold right pairs only. There is always a hint for an unsolved puzzle that has a walk-through. */
export function* nextHint(puzzle: Division, digits: number[], known: Pairs): Generator<void, Hint | null, void> {
  const hint = yield* simplestHint(cluesOf(puzzle), Notes.from(lettersOf(puzzle), digits, known), 'trial');
  if (hint) return hint;
  // The walk-through's first unknown letter rests only on letters before it, and those are all known.
  const hints = yield* walkThrough(puzzle, digits, 'trial');
  return hints?.find(({ letter }) => known[letter] === undefined) ?? null;
}

/** The computer's best guess, by Knuth's minimax rule. It is given the clues and never the code. */

import type { Rng } from '../../src/sdk/index.ts';
import { type Clue, type Code, LONGEST_CODE, markPacked, type PackedCode, pack, type Size } from './code.ts';
import { MARKINGS_PER_SLICE, type Sliced, samplePossible } from './search.ts';

/** The number of classic codes, so that the classic game and smaller ones are never sampled. */
const MOST_CODES_WEIGHED = 1296;
const MARK_COUNTS = LONGEST_CODE + 1;

/** For each answer, the codes that it would leave. Making one for every guess would cost more than the counting. */
const left = new Uint16Array(MARK_COUNTS * MARK_COUNTS);

/** The most codes that any one answer to the guess would leave. It stops counting at `enough`. */
function worstCase(guess: PackedCode, possible: PackedCode[], enough: number): number {
  left.fill(0);
  let worst = 0;
  for (const code of possible) {
    const { exact, misplaced } = markPacked(code, guess);
    const answer = exact * MARK_COUNTS + misplaced;
    const count = (left[answer] ?? 0) + 1;
    left[answer] = count;
    worst = Math.max(worst, count);
    if (worst >= enough) break;
  }
  return worst;
}

/** The guess with the smallest worst case. Ties go to a code that is still possible, then to the lowest. */
export function* bestGuess(size: Size, clues: Clue[], rng: Rng): Sliced<Code> {
  const possible = yield* samplePossible(size, clues, MOST_CODES_WEIGHED, rng);
  const [lowest] = possible;
  if (!lowest) throw new RangeError('no code fits the clues');
  if (possible.length <= 2) return lowest;

  const others = yield* samplePossible(size, [], MOST_CODES_WEIGHED, rng);
  const packed = possible.map(pack);
  let best = { guess: lowest, worst: Number.POSITIVE_INFINITY };
  let effort = 0;
  // Only a strictly better guess replaces an earlier one, so this order settles the ties.
  for (const guess of [...possible, ...others]) {
    const worst = worstCase(pack(guess), packed, best.worst);
    if (worst < best.worst) best = { guess, worst };
    effort += possible.length;
    if (effort >= MARKINGS_PER_SLICE) {
      effort = 0;
      yield;
    }
  }
  return best.guess;
}

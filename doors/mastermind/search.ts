/** Finds the codes that some clues leave possible, a slice at a time. */

import type { Rng } from '../../src/sdk/index.ts';
import { type Clue, type Code, NO_PEGS, type PackedCode, type Size, testFor, unpack, withPeg } from './code.ts';

export type Sliced<Value> = Generator<void, Value, void>;

/** Few enough to take about a millisecond even before the engine has compiled the loop. */
export const MARKINGS_PER_SLICE = 1000;

/** Visits them lowest first, a peg at a time, and goes no further with pegs that a clue already rules out. */
function* visitPossible({ symbols, length }: Size, clues: Clue[], visit: (code: PackedCode) => void): Sliced<void> {
  const tests = clues.map(testFor);
  const begun = [{ pegs: NO_PEGS, unfilled: length }];
  let effort = 0;
  for (let start = begun.pop(); start; start = begun.pop()) {
    const unfilled = start.unfilled - 1;
    for (let index = 0; index < symbols; index++) {
      // What is put aside last is taken up first.
      const pegs = withPeg(start.pegs, unfilled === 0 ? index : symbols - 1 - index);
      let passed = 0;
      while (tests[passed]?.(pegs, unfilled)) passed++;
      effort += 1 + passed;
      if (passed < tests.length) continue;
      if (unfilled === 0) visit(pegs);
      else begun.push({ pegs, unfilled });
    }
    if (effort >= MARKINGS_PER_SLICE) {
      effort = 0;
      yield;
    }
  }
}

export function* countPossible(size: Size, clues: Clue[]): Sliced<number> {
  let count = 0;
  yield* visitPossible(size, clues, () => count++);
  return count;
}

/** All of them in order, or an even sample if there are more than `most`. */
export function* samplePossible(size: Size, clues: Clue[], most: number, rng: Rng): Sliced<Code[]> {
  const sample: PackedCode[] = [];
  let count = 0;
  yield* visitPossible(size, clues, (code) => {
    const slot = count < most ? count : rng.int(0, count);
    if (slot < most) sample[slot] = code;
    count++;
  });
  return sample.map(unpack);
}

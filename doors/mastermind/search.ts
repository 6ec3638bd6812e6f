/** Finds the codes that some clues leave possible, a slice at a time. */

import type { Rng } from '../../src/sdk/index.ts';
import { type Clue, type Code, pack, type Size, testFor } from './code.ts';

export type Sliced<Value> = Generator<void, Value, void>;

/** Few enough to take about a millisecond even before the engine has compiled the loop. */
export const MARKINGS_PER_SLICE = 1000;

/** Steps to the next code in order, as an odometer does. False after the last. */
function advance(code: Code, symbols: number): boolean {
  for (let place = code.length - 1; place >= 0; place--) {
    code[place] = ((code[place] ?? 0) + 1) % symbols;
    if (code[place] !== 0) return true;
  }
  return false;
}

/** Visits them lowest first. The visitor must copy a code to keep it. */
function* visitPossible(size: Size, clues: Clue[], visit: (code: Code) => void): Sliced<void> {
  const code: Code = Array.from({ length: size.length }, () => 0);
  const tests = clues.map(testFor);
  let effort = 0;
  do {
    const packed = pack(code);
    const failed = tests.findIndex((fits) => !fits(packed));
    if (failed < 0) visit(code);
    effort += 1 + (failed < 0 ? tests.length : failed);
    if (effort >= MARKINGS_PER_SLICE) {
      effort = 0;
      yield;
    }
  } while (advance(code, size.symbols));
}

export function* countPossible(size: Size, clues: Clue[]): Sliced<number> {
  let count = 0;
  yield* visitPossible(size, clues, () => count++);
  return count;
}

/** All of them in order, or an even sample if there are more than `most`. */
export function* samplePossible(size: Size, clues: Clue[], most: number, rng: Rng): Sliced<Code[]> {
  const sample: Code[] = [];
  let count = 0;
  yield* visitPossible(size, clues, (code) => {
    const slot = count < most ? count : rng.int(0, count);
    if (slot < most) sample[slot] = [...code];
    count++;
  });
  return sample;
}

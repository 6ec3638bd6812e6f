import { solutions } from './solutions.ts';

/** Mostly a right pair, worked out from the puzzle alone, and sometimes a hint. */
export function nextMove({ puzzle, pairs }, rng) {
  if (rng.int(1, 5) === 1) return { type: 'hint' };
  const [solution] = solutions(puzzle);
  const [letter, digit] = rng.pick(Object.entries(solution).filter(([each]) => pairs[each] === undefined));
  return { type: 'pair', letter, digit };
}

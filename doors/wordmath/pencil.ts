/** The caller's own pencil marks. The rules know nothing of them. */

import type { Board } from './game.ts';

/** For each letter, the digits that have been crossed out. */
export type Crossed = Record<string, number[]>;

export function toggled(crossed: Crossed, letter: string, digit: number): Crossed {
  const digits = crossed[letter] ?? [];
  return {
    ...crossed,
    [letter]: digits.includes(digit) ? digits.filter((each) => each !== digit) : [...digits, digit],
  };
}

export function hasMarks(crossed: Crossed = {}): boolean {
  return Object.values(crossed).some(({ length }) => length > 0);
}

/** Those that are neither crossed out nor paired with another letter. */
export function digitsLeftFor(letter: string, { digits, pairs }: Board, crossed: Crossed = {}): number[] {
  const taken = Object.values(pairs);
  const struck = crossed[letter];
  return digits.filter((digit) => !taken.includes(digit) && !struck?.includes(digit));
}

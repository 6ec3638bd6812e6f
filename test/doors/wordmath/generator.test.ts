import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIGITS, lettersOf, numbersOf } from '../../../doors/wordmath/division.ts';
import type { State } from '../../../doors/wordmath/game.ts';
import { looksRude } from '../../../doors/wordmath/generator.ts';
import { type Technique, walkThrough } from '../../../doors/wordmath/hints.ts';
import { WORDS } from '../../../doors/wordmath/words.ts';
import { finish } from '../../../src/sdk/index.ts';
import { everyKey } from './brute-force.ts';
import { solutions } from './solutions.ts';
import { generated } from './table.ts';

function forPuzzles(difficulty: string, numRuns: number, check: (state: State) => void): void {
  fc.assert(
    fc.property(fc.constantFrom('classic', 'word'), fc.noBias(fc.nat()), (mode, seed) => {
      check(generated(mode, difficulty, seed));
    }),
    { seed: 2, numRuns, endOnFailure: true },
  );
}

function yieldsTo(technique: Technique, { board }: State): boolean {
  return finish(walkThrough(board.puzzle, board.digits, technique)) !== null;
}

describe.each([
  ['easy', { direct: true, narrowing: true }],
  ['normal', { direct: false, narrowing: true }],
  ['hard', { direct: false, narrowing: false }],
])('%s puzzles', (difficulty, { direct, narrowing }) => {
  it('have one solution among all possible keys', () => {
    forPuzzles(difficulty, 3, ({ board, key }) => {
      const shown = DIGITS.map((digit) => (board.digits.includes(digit) ? key[digit] : '*')).join('');
      expect(everyKey(board.puzzle)).toEqual([shown]);
    });
  });

  it('are solved by their key alone, and use nine or ten digits', () => {
    forPuzzles(difficulty, 20, ({ board, key }) => {
      const pairs = Object.fromEntries(lettersOf(board.puzzle).map((letter) => [letter, key.indexOf(letter)]));
      expect(solutions(board.puzzle)).toEqual([pairs]);
      expect(board.digits).toEqual(Object.values(pairs).sort());
      expect(board.digits.length).toBeGreaterThanOrEqual(9);
    });
  });

  it(narrowing ? 'need no guess, and the reasoning of their grade' : 'need a trial', () => {
    forPuzzles(difficulty, 20, (state) => {
      expect(yieldsTo('direct', state)).toBe(direct);
      expect(yieldsTo('narrowing', state)).toBe(narrowing);
      expect(yieldsTo('trial', state)).toBe(true);
    });
  });

  it('are the same for the same seed, and differ for another', () => {
    const first = generated('classic', difficulty, 'one');
    expect(generated('classic', difficulty, 'one')).toEqual(first);
    expect(generated('classic', difficulty, 'two').board.puzzle).not.toEqual(first.board.puzzle);
  });
});

describe('keys', () => {
  it('in Classic avoid I, O and X, and spell nothing rude', () => {
    expect(looksRude('BCRAPD')).toBe(true);
    for (let seed = 0; seed < 300; seed++) {
      const { key, board } = generated('classic', 'easy', seed);
      expect(key).toMatch(/^[A-HJ-NP-WYZ]{10}$/);
      expect([key, ...numbersOf(board.puzzle)].filter(looksRude)).toEqual([]);
    }
  });

  it('in Word mode spell a listed word, with every letter in the puzzle', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { key, word, board } = generated('word', 'easy', seed);
      expect(WORDS).toContain(word);
      expect(key).toBe(word?.replaceAll(' ', ''));
      expect(lettersOf(board.puzzle).sort()).toEqual([...key].sort());
    }
  });
});

it('makes the daily puzzle a normal one, whatever was picked before', () => {
  expect(generated('daily', 'easy', 'today')).toEqual(generated('daily', 'hard', 'today'));
  expect(generated('daily', 'easy', 'today').board.difficulty).toBe('normal');
});

describe('the word list', () => {
  const keys = WORDS.map((word) => word.replaceAll(' ', ''));

  it('has at least 200 entries, none twice', () => {
    expect(keys.length).toBeGreaterThanOrEqual(200);
    expect(new Set(keys).size).toBe(keys.length);
  });

  it('has ten different letters in each', () => {
    expect(keys.filter((key) => !/^[A-Z]{10}$/.test(key) || new Set(key).size !== 10)).toEqual([]);
  });
});

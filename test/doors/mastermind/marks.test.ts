import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mark } from '../../../doors/mastermind/code.ts';
import { allCodes, marksByHand } from './read-screen.ts';
import { codeOf, Table } from './table.ts';

describe('marks', () => {
  it.each([
    ['1451', 'X X - -', '2 exact, 0 misplaced'],
    ['2456', 'X • • -', '1 exact, 2 misplaced'],
    ['1234', 'X • - -', '1 exact, 1 misplaced'],
  ])('against 1652, %s earns %s, which plain text calls "%s"', (guess, marks, words) => {
    const caller = new Table().at(0).guess(guess);
    expect(caller.screen()[4]).toContain(`│  ${marks}  ║`);
    expect(caller.told.lines).toEqual([`Guess 1 was ${[...guess].join(' ')}: ${words}.`]);
  });

  it('come in an order that gives nothing away', () => {
    const marksOf = (guess: string): string | undefined => new Table().at(0).guess(guess).screen()[4]?.slice(30, 41);
    expect(['1233', '3613', '3351', '6332'].map(marksOf)).toEqual(Array(4).fill('  X • - -  '));
  });

  it('count no peg twice, as striking pegs out by hand confirms', () => {
    const sixPegs = fc.stringMatching(/^[1-9]{6}$/);
    const check = (code: string, guess: string): void => {
      expect(mark(codeOf(code), codeOf(guess))).toEqual(marksByHand(code, guess));
    };
    for (const code of allCodes(3, 4)) for (const guess of allCodes(3, 4)) check(code, guess);
    for (const code of ['555555', '666666', '999999', '555666'])
      for (const guess of ['555555', '666665', '999999']) check(code, guess);
    fc.assert(fc.property(sixPegs, sixPegs, check), { seed: 1, numRuns: 1000 });
  });
});

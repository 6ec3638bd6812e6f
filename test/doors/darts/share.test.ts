import { expect, test } from 'vitest';
import { chalked } from '../../../doors/darts/bed-names.ts';
import darts from '../../../doors/darts/index.ts';
import { sharedLines } from '../../../src/sdk/limits.ts';
import { Oche } from './oche.ts';

/** For each dart in turn, X hits the target, o another bed of its number, and a dash nothing. */
function daily(seed: string, marks: string) {
  const oche = new Oche('daily', { seed });
  for (const [dart, mark] of [...marks.replaceAll(' ', '')].entries()) {
    const bed = oche.game.beds[Math.floor(dart / 3)];
    oche.throws({ X: chalked(bed).replace('Bull', 'B'), o: `${bed.number}` }[mark] ?? '-');
  }
  return oche;
}

const MARKS = 'Xo- XXX --- oo- -X- o-X';

test('a daily is shared as a row for each visit', () => {
  expect(sharedLines(darts, daily('a', MARKS).state)).toEqual([
    '72 of 180: 6 hits in 18 darts',
    '>>-- (X)(o)( ) 13',
    '>>-- (X)(X)(X) 30  Three in a bed!',
    '>>-- ( )( )( )  0',
    '>>-- (o)(o)( )  6',
    '>>-- ( )(X)( ) 10',
    '>>-- (o)( )(X) 13',
    'X hit, o right number',
  ]);
});

test("it says nothing of the day's targets", () => {
  const [monday, tuesday] = [daily('Monday', MARKS), daily('Tuesday', MARKS)];
  expect(monday.game.beds).not.toEqual(tuesday.game.beds);
  expect(sharedLines(darts, monday.state)).toEqual(sharedLines(darts, tuesday.state));
});

test('one that was given up shows the darts that were not thrown', () => {
  expect(sharedLines(darts, daily('a', 'X').leave(0).state).slice(0, 3)).toEqual([
    '10 of 180: 1 hit in 1 dart',
    '>>-- (X) -  -  10',
    '>>--  -  -  -   0',
  ]);
});

import { expect, test } from 'vitest';
import trivia from '../../../doors/trivia/index.ts';
import { sharedLines } from '../../../src/sdk/limits.ts';
import { madeUp } from './bank.ts';
import { Table } from './table.ts';

const daily = (plan = {}) => new Table({ mode: 'daily', ...plan });
const shared = (table: Table) => sharedLines(trivia, table.state);

test('a daily quiz is shared as a row of boxes for each difficulty', () => {
  expect(shared(daily().play('rrr rwtr wrr').next())).toEqual([
    'Easy   [#] [#] [#]',
    'Medium [#] [-] [-] [#]',
    'Hard   [-] [#] [#]',
    '7 of 10 right, for 65 points.',
    'Best run: 4 in a row.',
  ]);
});

test.each([
  ['rrrrrrrrrr', ['10 of 10 right, for 100 points.', 'Full marks!']],
  ['wwwwwwwwww', ['0 of 10 right, for 0 points.']],
  ['rrwrrwrrww', ['6 of 10 right, for 55 points.']],
])('%s is summed up', (answers, lines) => {
  expect(shared(daily().play(answers).next()).slice(3)).toEqual(lines);
});

test('a quiz that was given up leaves the rest of its boxes empty', () => {
  expect(shared(daily().play('rwrr').next().leave(0))).toEqual([
    'Easy   [#] [-] [#]',
    'Medium [#] [ ] [ ] [ ]',
    'Hard   [ ] [ ] [ ]',
    '3 of 10 right, for 20 points.',
    'Gave up at question 5.',
  ]);
});

test('a short quiz has one row, and an empty bank nothing to share', () => {
  expect(
    shared(
      daily({ questions: madeUp(['Cats'], 1) })
        .play('rwr')
        .next(),
    )[0],
  ).toBe('[#] [-] [#]');
  expect(shared(daily({ questions: [] }))).toEqual([]);
});

test('it spoils nothing: other questions, other keys and the end of the day all give the same lines', () => {
  const others = madeUp(['Eels', 'Yaks']).map((each) => ({ ...each, answers: ['Nay', 'Aye', 'Eh'], right: 1 }));
  const one = daily().play('rwr wwrr wrw').next();
  const other = daily({ questions: others, seed: 'another day' }).play('rtr twrr wrt').next();
  other.engine.endDay();
  expect(other.seen(0).missed).toHaveLength(5);
  expect(shared(other)).toEqual(shared(one));
});

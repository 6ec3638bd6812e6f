import { expect, test } from 'vitest';
import { risingDifficulty } from '../../../doors/trivia/cash-run.ts';
import trivia from '../../../doors/trivia/index.ts';
import { Table } from './table.ts';

test('Cash Run is the default, over ten rounds, for one to nine players', () => {
  expect(trivia.modes[0]).toMatchObject({ id: 'cash', seats: { fewest: 1, most: 9 }, options: [{ default: '10' }] });
});

test('a right answer earns $5, and a wrong one or a time-out nothing', () => {
  expect(new Table({ players: 3 }).play('rwt rrw').each('score')).toEqual([10, 5, 0]);
});

test.each([3, 10, 20])('a game of %i rounds ends after the last of them', (rounds) => {
  const table = new Table({ rounds }).play('r'.repeat(rounds - 1)).next();
  expect(table.winners).toBeUndefined();
  expect(table.play('r').next().winners).toEqual([0]);
});

test('most cash wins', () => {
  expect(new Table({ players: 3, rounds: 3 }).play('rrw wrr wrr').next().winners).toEqual([1]);
});

test('the last round is finished before it is judged', () => {
  const table = new Table({ players: 2, rounds: 3 }).play('rw rw r').next();
  expect(table.winners).toBeUndefined();
  expect(table.state.card?.seat).toBe(1);
});

test('players tied for the lead play further rounds among themselves until the tie breaks', () => {
  const table = new Table({ players: 4, rounds: 3 }).play('rrrr rwrr rrrr');
  expect(table.screen()).toContain('Ann, Cy and Di are tied, and play on.');
  expect(table.play('rrr www').state.card).toBeNull();
  expect(table.play('wrr').each('status')).toEqual(['out', 'out', 'in', 'in']);
  expect(table.next().screen()).toContain('Tie-break 4');
  expect(table.play('wr').next().winners).toEqual([3]);
  expect(table.each('marks').map(({ length }) => length)).toEqual([6, 3, 7, 7]);
});

test('a tie for second place is left as it is', () => {
  expect(new Table({ players: 3, rounds: 3 }).play('rrr rww www').next().winners).toEqual([0]);
});

test('the questions grow harder', () => {
  const { wishes } = new Table().play('r'.repeat(10));
  expect(wishes.map(({ difficulty }) => difficulty[0]).join('')).toBe('eeemmmmhhh');
});

test('an arrow stands for marks that no longer fit', () => {
  const table = new Table({ rounds: 15 }).play('wrrrr rrrrr');
  expect(table.screen()).toContain('x √ √ √ √ √ √ √ √ √');
  expect(table.play('r').screen()).toContain('« √ √ √ √ √ √ √ √ √');
});

test.each([15, 20])('the first ten of %i rounds are as hard as a game of ten', (rounds) => {
  const firstTen = (of: number) =>
    Array.from({ length: 10 }, (_, at) => risingDifficulty({ round: at + 1, rounds: of }));
  expect(firstTen(rounds)).toEqual(firstTen(10));
});

import { expect, test } from 'vitest';
import darts from '../../../doors/darts/index.ts';
import { Oche } from './oche.ts';

const needing = (left: number) => new Oche('301').with({ left: [left, 301] });

test.each([301, 501])('%d counts down, and no double is needed to start', (from) => {
  expect(new Oche(String(from)).throws('20').game.left).toEqual([from - 20, from]);
});

test('a visit is three darts, and the turn goes round the table', () => {
  const oche = new Oche('301', { seats: 3 });
  expect(Array.from({ length: 9 }, () => oche.throws('1').state.turn)).toEqual([0, 0, 1, 1, 1, 2, 2, 2, 0]);
});

test('from 17, single 1 and double 8 wins', () => {
  expect(needing(17).throws('1 D8').winners).toEqual([0]);
});

test('the cherry counts as a double', () => {
  expect(needing(50).throws('B').winners).toEqual([0]);
});

test.each([
  ['overshoots', '20 T20'],
  ['leaves 1', '20 T13'],
  ['reaches zero on a single', 'D20 20'],
  ['reaches zero on a treble', 'T20'],
  ['reaches zero on the outer bull', '20 15 25'],
])('a visit that %s counts for nothing, and is over', (_, visit) => {
  const oche = needing(60).throws(visit);
  expect([oche.game.left, oche.state.turn, oche.winners]).toEqual([[60, 301], 1, null]);
});

test('the checkout shown is for the darts still in hand', () => {
  expect(needing(61).text()).toMatch(/Checkout.*\n.*20 1 D20/);
  expect(needing(66).throws('5').text()).toMatch(/Checkout.*\n.*T15 D8/);
  expect(needing(66).throws('5 -').text()).not.toContain('Checkout');
});

test('nobody throws out of turn, or after the end', () => {
  expect(() => needing(2).play({ kind: 'throw', at: { x: 0, y: 0 } }, 1)).toThrow('not your throw');
  expect(() => needing(2).throws('D1 D1')).toThrow('over');
});

test('a player who leaves is passed over, and the last one left wins', () => {
  const oche = new Oche('301', { seats: 3 }).throws('20').leave(0);
  expect(oche.throws('1 1 1 1 1 1').state.turn).toBe(1);
  expect(oche.leave(1).winners).toEqual([2]);
});

test('statistics show three-dart average, best finish and 180s', () => {
  const oche = new Oche('301').throws('T20 T20 T20 - - - T20 T20 - - - T20 T15 D8');
  expect(darts.statistics(oche.memories.get(0))).toEqual([
    { label: 'Three-dart average', value: ((301 / 8) * 3).toFixed(1) },
    { label: 'Best finish', value: '121' },
    { label: '180s', value: '1' },
    { label: 'Matches won', value: '1 of 1' },
  ]);
  expect(darts.statistics(oche.memories.get(1)).map(({ value }) => value)).toEqual(['0.0', '-', '0', '0 of 1']);
});

test('a 180 that busts is no 180', () => {
  expect(needing(181).throws('T20 T20 T20').memories.get(0)).toMatchObject({ maximums: 0, points: 0 });
});

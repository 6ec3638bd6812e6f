import { expect, test } from 'vitest';
import { ROWS } from '../../../doors/darts/killer.ts';
import { Oche } from './oche.ts';

const killer = (...marks) => new Oche('killer', { seats: marks.length }).with({ marks });
const ALL_OPEN = Object.fromEntries(ROWS.map((row) => [row, 3]));

test('the rows are 20 down to 10, D, T and B', () => {
  expect(ROWS.join(' ')).toBe('20 19 18 17 16 15 14 13 12 11 10 D T B');
  expect(killer({}, {}).throws('10 9 -').game.marks[0]).toEqual({ 10: 1 });
});

test('three marks open a row, and further hits score', () => {
  const oche = killer({}, {}).throws('19 19 19');
  expect(oche.game).toMatchObject({ marks: [{ 19: 3 }, {}], scores: [0, 0] });
  expect(oche.throws('- - - 19').game.scores).toEqual([19, 0]);
});

test('marks left over from opening a row score', () => {
  expect(killer({ 20: 2 }, {}).throws('T20 =20').game.scores).toEqual([40, 0]);
});

test('a row scores until every opponent has three too', () => {
  expect(killer({ 20: 3 }, { 20: 3 }, { 20: 2 }).throws('20').game.scores[0]).toBe(20);
  expect(killer({ 20: 3 }, { 20: 3 }, { 20: 3 }).throws('20').game.scores[0]).toBe(0);
});

test('the last player to three strikes the row through, and scores nothing on it', () => {
  const oche = killer({ 20: 2 }, { 20: 3 }).throws('T20 =20');
  expect(oche.game.scores).toEqual([0, 0]);
  expect(oche.text()).toContain('─────┼20┼─────');
});

test.each([
  ['D18 =18', { 18: 2 }],
  ['T18 =18', { 18: 3 }],
  ['D18 =D', { D: 1 }],
  ['T18 =T', { T: 1 }],
])('a double or treble is marks on its number or one on its ring, as the thrower chooses: %s', (thrown, marks) => {
  expect(killer({}, {}).throws(thrown).game.marks[0]).toEqual(marks);
});

test('the choice comes before the next dart or the next player, and must be one of the two', () => {
  const oche = killer({}, {}).throws('- - T18');
  expect(oche.state.turn).toBe(0);
  expect(() => oche.throws('20')).toThrow('which row');
  expect(() => oche.throws('=D')).toThrow('cannot count');
  expect(oche.throws('=T').state.turn).toBe(1);
});

test('there is no choice when only one row is of use', () => {
  expect(killer({ 18: 3 }, { 18: 3 }).throws('T18').game).toMatchObject({ undecided: null, marks: [{ T: 1 }, {}] });
  expect(killer({ T: 3 }, { T: 3 }).throws('T18').game).toMatchObject({ undecided: null, marks: [{ 18: 3 }, {}] });
});

test('any double counts on D, and any treble on T', () => {
  expect(killer({}, {}).throws('D3 T4').game.marks[0]).toEqual({ D: 1, T: 1 });
});

test('an open D or T scores face value', () => {
  expect(killer({ D: 3, T: 3 }, {}).throws('D3 T18 =T').game.scores[0]).toBe(6 + 54);
});

test('the cherry is two marks on B, and an open B scores 25 a mark', () => {
  const oche = killer({}, {}).throws('B');
  expect(oche.game.marks[0]).toEqual({ B: 2 });
  expect(oche.throws('B').game.scores[0]).toBe(25);
  expect(oche.throws('B').game.scores[0]).toBe(75);
});

test('a Shanghai on any number adds 100, but only within one visit', () => {
  expect(killer({}, {}).throws('D3 3 T3').game.scores).toEqual([100, 0]);
  expect(killer({}, {}).throws('12 D12 =D T12 =T').game.scores).toEqual([100, 0]);
  expect(killer({}, {}).throws('- D3 3 - - - T3').game.scores).toEqual([0, 0]);
});

test('the highest score wins once every row is struck out, and not before', () => {
  const oche = killer({ ...ALL_OPEN, B: 1 }, ALL_OPEN).with({ scores: [10, 11] });
  expect(oche.throws('25').winners).toBeNull();
  expect(oche.throws('25').winners).toEqual([1]);
});

test('equal scores draw', () => {
  expect(killer({ ...ALL_OPEN, B: 2 }, ALL_OPEN).throws('25').winners).toEqual([0, 1]);
});

test('a player who leaves keeps no row alive, and cannot win', () => {
  expect(
    killer(ALL_OPEN, ALL_OPEN, {})
      .with({ scores: [1, 2, 3] })
      .leave(2).winners,
  ).toEqual([1]);
});

test('a choice settles itself when a leaver strikes out one of its rows', () => {
  const { game } = killer({ 20: 3 }, { 20: 3 }, {}).throws('T20').leave(2);
  expect([game.undecided, game.marks[0]]).toEqual([null, { 20: 3, T: 1 }]);
});

test('the choice has a key and a button for each row', () => {
  const oche = killer({}, {}).throws('T18');
  expect(new Set(oche.picture().buttons.map(({ key }) => key))).toEqual(new Set(['N', 'T', 'Escape']));
  expect(oche.press(['t']).throws('T17').press(['n']).game.marks[0]).toEqual({ T: 1, 17: 3 });
});

test('a player with every row open wins at a lead of 500, though the other has thrown wide all along', () => {
  const open = Object.fromEntries(['20', '19', '18', '17', '16', '15', 'B'].map((row) => [row, 3]));
  const oche = new Oche('short-killer').with({ marks: [open, {}], scores: [460, 0] });
  expect(oche.throws('20').winners).toBeNull();
  expect(oche.throws('20').winners).toEqual([0]);
});

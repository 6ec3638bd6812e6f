import { expect, test } from 'vitest';
import { Oche } from './oche.ts';

/** Seat 0 has number 1, seat 1 number 2, and so on. */
const njm = (...marks: number[]) =>
  new Oche('njm', { seats: marks.length }).with({
    lives: marks.map((count, seat) => ({ number: seat + 1, marks: count, mustHit: false })),
  });
const marksOf = ({ game }: Oche) => game.lives.map(({ marks }) => marks);

test('each player first throws for a number, which earns no mark', () => {
  const oche = new Oche('njm').throws('T7 D12');
  expect(oche.game.lives).toMatchObject([
    { number: 7, marks: 0 },
    { number: 12, marks: 0 },
  ]);
  expect(oche.state.turn).toBe(0);
});

test('a miss, a bull or a taken number is thrown again', () => {
  const oche = new Oche('njm').throws('7 - B 25 7 T7');
  expect([oche.state.turn, oche.game.lives[1].number]).toEqual([1, null]);
  expect(oche.throws('8').game.lives[1].number).toBe(8);
});

test('your own number gains one mark, whatever the ring', () => {
  expect(marksOf(njm(0, 0).throws('T1 D1 9'))).toEqual([2, 0]);
});

test('four marks is full, and your own number then loses one', () => {
  expect(marksOf(njm(3, 0).throws('1'))).toEqual([4, 0]);
  expect(marksOf(njm(3, 0).throws('1 1'))).toEqual([3, 0]);
});

test("when you are not full, another's number gives them a mark", () => {
  expect(marksOf(njm(3, 1).throws('T2'))).toEqual([3, 2]);
});

test("when you are not full, a full player's number does nothing", () => {
  expect(marksOf(njm(3, 4).throws('2'))).toEqual([3, 4]);
});

test("when you are full, another's number takes a mark", () => {
  expect(marksOf(njm(4, 4).throws('T2'))).toEqual([4, 3]);
});

test('at -1 a player is scratched, throws no more, and their number is dead', () => {
  const oche = njm(4, 0, 0).throws('2 2 -');
  expect([marksOf(oche), oche.state.turn]).toEqual([[4, -1, 0], 2]);
  expect(marksOf(oche.throws('2'))).toEqual([4, -1, 0]);
});

test('a player knocked down to 0 is scratched unless they hit their number in their next visit', () => {
  expect(marksOf(njm(4, 1, 1).throws('2 - - - - -'))).toEqual([4, -1, 1]);
  expect(marksOf(njm(4, 1, 1).throws('2 - - - - 2'))).toEqual([4, 1, 1]);
});

test('a gift does not excuse a knocked-down player from hitting their number', () => {
  expect(marksOf(njm(4, 1, 1).throws('3 - - 3 - - - - -'))).toEqual([4, 1, -1]);
});

test('the starting 0 carries no such duty', () => {
  expect(marksOf(njm(0, 0).throws('- - - - - -'))).toEqual([0, 0]);
});

test('the last player left wins', () => {
  const oche = njm(4, 0, 0).throws('2');
  expect(oche.winners).toBeNull();
  expect(oche.throws('3').winners).toEqual([0]);
});

test('a Shanghai on any number wins at once', () => {
  expect(njm(0, 4).throws('T9 9 D9').winners).toEqual([0]);
});

test("the wrong hand's darts make no Shanghai", () => {
  expect(new Oche('njm').throws('7 7 D7 T7').winners).toBeNull();
});

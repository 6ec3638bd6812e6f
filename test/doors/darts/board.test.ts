import { expect, test } from 'vitest';
import { bedNamed, chalked } from '../../../doors/darts/bed-names.ts';
import { BEDS, bedAt, double, isShanghai, middleOf, points, total } from '../../../doors/darts/board.ts';
import { checkout } from '../../../doors/darts/checkout.ts';

const beds = (names: string) => names.split(' ').map(bedNamed);

test.each([
  [6.3, 50],
  [6.4, 25],
  [15.8, 25],
  [16, 20],
  [98.9, 20],
  [99.1, 60],
  [106.9, 60],
  [107.1, 20],
  [161.9, 20],
  [162.1, 40],
  [169.9, 40],
  [170.1, 0],
])('scoring is by millimetres: %d above the centre is worth %d', (y, worth) => {
  expect(points(bedAt({ x: 0, y }))).toBe(worth);
});

test('the numbers run clockwise from 20, each 18 degrees wide', () => {
  const at = (degrees) =>
    bedAt({ x: 130 * Math.sin((degrees * Math.PI) / 180), y: 130 * Math.cos((degrees * Math.PI) / 180) });
  for (const edge of [-8.9, 8.9])
    expect(Array.from({ length: 20 }, (_, wedge) => at(18 * wedge + edge).number).join(' ')).toBe(
      '20 1 18 4 13 6 10 15 2 17 3 19 7 16 8 11 14 9 12 5',
    );
});

test('every bed holds its own middle, and can be typed as it is chalked', () => {
  expect(BEDS.map((bed) => bedAt(middleOf(bed)))).toEqual(BEDS);
  expect(BEDS.map((bed) => bedNamed(chalked(bed).replace('Bull', 'B')))).toEqual(BEDS);
});

test.each(['', 'T', '0', '21', 'T25', 'TB', 'D50'])('"%s" names no bed', (name) => {
  expect(bedNamed(name)).toBeNull();
});

test('a Shanghai is the single, double and treble of one number, in any order', () => {
  const visits = ['T7 7 D7', '7 D7 T8', '7 7 T7', 'D7 T7', '25 B B'];
  expect(visits.map((visit) => isShanghai(beds(visit)))).toEqual([true, false, false, false, false]);
});

test('every total from 2 to 170 has a checkout, except the seven bogeys', () => {
  const totals = Array.from({ length: 172 }, (_, left) => left);
  expect(totals.filter((left) => !checkout(left, 3))).toEqual([0, 1, 159, 162, 163, 165, 166, 168, 169, 171]);
});

test.each([1, 2, 3])('a checkout with %d darts in hand adds up, fits and ends on a double', (darts) => {
  const found = Array.from({ length: 171 }, (_, left) => ({ left, route: checkout(left, darts) })).filter(
    ({ route }) => route,
  );
  expect(found).toHaveLength([21, 102, 162][darts - 1]);
  for (const { left, route } of found) {
    expect(total(route)).toBe(left);
    expect(route.length).toBeLessThanOrEqual(darts);
    expect(route.at(-1)).toEqual(double(route.at(-1).number));
  }
});

test.each([
  [170, 3, 'T20 T20 B'],
  [100, 3, 'T20 D20'],
  [50, 2, '10 D20'],
  [50, 1, 'B'],
  [32, 3, 'D16'],
  [17, 3, '1 D8'],
])('the checkout for %d with %d darts is %s', (left, darts, route) => {
  expect(checkout(left, darts)).toEqual(beds(route));
});

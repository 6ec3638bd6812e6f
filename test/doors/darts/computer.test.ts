import { describe, expect, test } from 'vitest';
import { chalked } from '../../../doors/darts/bed-names.ts';
import { along, bedAt, NUMBERS, points } from '../../../doors/darts/board.ts';
import { chosenAim } from '../../../doors/darts/bot.ts';
import { chancesAt, expected, LANDINGS, sampleStrays } from '../../../doors/darts/odds.ts';
import { scattered, spreadOf } from '../../../doors/darts/scatter.ts';
import { finish, seededRng } from '../../../src/sdk/index.ts';
import { Oche } from './oche.ts';

const WORTHS = LANDINGS.map(points);
const aimOf = (oche: Oche, skill = 20) => chalked(bedAt(finish(chosenAim(oche.state, spreadOf(skill)))));

/** Climbs on a 1 mm grid from the best of the trebles and the centre. */
function bestThrow(spread: number, starts = [{ x: 0, y: 0 }, ...NUMBERS.map((number) => along(number, 103))]) {
  const strays = sampleStrays(spread, 20_000);
  const rated = (spot) => ({ spot, score: expected(chancesAt(spot, strays), WORTHS) });
  const bestOf = (spots) => spots.map(rated).reduce((best, each) => (each.score > best.score ? each : best));
  let best = bestOf(starts);
  for (const step of [8, 8, 8, 4, 2, 1]) {
    const { x, y } = best.spot;
    best = bestOf([-step, 0, step].flatMap((right) => [-step, 0, step].map((up) => ({ x: x + right, y: y + up }))));
  }
  return best;
}

describe('the scatter', () => {
  test.each([
    [5, 42.9],
    [10, 29.5],
    [26.9, 15.3],
    [64.6, 12.2],
  ])('at %d mm the best expected score of a dart is %d', (spread, score) => {
    expect(Math.abs(bestThrow(spread).score - score)).toBeLessThan(0.25);
  });

  test('the best aim moves from treble 20 to treble 19 between 16 and 17 mm', () => {
    const lead = (spread) => bestThrow(spread, [along(20, 103)]).score - bestThrow(spread, [along(19, 103)]).score;
    expect([lead(16), lead(17)].map(Math.sign)).toEqual([1, -1]);
  });

  test('is a round Gaussian', () => {
    const rng = seededRng('round');
    const spots = Array.from({ length: 20_000 }, () => scattered({ x: 0, y: 0 }, 10, rng));
    const mean = (of) => spots.reduce((sum, spot) => sum + of(spot), 0) / spots.length;
    for (const axis of ['x', 'y']) expect(Math.sqrt(mean((spot) => spot[axis] ** 2))).toBeCloseTo(10, 0);
    expect(mean(({ x, y }) => Number(Math.hypot(x, y) < 10))).toBeCloseTo(1 - Math.exp(-0.5), 1);
  });
});

test.each([
  [1, 30],
  [20, 100],
])('when simply scoring, level %d averages about %d', (skill, average) => {
  const visits = Array.from({ length: 2000 }, (_, seed) => new Oche('three', { seed: `${seed}` }).playOut([skill]));
  expect(Math.abs(visits.reduce((sum, { scores }) => sum + scores[0].value, 0) / 2000 - average)).toBeLessThan(2);
});

describe('its aim', () => {
  test('suits its skill', () => {
    expect([20, 13].map((skill) => aimOf(new Oche('501'), skill))).toEqual(['T20', 'T19']);
    expect(finish(chosenAim(new Oche('501').state, spreadOf(1)))).toSatisfy(({ x, y }) => Math.hypot(x, y) < 20);
  });

  test('sets up a finish, and takes it', () => {
    const aims = [41, 32].map((left) => aimOf(new Oche('301').with({ left: [left, 301] })));
    expect(aims).toEqual([expect.stringMatching(/^(1|9|17)$/), 'D16']);
  });

  test('in Killer, scores when behind and shuts rows when ahead', () => {
    const at = (scores) =>
      new Oche('killer')
        .with({
          marks: [
            { 20: 3, T: 3 },
            { 18: 3, T: 3 },
          ],
          scores,
        })
        .throws('-');
    expect([aimOf(at([0, 50])), aimOf(at([200, 0]))]).toEqual(['T20', 'T18']);
  });

  test('in N.J.M., fills its number, then attacks, and takes a Shanghai that is on', () => {
    const at = (marks) =>
      new Oche('njm').throws('7 12').with({
        lives: [
          { number: 7, marks, mustHit: false },
          { number: 12, marks: 2, mustHit: false },
        ],
      });
    expect([at(1).throws('-'), at(4).throws('-'), at(0).throws('7 T7')].map((oche) => aimOf(oche))).toEqual([
      '7',
      '12',
      'D7',
    ]);
  });
});

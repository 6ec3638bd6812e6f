/** The computer's plan for 301 and 501: the fewest darts, on average, from every total. */

import { type Bed, points } from './board.ts';
import { isBust } from './countdown.ts';
import { type Aim, expected, forEachLanding } from './odds.ts';

/** The darts that a bust wastes, on average. */
const BUST_COST = 1;

const known = new WeakMap<Aim[], number[]>();

/** Each total's figure rests on those of the totals below it. They are worked out on first use, and kept. */
export function* dartsToFinish(aims: Aim[], upTo: number): Generator<void, number[], void> {
  const needed = known.get(aims) ?? [0, 0];
  known.set(aims, needed);
  while (needed.length <= upTo) {
    needed.push(fewestDarts(aims, needed));
    yield;
  }
  return needed;
}

function fewestDarts(aims: Aim[], needed: number[]): number {
  const left = needed.length;
  const advances = forEachLanding((bed) => Number(points(bed) > 0 && !isBust(left, bed)));
  const costs = forEachLanding((bed) => (isBust(left, bed) ? BUST_COST : (needed[left - points(bed)] ?? 0)));
  // A dart that gets nowhere is thrown again, hence the division.
  return Math.min(...aims.map(({ chances }) => (1 + expected(chances, costs)) / expected(chances, advances)));
}

/** A bust goes back to where the visit began, and wastes the darts still in hand. */
export function worthInCountdown(
  needed: number[],
  left: number,
  visit: { began: number; inHand: number },
  bed: Bed,
): number {
  if (isBust(left, bed)) return -((needed[visit.began] ?? 0) + visit.inHand - 1);
  return -(needed[left - points(bed)] ?? 0);
}

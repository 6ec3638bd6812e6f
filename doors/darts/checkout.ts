/** The ways to finish 301 and 501. */

import { BEDS, type Bed, BULL, double, points } from './board.ts';

/** Best first: the favourites halve again and again when the dart falls inside. */
const FINISHES = [20, 16, 8, 18, 12, 10, 4, 14, 6, 2, 19, 17, 15, 13, 11, 9, 7, 5, 3, 1, BULL];
const HIGHEST_DART = 60;

interface Route {
  beds: Bed[];
  effort: number;
}

const known = new Map<number, Route | null>();

/** The easiest way out in at most so many darts, or null if there is none. */
export function checkout(left: number, darts: number): Bed[] | null {
  const beds = easiestRoute(left, darts)?.beds;
  if (!beds) return null;
  // The biggest dart goes first, while there is still time to mend a miss.
  return [...beds.slice(0, -1).sort((one, other) => points(other) - points(one)), ...beds.slice(-1)];
}

function easiestRoute(left: number, darts: number): Route | null {
  if (darts < 1 || left < 2 || left > darts * HIGHEST_DART) return null;
  const key = left * 10 + darts;
  if (!known.has(key)) known.set(key, routes(left, darts).sort((one, other) => one.effort - other.effort)[0] ?? null);
  return known.get(key) ?? null;
}

function routes(left: number, darts: number): Route[] {
  const longer = (darts > 1 ? BEDS : []).flatMap((bed) => {
    const rest = easiestRoute(left - points(bed), darts - 1);
    return rest ? [{ beds: [bed, ...rest.beds], effort: effortToSetUp(bed) + rest.effort }] : [];
  });
  const rank = FINISHES.indexOf(left / 2);
  return rank < 0 ? longer : [{ beds: [double(left / 2)], effort: left === 2 * BULL ? 4 : rank / 8 }, ...longer];
}

function effortToSetUp({ number, times }: Bed): number {
  if (number === BULL) return 6 + times;
  if (times === 1) return 3;
  return (times === 3 ? 6 : 8) + (20 - number) / 10;
}

/** Where darts go, for each place that the computer might aim at. */

import { along, BEDS, type Bed, bedAt, MIDDLE, MISS, NUMBERS, type Spot } from './board.ts';
import { strayed } from './scatter.ts';

export const LANDINGS = [...BEDS, MISS];

export interface Aim {
  spot: Spot;
  /** For each of `LANDINGS`. */
  chances: Float32Array;
}

const RADII = [MIDDLE.bull, 40, 75, MIDDLE.treble, 118, MIDDLE.single, MIDDLE.double];
const CENTRE: Spot = { x: 0, y: 0 };
const SAMPLES = 1000;
const GOLDEN_TURN = (3 - Math.sqrt(5)) / 2;

const known = new Map<number, Aim[]>();
const bestChances = new WeakMap<Aim[], number[]>();

/** Worked out on first use, and kept. */
export function* aimsFor(spread: number): Generator<void, Aim[], void> {
  const kept = known.get(spread);
  if (kept) return kept;
  const strays = sampleStrays(spread);
  const aims: Aim[] = [];
  for (const spot of [CENTRE, ...NUMBERS.flatMap((number) => RADII.map((radius) => along(number, radius)))]) {
    aims.push({ spot, chances: chancesAt(spot, strays) });
    yield;
  }
  known.set(spread, aims);
  return aims;
}

const keyOf = ({ number, times }: Bed): number => number * 4 + times;
const PLACES = new Map(LANDINGS.map((bed, place) => [keyOf(bed), place]));

function placeOf(bed: Bed): number {
  return PLACES.get(keyOf(bed)) ?? BEDS.length;
}

/** They lie like a sunflower's seeds, which covers the scatter far more evenly than chance would. */
export function sampleStrays(spread: number, samples = SAMPLES): Spot[] {
  return Array.from({ length: samples }, (_, at) => strayed(CENTRE, spread, (at + 0.5) / samples, at * GOLDEN_TURN));
}

export function chancesAt(aim: Spot, strays: Spot[]): Float32Array {
  const chances = new Float32Array(LANDINGS.length);
  for (const { x, y } of strays) {
    const place = placeOf(bedAt({ x: aim.x + x, y: aim.y + y }));
    chances[place] = (chances[place] ?? 0) + 1 / strays.length;
  }
  return chances;
}

export function forEachLanding(figureOf: (bed: Bed) => number): Float64Array {
  return new Float64Array(LANDINGS.map(figureOf));
}

/** `worths` has a figure for each of `LANDINGS`. */
export function expected(chances: Float32Array, worths: ArrayLike<number>): number {
  let sum = 0;
  for (let place = 0; place < worths.length; place++) sum += (chances[place] ?? 0) * (worths[place] ?? 0);
  return sum;
}

export function bestAim(aims: Aim[], worthOf: (bed: Bed) => number): Spot {
  const worths = forEachLanding(worthOf);
  const figures = aims.map(({ chances }) => expected(chances, worths));
  return aims[figures.indexOf(Math.max(...figures))]?.spot ?? CENTRE;
}

/** How often a dart that is aimed for a bed hits it. */
export function chanceOfHitting(aims: Aim[], bed: Bed): number {
  const best =
    bestChances.get(aims) ?? LANDINGS.map((_, place) => Math.max(...aims.map(({ chances }) => chances[place] ?? 0)));
  bestChances.set(aims, best);
  return best[placeOf(bed)] ?? 0;
}

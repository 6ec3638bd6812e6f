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
const SAMPLES = 1000;
const GOLDEN_TURN = (3 - Math.sqrt(5)) / 2;

const known = new Map<number, Aim[]>();

/** Worked out on first use, and kept. */
export function* aimsFor(spread: number): Generator<void, Aim[], void> {
  const kept = known.get(spread);
  if (kept) return kept;
  const aims: Aim[] = [];
  for (const spot of [{ x: 0, y: 0 }, ...NUMBERS.flatMap((number) => RADII.map((radius) => along(number, radius)))]) {
    aims.push({ spot, chances: chancesAt(spot, spread) });
    yield;
  }
  known.set(spread, aims);
  return aims;
}

const keyOf = ({ number, times }: Bed): number => number * 4 + times;
const PLACES = new Map(LANDINGS.map((bed, place) => [keyOf(bed), place]));

export function placeOf(bed: Bed): number {
  return PLACES.get(keyOf(bed)) ?? BEDS.length;
}

/** The samples lie like a sunflower's seeds, which covers the scatter far more evenly than chance would. */
export function chancesAt(aim: Spot, spread: number, samples = SAMPLES): Float32Array {
  const chances = new Float32Array(LANDINGS.length);
  for (let sample = 0; sample < samples; sample++) {
    const place = placeOf(bedAt(strayed(aim, spread, (sample + 0.5) / samples, sample * GOLDEN_TURN)));
    chances[place] = (chances[place] ?? 0) + 1 / samples;
  }
  return chances;
}

/** `worths` has a figure for each of `LANDINGS`. */
export function expected(chances: Float32Array, worths: number[]): number {
  let sum = 0;
  for (let place = 0; place < worths.length; place++) sum += (chances[place] ?? 0) * (worths[place] ?? 0);
  return sum;
}

export function bestAim(aims: Aim[], worthOf: (bed: Bed) => number): Spot {
  const worths = LANDINGS.map(worthOf);
  const figures = aims.map(({ chances }) => expected(chances, worths));
  return aims[figures.indexOf(Math.max(...figures))]?.spot ?? { x: 0, y: 0 };
}

/** How often a dart that is aimed for a bed hits it. */
export function chanceOfHitting(aims: Aim[], bed: Bed): number {
  const place = placeOf(bed);
  return aims.reduce((best, { chances }) => Math.max(best, chances[place] ?? 0), 0);
}

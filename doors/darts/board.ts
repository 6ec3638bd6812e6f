/** The board, in millimetres from its centre, with y upwards. */

export interface Spot {
  x: number;
  y: number;
}

/** A scoring area. The outer bull is a single 25, the cherry a double 25, and a miss is 0 times 0. */
export interface Bed {
  number: number;
  times: number;
}

export type Dart = Bed & Spot;

/** Clockwise from the top. */
export const NUMBERS = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
export const BULL = 25;

export const RADIUS = { cherry: 6.35, bull: 15.9, trebleIn: 99, trebleOut: 107, doubleIn: 162, doubleOut: 170 };
export const MIDDLE = { bull: 11.1, treble: 103, single: 135, double: 166 };

export const single = (number: number): Bed => ({ number, times: 1 });
export const double = (number: number): Bed => ({ number, times: 2 });
export const treble = (number: number): Bed => ({ number, times: 3 });
export const MISS: Bed = { number: 0, times: 0 };
export const CHERRY = double(BULL);

/** Every bed that scores. */
export const BEDS = [
  ...NUMBERS.flatMap((number) => [single(number), double(number), treble(number)]),
  single(BULL),
  CHERRY,
];

const SECTOR_ANGLE = (2 * Math.PI) / NUMBERS.length;

/** To a tenth of a millimetre, and never -0, which JSON loses. */
export function spotAt(x: number, y: number): Spot {
  return { x: Math.round(x * 10) / 10 + 0, y: Math.round(y * 10) / 10 + 0 };
}

/** The place in `NUMBERS` of the wedge that holds a spot. */
function sectorAt({ x, y }: Spot): number {
  return (Math.round(Math.atan2(x, y) / SECTOR_ANGLE) + NUMBERS.length) % NUMBERS.length;
}

export function bedAt(spot: Spot): Bed {
  const radius = Math.sqrt(spot.x ** 2 + spot.y ** 2);
  if (radius <= RADIUS.cherry) return CHERRY;
  if (radius <= RADIUS.bull) return single(BULL);
  if (radius > RADIUS.doubleOut) return MISS;
  const number = NUMBERS[sectorAt(spot)] ?? 0;
  if (radius > RADIUS.doubleIn) return double(number);
  return radius > RADIUS.trebleIn && radius <= RADIUS.trebleOut ? treble(number) : single(number);
}

/** A spot on the line down the middle of a number's wedge. */
export function along(number: number, radius: number): Spot {
  const angle = NUMBERS.indexOf(number) * SECTOR_ANGLE;
  return spotAt(radius * Math.sin(angle), radius * Math.cos(angle));
}

/** Of a number's two single beds, this takes the larger. */
export function middleOf({ number, times }: Bed): Spot {
  if (number === BULL) return spotAt(0, times === 2 ? 0 : MIDDLE.bull);
  return along(number, times === 3 ? MIDDLE.treble : times === 2 ? MIDDLE.double : MIDDLE.single);
}

export function points({ number, times }: Bed): number {
  return number * times;
}

export function total(darts: Bed[]): number {
  return darts.reduce((sum, dart) => sum + points(dart), 0);
}

export function isSameBed(one: Bed, other: Bed): boolean {
  return one.number === other.number && one.times === other.times;
}

/** The single, double and treble of one number, in any order. */
export function isShanghai(visit: Bed[]): boolean {
  return [1, 2, 3].every((times) => visit.some((dart) => dart.times === times && dart.number === visit[0]?.number));
}

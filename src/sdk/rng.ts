import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Rng {
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** One 32-bit word of generator state. The last steps spread a one-letter change in the seed over every bit. */
function hash(seed: string, lane: number): number {
  let word = Math.imul(lane + 1, 0x9e3779b9);
  for (const character of seed) word = Math.imul(word ^ character.charCodeAt(0), 0x01000193) ^ (word >>> 15);
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  return word ^ (word >>> 13);
}

/** The same seed always gives the same numbers. */
export function seededRng(seed: string): Rng {
  // Every move is given one, and most never use it.
  let generator: ReturnType<typeof xoroshiro128plusFromState> | undefined;
  const int = (low: number, high: number): number => {
    if (Number.isNaN(high - low)) throw new RangeError('rng.int needs two numbers, as in int(1, 6)');
    generator ??= xoroshiro128plusFromState([0, 1, 2, 3].map((lane) => hash(seed, lane)));
    return uniformInt(generator, low, high);
  };
  return {
    int,
    pick(items) {
      const item = items.length > 0 ? items[int(0, items.length - 1)] : undefined;
      if (item === undefined) throw new RangeError('cannot pick from an empty list');
      return item;
    },
    shuffled(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(int(0, left.length - 1), 1));
    },
  };
}

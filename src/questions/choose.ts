/** Which question comes next. */

import type { Difficulty, QuestionWish, Rng } from '../sdk/index.ts';
import { type Catalogue, placeName } from './catalogue.ts';
import { keysOf } from './identity.ts';
import type { Pile } from './port.ts';

/** A prime above the size of any bank, so that steps of this length visit every question once, scattered. */
const STRIDE = 2_654_435_761;
const FIRST_HANDFUL = 16;
const LARGEST_HANDFUL = 1024;

export type TimesSeen = (keys: number[]) => Map<number, number>;

interface Choice {
  key: number;
  times: number;
}

function keysIn(piles: Pile[]): Float64Array {
  const all = new Float64Array(piles.reduce((total, { keys }) => total + keys.length, 0));
  let filled = 0;
  for (const { keys } of piles) {
    all.set(keys, filled);
    filled += keys.length;
  }
  return all;
}

/** Every key once, from a random start, in handfuls that grow. */
function* handfulsOf(keys: Float64Array, rng: Rng): Generator<number[]> {
  if (keys.length === 0) return;
  const step = STRIDE % keys.length;
  let position = rng.int(0, keys.length - 1);
  for (let left = keys.length, size = FIRST_HANDFUL; left > 0; size = Math.min(size * 2, LARGEST_HANDFUL)) {
    const handful: number[] = [];
    for (; left > 0 && handful.length < size; left--) {
      handful.push(keys[position] ?? 0);
      position = (position + step) % keys.length;
    }
    yield handful;
  }
}

/** It stops at the first that nobody has seen, so its cost follows what the players have seen, not the bank's size. */
function leastSeen(piles: Pile[], except: Set<number>, timesSeen: TimesSeen, rng: Rng): Choice | null {
  let best: Choice | null = null;
  for (const handful of handfulsOf(keysIn(piles), rng)) {
    const keys = handful.filter((key) => !except.has(key));
    const seen = timesSeen(keys);
    for (const key of keys) {
      const times = seen.get(key) ?? 0;
      if (times === 0) return { key, times };
      if (!best || times < best.times) best = { key, times };
    }
  }
  return best;
}

/** The piles whose category and difficulty have `needed` questions besides those in `except`. */
function ampleOf(piles: Pile[], needed: number, except: Set<number>, catalogue: Catalogue): Pile[] {
  const left = new Map<string, number>();
  const add = (name: string, count: number): unknown => left.set(name, (left.get(name) ?? 0) + count);
  for (const pile of piles) add(placeName(pile), pile.keys.length);
  for (const place of catalogue.placesOf([...except])) add(placeName(place), -1);
  return piles.filter((pile) => (left.get(placeName(pile)) ?? 0) >= needed);
}

/** What counts, most first: new to this game, enough like it for a fair round, least seen, the difficulty wished for. */
export function chooseFor(wish: QuestionWish, catalogue: Catalogue, timesSeen: TimesSeen, rng: Rng): number | null {
  const categories = new Set(wish.categories);
  const except = new Set(keysOf(wish.except));
  const isWished = ({ difficulty }: Pile): boolean => difficulty === wish.difficulty;
  const matching = catalogue.piles.filter((pile) => categories.has(pile.category) && (!wish.exactly || isWished(pile)));

  const bestOf = (piles: Pile[], barred: Set<number>): number | undefined => {
    const wished = leastSeen(piles.filter(isWished), barred, timesSeen, rng);
    if (wished?.times === 0) return wished.key;
    const others = piles.filter((pile) => !isWished(pile));
    const other = leastSeen(others, barred, timesSeen, rng);
    return (wished && (!other || wished.times <= other.times) ? wished : other)?.key;
  };
  const ample = wish.withAtLeast ? ampleOf(matching, wish.withAtLeast, except, catalogue) : [];
  return bestOf(ample, except) ?? bestOf(matching, except) ?? bestOf(matching, new Set()) ?? null;
}

/** Each key draws its own lot, so the winner stays the winner when other questions come and go. */
function winnerOf(piles: Pile[], except: Set<number>, salt: number): number | undefined {
  let winner: number | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const key of keysIn(piles)) {
    const mixed = Math.imul(key ^ salt, 0x85ebca6b);
    const lot = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    if (lot <= highest || except.has(key)) continue;
    winner = key;
    highest = lot;
  }
  return winner;
}

/** It draws on the oldest pack that has a question left, which a later import cannot change. */
export function chooseForAll(difficulty: Difficulty, except: string[], catalogue: Catalogue, rng: Rng): number | null {
  const salt = rng.int(0, 2 ** 31 - 1);
  for (const barred of [new Set(keysOf(except)), new Set<number>()]) {
    for (const packId of new Set(catalogue.piles.map((pile) => pile.packId))) {
      const piles = catalogue.piles.filter((pile) => pile.packId === packId);
      const wished = piles.filter((pile) => pile.difficulty === difficulty);
      const key = winnerOf(wished, barred, salt) ?? winnerOf(piles, barred, salt);
      if (key !== undefined) return key;
    }
  }
  return null;
}

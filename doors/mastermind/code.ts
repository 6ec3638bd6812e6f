/** Codes, and the marks that a guess earns. */

/** Symbols are counted from 0. The sysop's settings give them their characters and keys. */
export type Code = number[];

export interface Size {
  symbols: number;
  length: number;
}

/** Only counts, so the order of the crosses and dots can give nothing away. */
export interface Marks {
  exact: number;
  misplaced: number;
}

export interface Clue extends Marks {
  guess: Code;
}

export const CLASSIC_SIZE: Size = { symbols: 6, length: 4 };
export const MOST_SYMBOLS = 9;
export const SHORTEST_CODE = 3;
export const LONGEST_CODE = 6;

export function countCodes({ symbols, length }: Size): number {
  return symbols ** length;
}

export function isCode(code: Code, { symbols, length }: Size): boolean {
  return code.length === length && code.every((symbol) => Number.isInteger(symbol) && symbol >= 0 && symbol < symbols);
}

/** A code as bits, because a search marks millions of guesses. */
export interface PackedCode {
  /** Four bits for each place, holding its symbol plus 1. */
  places: number;
  /** Six bits for each symbol, with one set for each of its pegs. Nine symbols need two words. */
  lowPegs: number;
  highPegs: number;
}

const SYMBOLS_IN_A_WORD = 5;

export const NO_PEGS: PackedCode = { places: 0, lowPegs: 0, highPegs: 0 };

export function withPeg({ places, lowPegs, highPegs }: PackedCode, symbol: number): PackedCode {
  // Adding a 1 under the symbol's run of set bits carries into its first clear one.
  const first = 1 << (LONGEST_CODE * (symbol % SYMBOLS_IN_A_WORD));
  const isLow = symbol < SYMBOLS_IN_A_WORD;
  return {
    places: (places << 4) | (symbol + 1),
    lowPegs: isLow ? lowPegs | (lowPegs + first) : lowPegs,
    highPegs: isLow ? highPegs : highPegs | (highPegs + first),
  };
}

export function pack(code: Code): PackedCode {
  return code.reduce(withPeg, NO_PEGS);
}

export function unpack({ places }: PackedCode): Code {
  const code: Code = [];
  for (let left = places; left !== 0; left >>= 4) code.unshift((left & 0xf) - 1);
  return code;
}

/** Adds neighbouring bits, then pairs, then fours, since a loop's end cannot be predicted. */
function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function countFilledPlaces(places: number): number {
  return countBits((places | (places >> 1) | (places >> 2) | (places >> 3)) & 0x111111);
}

function countExact(places: number, guessed: number): number {
  return countFilledPlaces(places) - countFilledPlaces(places ^ guessed);
}

function countShared(code: PackedCode, guess: PackedCode): number {
  return countBits(code.lowPegs & guess.lowPegs) + countBits(code.highPegs & guess.highPegs);
}

/** A cross for each right symbol in the right place, a dot for each in a wrong place. No peg is counted twice. */
export function markPacked(code: PackedCode, guess: PackedCode): Marks {
  const exact = countExact(code.places, guess.places);
  return { exact, misplaced: countShared(code, guess) - exact };
}

export function mark(code: Code, guess: Code): Marks {
  return markPacked(pack(code), pack(guess));
}

/**
 * A test of whether the clue's guess would have earned the same marks against some other code. Of a code's first pegs,
 * it says whether the `unfilled` places after them could still make up the marks.
 */
export function testFor({ guess, exact, misplaced }: Clue): (code: PackedCode, unfilled?: number) => boolean {
  const packed = pack(guess);
  return (code, unfilled = 0) => {
    const exactOwed = exact - countExact(code.places, packed.places >> (4 * unfilled));
    const sharedOwed = exact + misplaced - countShared(code, packed);
    return exactOwed >= 0 && exactOwed <= unfilled && sharedOwed >= 0 && sharedOwed <= unfilled;
  };
}

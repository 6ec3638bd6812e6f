/** Finds every solution by search. It shares no reasoning with the hints, so each is a check on the other. */

import { DIGITS, type Division, divide, fillIn, lettersOf, type Pairs, type Working, workingsOf } from './division.ts';
import { layOutDivision } from './layout.ts';

const DIVISORS_PER_SLICE = 50;

/** Letters bound to digits, with the latest bindings undone first. */
class Bindings {
  private readonly digits = new Int8Array(128).fill(-1);
  private readonly taken = new Uint8Array(10);
  private readonly trail: number[] = [];

  /** The bindings as they stand, to be taken up again later. */
  copy(): Bindings {
    const copy = new Bindings();
    copy.digits.set(this.digits);
    copy.taken.set(this.taken);
    return copy;
  }

  digitOf(letter: string): number {
    return this.digits[letter.charCodeAt(0)] ?? -1;
  }

  numberOf(word: string): number {
    let number = 0;
    for (const letter of word) number = number * 10 + this.digitOf(letter);
    return number;
  }

  /** Calls `then` if `word` can spell `number`, with its letters bound for that long. */
  suppose(word: string, number: number, then: () => void): void {
    const mark = this.trail.length;
    if (this.bind(word, number)) then();
    while (this.trail.length > mark) {
      const code = this.trail.pop() ?? 0;
      this.taken[this.digits[code] ?? 0] = 0;
      this.digits[code] = -1;
    }
  }

  /** Calls `then` for each way to give digits to the rest of `letters`. */
  supposeAll(letters: string, then: () => void): void {
    if (letters === '') then();
    else
      for (const digit of DIGITS) this.suppose(letters.charAt(0), digit, () => this.supposeAll(letters.slice(1), then));
  }

  private bind(word: string, number: number): boolean {
    let left = number;
    for (let place = word.length - 1; place >= 0; place--) {
      const code = word.charCodeAt(place);
      const digit = left % 10;
      left = (left - digit) / 10;
      if (this.digits[code] === digit) continue;
      if (this.digits[code] !== -1 || this.taken[digit]) return false;
      this.digits[code] = digit;
      this.taken[digit] = 1;
      this.trail.push(code);
    }
    return left === 0;
  }
}

function isWorkedRightly(division: Division): boolean {
  const reworked = divide(Number(division.dividend), Number(division.divisor));
  return layOutDivision(reworked).join('\n') === layOutDivision(division).join('\n');
}

/** Each way to go on from a divisor with multipliers that give the puzzle's products. */
function withMultipliers(workings: Working[], divisor: number, bindings: Bindings): Bindings[] {
  const found: Bindings[] = [];

  function tryStep(step: number): void {
    const working = workings[step];
    if (!working) {
      found.push(bindings.copy());
      return;
    }
    let multiplier = 1;
    const nextStep = (): void => tryStep(step + 1);
    const tryProduct = (): void => bindings.suppose(working.product, divisor * multiplier, nextStep);
    for (; multiplier <= 9; multiplier++) bindings.suppose(working.multiplier, multiplier, tryProduct);
  }

  tryStep(0);
  return found;
}

/** The solutions that go on from a divisor and its multipliers. */
function withRemainders(puzzle: Division, divisor: number, bindings: Bindings): Pairs[] {
  const found: Pairs[] = [];
  const remainder = puzzle.steps.at(-1)?.rest ?? puzzle.dividend;
  const rows = [puzzle.dividend, ...puzzle.steps.map(({ rest }) => rest)];

  function keepIfRight(): void {
    const pairs = Object.fromEntries(lettersOf(puzzle).map((letter) => [letter, bindings.digitOf(letter)]));
    if (isWorkedRightly(fillIn(puzzle, pairs))) found.push(pairs);
  }

  function supposeEach([word, ...words]: string[], [number, ...numbers]: number[]): void {
    if (word === undefined) keepIfRight();
    else if (number !== undefined) bindings.suppose(word, number, () => supposeEach(words, numbers));
  }

  bindings.supposeAll(puzzle.quotient + remainder, () => {
    const dividend = bindings.numberOf(puzzle.quotient) * divisor + bindings.numberOf(remainder);
    supposeEach(rows, [dividend, ...divide(dividend, divisor).steps.map(({ rest }) => Number(rest))]);
  });
  return found;
}

/** Tries every divisor, then every quotient whose products fit, then every remainder; those three fix the rest. */
export function* searchSolutions(puzzle: Division): Generator<void, Pairs[], void> {
  const found: Pairs[] = [];
  const bindings = new Bindings();
  const workings = workingsOf(puzzle);
  const limit = 10 ** puzzle.divisor.length;
  for (let divisor = limit / 10; divisor < limit; divisor++) {
    let candidates: Bindings[] = [];
    bindings.suppose(puzzle.divisor, divisor, () => {
      candidates = withMultipliers(workings, divisor, bindings);
    });
    // A divisor such as 1111 fits over a thousand quotients, which is too much for one slice.
    for (const candidate of candidates) {
      yield;
      found.push(...withRemainders(puzzle, divisor, candidate));
    }
    if (divisor % DIVISORS_PER_SLICE === 0) yield;
  }
  return found;
}

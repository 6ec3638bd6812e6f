/** A long division as it is written on paper. Its numbers are text, so that they can be digits or letters. */

export interface Division {
  divisor: string;
  dividend: string;
  quotient: string;
  /** One for each digit of the quotient that is not 0. */
  steps: Step[];
}

export interface Step {
  /** The place in the dividend under which the product ends. */
  column: number;
  product: string;
  /** The row under the rule: what the subtraction leaves, then the digits brought down. */
  rest: string;
}

/** A step spelled out as a multiplication and a subtraction. */
export interface Working {
  multiplier: string;
  /** Of the multiplier, in the quotient. */
  place: number;
  minuend: string;
  product: string;
  /** Empty when the subtraction leaves nothing and no 0 is written. */
  difference: string;
  broughtDown: string;
}

/** One symbol of a division: which of `numbersOf` it is in, and its place there, from 0 at the left. */
export type Cell = [number: number, place: number];

/** Places in `numbersOf`. */
export const [DIVISOR, DIVIDEND, QUOTIENT] = [0, 1, 2];
export const productOf = (step: number): number => 3 + 2 * step;
export const restOf = (step: number): number => 4 + 2 * step;

export function cellsOf(number: number, text: string): Cell[] {
  return Array.from(text, (_, place) => [number, place]);
}

/** The digit given to each letter. */
export type Pairs = Record<string, number>;

export const DIGITS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export function divide(dividend: number, divisor: number): Division {
  const digits = String(dividend);
  const steps: Step[] = [];
  let rest = 0;
  for (let column = 0; column < digits.length; column++) {
    rest = rest * 10 + Number(digits[column]);
    const previous = steps.at(-1);
    if (previous) previous.rest = String(rest);
    if (rest < divisor) continue;
    const product = rest - (rest % divisor);
    rest -= product;
    steps.push({ column, product: String(product), rest: String(rest) });
  }
  return { divisor: String(divisor), dividend: digits, quotient: String(Math.floor(dividend / divisor)), steps };
}

function rewrite(division: Division, replace: (symbol: string) => string): Division {
  const rewritten = (number: string): string => {
    let text = '';
    for (let place = 0; place < number.length; place++) text += replace(number.charAt(place));
    return text;
  };
  return {
    divisor: rewritten(division.divisor),
    dividend: rewritten(division.dividend),
    quotient: rewritten(division.quotient),
    steps: division.steps.map(({ column, product, rest }) => ({
      column,
      product: rewritten(product),
      rest: rewritten(rest),
    })),
  };
}

/** `key` is the letters for 0 to 9, in that order. */
export function encipher(division: Division, key: string): Division {
  return rewrite(division, (digit) => key.charAt(Number(digit)));
}

/** The puzzle with each paired letter replaced by its digit. */
export function fillIn(puzzle: Division, pairs: Pairs): Division {
  return rewrite(puzzle, (letter) => String(pairs[letter] ?? letter));
}

export function numbersOf({ divisor, dividend, quotient, steps }: Division): string[] {
  const numbers = [divisor, dividend, quotient];
  for (const { product, rest } of steps) numbers.push(product, rest);
  return numbers;
}

/** In order of appearance, which gives away nothing about their digits. */
export function lettersOf(puzzle: Division): string[] {
  const letters: string[] = [];
  for (const number of numbersOf(puzzle))
    for (const letter of number) if (!letters.includes(letter)) letters.push(letter);
  return letters;
}

/** In alphabetical order. Every frame needs them, and this is quicker than a sort. */
export function alphabetOf(puzzle: Division): string[] {
  const written = numbersOf(puzzle).join('');
  return ALPHABET.filter((letter) => written.includes(letter));
}

export function letterFor(pairs: Pairs, digit: number): string | undefined {
  return Object.keys(pairs).find((letter) => pairs[letter] === digit);
}

/** The place in the dividend under which the row below a step's rule ends. */
export function restColumn({ steps, dividend }: Division, stepIndex: number): number {
  return steps[stepIndex + 1]?.column ?? dividend.length - 1;
}

/** The number whose first symbols a step subtracts from. */
export function minuendOf(step: number): number {
  return step === 0 ? DIVIDEND : restOf(step - 1);
}

export function workingsOf(division: Division): Working[] {
  const { dividend, quotient, steps } = division;
  return steps.map(({ column, product, rest }, index) => {
    const broughtDown = dividend.slice(column + 1, restColumn(division, index) + 1);
    const place = column - dividend.length + quotient.length;
    return {
      multiplier: quotient.charAt(place),
      place,
      minuend: steps[index - 1]?.rest ?? dividend.slice(0, column + 1),
      product,
      difference: rest.slice(0, Math.max(0, rest.length - broughtDown.length)),
      broughtDown,
    };
  });
}

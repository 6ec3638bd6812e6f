/** Solves a puzzle by trying all 3,628,800 keys. It shares no code with the door, so it can check the door's solver. */

import type { Division } from '../../../doors/wordmath/division.ts';

/** The rows written under the dividend, from the top. */
function rowsOnPaper(dividend: string, divisor: number): string[] {
  const rows: number[] = [];
  let left = 0;
  for (const digit of dividend) {
    left = left * 10 + Number(digit);
    const times = Math.floor(left / divisor);
    if (times > 0) rows.push(left, times * divisor);
    left -= times * divisor;
  }
  return [...rows.slice(1), left].map(String);
}

/** Each solution as the letters for 0 to 9, with * for a digit that is not used. */
export function everyKey({ divisor, dividend, quotient, steps }: Division): string[] {
  const rows = steps.flatMap(({ product, rest }) => [product, rest]);
  const letters = [...new Set([divisor, dividend, quotient, ...rows].join(''))];
  const slots = (word = ''): number[] => Array.from(word, (letter) => letters.indexOf(letter));
  const [by, whole, times, left] = [slots(divisor), slots(dividend), slots(quotient), slots(rows.at(-1))];
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const found = new Set<string>();

  function value(word: number[]): number {
    let number = 0;
    for (const slot of word) number = number * 10 + (digits[slot] ?? 0);
    return number;
  }

  function check(): void {
    if (value(by) * value(times) + value(left) !== value(whole)) return;
    const spelt = (word: string): string => Array.from(word, (letter) => digits[letters.indexOf(letter)]).join('');
    if ([divisor, dividend, quotient].some((word) => spelt(word).startsWith('0'))) return;
    if (rowsOnPaper(spelt(dividend), value(by)).join() !== rows.map(spelt).join()) return;
    found.add(Array.from(digits, (_, digit) => letters[digits.indexOf(digit)] ?? '*').join(''));
  }

  function permute(from: number): void {
    if (from === 9) check();
    else
      for (let other = from; other < 10; other++) {
        const [first, second] = [digits[from] ?? 0, digits[other] ?? 0];
        digits[from] = second;
        digits[other] = first;
        permute(from + 1);
        digits[from] = first;
        digits[other] = second;
      }
  }

  permute(0);
  return [...found];
}

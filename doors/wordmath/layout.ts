import { DIGITS, type Division, fillIn, letterFor, type Pairs, restColumn } from './division.ts';

export const SOLUTION_LABEL = 'SOLUTION: ';

export function layOutDivision(division: Division): string[] {
  const { divisor, dividend, quotient, steps } = division;
  const problem = `${divisor} ) ${dividend}`;
  const endingAt = (column: number, text: string): string =>
    text.padStart(problem.length - dividend.length + column + 1);
  return [
    quotient.padStart(problem.length),
    '-'.repeat(dividend.length + 1).padStart(problem.length),
    problem,
    ...steps.flatMap(({ column, product, rest }, index) => [
      endingAt(column, product),
      endingAt(column, '-'.repeat(product.length)),
      endingAt(restColumn(division, index), rest),
    ]),
  ];
}

/** The division and its SOLUTION row, as every kind of terminal shows them. `digits` are those that occur in it. */
export function layOut(puzzle: Division, digits: number[], pairs: Pairs): string[] {
  const partners = DIGITS.map((digit) => (digits.includes(digit) ? (letterFor(pairs, digit) ?? ' ') : '*'));
  return [
    ...layOutDivision(fillIn(puzzle, pairs)),
    '',
    ' '.repeat(SOLUTION_LABEL.length) + DIGITS.join(''),
    (SOLUTION_LABEL + partners.join('')).trimEnd(),
  ];
}

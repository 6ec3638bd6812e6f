import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { divide, encipher, lettersOf, numbersOf } from '../../../doors/wordmath/division.ts';
import { Notes } from '../../../doors/wordmath/notes.ts';
import { tilesFor } from '../../../doors/wordmath/palette.ts';
import { cluesOf } from '../../../doors/wordmath/puzzle-clues.ts';
import { EXAMPLE_KEY, generated, Table } from './table.ts';

const VERDICT = /\b([A-Z]) is (not )?(\d(?:(?:, | or )\d)*)\./g;
const PRODUCT = /(\d) x (\d)(?: \+ (\d))? = (\d+)\b/g;
const DIFFERENCE = /(\d+)( - 1)? - (\d) = (\d)\b/g;

/** Presses +, and checks everything that the hint claims against the key. Returns its paragraphs. */
function takeHint(table: Table): string[] {
  const { key } = table.state;
  const rightBefore = Object.entries(table.seen.pairs).filter(([letter, digit]) => key[digit] === letter);
  const { news, pairs } = table.press('+').seen;
  if (news?.type !== 'hinted') throw new Error('no hint was given');
  const { letter, digit, paragraphs } = news;
  const text = paragraphs.join(' ');

  expect(key[digit]).toBe(letter);
  expect(Object.entries(pairs).sort()).toEqual([...rightBefore, [letter, digit]].sort());
  expect(text).toMatch(new RegExp(`${letter} is ${digit}\\.$`));
  // What follows from a digit on trial is meant to be false.
  const asserted = paragraphs.filter((paragraph) => !/^Try [A-Z] =/.test(paragraph)).join(' ');
  for (const [claim, subject = '', not, digits = ''] of asserted.matchAll(VERDICT)) {
    expect(digits.includes(String(key.indexOf(subject))), claim).toBe(!not);
  }
  for (const [sum, one, other, carry = 0, total] of text.matchAll(PRODUCT)) {
    expect(Number(one) * Number(other) + Number(carry), sum).toBe(Number(total));
  }
  for (const [sum, top, lent, bottom, left] of text.matchAll(DIFFERENCE)) {
    expect(Number(top) - (lent ? 1 : 0) - Number(bottom), sum).toBe(Number(left));
  }
  expect(table.message()).toContain(text);
  const numbers = numbersOf(table.seen.puzzle);
  const isPlaced = !paragraphs.every((paragraph) => /^(Every other digit|No other letter)/.test(paragraph));
  expect(news.cells.length > 0).toBe(isPlaced);
  for (const [number, place] of news.cells) expect(numbers[number]?.[place]).toMatch(/[A-Z]/);
  expect(table.told.lines.join(' ')).toContain(text);
  return paragraphs;
}

describe('a hint', () => {
  it('explains a deduction in words, and places its pair', () => {
    const table = new Table().type('+');
    expect(table.message()).toBe(
      'The 1st product is NUKB x Q, and it is the same as the divisor. Only multiplying by 1 changes nothing. So Q is 1.',
    );
    expect(table.seen.pairs).toEqual({ Q: 1 });
    expect(table.screen()[0]).toContain('Worth 400');
    expect(table.told.lines).toContain('This puzzle is worth 400 points.');
  });

  it('clears wrong pairs and says which', () => {
    expect(new Table().type('N5+').message()).toContain('N is not 5, so that pair is cleared.');
    const table = new Table().type('N5K7J9+');
    expect(table.message()).toContain('Wrong, now cleared: K, N.');
    expect(table.seen.pairs).toEqual({ J: 9, Q: 1 });
  });

  it.each([
    ['', 'The 1st product is NUKB x Q', ['1', 'NUKB', 'NUKB']],
    ['Q1N2U5K6B8P3Y4J9', '2nd product, tens column: 6 x 4 + 3 carried ends in L', ['4', '6', '7']],
  ])('lights what it speaks of, after "%s"', (keys, words, expected) => {
    const table = new Table().type(`${keys}+`);
    const [canvas, lines] = [table.canvas(), table.screen()];
    const lit = lines
      .map((line, y) =>
        [...line]
          .filter((_, x) => canvas.cellAt(x, y) >> 8 === tilesFor(false).lit)
          .join('')
          .replaceAll(' ', ''),
      )
      .filter(Boolean);
    expect(table.message()).toContain(words);
    expect(lit).toEqual(expected);
  });

  it('does not print the division again in plain text, until Enter asks for it', () => {
    const table = new Table();
    table.plain = true;
    expect(table.type('+').told.lines.join('\n')).not.toContain(' ) ');
    expect(table.told.lines).toContain('Enter shows the division again.');
    expect(table.press('Enter').told.lines).toContain('NUKB ) PKJKBLP');
  });

  it('stays up while the caller makes the next pair', () => {
    expect(new Table().type('+N').message()).toContain('So Q is 1.');
  });
});

describe.each(['easy', 'normal', 'hard'])('hints on %s', (difficulty) => {
  it(`solve a puzzle from nothing, ${difficulty === 'hard' ? 'with' : 'without'} trying a digit`, () => {
    for (let seed = 0; seed < 15; seed++) {
      const table = new Table(generated('classic', difficulty, seed));
      const paragraphs = table.seen.digits.flatMap(() => takeHint(table));
      expect(table.seen.ending?.how).toBe('solved');
      expect(paragraphs.some((paragraph) => /^Try [A-Z] =/.test(paragraph))).toBe(difficulty === 'hard');
    }
  });

  it('are true and shown in full, whatever right and wrong pairs the caller has made', () => {
    const digit = fc.noBias(fc.nat(9));
    const attempts = fc.array(fc.tuple(digit, fc.option(digit, { freq: 2 })), { maxLength: 8 });
    const games = Array.from({ length: 12 }, (_, seed) => generated('word', difficulty, seed));
    fc.assert(
      fc.property(fc.constantFrom(...games), attempts, (state, pairs) => {
        const table = new Table(state);
        for (const [right, instead] of pairs) {
          table.type(`${state.key[right]}${instead ?? right}`).press('Escape');
        }
        takeHint(table);
      }),
      { seed: 3, numRuns: 150 },
    );
  });
});

it('has no clue that the true key breaks, in any division, whichever letters are known', () => {
  // Rich in zeros and nines, where borrows and skipped steps go wrong.
  const digits = fc.array(fc.constantFrom(0, 0, 0, 9, 9, 1, 2, 3, 4, 5, 6, 7, 8), { minLength: 2, maxLength: 3 });
  const number = fc.tuple(fc.integer({ min: 1, max: 9 }), digits).map((parts) => Number(parts.flat().join('')));
  fc.assert(
    fc.property(number, number, fc.nat(9999), fc.subarray([...EXAMPLE_KEY]), (divisor, quotient, extra, settled) => {
      const puzzle = encipher(divide(divisor * quotient + (extra % divisor), divisor), EXAMPLE_KEY);
      const letters = lettersOf(puzzle);
      const digitOf = (letter: string): number => (letter === '' ? 0 : EXAMPLE_KEY.indexOf(letter));
      const known = letters.filter((letter) => settled.includes(letter)).map((letter) => [letter, digitOf(letter)]);
      const notes = Notes.from(letters, letters.map(digitOf), Object.fromEntries(known));
      const facts = cluesOf(puzzle).flatMap((clue) => clue(notes) ?? []);
      expect(facts.filter((fact) => !fact.holds(...fact.terms.map(digitOf))).map((fact) => fact.words())).toEqual([]);
    }),
    { seed: 4, numRuns: 3000 },
  );
});

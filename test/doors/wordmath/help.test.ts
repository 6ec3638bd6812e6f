import { describe, expect, it } from 'vitest';
import door from '../../../doors/wordmath/index.ts';
import { solveFromScreen } from './read-screen.ts';

const linesOf = (title: string): string[] => door.help.find((page) => page.title === title)?.lines ?? [];

describe('the help', () => {
  it.each(door.help)('fits "$title" in 18 lines of 73 ASCII characters', ({ lines }) => {
    expect(lines.length).toBeLessThanOrEqual(18);
    expect(lines.filter((line) => !/^[ -~]{0,73}$/.test(line))).toEqual([]);
  });

  it('has only true sums', () => {
    const text = door.help.flatMap(({ lines, narrowLines }) => [...lines, ...narrowLines]).join('\n');
    const sums = [...text.matchAll(/(\d+) ([x+-]) (\d+) = (\d+)/g)];
    expect(sums).toHaveLength(text.match(/\d = /g)?.length ?? -1);
    for (const [sum, one, sign, other, total] of sums) {
      const [left, right] = [Number(one), Number(other)];
      expect(sign === 'x' ? left * right : left + (sign === '+' ? right : -right), sum).toBe(Number(total));
    }
  });

  it.each(['lines', 'narrowLines'])('concludes the one solution of the example in its %s', (layout) => {
    const lines = door.help.find(({ title }) => title === 'A worked example')[layout];
    const claims = [...lines.join('\n').matchAll(/\b([A-Z]) is (\d)\b/g)];
    expect(new Map(claims.map(([, letter, digit]) => [letter, Number(digit)]))).toEqual(
      solveFromScreen(lines.slice(0, 12)),
    );
  });

  it('works the same division in digits and in letters', () => {
    const picture = (title: string, top: number): string =>
      linesOf(title)
        .slice(top, top + 9)
        .map((line) => line.slice(0, 13).trimEnd())
        .join('\n');
    const key = solveFromScreen(linesOf('A worked example'));
    const solved = picture('A worked example', 2).replace(/[A-Z]/g, (letter) => String(key.get(letter)));
    expect(solved).toContain('25 ) 380');
    expect(solved).toBe(picture('The idea', 5));
  });
});

it('keeps its blurbs and table names within what the menus show', () => {
  const choices = door.modes.flatMap(({ options = [] }) => options.flatMap((option) => option.choices));
  expect([door, ...door.modes, ...choices].filter(({ blurb }) => blurb.length > 44)).toEqual([]);
  expect(door.scoreTables.filter(({ name }) => name.length > 24)).toEqual([]);
});

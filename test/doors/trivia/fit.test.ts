import { expect, test } from 'vitest';
import { seededRng } from '../../../src/sdk/index.ts';
import { question } from './bank.ts';
import { anyQuestion, LONG_NAMES } from './limits.ts';
import { Table } from './table.ts';

test.each(['cash', 'pyramid'] as const)('in %s, any question fits whole, with nine long names', (mode) => {
  const rng = seededRng(mode);
  const faults = Array.from({ length: 400 }).flatMap(() => {
    const asked = anyQuestion(rng);
    const { answers } = asked;
    const table = new Table({ mode, players: 9, names: LONG_NAMES, questions: [asked] }).next();
    const missing = (wanted: string[]): string[] => {
      const lines = table.canvas().lines();
      const letters = (text: string): string => text.replace(/[^a-z]/g, '');
      const inside = lines.slice(1, 22);
      const columns = [
        [0, 79],
        [0, 49],
        [0, 22],
        [27, 49],
        [0, 37],
        [42, 79],
      ];
      const readings = columns.map(([from, to]) => letters(inside.map((line) => line.slice(from, to)).join('')));
      const spills = lines.filter((line, row) => line.length > (row < 22 ? 79 : 0));
      const unnamed = lines[1]?.includes(LONG_NAMES[0]) ? [] : ['the name'];
      return [
        ...spills,
        ...unnamed,
        ...wanted.filter((text) => !readings.some((read) => read.includes(letters(text)))),
      ];
    };
    const whileAsking = missing([asked.text, ...answers]);
    table.play('w').press('r');
    return [...whileAsking, ...missing([asked.text, answers[0], asked.credit])];
  });
  expect(faults).toEqual([]);
});

test('a long question with short answers keeps its compass', () => {
  const screen = new Table({ questions: [question({ text: 'Why so long? '.repeat(35).trim() })] }).next().screen();
  expect(screen).toContain('◄─┼─►');
});

test('a character outside CP437 takes one cell', () => {
  const screen = new Table({ questions: [question({ text: 'Is Łódź near 東京?' })] }).next().screen();
  expect(screen).toMatch(/^│ +Is Lódz near \?\?\? +│$/m);
});

/** Reads a question off a terminal, as a caller would. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SHIPPED = join(import.meta.dirname, '../../../questions');

const KEY = new Map(
  readdirSync(SHIPPED, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.txt'))
    .flatMap((file) => [...readFileSync(join(SHIPPED, file), 'utf8').matchAll(/^Q.*?: (.*)\n\+ (.*)/gm)])
    .map(([, text, right]) => [text, right]),
);

export function questionOn(lines: string[]): string {
  const inPanel = lines.slice(
    lines.findIndex((line) => line.startsWith('┌')) + 1,
    lines.findIndex((line) => line.startsWith('└')),
  );
  return inPanel
    .map((line) => line.slice(1, -1).trim())
    .join(' ')
    .trim();
}

/** The four answers of a compass or a list, in the order of their numbers. */
function answersOn(lines: string[]): string[] {
  const beside = lines.slice(7, 21).map((line) => line.padEnd(49));
  const listed = beside.flatMap((line) => /^[1-4] \S (.{45})/.exec(line)?.[1].trim() ?? []);
  if (listed.length > 0) return listed;
  return [13, 0, 27, 13].map((x, index) => {
    const row = beside.findIndex((line) => line.slice(x, x + 4) === ` ${index + 1}  `);
    const rows = row < 0 ? [] : beside.slice(row, row + 2).map((line) => line.slice(x + 4, x + 22).trim());
    return rows
      .filter((text) => !text.includes('▀'))
      .join(' ')
      .trim();
  });
}

/** The key for a right or a wrong answer to a shipped question. */
export function keyFor(lines: string[], isRight: boolean): string {
  const right = KEY.get(questionOn(lines));
  const index = answersOn(lines).findIndex((answer) => (answer === right) === isRight);
  if (right === undefined || index < 0) throw new Error(`cannot read the question:\n${lines.join('\n')}`);
  return String(index + 1);
}

/** As `keyFor`, on a narrow screen or a slow line, where the answers are one under another. */
export function compactKeyFor(lines: string[], isRight: boolean): string {
  const words = lines.map((line) => line.replaceAll('│', '').trim()).join(' ');
  const [, right] = [...KEY].find(([text]) => words.includes(text)) ?? [];
  const answers = lines.flatMap((line) => /^(?: [1-4] |[1-4] \S) (.+?)(?: +[▲◄►▼])? *$/.exec(line)?.[1] ?? []);
  const index = answers.slice(-4).findIndex((answer) => (answer === right) === isRight);
  if (right === undefined || index < 0) throw new Error(`cannot read the question:\n${lines.join('\n')}`);
  return String(index + 1);
}

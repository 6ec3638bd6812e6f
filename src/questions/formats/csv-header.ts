/** Finding a CSV file's header row, and what its columns mean. */

import { parse } from 'csv-parse/sync';

const DELIMITERS = [',', ';', '\t', '|'];
const LINES_SEARCHED = 50;
const MAX_HEADER_LENGTH = 5000;

/** Matched against a heading's lower-case letters and digits. */
const HEADINGS = {
  question: /^(questions?|questiontext|prompt)$/,
  right: /^((right|correct)(answer|option|choice|letter)?|answers?|answerkey|solution)$/,
  wrong: /^((wrong|incorrect|false)(answers?|option|choice)?|distractor)[a-z]?\d*$/,
  choice: /^([a-h]|(option|choice|answer)[a-h1-8])$/,
  category: /^(category|topic|subject)$/,
  difficulty: /^difficulty(level)?$/,
};

export type Role = keyof typeof HEADINGS;

export interface Header {
  line: number;
  delimiter: string;
  /** One for each column up to the last that has a heading. */
  roles: (Role | undefined)[];
  /** The columns of choices A, B, C and so on, wherever they stand. */
  choices: number[];
}

/** 0 for A or 1, 1 for B or 2, and -1 for what is neither a choice's letter nor its number. */
export function placeOf(mark: string): number {
  return mark.length === 1 ? Math.max('abcdefgh'.indexOf(mark), '12345678'.indexOf(mark)) : -1;
}

function roleOf(name: string): Role | undefined {
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(name));
}

function choicesOf(names: string[]): number[] {
  const choices: number[] = [];
  const marked = names.map((name, column) => ({ name, column })).filter(({ name }) => roleOf(name) === 'choice');
  for (const { name, column } of marked) choices[placeOf(name.slice(-1))] = column;
  return Array.from(choices, (column) => column ?? -1);
}

function cellsOf(line: string, delimiter: string): string[] {
  const [cells = []] = parse(line, { delimiter, relax_quotes: true, skip_records_with_error: true });
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

/** The first row that heads a question and an answer. Rows above it, such as a title, are passed over. */
export function findHeader(text: string): Header | null {
  for (const [index, line] of text.split('\n', LINES_SEARCHED).entries()) {
    for (const delimiter of line.length > MAX_HEADER_LENGTH ? [] : DELIMITERS) {
      const names = cellsOf(line, delimiter).map((cell) => cell.toLowerCase().replace(/[^a-z0-9]/g, ''));
      const roles = names.map(roleOf);
      const hasAnswers = roles.some((role) => role === 'right' || role === 'wrong' || role === 'choice');
      if (roles.includes('question') && hasAnswers)
        return { line: index + 1, delimiter, roles, choices: choicesOf(names) };
    }
  }
  return null;
}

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
  choice: /^([a-h]|(option|choice|answer)([a-h]|\d))$/,
  category: /^(category|topic|subject)$/,
  difficulty: /^difficulty(level)?$/,
};

export type Role = keyof typeof HEADINGS;

export interface Header {
  line: number;
  delimiter: string;
  /** One for each column up to the last that has a heading. */
  roles: (Role | undefined)[];
}

function roleOf(heading: string): Role | undefined {
  const name = heading.toLowerCase().replace(/[^a-z0-9]/g, '');
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(name));
}

function cellsOf(line: string, delimiter: string): string[] {
  const [cells = []] = parse(line, { delimiter, relax_quotes: true, skip_records_with_error: true });
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

/** The first row that heads a question and an answer. Rows above it, such as a title, are passed over. */
export function findHeader(text: string): Header | null {
  for (const [index, line] of text.split('\n', LINES_SEARCHED).entries()) {
    for (const delimiter of line.length > MAX_HEADER_LENGTH ? [] : DELIMITERS) {
      const roles = cellsOf(line, delimiter).map(roleOf);
      const hasAnswers = roles.some((role) => role === 'right' || role === 'wrong' || role === 'choice');
      if (roles.includes('question') && hasAnswers) return { line: index + 1, delimiter, roles };
    }
  }
  return null;
}

import { parse } from 'csv-parse/sync';
import { Problem } from '../../home/problem.ts';
import { tidy } from '../vet.ts';
import { findHeader, type Header, placeOf, type Role } from './csv-header.ts';
import type { Draft, Entry, Fault, Format } from './format.ts';

const SINGLE_ROLES: Role[] = ['question', 'right', 'category', 'difficulty'];
/** A spreadsheet takes True and False for values, and saves them in capitals. */
const TRUTH_VALUES = new Map([
  ['TRUE', 'True'],
  ['FALSE', 'False'],
]);

interface Row {
  line: number;
  cells: string[];
}

function checkColumns({ line, roles }: Header): void {
  const twice = SINGLE_ROLES.find((role) => roles.indexOf(role) !== roles.lastIndexOf(role));
  if (twice)
    throw new Problem(`line ${line} has two columns for the ${twice.replace('right', 'right answer')}; rename one`);
  if (!roles.includes('right')) throw new Problem(`line ${line} has no column for the right answer; head one Answer`);
  if (!roles.includes('wrong') && !roles.includes('choice'))
    throw new Problem(`line ${line} has no columns for wrong answers; head them Wrong 1, Wrong 2 and Wrong 3`);
}

/** The rows below the header that are neither blank nor the header again. */
function rowsOf(text: string, header: Header): Row[] {
  const lines = text.split('\n').slice(header.line - 1);
  const rows: Row[] = [];
  let linesRead = 0;
  const nextLine = (): number => {
    while (lines[linesRead]?.trim() === '') linesRead++;
    return header.line + linesRead;
  };
  try {
    parse(lines.join('\n'), {
      delimiter: header.delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      on_record(cells: string[], context) {
        rows.push({ line: nextLine(), cells: cells.map(tidy).map((cell) => TRUTH_VALUES.get(cell) ?? cell) });
        linesRead = context.lines;
        return null;
      },
    });
  } catch {
    throw new Problem(`the row on line ${nextLine()} opens a quote that is never closed; close it, or double it ("")`);
  }
  const headings = rows[0]?.cells.join();
  return rows.filter(({ cells }) => cells.some((cell) => cell !== '') && cells.join() !== headings);
}

function draftOf({ line, cells }: Row, { roles, choices }: Header): Entry {
  if (cells.slice(roles.length).some((cell) => cell !== ''))
    return { line, reason: 'it has more cells than the header; put quotes round any cell that holds the separator' };
  const all = (role: Role): string[] => roles.flatMap((its, column) => (its === role ? (cells[column] ?? '') : []));
  const [[text = ''], [right = ''], [category], [difficulty]] = [
    all('question'),
    all('right'),
    all('category'),
    all('difficulty'),
  ];
  const answers = roles.includes('wrong') ? [right, ...all('wrong')] : choices.map((column) => cells[column] ?? '');
  return { line, text, answers, right, category, difficulty };
}

function namedByText({ answers, right }: Draft): string | undefined {
  if (right === '') return undefined;
  return answers.includes(right) ? right : answers.find((answer) => answer.toLowerCase() === right.toLowerCase());
}

function namedByPlace({ answers, right }: Draft): string | undefined {
  const mark = /^(?:option|choice|answer)? ?([a-h1-8])[.)]?$/.exec(right.toLowerCase())?.[1] ?? '';
  return answers[placeOf(mark)];
}

/** "2" may be a choice's text or its place. Where a row could be read either way, the file's other rows decide. */
function withRightChoices(entries: Entry[]): Entry[] {
  const drafts = entries.filter((entry): entry is Draft => !('reason' in entry));
  const usesText = drafts.some((draft) => namedByText(draft) && !namedByPlace(draft));
  const usesPlaces = drafts.some((draft) => namedByPlace(draft) && !namedByText(draft));
  const settled = (draft: Draft): Draft | Fault => {
    const [byText, byPlace] = [namedByText(draft), namedByPlace(draft)];
    if (byText && byPlace && byText !== byPlace && usesText === usesPlaces)
      return { line: draft.line, reason: `the answer ${draft.right} could be a choice's text or its place` };
    return { ...draft, right: (usesPlaces ? (byPlace ?? byText) : byText) ?? '' };
  };
  return entries.map((entry) => ('reason' in entry ? entry : settled(entry)));
}

export const CSV: Format = {
  name: 'CSV',
  recognises: (text) => findHeader(text) !== null,
  read(text) {
    const header = findHeader(text);
    if (!header) return { entries: [] };
    checkColumns(header);
    const entries = rowsOf(text, header).map((row) => draftOf(row, header));
    return { entries: header.roles.includes('wrong') ? entries : withRightChoices(entries) };
  },
};

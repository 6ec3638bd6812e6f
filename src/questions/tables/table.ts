/** Questions from rows of cells, whether of a CSV file or a workbook. */

import { Problem } from '../../home/problem.ts';
import type { Fault, Hints, Reading } from '../formats/format.ts';
import { LIMITS, needAtMost, needRoomForEntries } from '../limits.ts';
import { tidy } from '../vet.ts';
import { COLUMNS_EXAMPLE, type GivenColumns, namesOf } from './columns-flag.ts';
import { entriesOf } from './entries.ts';
import {
  type Columns,
  columnsOf,
  countsFromZero,
  headsQuestions,
  isIndexHeading,
  isKnownHeading,
  plainHeading,
} from './headings.ts';
import { areMost, type Item, oppositesFor } from './item.ts';
import { commonest, isTruthValue, type List, splitterFor } from './lists.ts';

export const ROWS_SEARCHED = 50;
const MAX_HEADING_LENGTH = 60;
const FEWEST_HEADINGS = 3;
const MARKDOWN_RULE = /^(?::?-{3,}:?)?$/;
const EXTRA_CELLS =
  'it has more cells than the header; head every column, and in CSV put quotes round any cell that holds the separator';

/** It has no empty cells at its end, and so at least one that is not. */
export interface Row {
  line: number;
  cells: string[];
  /** With the empty cells that it ended in. */
  width: number;
}

/** Gathers a file's rows, and refuses the file as soon as it has too many. */
export class RowCounter {
  private rows = 0;
  private cells = 0;

  /** Null for a blank row. */
  rowOf(line: number, written: string[]): Row | null {
    const cells = written.slice(0, written.findLastIndex((cell) => cell.trim() !== '') + 1);
    if (cells.length === 0) return null;
    this.cells += cells.length;
    // Rows above the header are not entries. The exact count is checked later.
    needRoomForEntries(++this.rows - ROWS_SEARCHED);
    needAtMost(this.cells, LIMITS.cellsInFile, 'cells');
    return { line, cells, width: written.length };
  }
}

/** How many of the columns are known, or 0 if the cells are not a header. */
export function headerRank(cells: string[], given?: GivenColumns): number {
  if (given && ![...given.byHeading.keys()].every((heading) => cells.map(plainHeading).includes(heading))) return 0;
  const columns = columnsOf(namesOf(cells, given));
  return headsQuestions(columns) ? Object.values(columns).flat().length : 0;
}

/** A heading is a word or two, where the questions below are sentences, or stands beside "Falsch 1" and "Falsch 2". */
function looksLikeHeadings({ cells }: Row, body: Row[], { question: [question = 0], wrong }: Columns): boolean {
  const isLabel = (cell = ''): boolean => /^[\p{L}_]+(?: [\p{L}_]+)?$/u.test(tidy(cell));
  const stems = cells.flatMap((cell) => /^(\D{2,}?)[ _]?(?:\d|\b[A-D])$/.exec(tidy(cell))?.[1] ?? []);
  const isRepeated = (words: string[]): boolean => new Set(words).size < words.length;
  const isNumbered =
    (isRepeated(stems) || isRepeated(wrong.map((column) => cells[column] ?? '').filter(isLabel))) &&
    /^[\p{L}_ ]{1,25}$/u.test(tidy(cells[question] ?? ''));
  return (isLabel(cells[question]) || isNumbered) && areMost(body, (row) => !isLabel(row.cells[question]));
}

interface Table {
  /** For a refusal. */
  source: string;
  names: string[];
  body: Row[];
  notes: string[];
}

/** The rows below a header. Files that were joined together repeat it. */
function without(header: Row, rows: Row[]): Row[] {
  const names = header.cells.map(plainHeading);
  const isHeading = (cell: string): boolean => cell.length <= MAX_HEADING_LENGTH && names.includes(plainHeading(cell));
  const first = tidy(header.cells[0] ?? '');
  return rows.filter(({ line, cells }) => {
    if (line <= header.line || cells.every((cell) => MARKDOWN_RULE.test(cell.trim()))) return false;
    if (!isHeading(cells[0] ?? '') && tidy(cells[0] ?? '') !== first) return true;
    if (cells.map(plainHeading).join() === names.join()) return false;
    const isWhollyHeadings = cells.every((cell) => isHeading(cell) || isKnownHeading(plainHeading(cell)));
    if (!isWhollyHeadings || headerRank(cells) < FEWEST_HEADINGS) return true;
    throw new Problem(`line ${line} begins a second table, with other headings; save each table in a file of its own`);
  });
}

function tableOf(rows: Row[], given: GivenColumns | undefined): Table | null {
  const top = rows.slice(0, ROWS_SEARCHED);
  if (!given?.inTurn.length) {
    const header = top.find(({ cells }) => headerRank(cells, given) > 0);
    return header
      ? { source: `line ${header.line}`, names: namesOf(header.cells, given), body: without(header, rows), notes: [] }
      : null;
  }
  const [first, ...below] = top.slice(
    Math.max(
      0,
      top.findIndex(({ cells }) => cells.length > 2),
    ),
  );
  const isHeaded = first && (headerRank(first.cells) > 0 || looksLikeHeadings(first, below, columnsOf(given.inTurn)));
  const body = isHeaded ? without(first, rows) : rows;
  const notes = isHeaded ? [`Line ${first.line} is taken for headings.`] : [];
  const names = [...given.inTurn];
  const width = Math.max(commonest(body.map(({ cells }) => cells.length)), isHeaded ? first.cells.length : 0);
  if (width > names.length && !isPlural(names.at(-1))) {
    notes.push(`--columns names ${names.length} of the ${width} columns, so the rest are ignored.`);
    names.push(...Array<string>(width - names.length).fill('-'));
  }
  return { source: '--columns', names, body, notes };
}

function isPlural(name = ''): boolean {
  return /(answers|options|choices|alternatives|distract[eo]rs|decoys)$/.test(name);
}

function checkColumns({ source, body }: Table, { question, answer, wrong, choice, choices }: Columns): void {
  const cure = `or name the columns, as in ${COLUMNS_EXAMPLE}`;
  const twice = question.length > 1 ? 'question' : wrong.length > 0 && answer.length > 1 ? 'right answer' : null;
  if (twice) throw new Problem(`${source} has two columns for the ${twice}; rename one, ${cure}`);
  if (question.length === 0) throw new Problem(`${source} has no column for the question; name one question`);
  const isTrueOrFalse = (column = -1): boolean =>
    areMost(body, ({ cells }) => oppositesFor(cells[column]?.trim()) !== undefined);
  if (answer.length === 0) throw new Problem(`${source} has no column for the right answer; head one Answer, ${cure}`);
  if (wrong.length + choice.length + choices.length === 0 && !isTrueOrFalse(answer[0]))
    throw new Problem(`${source} has no columns for wrong answers; head them Wrong 1, Wrong 2 and Wrong 3, ${cure}`);
}

/** Where one heading stands over all the choices, they are either in its cell or run on into columns that have none. */
function listReader({ names, body }: Table, column: number): (row: Row) => List | string {
  const next = names.findIndex((name, index) => index > column && name !== '');
  const longer = body.filter(({ cells }) => cells.length > column && !isTruthValue(cells[column]));
  const isRunOn =
    isPlural(names[column]) &&
    areMost(longer, ({ cells }) => cells.slice(column + 1, next < 0 ? undefined : next).some(Boolean));
  const width =
    isRunOn && next < 0
      ? commonest(body.map(({ cells }) => cells.length).filter((length) => length > column + 1))
      : names.length;
  const split = isRunOn
    ? null
    : splitterFor(
        longer.map(({ cells }) => cells[column] ?? ''),
        isPlural(names[column]),
      );
  return ({ cells }) => {
    if (cells.length > width) return EXTRA_CELLS;
    if (split) return split(cells[column] ?? '') ?? 'its list of choices cannot be split with certainty';
    return { choices: cells.slice(column, isRunOn ? (next < 0 ? width : next) : column + 1) };
  };
}

/** Null if the rows have no header that can be found. */
export function readTable(rows: Row[], { columns: given, answers }: Hints): Reading | null {
  const table = tableOf(rows, given);
  if (!table) return null;
  const { names, body, notes } = table;
  const columns = columnsOf(names);
  checkColumns(table, columns);
  const isApart = columns.wrong.length > 0;
  const options = [...columns.wrong, ...columns.choice, ...columns.choices];
  const marks = countsFromZero(names, columns) ? options.map((_, index) => String(index)) : undefined;
  const listOf =
    options.length === 1
      ? listReader(table, options[0] ?? 0)
      : ({ cells }: Row): List | string =>
          cells.length > names.length ? EXTRA_CELLS : { choices: options.map((column) => cells[column] ?? ''), marks };
  // An answer may name its choice's heading, as "opt2" does, which leaves no doubt about counting.
  const asLetter = (key: string, { choices }: List): string => {
    const name = plainHeading(key.slice(0, LIMITS.answerLength));
    const place = /^\D+./.test(name) ? columns.choice.findIndex((column) => names[column] === name) : -1;
    const isText = choices.some((choice) => choice.trim().toLowerCase() === key.trim().toLowerCase());
    return place < 0 || isText ? key : `(${'ABCDEFGHI'[place]})`;
  };
  const items = body.map((row): Item | Fault => {
    const { line, cells } = row;
    const list = listOf(row);
    if (typeof list === 'string') return { line, reason: list };
    const first = ([column = -1]: number[]): string => cells[column] ?? '';
    const [text, category, difficulty] = [first(columns.question), first(columns.category), first(columns.difficulty)];
    const keys = columns.answer.map((column) => asLetter(cells[column] ?? '', list));
    // A short row has room for the cell that a stray comma makes, so its count does not show it.
    if (isApart && columns.answer[0] === (columns.question[0] ?? 0) + 1 && isCutQuestion(text, keys[0], list))
      return { line, reason: 'its question seems to run on into the next cell; put quotes round it' };
    return { line, text, keys, choices: list.choices, marks: list.marks, isApart, category, difficulty };
  });
  const isIndex = columns.answer.some((column) => isIndexHeading(names[column]));
  const reading = entriesOf(items, isIndex, answers);
  const warnings = [...(reading.warnings ?? []), ...(options.length > 1 ? warnOfPushedCells(table) : [])];
  return { ...reading, warnings, notes: [...notes, ...(reading.notes ?? [])] };
}

/** A last column that is mostly left empty takes in the cell that a stray comma pushes along. */
function warnOfPushedCells({ names, body }: Table): string[] {
  const filled = commonest(body.map(({ cells }) => cells.length));
  if (filled >= names.length || commonest(body.map(({ width }) => width)) !== names.length) return [];
  const pushed = body.filter(({ cells, width }) => width > names.length && cells.length === names.length);
  if (!pushed[0]) return [];
  const others = pushed.length > 1 ? `, as have ${pushed.length - 1} more` : '';
  return [
    `line ${pushed[0].line} has more cells than the header${others}; if its text holds the separator, its answers are out of place, so put quotes round that`,
  ];
}

function isCutQuestion(text: string, key = '', { choices }: List): boolean {
  return (
    /\w$/.test(text) &&
    /^[a-z].* .*\?\s*$/.test(key.slice(0, LIMITS.questionLength)) &&
    !choices.some((choice) => choice.includes('?'))
  );
}

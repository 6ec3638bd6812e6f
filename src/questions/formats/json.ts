/** Any JSON whose questions are objects, with keys that a table could have for headings. */

import { Problem } from '../../home/problem.ts';
import { namesOf } from '../tables/columns-flag.ts';
import { entriesOf } from '../tables/entries.ts';
import { type Columns, columnsOf, countsFromZero, isIndexHeading, plainHeading } from '../tables/headings.ts';
import { areMost, type Item, isItem } from '../tables/item.ts';
import { type List, splitterFor } from '../tables/lists.ts';
import type { Fault, Format, Hints } from './format.ts';
import { type Found, questionObjects } from './json-objects.ts';

const TEXT_KEYS = [
  'text',
  'answertext',
  'optiontext',
  'choicetext',
  'answer',
  'option',
  'choice',
  'content',
  'label',
  'value',
  'title',
  'name',
];
const MARK_KEYS = ['id', 'key', 'letter', 'label', 'value', 'option', 'choice'];
const MARK = /^(?:option |choice )?\(?[a-h\d][.)]?$/i;
const SERIES = ['a,b,c,d,e,f', '0,1,2,3,4,5', '1,2,3,4,5,6', 'i,ii,iii,iv,v,vi'];
const FLAG_KEYS = ['correct', 'iscorrect', 'right', 'isright', 'isanswer'];
const MAX_LAYOUTS = 1000;

interface Layout {
  names: string[];
  columns: Columns;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function member(value: unknown, wanted: string[]): unknown {
  if (!isObject(value)) return undefined;
  const members = new Map(Object.entries(value).map(([key, inner]) => [plainHeading(key), inner]));
  return members.get(wanted.find((key) => members.has(key)) ?? '?');
}

/** Text may be wrapped, as in `{"text": "Why?"}` or `["Paris"]`. */
function textOf(value: unknown): string {
  const inner = Array.isArray(value) && value.length === 1 ? value[0] : value;
  const scalar = member(inner, TEXT_KEYS) ?? inner;
  if (typeof scalar === 'boolean') return scalar ? 'True' : 'False';
  return typeof scalar === 'string' || typeof scalar === 'number' ? String(scalar) : '';
}

/** Of `{"label": "A", "value": "Paris"}` and `{"label": "Paris", "value": "a"}`, the key that holds the words. */
function textKeyOf(choices: unknown[]): string | undefined {
  const keys = TEXT_KEYS.filter((key) => member(choices[0], [key]) !== undefined);
  const holdsMarks = (key: string): boolean => {
    const ends = choices.map((choice) => /(\w+)\W*$/.exec(textOf(member(choice, [key])).slice(-8))?.[1] ?? '?');
    return (
      MARK_KEYS.includes(key) &&
      SERIES.some((series) => `${series},`.startsWith(`${ends.sort().join().toLowerCase()},`))
    );
  };
  return keys.find((key) => !holdsMarks(key)) ?? (keys.includes('value') ? 'value' : keys[0]);
}

/** `flagged` are the choices that say of themselves that they are right. */
function listOf(value: unknown): List & { flagged?: string[] } {
  const [texts, labels] = [member(value, ['text']), member(value, ['label'])];
  if (Array.isArray(texts) && Array.isArray(labels))
    return listOf(texts.map((text, index) => ({ text, label: labels[index] })));
  if (isObject(value)) {
    const [keys, values] = [Object.keys(value), Object.values(value)];
    if (values.every((each) => typeof each === 'boolean') && keys.some((key) => key.length > 1))
      return { choices: keys, flagged: keys.filter((key) => value[key]) };
    return { ...listOf(values), marks: keys.map((key) => key.toLowerCase()) };
  }
  const values: unknown[] = Array.isArray(value) ? value : [value];
  const textKey = isObject(values[0]) ? textKeyOf(values) : undefined;
  const markKeys = MARK_KEYS.filter((key) => key !== textKey && (key !== 'value' || textKey === 'label'));
  const choices = values.map((each) => textOf((textKey && member(each, [textKey])) ?? each));
  const marks = values.map((each) => textOf(member(each, markKeys)).toLowerCase());
  const flags = values.map((each) => textOf(member(each, FLAG_KEYS)));
  const hasMarks = marks.every((mark, index) => mark !== '' && mark !== choices[index]?.toLowerCase());
  const list = { choices, marks: hasMarks ? marks : undefined };
  return flags.some(Boolean)
    ? { ...list, flagged: choices.filter((_, index) => /^(true|1|yes)$/i.test(flags[index] ?? '')) }
    : list;
}

function itemOf({ line, value }: Found, { names, columns }: Layout): Item | Fault {
  const values = Object.values(value);
  const first = ([column = -1]: number[]): string => textOf(values[column]);
  const options = [...columns.wrong, ...columns.choice, ...columns.choices].map((column) => values[column]);
  const { choices, marks, flagged } = listOf(options.length === 1 ? options[0] : options);
  // Sorted, so that objects whose keys come in another order still line up.
  const answers = columns.answer
    .toSorted((one, other) => (names[one] ?? '').localeCompare(names[other] ?? ''))
    .map((column) => values[column]);
  if ((flagged?.length ?? 0) > 1 || answers.some((answer) => Array.isArray(answer) && answer.length > 1))
    return { line, reason: 'it has more than one right answer' };
  const [said] = answers.map(textOf).filter((answer) => choices.includes(answer) && !MARK.test(answer));
  if (flagged?.length === 1 && said !== undefined && said !== flagged[0])
    return { line, reason: 'it marks one choice as right, and names another' };
  // In a list, an index is a place, whatever ids the choices have.
  const isIndex =
    Array.isArray(options[0]) &&
    columns.answer.some((column) => isIndexHeading(names[column]) && /^\d+$/.test(textOf(values[column])));
  const isApart = columns.wrong.length > 0 || flagged?.length === 1;
  if (columns.wrong.length > 0 && answers.length > 1)
    return { line, reason: 'it has two keys for the right answer; name one with --columns' };
  return {
    line,
    text: first(columns.question),
    keys: flagged?.length === 1 ? flagged : answers.map(textOf),
    choices,
    isApart,
    marks: countsFromZero(names, columns) ? choices.map((_, index) => String(index)) : isIndex ? undefined : marks,
    category: first(columns.category),
    difficulty: first(columns.difficulty),
  };
}

/** Choices that came through a spreadsheet are one string. */
function splitJoined(items: Item[]): void {
  if (!areMost(items, ({ choices }) => choices.length === 1)) return;
  const split = splitterFor(
    items.map(({ choices }) => choices[0] ?? ''),
    items.some(({ isApart }) => !isApart),
  );
  for (const item of items)
    if (split && item.choices.length === 1) Object.assign(item, split(item.choices[0] ?? '') ?? { choices: [] });
}

function read(text: string, { columns: given, answers }: Hints = {}): ReturnType<Format['read']> {
  if (given?.inTurn.length)
    throw new Problem(
      'JSON has keys, so give --columns pairs, such as question=frage,answer=richtig,choices=antworten',
    );
  const layouts = new Map<string, Layout>();
  const layoutOf = (keys: string[]): Layout => {
    const known = layouts.get(keys.join());
    if (known) return known;
    const names = namesOf(keys, given);
    const layout = { names, columns: columnsOf(names) };
    if (layouts.size < MAX_LAYOUTS) layouts.set(keys.join(), layout);
    return layout;
  };
  // A choice such as {"text": "Paris", "correct": true} has a text and an answer too, but no choices.
  const isQuestion = (keys: string[]): boolean => {
    const { names, columns } = layoutOf(keys);
    const name = names[columns.question[0] ?? -1];
    const hasChoices = columns.wrong.length + columns.choice.length + columns.choices.length > 0;
    return (
      name !== undefined &&
      name !== 'questions' &&
      (hasChoices || (/^(question|q$)/.test(name) && columns.answer.length > 0))
    );
  };
  const isPartOfOne = (keys: string[]): boolean => {
    const { question, answer, wrong, choice, choices } = layoutOf(keys).columns;
    return answer.length > 0 && question.length + wrong.length + choice.length + choices.length > 0;
  };
  const rows: (Item | Fault)[] = [];
  for (const found of questionObjects(text, isQuestion, isPartOfOne))
    rows.push(isItem(found) ? itemOf(found, layoutOf(Object.keys(found.value))) : found);
  if (rows.length === 0)
    throw new Problem(
      'its JSON has no object with a question and answers; name its keys, as in --columns question=frage,answer=richtig,choices=antworten',
    );
  splitJoined(rows.filter(isItem));
  const hasLists = [...layouts.values()].some(({ columns }) => columns.choices.length > 0);
  return entriesOf(rows, hasLists, answers);
}

export const JSON_LIST: Format = {
  name: 'JSON',
  recognises: (text) =>
    /^[ \t]*[[{]/m.test(text) && /(?:^|[[,:=])\s{0,200}\{\s{0,200}"[^"\n]{1,60}"\s{0,20}:/.test(text),
  read,
};

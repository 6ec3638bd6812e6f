/** A row of a table or an object of a JSON file, before the file's conventions are settled. */

import { decodeHTMLStrict } from 'entities/decode';
import type { Fault } from '../formats/format.ts';
import { LIMITS } from '../limits.ts';
import { tidy } from '../vet.ts';

export interface Item {
  line: number;
  text: string;
  /** What each of its answer columns holds: a text, a letter or a number. */
  keys: string[];
  choices: string[];
  /** The choices are the wrong answers, and the key is the right one's text. */
  isApart: boolean;
  /** What the file calls each choice, where it says. */
  marks?: string[] | undefined;
  category?: string | undefined;
  difficulty?: string | undefined;
}

const ENTITY_IN_TEXT = /\w&#?\w+;|&#?\w+;\w| &amp; /;
const ABOUT_HTML = /<\/?\w+>|\b(?:X?HTML|XML)\b/;
/** What a table with five columns of choices has in the fifth for a question with four. */
const FILLER = /^(?:n\/a|null|nan|-)$/i;
const LABEL = /^\(?([a-h]|[1-8](?!.\d))(?:\) ?| ?[.:-] )(?=.)/i;

export function isItem<Value extends object>(entry: Value | Fault): entry is Value {
  return !('reason' in entry);
}

export function areMost<Value>(values: Value[], test: (value: Value) => boolean): boolean {
  return values.reduce((count, value) => count + Number(test(value)), 0) * 2 > values.length;
}

/** "B) Paris" gives b and Paris. */
export function splitLabel(text: string): { label: string; rest: string } | null {
  const [whole, label] = LABEL.exec(text) ?? [];
  return whole && label ? { label: label.toLowerCase(), rest: text.slice(whole.length) } : null;
}

function hasLabels({ choices, keys, isApart }: Item): boolean {
  const all = isApart ? [...new Set([...keys, ...choices])].sort() : choices;
  const labels = all.map((choice) => (choice === '' ? '' : (splitLabel(choice)?.label ?? '?'))).join('');
  return labels.length > (isApart ? 2 : 1) && ['abcdefgh', '12345678'].some((series) => series.startsWith(labels));
}

/** A spreadsheet takes True and False for values, and saves them in capitals. */
function plain(text: string): string {
  const value = tidy(text);
  return value === 'TRUE' ? 'True' : value === 'FALSE' ? 'False' : value;
}

/** A quiz about HTML has `&lt;` in it too, and means it. */
function isEscaped(items: Item[]): boolean {
  const count = (pattern: RegExp): number =>
    items.filter(({ text, keys, choices }) => [text, ...keys, ...choices].some((each) => pattern.test(each))).length;
  return count(ENTITY_IN_TEXT) > count(ABOUT_HTML);
}

/** Both answers, for one that implies the other. */
export function oppositesFor(answer = ''): string[] | undefined {
  return /^(t|f|true|false)$/i.test(answer)
    ? ['True', 'False']
    : /^(yes|no)$/i.test(answer)
      ? ['Yes', 'No']
      : undefined;
}

/** Among questions with choices, an F or a Yes with none is more likely a question left unfinished. */
function supplyOpposite(item: Item, areBareUsual: boolean): void {
  const [written = ''] = item.keys;
  const both = oppositesFor(written);
  const given = item.choices.filter(Boolean);
  const isInitial = written.length === 1 && given.toSorted().join().toLowerCase() === 'false,true';
  const isBare = given.length === 0 && (areBareUsual || /^(true|false)$/i.test(written));
  if (!both || !(isBare || isInitial)) return;
  const key = both[/^[ty]/i.test(written) ? 0 : 1];
  Object.assign(item, { choices: both, keys: item.keys.map(() => key), marks: undefined });
}

/** Tidies items in place. Labels go, since the choices will be shuffled, but one row's may be people's initials. */
export function tidyItems(items: Item[]): void {
  const clean = isEscaped(items) ? (text: string): string => plain(decodeHTMLStrict(text)) : plain;
  const areBareUsual = areMost(items, ({ choices }) => choices.every((choice) => choice.trim() === ''));
  for (const item of items) {
    item.text = clean(item.text);
    item.keys = item.keys.map(clean);
    item.choices = item.choices
      .map(clean)
      .map((choice, index) => (index >= LIMITS.answers && FILLER.test(choice) ? '' : choice));
    item.category &&= clean(item.category);
    supplyOpposite(item, areBareUsual);
  }
  const longer = items.filter(({ choices }) => choices.filter(Boolean).length > 2);
  if (!areMost(longer.length > 0 ? longer : items, hasLabels)) return;
  for (const item of items.filter(hasLabels)) {
    const written = item.choices;
    item.choices = written.map((choice) => splitLabel(choice)?.rest ?? '');
    if (item.isApart) item.keys = item.keys.map((key) => splitLabel(key)?.rest ?? '');
    item.marks = written.map((choice) => splitLabel(choice)?.label ?? '');
    if (/\d/.test(item.marks[0] ?? '')) item.marks = undefined;
  }
}

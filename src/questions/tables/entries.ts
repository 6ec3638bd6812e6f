/** From items to entries, for tables and JSON alike. */

import { Problem } from '../../home/problem.ts';
import { counted } from '../../screen/text.ts';
import type { Convention, Draft, Entry, Fault, Reading } from '../formats/format.ts';
import { LIMITS } from '../limits.ts';
import { difficultyOf, tidy } from '../vet.ts';
import { settle } from './conventions.ts';
import { areMost, type Item, isItem, tidyItems } from './item.ts';

/** A fault in an optional column costs that value, and not the question. Mends drafts in place, and says what it did. */
export function dropFaultyExtras(entries: Entry[]): string[] {
  const faulty: Record<'category' | 'difficulty', { count: number; first?: string }> = {
    category: { count: 0 },
    difficulty: { count: 0 },
  };
  const drop = (draft: Draft, extra: keyof typeof faulty): void => {
    faulty[extra].count++;
    faulty[extra].first ??= `"${tidy(draft[extra] ?? '').slice(0, 40)}" on line ${draft.line}`;
    draft[extra] = undefined;
  };
  const isTooLong = ({ category = '' }: Draft): boolean => tidy(category).length > LIMITS.categoryLength;
  for (const draft of entries.filter(isItem)) {
    if (isTooLong(draft)) draft.category = draft.category?.replace(/^Entertainment: /, '');
    if (isTooLong(draft)) drop(draft, 'category');
    if (!difficultyOf(draft.difficulty)) drop(draft, 'difficulty');
  }
  const faults = {
    category: `is over ${LIMITS.categoryLength} characters, so the file's name is used`,
    difficulty: 'is not easy, medium or hard, so medium is used',
  };
  return (['category', 'difficulty'] as const)
    .filter((extra) => faulty[extra].count > 0)
    .map(
      (extra) =>
        `For ${counted(faulty[extra].count, 'question')}, the ${extra} ${faults[extra]} (first: ${faulty[extra].first}).`,
    );
}

const LIKE_A_MARK = /^.$|\d|^(?:none|zero|one|two|three|four|five|six|seven|eight|nine|ten)$/i;
const QUESTION_NUMBER = /^(?:q|question)? ?#?\d+\.?$/i;

const hasChoices = ({ choices }: Item): boolean => choices.some(Boolean);

/** Under headings for wrong answers, a key of B or 2 among words can only name one of them. */
function reopenIfMarked(items: Item[], given: Convention | undefined): void {
  const apart = items.filter(({ isApart }) => isApart);
  const isMarked = ({ keys: [key = ''], choices }: Item): boolean =>
    /^[a-d0-4]$/i.test(key) && !choices.some((choice) => LIKE_A_MARK.test(choice));
  // One such row among others proves nothing about the file.
  const areEnough = apart.length >= Math.min(2, items.length);
  if (given === 'apart' || given === 'text' || !areEnough || !areMost(apart, isMarked)) return;
  if (given === undefined)
    throw new Problem(
      'its answers are letters or numbers, but its other columns are headed as wrong answers; ' +
        'if those are all the choices, say so with --answers letter, from-1 or from-0, and if not, with --answers apart',
    );
  for (const item of apart) item.isApart = false;
}

/** `countsFromZero` is what to guess if the file's numbers do not show it. */
export function entriesOf(rows: (Item | Fault)[], countsFromZero: boolean, given: Convention | undefined): Reading {
  tidyItems(rows.filter(isItem));
  if (rows.length > 1 && areMost(rows, (row) => isItem(row) && QUESTION_NUMBER.test(row.text)))
    throw new Problem('its questions are only numbers; name the one with the words, as in --columns question=text');
  reopenIfMarked(rows.filter(isItem), given);
  const open = rows.filter(isItem).filter((item) => !item.isApart && hasChoices(item));
  const { rights, guess } = settle(open, countsFromZero ? 'from-0' : 'from-1', given);
  let next = 0;
  const entries = rows.map((row): Entry => {
    if (!isItem(row)) return row;
    const { line, text, keys, choices, category, difficulty } = row;
    if (!row.isApart && !hasChoices(row)) return { line, reason: 'there are no choices' };
    const right = (row.isApart ? keys[0] : rights[next++]) ?? '';
    if (typeof right !== 'string') return right;
    const answers = row.isApart || !choices.includes(right) ? [right, ...choices] : choices;
    return { line, text, answers, right, category, difficulty };
  });
  return { entries, warnings: guess ? [guess] : [], notes: dropFaultyExtras(entries) };
}

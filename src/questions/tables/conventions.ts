/** Which choice an answer column means. "2" may be a text, the second, the third, or none of them: the whole file decides. */

import { Problem } from '../../home/problem.ts';
import type { Convention, Fault } from '../formats/format.ts';
import { areMost, type Item, splitLabel } from './item.ts';
import { isTruthValue } from './lists.ts';

type Counting = 'from-0' | 'from-1';

/** The choice that one row's key names under each convention, where it names one. */
interface Clue extends Partial<Record<Exclude<Convention, 'apart'>, string | undefined>> {
  line: number;
  key: string;
  /** A letter or a number, whether or not there is such a choice. */
  isMark: boolean;
  /** Its choices could be mistaken for keys: they are numbers if it is a number, or letters if it is a letter. */
  isAmongItsLike: boolean;
  choices: string[];
}

export interface Settled {
  /** For each item: the right answer, '' if it has none, or why there is no telling. */
  rights: (string | Fault)[];
  /** Set if another convention fits as well, and gives other answers. */
  guess?: string | undefined;
}

const LETTERS = 'abcdefgh';
const MARK = /^(?:option|opt|choice|answer)?[ _]?\(?([a-h]|\d{1,2})(?:\.0|[.)])?$/;
const NUMBER = /^-?[\d.,]+(?:e[+-]?\d+)?$/i;
const SEVERAL_MARKS = /^[a-h\d](?: ?(?:[,;&|/]|and|or)? ?\b[a-h\d])+$/i;
const LETTERS_TOGETHER = /^(?=..)A?B?C?D?$/;
/** Counting from 0 gives about one 0 in four. */
const ROWS_FOR_A_ZERO = 20;
const MEANS: Record<Convention, string> = {
  text: "a choice's text",
  letter: "a choice's letter",
  'from-1': 'a number that counts from 1',
  'from-0': 'a number that counts from 0',
  apart: 'the text of an answer that is not among the choices',
  truth: '1 for true or 0 for false',
};

function byText(choices: string[], key: string): string | undefined {
  if (key === '') return undefined;
  if (choices.includes(key)) return key;
  // A spreadsheet may write 8 as 8.0, and a person end an answer with a full stop.
  const loose = (text: string): string => text.toLowerCase().replace(/(?<=\d)\.00?$|(?<=\w\w)\.$/, '');
  return choices.find((choice) => loose(choice) === loose(key));
}

function byTruth(choices: string[], key: string): string | undefined {
  if (!/^[01]$/.test(key) || !choices.every((choice) => choice === '' || isTruthValue(choice))) return undefined;
  return byText(choices, key === '1' ? 'true' : 'false');
}

/** As "Paris (B)" and "Two; Five" do. */
function mentionsChoice(choices: string[], key: string): boolean {
  const wordsOf = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\d]+/gu, ' ')} `;
  return choices.some((choice) => /\p{L}{3}/u.test(choice) && wordsOf(key).includes(wordsOf(choice)));
}

function clueOf({ line, keys, choices, marks }: Item, column: number): Clue {
  const key = keys[column] ?? '';
  const mark = MARK.exec(key.toLowerCase())?.[1];
  const isNumber = /\d/.test(mark ?? '');
  const like = isNumber || NUMBER.test(key) ? NUMBER : /^[a-h]$/i;
  const at = (index: number): string | undefined => choices[index] || undefined;
  const clue: Clue = {
    line,
    key,
    text: byText(choices, key),
    truth: marks ? undefined : byTruth(choices, key),
    choices,
    isMark: mark !== undefined || SEVERAL_MARKS.test(key) || LETTERS_TOGETHER.test(key) || NUMBER.test(key),
    isAmongItsLike: choices.some((choice) => like.test(choice)),
  };
  const labelled = clue.text ? null : splitLabel(key);
  if (labelled) {
    // "B) Paris" says it twice, and the two must agree.
    const text = byText(choices, labelled.rest);
    const place = Math.max(LETTERS.indexOf(labelled.label), Number(labelled.label) - 1 || 0);
    return { ...clue, isMark: true, ...(text === at(place) && { text, letter: text }) };
  }
  const own = marks?.findIndex((each) => each === key.toLowerCase() || (mark && MARK.exec(each)?.[1] === mark)) ?? -1;
  if (own >= 0) return { ...clue, isMark: true, letter: at(own) };
  if (mark === undefined || marks?.some((each) => /\d/.test(each) === isNumber)) return clue;
  if (!isNumber) return { ...clue, letter: at(LETTERS.indexOf(mark)) };
  return { ...clue, 'from-0': at(Number(mark)), 'from-1': at(Number(mark) - 1) };
}

const byNumber = (clue: Clue): string | undefined => clue['from-1'] ?? clue['from-0'];
const namesNothing = (clue: Clue): boolean => !clue.text && !clue.letter && !byNumber(clue);
const under = (clue: Clue, convention: Convention): string | undefined =>
  convention === 'apart' ? clue.key : clue[convention];

const kindOf = (clue: Clue): Convention =>
  (['text', 'letter', 'from-1'] as const).find((kind) => clue[kind]) ?? 'from-0';

function contradiction(...sides: [Clue, Convention][]): Problem {
  const claims = sides.map(
    ([{ line, key }, convention]) => `"${key.slice(0, 30)}" on line ${line} is ${MEANS[convention]}`,
  );
  const flags = sides.map(([, convention]) => `--answers ${convention}`);
  return new Problem(
    `its answers contradict each other: ${claims.join(', but ')}; say which holds with ${flags.join(' or ')}`,
  );
}

/** Four choices and an answer apart would be too many for a question. */
const hasRoomForAnother = (clues: Clue[]): boolean =>
  areMost(clues, ({ choices }) => choices.filter(Boolean).length < 4);

/** Whether the choices are only the wrong answers. A few answers that match nothing are slips instead. */
function isApart(clues: Clue[]): boolean {
  const outside = clues.filter((clue) => namesNothing(clue) && (!clue.isMark || clue.isAmongItsLike));
  const inside = clues.filter((clue) => clue.text || (!namesNothing(clue) && !clue.isAmongItsLike));
  const [stranger, member] = [outside[0], inside[0]];
  if (!stranger || !hasRoomForAnother(clues) || outside.length < inside.length) return false;
  // The same few answers again and again, such as "second", may be some way of naming choices.
  const areRepeated = new Set(outside.map(({ key }) => key)).size * 2 <= outside.length && outside.length > 2;
  if (areRepeated || areMost(outside, ({ choices, key }) => mentionsChoice(choices, key)))
    throw new Problem(
      `"${stranger.key.slice(0, 30)}" on line ${stranger.line} names no choice; if the choices are only the wrong answers, say so with --answers apart`,
    );
  if (!member || inside.length * 10 < outside.length) return true;
  throw contradiction([stranger, 'apart'], [member, kindOf(member)]);
}

/** Null if no number shows it, as 0 does, or 4 among four choices. */
function countingOf(numbered: Clue[]): Counting | null {
  const zero = numbered.find((clue) => !clue['from-1']);
  const top = numbered.find((clue) => !clue['from-0']);
  if (zero && top) throw contradiction([zero, 'from-0'], [top, 'from-1']);
  return zero ? 'from-0' : top ? 'from-1' : null;
}

function guessAmong(taken: Convention, others: Convention[]): string | undefined {
  if (others.length === 0) return undefined;
  const cures = others.map((other) => `--answers ${other} if it is ${MEANS[other]}`);
  return `each answer is taken for ${MEANS[taken]}, which is a guess (--answers ${taken} confirms it); use ${cures.join(', or ')}`;
}

/** What the rows that can be read only one way show. A file of letters may give its true-or-false rows as text. */
interface Evidence {
  letters: boolean;
  /** The rows that can only be numbered. */
  numbered: Clue[];
  text: boolean;
  /** Among texts, a 3 that is not one of the choices 4, 5 and 6 is more likely a slip than the third of them. */
  slips: Set<Clue>;
  counting: Counting;
}

function evidenceIn(clues: Clue[], usual: Counting): Evidence {
  const onlyText = clues.filter((clue) => clue.text && !clue.letter && !clue['from-1']);
  const plainText = onlyText.filter((clue) => !clue['from-0'] && !isTruthValue(clue.key));
  const onlyPlace = clues.filter((clue) => !clue.text && !namesNothing(clue));
  const slips = plainText.length > 0 && onlyPlace.every((clue) => clue.isAmongItsLike) ? onlyPlace : [];
  if (slips[0] && plainText[0] && slips.length > plainText.length)
    throw contradiction([plainText[0], 'text'], [slips[0], kindOf(slips[0])]);
  const places = slips.length > 0 ? [] : onlyPlace;
  const numbered = places.filter(byNumber);
  const text = (places.length > 0 ? plainText : onlyText).length > 0;
  const counting = countingOf(text || numbered.length === 0 ? numbered : clues.filter(byNumber)) ?? usual;
  return { letters: places.length > numbered.length, numbered, text, slips: new Set(slips), counting };
}

function rightOf(clue: Clue, { letters, numbered, text, slips, counting }: Evidence): string | Fault {
  const place = clue.letter ?? clue[counting];
  if (!clue.text) return slips.has(clue) ? '' : (place ?? '');
  if (!place || place === clue.text) return clue.text;
  const usesItsKind = clue.letter ? letters : numbered.length > 0;
  if (usesItsKind !== text) return usesItsKind ? place : clue.text;
  return { line: clue.line, reason: `the answer ${clue.key} could be a choice's text or its place` };
}

function fits(convention: Convention, clues: Clue[], { numbered }: Evidence): boolean {
  if (convention === 'apart')
    return hasRoomForAnother(clues) && clues.every((clue) => clue.isAmongItsLike && !clue.text);
  if (convention === 'truth') return false;
  // One slip among answers that are numbers makes them all look like places.
  if (convention === 'text' && numbered.length * 2 < clues.filter(({ text }) => text).length) return true;
  const tested = numbered.length > 0 && convention !== 'text' ? numbered : clues;
  return tested.every((clue) => clue[convention] || isTruthValue(clue.key));
}

/** True or false, with 1 and 0 for answers. Counting from 0 would make each the opposite. */
function settleOnesAndZeros(clues: Clue[], usual: Counting): Settled {
  const [taken, other] = usual === 'from-0' ? (['from-0', 'truth'] as const) : (['truth', 'from-0'] as const);
  const others = clues.some((clue) => clue[taken] !== clue[other]) ? [other] : [];
  return { rights: clues.map((clue) => clue[taken] ?? ''), guess: guessAmong(taken, others) };
}

function settleFreely(all: Clue[], usual: Counting): Settled {
  const clues = all.filter(({ key }) => key !== '');
  if (clues.every(({ truth }) => truth) && clues.some(({ key }) => key === '0')) return settleOnesAndZeros(all, usual);
  if (isApart(clues)) return { rights: all.map(({ key }) => key) };
  const evidence = evidenceIn(clues, usual);
  const { letters, numbered, counting } = evidence;
  const rights = all.map((clue) => rightOf(clue, evidence));
  const unsure = all.find((_, index) => typeof rights[index] !== 'string');
  if (unsure && numbered.length === 0) {
    const flags = `--answers text or --answers ${unsure.letter ? 'letter' : counting}`;
    return { rights, guess: `some answers could be a choice's text or its place; say which with ${flags}` };
  }
  const taken = numbered.length > 0 ? counting : letters ? 'letter' : 'text';
  const differs = (other: Convention): boolean =>
    all.some((clue, index) => under(clue, other) && rights[index] && under(clue, other) !== rights[index]);
  const zeros = numbered.filter((clue) => !clue['from-1']).length;
  const isDoubted = (other: Convention): boolean =>
    fits(other, clues, evidence) || (other === 'from-1' && zeros > 0 && zeros * ROWS_FOR_A_ZERO < numbered.length);
  const others = (Object.keys(MEANS) as Convention[]).filter(
    (other) => other !== taken && isDoubted(other) && differs(other),
  );
  return { rights, guess: guessAmong(taken, others) };
}

function settleAs(clues: Clue[], convention: Convention): Settled {
  // A row that can only be meant as text, such as True in a file of letters, is still that.
  return { rights: clues.map((clue) => under(clue, convention) ?? (clue.isMark ? '' : (clue.text ?? ''))) };
}

const usable = ({ rights }: Settled): number =>
  rights.filter((right) => typeof right === 'string' && right !== '').length;

/** The reading of another answer column that agrees best with `rights`. */
function closestTo(rights: Settled['rights'], clues: Clue[]): (string | undefined)[] {
  const agreement = (reading: (string | undefined)[]): number =>
    reading.filter((right, index) => right === rights[index]).length;
  const readings = (['text', 'letter', 'from-1', 'from-0'] as const).map((convention) =>
    clues.map((clue) => clue[convention]),
  );
  return (
    readings
      .map((reading) => ({ reading, rank: agreement(reading) * 2 + Number(reading.some(Boolean)) }))
      .sort((one, other) => other.rank - one.rank)[0]?.reading ?? []
  );
}

/** With several answer columns, the surest decides and the others check it. */
export function settle(items: Item[], usual: Counting, given: Convention | undefined): Settled {
  const width = items.reduce((most, { keys }) => Math.max(most, keys.length), 1);
  const stray = items.find(({ keys, marks }) => keys.includes('0') && marks?.[0] === '1');
  if (stray && !given)
    throw new Problem(
      `its choices are numbered from 1, but the answer on line ${stray.line} is 0; say which holds with --answers from-0 or --answers from-1`,
    );
  // Then numbers are places, whatever numbers the choices have of their own.
  const arePlaces = given === 'from-0' || given === 'from-1';
  const isNumbered = ({ marks = [] }: Item): boolean => marks.some((mark) => /\d/.test(mark));
  const plain = items.map((item) => (arePlaces && isNumbered(item) ? { ...item, marks: undefined } : item));
  const columns = Array.from({ length: width }, (_, column) => plain.map((item) => clueOf(item, column)));
  const attempts = columns.map((clues) => {
    try {
      const settled = given ? settleAs(clues, given) : settleFreely(clues, usual);
      const named = clues.filter((clue) => !namesNothing(clue)).length;
      return { clues, settled, rank: Math.min(named, usable(settled)) * (settled.guess ? 1 : 2) };
    } catch (error) {
      return { clues, error, rank: 0.5 };
    }
  });
  const [best, ...rest] = attempts.sort((one, other) => other.rank - one.rank);
  if (!best?.settled) throw best?.error;
  let { rights } = best.settled;
  for (const { clues } of rest) {
    const reading = closestTo(rights, clues);
    const disagrees = (index: number): boolean =>
      Boolean(reading[index] && rights[index] && reading[index] !== rights[index]);
    const doubted = items.filter((_, index) => disagrees(index));
    if (doubted.length * 2 > items.length)
      throw new Problem(
        `its two columns for the right answer disagree, as on line ${doubted[0]?.line}; name one with --columns`,
      );
    rights = items.map(({ line }, index) =>
      disagrees(index) ? { line, reason: 'its two columns for the right answer disagree' } : (rights[index] ?? ''),
    );
  }
  return { ...best.settled, rights };
}

/** The rules that an entry must meet, whatever its format. */

import { withoutEscapes } from '../dropfile/text.ts';
import { cleanText } from '../screen/text.ts';
import type { Difficulty } from '../sdk/index.ts';
import type { Draft, Entry, Fault } from './formats/format.ts';
import { keyOfText } from './identity.ts';
import { LIMITS } from './limits.ts';
import type { Card } from './port.ts';

const DIFFICULTIES: Difficulty[] = ['easy', 'medium', 'hard'];
const ALREADY_TIDY = /^(?:[!-~]| (?=[!-~])){0,1000}$/;
const ABOUT_THE_OTHERS =
  /^(?:(?:none|all|both|neither|any|either)(?: one| two| three)? (?:of )?(?:these|those|them|(?:the )?above)\b.{0,20}|both|neither)$/i;

export interface Vetted {
  line: number;
  card: Card;
}

/** Safe for a terminal, and the same whether or not a word processor has curled its quotes. */
export function tidy(text: string): string {
  if (ALREADY_TIDY.test(text)) return text.trimStart();
  const straight = withoutEscapes(text)
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑–—−]/g, '-')
    .replaceAll('…', '...');
  return cleanText(straight, straight.length);
}

export function difficultyOf(written = ''): Difficulty | undefined {
  const stated = tidy(written).toLowerCase() || 'medium';
  return DIFFICULTIES.find((known) => known === stated);
}

function lengthFault(what: string, text: string, limit: number): string | null {
  return text.length > limit ? `${what} has ${text.length} characters, and the most is ${limit}` : null;
}

function faultOf({ text, answers, right, category }: Omit<Card, 'difficulty'>): string | null {
  if (text === '') return 'the question is empty';
  if (right < 0) return 'the right answer is missing, or is not among the choices';
  if (answers.length < 2) return 'there is no wrong answer';
  if (answers.length > LIMITS.answers) return `there are ${answers.length} answers, and the most is ${LIMITS.answers}`;
  const longest = answers.reduce((one, other) => (other.length > one.length ? other : one));
  return (
    lengthFault('the question', text, LIMITS.questionLength) ??
    lengthFault('an answer', longest, LIMITS.answerLength) ??
    lengthFault('the category', category, LIMITS.categoryLength)
  );
}

function vetDraft(draft: Draft, usualCategory: string): Vetted | Fault {
  const { line } = draft;
  const text = tidy(draft.text);
  const distinct = [...new Set(draft.answers.map(tidy))].filter((answer) => answer !== '');
  const last = distinct.filter((answer) => ABOUT_THE_OTHERS.test(answer));
  const answers = [...distinct.filter((answer) => !ABOUT_THE_OTHERS.test(answer)), ...last];
  const category = tidy(draft.category ?? '') || usualCategory;
  const right = answers.indexOf(tidy(draft.right));
  const card = { key: keyOfText(text), text, answers, right, keepsLast: last.length > 0, category };
  const reason = faultOf(card);
  if (reason) return { line, reason };
  const difficulty = difficultyOf(draft.difficulty);
  if (!difficulty)
    return {
      line,
      reason: `the difficulty "${tidy(draft.difficulty ?? '').slice(0, 20)}" is not easy, medium or hard`,
    };
  return { line, card: { ...card, difficulty } };
}

/** Sorts one file's entries into questions and faults. Of two with the same text, the first is kept. */
export function vet(entries: Entry[], usualCategory: string): { questions: Vetted[]; faults: Fault[] } {
  const questions = new Map<number, Vetted>();
  const faults: Fault[] = [];
  for (const entry of entries) {
    const outcome = 'reason' in entry ? entry : vetDraft(entry, usualCategory);
    if ('reason' in outcome) {
      faults.push(outcome);
      continue;
    }
    const first = questions.get(outcome.card.key);
    if (first) faults.push({ line: outcome.line, reason: `it repeats the question on line ${first.line}` });
    else questions.set(outcome.card.key, outcome);
  }
  return { questions: [...questions.values()], faults };
}

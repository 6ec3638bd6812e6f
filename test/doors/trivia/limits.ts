/** Names and questions up to the longest that are allowed. */

import { LIMITS } from '../../../src/questions/limits.ts';
import type { Rng } from '../../../src/sdk/index.ts';
import { question } from './bank.ts';

export const LONG_NAMES = [...'ABCDEFGHI'].map((initial) => `${initial} player with a long name`);

const repeated = (sentence: string, length: number) => `${sentence.repeat(40).slice(0, length - 1)}.`;

export const LONGEST = question({
  category: 'A category with a lengthy name',
  text: repeated('Is this made-up question as long as one can be? ', LIMITS.questionLength),
  answers: ['Yes', 'No', 'Never', 'Hardly'].map((word) => repeated(`${word}, at some length. `, LIMITS.answerLength)),
  credit: repeated('Made up for a test. ', LIMITS.creditLength),
});

/** Small letters, in words of any length. */
function prose(rng: Rng, longest: number): string {
  const length = rng.pick([longest, rng.int(1, longest), rng.int(1, 30)]);
  const longestWord = rng.pick([8, 14, 90]);
  let text = '';
  while (text.length < length)
    text += `${Array.from({ length: rng.int(1, longestWord) }, () => String.fromCharCode(rng.int(97, 122))).join('')} `;
  return text.slice(0, length).replace(/ $/, 'x');
}

export function anyQuestion(rng: Rng) {
  const answers = Array.from({ length: rng.int(2, 4) }, () => prose(rng, LIMITS.answerLength));
  return question({
    text: prose(rng, LIMITS.questionLength),
    answers,
    credit: prose(rng, LIMITS.creditLength),
    category: 'C'.repeat(LIMITS.categoryLength),
  });
}

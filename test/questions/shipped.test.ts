/** What can be checked of our own questions without knowing the answers. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_FOLDER } from '../../src/home/home.ts';
import { packOfText } from '../../src/questions/read-pack.ts';
import { VOLUMES } from '../../src/questions/volumes.ts';
import { codeOf, glyphOf, toAscii, wireByteOf } from '../../src/screen/cp437.ts';

const CATEGORIES = ['Art & Literature', 'Geography', 'Music', 'Science', 'Sport', 'TV & Films'];
const SMALL_WORDS = new Set(
  `a an and are as at be by did do does for from had has have he her his how in into is it its of on one or s she that
   the their these they this to was were what when where which who whose with`.split(/\s+/),
);

const files = VOLUMES.flatMap((volume) =>
  readdirSync(join(PACKAGE_FOLDER, `questions/volume-${volume}`)).map((name) => {
    const place = `volume-${volume}/${name}`;
    const path = join(PACKAGE_FOLDER, 'questions', place);
    return { volume, place, ...packOfText(path, readFileSync(path), {}) };
  }),
);
const bank = files.flatMap(({ volume, place, questions }) =>
  questions.map(({ line, card }) => ({
    ...card,
    volume,
    answer: card.answers[card.right],
    wrong: card.answers.toSpliced(card.right, 1),
    where: `${place}:${line} ${card.text}`,
  })),
);

const wordsOf = (text: string) =>
  toAscii(text)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? [];
const meaningOf = (text: string) => wordsOf(text).filter((word) => !SMALL_WORDS.has(word));
const those = (isFaulty: (question: (typeof bank)[number]) => boolean) =>
  bank.filter(isFaulty).map(({ where }) => where);

function groupsOf(nameOf: (question: (typeof bank)[number]) => string) {
  const groups = new Map<string, typeof bank>();
  for (const question of bank) groups.set(nameOf(question), [...(groups.get(nameOf(question)) ?? []), question]);
  return groups;
}

test('every entry is read', () => {
  expect(files.flatMap(({ place, faults }) => faults.map(({ line, reason }) => `${place}:${line} ${reason}`))).toEqual(
    [],
  );
  expect(bank.length).toBeGreaterThanOrEqual(1920);
});

test('volume 5 has 384, even over the categories, and all hard', () => {
  const questions = bank.filter(({ volume, difficulty }) => volume === 5 && difficulty === 'hard');
  expect(CATEGORIES.map((name) => questions.filter(({ category }) => category === name).length)).toEqual(
    Array(6).fill(64),
  );
  expect(bank.filter(({ volume }) => volume === 5)).toHaveLength(384);
});

test.each(VOLUMES.slice(0, 4))(
  'volume %i has 384, even over the categories and nearly so over the difficulties',
  (volume) => {
    const questions = bank.filter((question) => question.volume === volume);
    expect(questions).toHaveLength(384);
    for (const category of CATEGORIES) {
      const ofCategory = questions.filter((question) => question.category === category);
      expect(ofCategory.length, category).toBe(64);
      for (const level of ['easy', 'medium', 'hard'])
        expect(
          ofCategory.filter(({ difficulty }) => difficulty === level).length,
          `${category}, ${level}`,
        ).toBeGreaterThanOrEqual(18);
    }
  },
);

test('every question states its difficulty, and is written in CP437', () => {
  for (const { path, place } of files) {
    const text = readFileSync(path, 'utf8');
    expect(text, place).not.toMatch(/^Q *:/m);
    const strangers = [...new Set(text)].filter((each) => each !== '\n' && glyphOf(wireByteOf(codeOf(each))) !== each);
    expect(strangers, place).toEqual([]);
  }
});

test('every question has four distinct answers that can be shuffled', () => {
  const distinct = (answers: string[]) => new Set(answers.map((answer) => answer.toLowerCase())).size;
  expect(those(({ answers, keepsLast }) => distinct(answers) !== 4 || keepsLast)).toEqual([]);
});

test('no question is repeated', () => {
  const repeats = [...groupsOf(({ text }) => wordsOf(text).join(' ')).values()].filter(({ length }) => length > 1);
  expect(repeats.flat().map(({ where }) => where)).toEqual([]);
});

test('no two have the same answer and mostly the same words', () => {
  const areAlike = (one: string, other: string) => {
    const [words, others] = [new Set(meaningOf(one)), new Set(meaningOf(other))];
    return [...words].filter((word) => others.has(word)).length > Math.min(words.size, others.size) / 2;
  };
  const pairs = [...groupsOf(({ answer }) => meaningOf(answer).join(' ') || answer).values()].flatMap((group) =>
    group.flatMap((one, index) =>
      group
        .slice(index + 1)
        .filter((other) => areAlike(one.text, other.text))
        .map((other) => `${one.where} | ${other.where}`),
    ),
  );
  expect(pairs).toEqual([]);
});

test.each<[string, (text: string) => string]>([
  ['its first three words', (text) => wordsOf(text).slice(0, 3).join(' ')],
  ['its last three words', (text) => wordsOf(text).slice(-3).join(' ')],
  [
    'its small words, with a gap for each run of others',
    (text) =>
      wordsOf(text)
        .map((word) => (SMALL_WORDS.has(word) ? word : '_'))
        .join(' ')
        .replace(/_( _)+/g, '_'),
  ],
])('no sentence pattern is over 3%% of the bank, going by %s', (_, patternOf) => {
  const common = [...groupsOf(({ text }) => patternOf(text))].filter(([, { length }]) => length > bank.length * 0.03);
  expect(common.map(([pattern, { length }]) => `${pattern}: ${length}`)).toEqual([]);
});

test('the right answer is the single longest in at most 30%', () => {
  const longest = those(({ answer, wrong }) => wrong.every(({ length }) => length < answer.length));
  expect(longest.length / bank.length).toBeLessThanOrEqual(0.3);
});

test('no question holds its right answer, unless it holds a wrong one too', () => {
  const holds = (text: string, answer: string) => {
    const words = meaningOf(answer).join(' ');
    return words !== '' && ` ${meaningOf(text).join(' ')} `.includes(` ${words} `);
  };
  expect(those(({ text, answer, wrong }) => holds(text, answer) && !wrong.some((each) => holds(text, each)))).toEqual(
    [],
  );
});

import { expect, test } from 'vitest';
import { generated, Table, wordGame } from './table.ts';

const earned = ({ engine }: Table) => engine.feats.map(({ feat }) => feat);
const hard = () => new Table(generated('classic', 'hard', 1));
const withRecord = (table: Table, memory: object) => {
  table.memories.set(0, memory);
  return table;
};

test.each<[string, () => Table, string[]]>([
  ['a normal puzzle', () => new Table().solve(), []],
  ['a hard one', () => hard().solve(), ['hard', 'clean', 'quick']],
  ['a hard one, slowly', () => Object.assign(hard(), { now: 300_001 }).solve(), ['hard', 'clean']],
  ['a hard one with a hint', () => hard().type('+').solve(), []],
  ['a hard one with a pair taken back', () => hard().type(`${hard().state.key[1]}1/y`).solve(), ['hard', 'quick']],
  ['the daily one', () => new Table(generated('daily', 'normal', 1)).solve(), ['daily']],
  ['the tenth', () => withRecord(new Table(), { unaided: 9 }).solve(), ['ten']],
  ['the hundredth', () => withRecord(new Table(), { unaided: 99 }).solve(), ['ten', 'hundred']],
  ['a word from three pairs', () => wordGame().type('F0I1R2!firstplace').press('Enter'), ['anagram']],
  ['a word after clearing six pairs', () => wordGame().type('F0I1R2S3T4P5/y!firstplace').press('Enter'), []],
  ['a word from a hint', () => wordGame().type('+!firstplace').press('Enter'), []],
  ['the 25th word', () => withRecord(wordGame(), { guessed: 24 }).type('+!firstplace').press('Enter'), ['words']],
])('the feats for %s', (_, play, feats) => {
  expect(earned(play())).toEqual(feats);
});

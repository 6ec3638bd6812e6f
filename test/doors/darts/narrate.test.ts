import { expect, test } from 'vitest';
import darts from '../../../doors/darts/index.ts';
import { Oche } from './oche.ts';

/** What the next player is told about some darts, as lines and then the prompt. */
function told(oche: Oche, thrown: string) {
  const previous = { seen: oche.seen, ui: oche.ui };
  const { lines, prompt } = darts.narrate(oche.throws(thrown).seen, oche.ui, previous, oche.view());
  return [...lines, prompt];
}

test('301 in words: each dart, the scores, and the checkout', () => {
  expect(told(new Oche('301').with({ left: [301, 100] }), 'T20 - B')).toEqual([
    'Ann: treble 20. 241 left.',
    'Ann: off the board. 241 left.',
    'Ann: the cherry. 110 scored, 191 left.',
    'Ann needs 191. Bob needs 100.',
    'Dart 1. Checkout: T20 D20. Pulling right and low. Target [T20]: ',
  ]);
});

test('Killer in words: the choice, and then the rows', () => {
  const oche = new Oche('killer').with({ marks: [{ 20: 2, 19: 3 }, { 19: 3 }] });
  expect(told(oche, 'T20').at(-1)).toBe('Press N for 1 mark and 40 points on 20, or T for 1 mark on T: ');
  expect(told(oche, '=20 25 -').slice(-4)).toEqual([
    'Ann has 40 points, 20 open and 1 on B.',
    'Bob has 0 points.',
    'Struck out: 19.',
    'Dart 1. To open row 20: T20. Pulling right and low. Target [T20]: ',
  ]);
});

test('N.J.M. in words: who is full, and who must hit', () => {
  const lives = [4, 1].map((marks, seat) => ({ number: seat + 1, marks, mustHit: false }));
  expect(told(new Oche('njm').with({ lives }), '- - 2').slice(-4)).toEqual([
    'Ann: single 2. Bob is down to 0.',
    'Ann is full on number 1.',
    'Bob has 0 marks on number 2, and must hit it.',
    'Dart 1. You must hit: 2. Pulling right and low. Target [2]: ',
  ]);
});

test('a watcher hears the scores after each visit', () => {
  const oche = new Oche('501');
  oche.engine.narrate(null);
  expect(oche.throws('20 20').engine.narrate(null).lines.join()).not.toContain('needs 501');
  expect(oche.throws('20').engine.narrate(null).lines.join()).toMatch(/needs 441.*needs 501/);
});

test('a change of aim with no count does not take a digit of the target that follows it', () => {
  const oche = Object.assign(new Oche('501'), { plain: true }).press([...'r d16']);
  expect([oche.ui.typed, oche.ui.nudges]).toEqual(['D16', 'R1']);
});

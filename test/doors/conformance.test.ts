import { describe, expect, test } from 'vitest';
import { checkDoor } from '../../src/sdk/public.ts';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { matches } from '../support/matches-door.ts';
import { pick } from '../support/race-door.ts';
import { testHub } from '../support/test-hub.ts';

for (const door of BUILT_IN_DOORS) {
  const { nextMove } = await import(`./${door.id}/player.ts`);

  test.for(door.modes)(`${door.name}, $name, keeps the contract`, ({ id }) => {
    const source = testHub({ doors: [door] }).hub.questions;
    expect(() => checkDoor(door, { mode: id, nextMove, questions: (rng) => source.bankFor([], rng) })).not.toThrow();
  });
}

describe('the check', () => {
  const sound = { ...matches, help: undefined };
  let chance = 0;

  test('passes a sound door, played by its own bot', () => {
    expect(() => checkDoor(sound)).not.toThrow();
  });

  test('passes a narrow layout that fills its area', () => {
    const drawNarrow = (_, __, canvas, { area }) => canvas.fill(area, '#', 7);
    expect(() => checkDoor({ ...sound, drawNarrow })).not.toThrow();
  });

  test.each([
    ['draws in column 80', { draw: (_, __, canvas) => canvas.text(79, 0, 'x') }, /at 79,0, outside the door area/],
    ['draws in column 40 when narrow', { drawNarrow: (_, __, canvas) => canvas.text(39, 0, 'x') }, /at 39,0, outside/],
    ['counts on 22 narrow rows', { drawNarrow: (_, __, canvas) => canvas.text(0, 21, 'x') }, /at 0,21, .* of 39x21/],
    [
      'strays only on a tall narrow screen',
      { drawNarrow: (_, __, canvas, { area }) => canvas.text(0, 2 * area.height - 22, 'x') },
      /outside the door area of 39x(?!21)/,
    ],
    [
      'strays only on a slow line',
      { draw: (_, __, canvas, { slow }) => canvas.text(slow ? 79 : 0, 0, 'x') },
      /at 79,0/,
    ],
    [
      'has wide narrow help',
      { help: [{ title: 'Rules', lines: [], narrowLines: ['x'.repeat(38)] }] },
      /help\[0\]\.narrowLines\[0\] must be/,
    ],
    ['keeps a Map', { setup: (...given) => ({ ...matches.setup(...given), at: new Map() }) }, /JSON round trip/],
    ['keeps NaN', { setup: (...given) => ({ ...matches.setup(...given), at: [Number.NaN] }) }, /as at holds NaN/],
    ['rolls with one bound', { setup: (_, __, { rng }) => rng.int(6) }, /needs two numbers/],
    ['gives one seat to move', { toMove: ({ turn }) => turn }, /toMove must return a list/],
    ['forgets its ui', { onKey: () => ({ move: 1 }) }, /onKey must return/],
    ['changes its state', { apply: (state) => ({ state: Object.assign(state, { left: 1 }) }) }, /read only/],
    ['narrates an escape byte', { narrate: () => ({ lines: ['\x1b[1m'], prompt: '' }) }, /narration/],
    ['has chance of its own', { setup: (...given) => ({ ...matches.setup(...given), at: chance++ }) }, /differently/],
    ['never ends', { result: () => null }, /not ended after 5000 moves/],
    ['ignores leaving', { leave: (state) => ({ state }), onKey: () => null }, /has left is still to move|nobody can/],
    ['refuses its own bot', { apply: () => ({ rejected: 'No.' }) }, /was refused: No\./],
    ['returns a bare state', { apply: (state) => state }, /must return \{ state \}/],
    ['scores in no table', { scoreTables: [] }, /no score table "won"/],
    ['betters its perfect', { scoreTables: [{ ...matches.scoreTables[0], keep: 'best', perfect: 0 }] }, /than perfect/],
    ['has too many keys', { keys: () => [{ key: 'K', does: 'x'.repeat(60) }] }, /over 52 characters/],
    ['has a long blurb', { blurb: 'x'.repeat(45) }, /blurb must be one line of 0 to 44/],
    ['has wide help', { help: [{ title: 'Rules', lines: ['x'.repeat(74)] }] }, /help\[0\]\.lines\[0\] must be/],
    ['lacks a member', { draw: undefined }, /draw must be a function/],
    ['seats a computer with no bot', { bot: undefined }, /bot must be a function/],
    ["takes the hub's table", { scoreTables: [{ ...matches.scoreTables[0], id: 'wins' }] }, /id must be none of/],
    [
      'races with no result',
      { challenges: [{ kind: 'race', name: 'R', mode: 'game' }] },
      /raceResult must be a function/,
    ],
    [
      'challenges to no mode',
      { challenges: [{ kind: 'turns', name: 'T', mode: 'nope' }] },
      /challenges\[0\]\.mode must be/,
    ],
  ])('catches a door that %s', (_, fault, complaint) => {
    expect(() => checkDoor({ ...sound, ...fault })).toThrow(complaint);
  });
});

test.each([
  ['gives no figures', { raceResult: () => ({ score: 1 }) }, /raceResult must return/],
  ['scores Infinity', { raceResult: () => ({ score: Infinity, figures: [] }) }, /raceResult must return/],
  [
    'keeps a name that it cannot change',
    { setup: (...given) => ({ ...pick.setup(...given), name: given[1][0].name }) },
    /needs rename/,
  ],
])('the check catches a race that %s', (_, fault, complaint) => {
  const check = (door) => () => checkDoor({ ...door, help: undefined }, { mode: 'game', nextMove: () => 5 });
  expect(check(pick)).not.toThrow();
  expect(check({ ...pick, ...fault })).toThrow(complaint);
});

test.each([
  ['13 lines', Array(13).fill('x')],
  ['a line of 37', ['x'.repeat(37)]],
  ['an escape byte', ['\x1b[1m']],
  ['a picture that is not ASCII', ['■■']],
  ['a number', [3]],
  ['one string', 'Done'],
])('the check catches a daily game that shares %s', (_, shared) => {
  const modes = [{ id: 'daily', name: 'Daily', blurb: '', daily: true }];
  const check = (lines) => () => checkDoor({ ...matches, help: undefined, modes, share: () => lines }, { games: 1 });
  expect(check(Array(12).fill('x'.repeat(36)))).not.toThrow();
  expect(check(shared)).toThrow('share must return at most 12 lines of 36 ASCII characters');
});

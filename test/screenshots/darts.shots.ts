import { test } from 'vitest';
import darts from '../../doors/darts/index.ts';
import { awaitMoment, runUntil, throwAt } from '../doors/darts/read-screen.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';
import { BOARD } from './scenery.ts';

const FOUR_NAMES = '222\rBartholomew Placeholder\rWilhelmina Mock-Turtle\rMaximilian Test Pilot\r';

function atTheOche(name = 'Sampler', terminal = new Terminal()) {
  const { fromBbs, clock } = testHub({ config: BOARD, doors: [darts] });
  const caller = fromBbs(name, { door: 'darts' }, terminal);
  return { caller, clock, throws: (targets: string) => throwAt(caller, clock, targets) };
}

test('Darts: 301', async () => {
  const { caller, clock, throws } = atTheOche();
  await shoot('darts-title', caller, '', 'Records');
  caller.type('h');
  for (let page = 1; page <= 4; page++)
    await shoot(`darts-help-${page}`, caller, page > 1 ? '\r' : '', `Page ${page} of`);
  await shoot('darts-set-up', caller, 'q\r', 'Players here');
  await shoot('darts-new', caller, '\r', 'Game on');
  await throws('T20 T20 T20');
  await shoot('darts-180', caller, '', 'EIGHTY');
  await runUntil(caller, clock, /Average[^$]*Average/);
  await runUntil(caller, clock, /scored/);
  await shoot('darts-computer', caller, '', 'scored');
  await throws('T20');
  await awaitMoment(caller, clock);
  await shoot('darts-game', caller, '', 'Checkout');
  await runUntil(caller, clock, /Arm lowered/);
  await shoot('darts-lowered', caller, '', 'Arm lowered');
  caller.type(' ');
  await throws('T15 D8');
  await shoot('darts-won', caller, '', 'wins');
});

test('Darts: four players', async () => {
  const { caller, clock, throws } = atTheOche('Demo Dragon of the North');
  caller.type(`\r1${FOUR_NAMES}`);
  await throws('T20 20 5 19 T19 7 1 20 D5 B 25');
  await clock.advance(500);
  await shoot('darts-501', caller, '', '501');
});

test.for([
  ['darts-killer', '11\r', 'Sampler'],
  ['darts-killer-four', `11${FOUR_NAMES}`, 'Demo Dragon of the North'],
])('Darts: %s', async ([picture, keys, name]) => {
  const { caller, throws } = atTheOche(name);
  caller.type(`\r${keys}`);
  for (const targets of ['T20', 'T20', 'T20', 'T20', '20 19 T19', 'D18', 'B 17 16 D4', 'T17']) {
    if ((await caller.text()).includes('Count it on')) caller.type('n');
    await throws(targets);
  }
  await shoot(picture, caller, '', 'Killer');
});

test('Darts: N.J.M.', async () => {
  const { caller, clock, throws } = atTheOche('Demo Dragon of the North');
  await shoot('darts-njm-start', caller, `\r111${FOUR_NAMES}`, 'Wrong hand');
  await throws('20 6 3 11 20 20 20 6 20 20 3 3 1 11 1 1 6 11');
  await clock.advance(500);
  await shoot('darts-njm', caller, '', 'FULL');
});

test('Darts: Records', async () => {
  const { caller, clock, throws } = atTheOche();
  await shoot('darts-records', caller, '2', 'Bulls');
  caller.type('3');
  await throws('T1 T4 7 D8');
  await clock.advance(500);
  await shoot('darts-count', caller, '', 'Next target');
  await throws('T10 T13 T16 D19');
  await shoot('darts-record', caller, '', 'record is yours');
  await shoot('darts-scores', caller, 's', 'Sampler');
});

test('Darts: plain text', async () => {
  const { caller, clock } = atTheOche('Plain Sampler', new Terminal('plain'));
  caller.type('\r\r\rt19\r20\r');
  await runUntil(caller, clock, /Computer: .*scored/);
  await shoot('darts-plain', caller, 'T2', 'Target');
});

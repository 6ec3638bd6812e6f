import { test } from 'vitest';
import { asDoor } from '../../src/sdk/shape.ts';
import { door32, Installation } from '../support/installation.ts';
import { templateDoor } from '../support/template-door.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';

test('the game that new-door writes', async () => {
  const house = new Installation();
  await house.run('new-door', 'fourup');
  const caller = house.door(['fourup', '--dropfile', house.put('door32.sys', door32())]);
  await shoot('fourup-title', caller, '', 'How to play');
  await shoot('fourup-seats', caller, '\r', 'Fourup: Play');
  caller.press('Right', 'Enter');
  await shoot('fourup-friend', caller, '', /Who is sharing|to play/);
  await shoot('fourup-game', caller, '\r4453265', 'Player 2 to play');
  await shoot('fourup-won', caller, '15151', /wins!/);
});

test.each([
  ['fourup-narrow', 30],
  ['fourup-narrow-short', 24],
])('that game in 40 columns: %s', async (name, rows) => {
  const caller = testHub({ doors: [asDoor(await templateDoor())] }).narrow('Sampler', { door: 'fourup' }, rows);
  await caller.sees('How to play');
  caller.press('Enter', 'Right', 'Enter');
  await caller.sees(/Who is sharing|to play/);
  await shoot(name, caller, '\r4453265', 'Player 2 to play');
});

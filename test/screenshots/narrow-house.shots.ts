import { test } from 'vitest';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';
import { BOARD } from './scenery.ts';

test.each([24, 32])('the house in 40 columns and %i rows', async (rows) => {
  const { narrow } = testHub({ config: BOARD, doors: BUILT_IN_DOORS });
  const name = (screen: string) => `narrow-${screen}${rows > 24 ? '-tall' : ''}`;
  const caller = narrow('', { wayIn: 'telnet', identity: undefined, door: undefined, secondsLeft: undefined }, rows);
  await shoot(name('welcome'), caller, '', 'New caller');
  await shoot(name('terminal'), caller, 't', 'Automatic');
  await shoot(name('sign-up'), caller, 'qn!\r', 'Handle');
  await shoot(name('menu'), caller, 'Sampler\rmade-up-secret\rmade-up-secret\r', 'Main menu');
  await shoot(name('help'), caller, '?', 'These keys');
  await shoot(name('house-menu'), caller, 'q\t', 'sysop');
  await shoot(name('door-menu'), caller, '\t2', 'Scores');
  await shoot(name('set-up'), caller, '1', 'Change');
});

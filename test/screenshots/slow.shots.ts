import { test } from 'vitest';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';
import { BOARD } from './scenery.ts';

test('menus on a slow line, and a daily result to pass on', async () => {
  const { fromBbs, narrow, clock } = testHub({ config: BOARD, doors: BUILT_IN_DOORS });
  const later = async (caller, name: string, keys: string, shows: string) => {
    caller.type(keys);
    await clock.advance(10_000);
    await shoot(name, caller, '', shows);
  };
  const wide = fromBbs('Sampler', { door: undefined, speed: 2400 });
  await later(wide, 'slow-menu', '', 'Main menu');
  await later(wide, 'slow-door-menu', '3', 'Records');
  await later(wide, 'slow-house-menu', '\t', 'House menu');
  await later(narrow('Test Pilot', { door: undefined, speed: 2400 }), 'slow-narrow-menu', '', 'Main menu');

  const caller = fromBbs('Demo Dan');
  caller.type('3y');
  await caller.sees('Letter or digit');
  await clock.advance(95_000);
  await caller.solvePuzzle();
  await later(caller, 'daily-rank', '', 'Share');
  await later(caller, 'daily-share', 'c', 'Your result');
});

import { expect, test } from 'vitest';
import darts from '../../../doors/darts/index.ts';
import { SECOND } from '../../../src/hub/ports/clock.ts';
import { click, placeOf } from '../../support/clicks.ts';
import { Modem } from '../../support/modem.ts';
import { testHub } from '../../support/test-hub.ts';
import { awaitYellow, runUntil } from './read-screen.ts';

test('in 40 columns, six taps that are each a cell off throw three darts', async () => {
  const { narrow, clock } = testHub({ doors: [darts] });
  const caller = narrow('Ann', { door: 'darts' }, 30);
  await caller.sees('Records');
  caller.type('21');
  const [x, y] = await placeOf(caller, '5   20');
  for (const right of [-1, 1, 1, -1, 0, 1]) {
    click(caller, x + 4 + right, y + 3 + Math.max(0, right));
    await clock.advance(500);
  }
  await caller.sees(/Finished: \d+ points/);
});

test('at 2400 baud the line keeps up with the aim, and throwing on yellow beats chance', async () => {
  const { fromBbs, clock } = testHub({ doors: [darts] });
  const modem = new Modem(clock, 240, { roundTrip: 0 });
  const terminal = { kind: 'cp437', probe: 'never', answersQueries: true };
  const caller = fromBbs('Ann', { door: 'darts', speed: 2400, terminal }, modem);
  await runUntil(caller, clock, /Records/);
  caller.type('22');
  await runUntil(caller, clock, /Aim T20[^$]*Space Throw/);
  await modem.catchUp();
  const { sent } = modem;
  modem.longestLag = 0;
  await clock.advance(4 * SECOND);
  const bytesForAiming = (modem.sent - sent) / 4;
  expect(bytesForAiming).toBeLessThan(200);
  for (let dart = 0; dart < 6; dart++) {
    await clock.advance(2 * SECOND);
    await awaitYellow(caller, clock);
    caller.type(' ');
    await clock.advance(1);
    if (dart === 4) expect(modem.longestLag).toBeLessThan(2 * SECOND);
  }
  await runUntil(caller, clock, /Finished: \d+\s/);
  // Six darts at random moments average 92.
  expect(Number(/Finished: (\d+)/.exec(await caller.text())[1])).toBeGreaterThan(200);
});

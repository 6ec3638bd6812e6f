import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/hub/ports/clock.ts';
import { ChatScene } from '../../src/ui/screens/chat.ts';
import { KINDS, Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const NEVER_IDLE = '[time]\nidle_minutes = 1440\n';

test.each(KINDS)('a %s caller is warned at five, two and one minutes, and leaves with the game saved', async (kind) => {
  const { fromBbs, clock } = testHub({ config: NEVER_IDLE });
  const caller = fromBbs('Sample Caller', { secondsLeft: 360 }, new Terminal(kind));
  await caller.startPuzzle();
  for (const [wait, words] of [
    [1, '5 minutes'],
    [3, '2 minutes'],
    [1, '1 minute'],
  ] as const) {
    await clock.advance(wait * MINUTE);
    await caller.sees(`You have ${words} left`);
  }
  await clock.advance(MINUTE - 1);
  expect(caller.closed).toBe(false);
  await clock.advance(1);
  expect(caller.line.end).toBe('timeUp');
  await caller.sees('Your time is up. Your game is saved');
  expect(clock.pending).toBe(0);
  await fromBbs().sees('Your unfinished game');
});

test.each([
  [null, 45],
  [0, 45],
  [-60, 45],
  [999_999 * 60, 45],
  [86_401, 45],
  [86_400, 1440],
  [61, 2],
])('a BBS that states %s seconds gives %i minutes', async (secondsLeft, minutes) => {
  const { fromBbs, clock } = testHub({ config: '[time]\nunstated_minutes = 45' });
  const caller = fromBbs('Sample Caller', { secondsLeft });
  await clock.advance(0);
  await caller.sees(` ${minutes} min left`);
});

test('the sysop can make an unusable time mean none, as a passed deadline does', async () => {
  const { fromBbs } = testHub({ config: '[time]\nunstated_minutes = 0' });
  await fromBbs('One', { secondsLeft: 0 }).sees('You have no time left');
  await fromBbs('Two', { expired: true }).sees('You have no time left');
});

test('an idle caller is warned, a key starts the count again, and silence ends the call', async () => {
  const { fromBbs, clock } = testHub();
  const caller = fromBbs();
  await clock.advance(9.5 * MINUTE);
  await caller.sees('Are you still there?');
  await clock.advance(25 * SECOND);
  expect(await caller.text()).toContain('Are you still there?');
  caller.press('Down');
  await clock.advance(10 * MINUTE - SECOND);
  expect(caller.closed).toBe(false);
  await clock.advance(SECOND);
  expect(caller.line.end).toBe('idle');
});

test("a direct caller's minutes are shared by the day's calls, and come back at midnight in the board's zone", async () => {
  const { direct, clock } = testHub({ config: `${NEVER_IDLE}daily_minutes = 30\n[board]\ntime_zone = "Asia/Tokyo"` });
  const first = direct();
  await first.signUp('Daily');
  await clock.advance(20 * MINUTE);
  first.hangUp();

  const second = direct();
  await second.logIn('Daily');
  await second.sees('10 min left');
  await clock.advance(10 * MINUTE);
  const third = direct();
  third.type('lDaily\rmade-up-secret\r');
  await third.sees('no time left today');

  await clock.advance(150 * MINUTE);
  const tomorrow = direct();
  await tomorrow.logIn('Daily');
  await tomorrow.sees('30 min left');
});

test("chat stops the caller's time and the game's clock", async () => {
  const { fromBbs, clock } = testHub();
  const caller = fromBbs();
  await caller.startPuzzle();
  await clock.advance(MINUTE);
  const chat = ChatScene.begin(caller.call);
  for (let round = 0; round < 5; round++) {
    await clock.advance(5 * MINUTE);
    chat.sysopTypes('a');
  }
  chat.end();
  await clock.advance(MINUTE);
  expect(caller.call.time.msLeft).toBe(58 * MINUTE);
  expect(caller.call.game.table.now).toBe(2 * MINUTE);
});

test('a caller may page once in two minutes, even by calling again', async () => {
  const { fromBbs, clock, hub } = testHub();
  const first = fromBbs();
  first.type('\tpFirst\r');
  await first.sees('not at the console');
  const second = fromBbs();
  second.type('\tp');
  await second.sees('You can page again in 2 minutes');
  await clock.advance(2 * MINUTE);
  second.type('\r\tpSecond\r');
  await expect.poll(() => hub.store.pages.waiting().map(({ reason }) => reason)).toEqual(['Second', 'First']);
});

test('a minute that passes in a game leaves the screen as a full redraw would, without drawing the game', async () => {
  const { fromBbs, clock, hub } = testHub();
  const caller = fromBbs();
  await caller.startPuzzle();
  const draw = vi.spyOn(hub.door('wordmath'), 'draw');
  onTestFinished(() => draw.mockRestore());
  await clock.advance(MINUTE);
  await caller.sees('59 min left');
  expect(draw).not.toHaveBeenCalled();
  const shown = [await caller.text(), caller.emulator.cursor];
  caller.type('\f');
  await expect.poll(() => draw.mock.calls.length).toBe(1);
  await caller.sees('59 min left');
  expect([await caller.text(), caller.emulator.cursor]).toEqual(shown);
});

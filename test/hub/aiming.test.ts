import { expect, test } from 'vitest';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { clickBytes, clickOn } from '../support/clicks.ts';
import { matches } from '../support/matches-door.ts';
import { testHub } from '../support/test-hub.ts';

const FRAME_MS = 50;

/** Shows the game time, and writes down each key with the time that the hub says was showing. */
const aimed = {
  ...matches,
  isAimed: true,
  modes: [{ id: 'solo', name: 'Solo', blurb: '' }, ...matches.modes],
  scoreTables: [{ ...matches.scoreTables[0], keep: 'best', announced: true }],
  initialUi: () => '',
  nextFrameAt: (_, __, now) => now - (now % FRAME_MS) + FRAME_MS,
  onKey: (_, ui, key, view) =>
    key === 'Escape' ? null : key === '!' ? { ui, move: 5 } : { ui: `${key} at ${view.shownAt}.` },
  draw(_, ui, canvas, view) {
    canvas.text(0, 1, `Time ${view.now}. ${ui} Leader: ${view.leader('won')?.name ?? 'nobody'}`);
    canvas.button({ x: 10, y: 5, width: 4, height: 2 }, 'b');
  },
};

test.each([
  [0, 1000],
  [200, 800],
  [900, 700],
  [null, 1000],
])('with a round trip of %s ms, a key at 1020 ms was pressed at the frame of %i', async (roundTrip, shownAt) => {
  const { fromBbs, clock } = testHub({ doors: [aimed] });
  const caller = fromBbs('Ann', { door: 'matches' });
  const { send } = caller;
  caller.send = (bytes) => {
    if (!bytes.includes('R')) send(bytes);
    else if (roundTrip !== null) clock.after(roundTrip, () => send(bytes));
  };
  await caller.sees('Solo');
  await clock.advance(SECOND);
  caller.press('Enter');
  await caller.sees('Time 0.');
  await clock.advance(1020);
  caller.type('x');
  await caller.sees(`x at ${shownAt}.`);
});

test('a change that falls due while a frame is being drawn gets a frame of its own', async () => {
  const slow = {
    ...aimed,
    nextFrameAt: (_, __, now) => (now < 5 ? 5 : null),
    draw(_, __, canvas, view) {
      canvas.text(0, 1, view.now < 5 ? 'Before' : 'After');
      clock.stall(10);
    },
  };
  const { fromBbs, clock } = testHub({ doors: [slow] });
  const caller = fromBbs('Ann', { door: 'matches' });
  await caller.sees('Solo');
  caller.press('Enter');
  await caller.sees(/Before|After/);
  await clock.advance(FRAME_MS);
  await caller.sees('After');
});

test('menus, the form and the key bar work by clicking, and the mouse is off again outside the door', async () => {
  const caller = testHub({ doors: [aimed] }).fromBbs('Ann', { door: undefined });
  await caller.sees('Main menu');
  expect(caller.raw).not.toContain('?1000h');
  caller.press('Enter');
  await clickOn(caller, 'Game');
  await clickOn(caller, "Computer's skill");
  await caller.sees('3 of 3');
  await clickOn(caller, '«');
  await caller.sees('2 of 3');
  await clickOn(caller, 'Enter Play');
  await caller.sees('Time 0');

  for (const [report, key] of [
    [clickBytes(13, 6), 'b'],
    [clickBytes(14, 6), 'Click 14,6'],
    ['\x1b[M #$', 'Click 2,3'],
  ]) {
    caller.type(report);
    await caller.sees(`${key} at`);
  }
  await clickOn(caller, 'Esc Leave');
  await clickOn(caller, '[Q] Main menu');
  await caller.sees('Hello, Ann');
  expect(caller.raw.match(/\?1000[hl]/g)).toEqual(['?1000h', '?1000l']);
});

test.each(['\tq', '\ttp'])('the mouse is turned off by %j', async (keys) => {
  const caller = testHub({ doors: [aimed] }).fromBbs('Ann', { door: 'matches' });
  await caller.sees('Solo');
  caller.type(keys);
  await expect.poll(() => caller.raw.match(/\?1000[hl]/g)).toEqual(['?1000h', '?1000l']);
});

test('a broken record is announced in that door with its holder, and an equalled one is not', async () => {
  const { fromBbs, clock } = testHub({ doors: [aimed] });
  const [ann, bob, outside] = [
    ['Ann', 'matches'],
    ['Bob', 'matches'],
    ['Cy', undefined],
  ].map(([name, door]) => fromBbs(name, { door }));
  bob.press('Enter');
  await bob.sees('Leader: nobody');
  ann.type('\r!');
  await bob.sees(/Leader: Ann[\s\S]*New record! Ann: 1 in Games won/);
  bob.type('!');
  await bob.sees('Play again');
  // The game's clock runs on, so that a door can celebrate.
  await clock.advance(SECOND);
  await bob.sees('Time 1000.');
  expect(await ann.text()).not.toContain('Bob');
  expect(outside.raw).not.toContain('New record!');
});

test('a warning stands out from a status line that is red already', async () => {
  const caller = testHub({ doors: [{ ...aimed, theme: { ...aimed.theme, bar: 'red' } }] }).fromBbs('Ann', {
    door: 'matches',
  });
  await caller.sees('Solo');
  const usual = caller.emulator.cell(1, 23).bg;
  caller.call.announce('Hear this');
  await caller.sees('Hear this');
  expect(caller.emulator.cell(1, 23).bg).not.toBe(usual);
});

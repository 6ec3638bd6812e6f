import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { matches } from '../support/matches-door.ts';
import { Modem } from '../support/modem.ts';
import { testHub } from '../support/test-hub.ts';

const FRAME_MS = 50;

/** Each frame is about 90 bytes, which makes 1,800 a second. */
const flickering = {
  ...matches,
  modes: [{ id: 'solo', name: 'Solo', blurb: '' }],
  initialUi: () => '',
  nextFrameAt: (_, __, now) => now - (now % FRAME_MS) + FRAME_MS,
  onKey: (_, __, key) => ({ ui: key }),
  draw(_, ui, canvas, view) {
    drawn.push(view.now);
    canvas.text(0, 1, `Time ${view.now}. Key ${ui}.${view.slow ? ' Slow.' : ''}`);
    canvas.text(0, 2, 'abcdefg'[Math.floor(view.now / FRAME_MS) % 7].repeat(70));
  },
};
let drawn: number[] = [];

async function watch(rate: number, { answers = true, speed = undefined, roundTrip = 100 } = {}) {
  const { fromBbs, clock } = testHub({ doors: [flickering] });
  const modem = new Modem(clock, rate, { roundTrip });
  const terminal = { kind: 'cp437', probe: 'never', answersQueries: answers };
  const caller = fromBbs('Ann', { door: 'matches', speed, terminal }, modem);
  await modem.catchUp();
  caller.press('Enter');
  await expect.poll(() => caller.call.game).toBeDefined();
  await clock.advance(15 * SECOND);
  drawn = [];
  modem.longestLag = 0;
  return { caller, clock, modem };
}

describe('an animation', () => {
  test.each([
    ['2400 baud, found out by asking', 240, {}],
    ['9600 baud, found out by asking', 960, {}],
    ['1200 baud by the drop file, with a silent terminal', 120, { answers: false, speed: 1200 }],
    ['9600 baud by the drop file, with a silent terminal', 960, { answers: false, speed: 9600 }],
  ])('leaves a line of %s no more than two seconds behind, and does not stop', async (_, rate, facts) => {
    const { clock, modem } = await watch(rate, facts);
    const before = modem.sent;
    await clock.advance(20 * SECOND);
    expect(modem.longestLag).toBeLessThanOrEqual(2 * SECOND);
    expect(modem.sent - before).toBeGreaterThan(20 * rate * 0.7);
  });

  test.each([20, 300])('loses no frame on a fast line with a round trip of %i ms', async (roundTrip) => {
    const { clock } = await watch(1_000_000, { roundTrip });
    await clock.advance(5 * SECOND);
    expect(drawn).toHaveLength((5 * SECOND) / FRAME_MS);
  });

  test('goes on when an answer is lost, and is soon smooth again', async () => {
    const { clock, modem } = await watch(1_000_000);
    modem.answers = false;
    await clock.advance(2 * SECOND);
    modem.answers = true;
    await clock.advance(20 * SECOND);
    drawn = [];
    await clock.advance(SECOND);
    expect(drawn).toHaveLength(SECOND / FRAME_MS);
  });

  test('does not keep a key waiting for long', async () => {
    const { caller, clock } = await watch(240);
    caller.type('x');
    await clock.advance(2.5 * SECOND);
    await caller.sees('Key x.');
  });
});

test('a line that turns out slow is told of the setting', async () => {
  const { fromBbs, clock } = testHub({ doors: [flickering] });
  const terminal = { kind: 'cp437', probe: 'never', answersQueries: true };
  const caller = fromBbs('Ann', { door: 'matches', terminal }, new Modem(clock, 240));
  await clock.advance(0);
  caller.press('Enter');
  await expect.poll(() => caller.call.game).toBeDefined();
  await clock.advance(10 * SECOND);
  await caller.sees('For lighter screens press Tab, T and S.');
});

test.each([
  [1200, true],
  [2400, true],
  [9600, false],
  [38_400, false],
  [undefined, false],
])("a drop file's speed of %s makes the line slow: %s", async (speed, isSlow) => {
  const { caller } = await watch(1_000_000, { speed });
  await caller.sees('Key .');
  expect((await caller.text()).includes('Slow.')).toBe(isSlow);
});

test('the choice is kept for the next call, and for the next hub', async () => {
  const { fromBbs } = testHub();
  const first = fromBbs('Ann');
  await first.sees('█');
  first.type('\tts');
  await expect.poll(() => first.line.checkpoint.isSlow).toBe(true);
  await first.losesSightOf('█');
  first.hangUp();
  expect(fromBbs('Ann').call.isSlow).toBe(true);
  expect(fromBbs('Bob').call.isSlow).toBe(false);
  expect(fromBbs('Ann', { speed: 2400, checkpoint: { ...first.line.checkpoint, isSlow: false } }).call.isSlow).toBe(
    false,
  );
});

describe.each([80, 40])('at 2400 baud and %i columns, three seconds bring all of', (columns) => {
  const size = { columns, rows: 24 };
  const terminal = { kind: 'cp437', probe: 'never', answersQueries: true, size };
  const house = () => testHub({ doors: BUILT_IN_DOORS });

  test.each([
    [undefined, /Main menu[^$]*WordMath[^$]*Trivia[^$]*\] Quit/],
    ...BUILT_IN_DOORS.map(({ id, modes }) => [id, new RegExp(`${modes.at(-1).name}[^$]*] Quit`)]),
  ])('the first menu of %s', async (door, shown) => {
    const { fromBbs, clock } = house();
    const caller = fromBbs('Ann', { door, speed: 2400, terminal }, new Modem(clock, 240, { size }));
    await clock.advance(3 * SECOND);
    expect(await caller.text()).toMatch(shown);
  });

  test('the welcome, once the setting is chosen', async () => {
    const { direct, clock } = house();
    const caller = direct(new Modem(clock, 240, { size }), { terminal });
    caller.type('ts');
    await clock.advance(3 * SECOND);
    expect(await caller.text()).toMatch(/Log in[^$]*Goodbye/);
  });
});

test.each(BUILT_IN_DOORS.flatMap(({ id, modes }) => modes.map((mode) => [id, mode.id])))(
  'at 2400 baud, %s %s opens in eight seconds',
  async (door, mode) => {
    const { fromBbs, clock } = testHub({ doors: BUILT_IN_DOORS });
    const terminal = { kind: 'cp437', probe: 'never', answersQueries: true };
    const modem = new Modem(clock, 240);
    const caller = fromBbs('Ann', { door: undefined, opens: { door, mode }, speed: 2400, terminal }, modem);
    for (let forms = 0; forms < 4 && !caller.call.game; forms++) {
      await modem.catchUp();
      caller.press('Enter');
      await expect.poll(() => caller.call.input.isHeld).toBe(false);
    }
    await clock.advance(SECOND);
    await modem.catchUp();
    expect(await caller.text()).toContain('Esc Leave');
    expect(modem.longestLag).toBeLessThanOrEqual(8 * SECOND);
  },
);

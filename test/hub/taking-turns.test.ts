import { setImmediate as turn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Animator } from '../../src/hub/animator.ts';
import { Autosave } from '../../src/hub/tables/autosave.ts';
import { Scheduler } from '../../src/hub/tables/scheduler.ts';
import { FakeClock } from '../support/fake-clock.ts';

let now = 0;
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(() => void vi.restoreAllMocks());

function framesDue(count: number) {
  const [animator, drawn] = [new Animator(), []];
  const calls = Array.from({ length: count }, (_, index) => ({ refresh: () => drawn.push(index) }));
  for (const call of calls) animator.due(call);
  return { animator, calls, drawn };
}

test('frames that fall due together are drawn in order, with keys read between them', async () => {
  const { drawn } = framesDue(3);
  for (const soFar of [[0], [0, 1], [0, 1, 2], [0, 1, 2]]) {
    expect(drawn).toEqual(soFar);
    await turn();
  }
});

test('a frame that a key has drawn meanwhile is not drawn again', async () => {
  const { animator, calls, drawn } = framesDue(3);
  animator.forget(calls[1]);
  await turn();
  await turn();
  expect(drawn).toEqual([0, 2]);
});

test('animations go on however long the keys of one turn take', async () => {
  const { drawn } = framesDue(100);
  now += 200;
  await turn();
  expect(drawn).toHaveLength(1 + 50);
});

test.each([
  [0, 1],
  [200, 100],
])('after its first step, work that has waited %i ms for its turn gets %i ms', async (waited, given) => {
  let steps = 0;
  const done = new Scheduler().run(
    (function* () {
      for (; steps < 150; yield) [now, steps] = [now + 1, steps + 1];
      return 'finished';
    })(),
  );
  expect(steps).toBe(1);
  now += waited;
  await turn();
  expect(steps).toBe(1 + given);
  expect(await done).toBe('finished');
});

test('every move is saved within a second, even while so many keys come that no timer fires', async () => {
  const clock = new FakeClock();
  const autosave = new Autosave({ clock, store: { transaction: (work) => work() } });
  const savedAfter = [];
  for (let move = 0; move < 3000; move++) {
    autosave.soon({ save: () => savedAfter.push(clock.ticks() - move) });
    await Promise.resolve();
    clock.stall(1);
  }
  expect(savedAfter.length).toBeGreaterThanOrEqual(2000);
  expect(Math.max(...savedAfter)).toBeLessThan(750);
  await clock.advance(1000);
  expect([savedAfter.length, clock.pending]).toEqual([3000, 0]);
});

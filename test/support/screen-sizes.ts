import { expect } from 'vitest';
import type { testHub } from './test-hub.ts';

type Caller = ReturnType<ReturnType<typeof testHub>['fromBbs']>;

const MOST_SCREENS = 30;

/** As a caller who drags their window, or turns their phone. */
export async function resize(caller: Caller, columns: number, rows: number) {
  await caller.lines();
  caller.emulator.resize(columns, rows);
  caller.line.listener.resized({ columns, rows });
}

/** Presses a key for as long as the screen says that there is more, and returns all that was shown. */
export async function readOn(caller: Caller, key: string, saysMore: string) {
  const screens = [await caller.text()];
  while (screens.at(-1).includes(saysMore) && screens.length < MOST_SCREENS) {
    caller.type(key);
    await expect.poll(() => caller.text()).not.toBe(screens.at(-1));
    screens.push(await caller.text());
  }
  return screens.join('\n');
}

/** The clock on the screen, which is all that moves by itself. */

import type { View } from '../../src/sdk/index.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { clockOf } from './messages.ts';

/** On a slow line it moves in tens of seconds, until the time is nearly up. */
function tickOf({ timer }: Seen, view?: View): number {
  return view?.slow && !timer?.nearlyUp ? 10_000 : 1000;
}

export function shownClock(seen: Seen, view: View): number | null {
  return clockOf(seen, view.now - (view.now % tickOf(seen, view)));
}

export function nextFrameAt(seen: Seen, _ui: Ui, now: number, view?: View): number | null {
  const tick = tickOf(seen, view);
  return seen.timer && !seen.ending ? (Math.floor(now / tick) + 1) * tick : null;
}

/** The points, or the clock. */

import { clockTime, counted, type View } from '../../src/sdk/index.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { isTimed, pointsOf, tableOf, timeOf } from './scoring.ts';

const [SECOND, MINUTE] = [1000, 60_000];
const UNKEPT = 'Guest: not kept';

/** What this puzzle stands at. On a slow line a running clock shows only minutes. */
export function stakeOf(seen: Seen, view: View): string {
  if (!isTimed(seen)) return `${seen.ending ? 'Won' : 'Worth'} ${pointsOf(seen)}`;
  const time = timeOf(seen, view.now);
  return `Time ${view.slow && !seen.ending ? `${Math.floor(time / MINUTE)} min` : clockTime(time)}`;
}

/** The figures that go with the stake. */
export function standingOf(seen: Seen, view: View): string[] {
  if (seen.mode === 'race') return [`Hints ${seen.hints}`];
  if (seen.mode === 'daily') return [view.guest ? UNKEPT : `Streak ${counted(view.streak, 'day')}`];
  const { run, best } = view.standing(tableOf(seen));
  return [`Run ${run}`, view.guest ? UNKEPT : `Best ${best ?? '-'}`];
}

/** Only a timed puzzle's clock moves by itself. */
export function nextFrameAt(seen: Seen, _ui: Ui, now: number, view?: View): number | null {
  const tick = view?.slow ? MINUTE : SECOND;
  return isTimed(seen) && !seen.ending && !seen.hidden ? (Math.floor(now / tick) + 1) * tick : null;
}

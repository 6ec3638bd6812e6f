/** A made-up person at the keyboard, who sees the pointer a little late and presses a little unevenly. */

import { aimOf, pointerAt } from '../../../doors/darts/aim.ts';
import { points } from '../../../doors/darts/board.ts';
import { FRAME_MS } from '../../../doors/darts/hand.ts';
import { Oche } from './oche.ts';

/** They must decide this many frames ahead, by carrying on the pointer's last step. */
const REACTION_FRAMES = 2;
const UNEVENNESS_MS = 70;

/** Each returns when, by the frames that they see, they press. */
export function untimed(oche: Oche) {
  return oche.now + oche.rng.int(500, 3000);
}

export function timed(oche: Oche, { firstWait = 0, fussiness = 1 } = {}) {
  const aim = aimOf(oche.seen, oche.ui);
  const start = Math.ceil((oche.now + firstWait) / FRAME_MS);
  for (let frame = start + 4; ; frame++) {
    const [before, last] = [frame - 1, frame].map((each) => pointerAt(oche.seen, oche.ui, each * FRAME_MS));
    const [wide, high] = (['x', 'y'] as const).map(
      (axis) => last[axis] + (last[axis] - before[axis]) * REACTION_FRAMES - aim[axis],
    );
    const leeway = (1 + (frame - start) / 40) / fussiness;
    if (Math.abs(wide) < 10 * leeway && Math.abs(high) < 6 * leeway)
      return (frame + REACTION_FRAMES + 0.5) * FRAME_MS + oche.rng.int(-UNEVENNESS_MS, UNEVENNESS_MS);
  }
}

/** The three-dart average at treble 20. The hub allows for `madeUpFor` of the lag. */
export function averageOf(moment: (oche: Oche) => number, { lag = 0, madeUpFor = lag, visits = 400 } = {}) {
  let scored = 0;
  for (let visit = 0; visit < visits; visit++) {
    const oche = new Oche('three', { seed: `visit ${visit}` });
    while (!oche.winners) {
      oche.now = moment(oche) + lag;
      oche.ui = { ...oche.ui, lastKeyAt: oche.now };
      scored += points(oche.press([' '], madeUpFor).state.visit.darts.at(-1));
    }
  }
  return scored / visits;
}

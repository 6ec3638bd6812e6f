import { cluesOf } from '../../../doors/mastermind/bot.ts';
import { type Move, type Seen, taskOf } from '../../../doors/mastermind/game.ts';
import { samplePossible } from '../../../doors/mastermind/search.ts';
import type { Rng } from '../../../src/sdk/index.ts';

/** Plays any mode to its end from what one seat sees. Null means that there is nothing to do but wait. */
export function* nextMove(seen: Seen, rng: Rng): Generator<void, Move | null, void> {
  const type = taskOf(seen, seen.seat);
  if (type === 'wait') return null;
  if (type === 'uncover' || type === 'pass') return { type };
  return { type, code: rng.pick(yield* samplePossible(seen.size, cluesOf(seen), 1, rng)) };
}

import { adviceFor } from '../../../doors/darts/advice.ts';
import { bot } from '../../../doors/darts/bot.ts';
import { finish } from '../../../src/sdk/index.ts';

/** The computer plays no records, so there the player names the suggested target. */
export function nextMove(seen, rng) {
  return seen.game.kind === 'record'
    ? { kind: 'name', target: adviceFor(seen).target }
    : finish(bot(seen, 17, rng)).move;
}

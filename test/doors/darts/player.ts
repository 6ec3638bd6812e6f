import { bot } from '../../../doors/darts/bot.ts';
import { finish } from '../../../src/sdk/index.ts';

export function nextMove(seen, rng) {
  return finish(bot(seen, 17, rng)).move;
}

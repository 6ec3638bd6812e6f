import type { ForfeitCause } from '../../match/step.ts';
import type { Door } from '../../sdk/index.ts';

export const FORFEITS: Record<ForfeitCause, string> = {
  left: 'has left',
  gone: 'has gone',
  slow: 'took too long',
  absent: 'did not come back',
};
export const CALLED_OFF = {
  idle: 'Nobody was playing, so the game has been called off.',
  deserted: 'The players have all left.',
};

export function apologyFor(door: Door): string {
  return `Sorry, ${door.name} has run into a fault, and that game had to end. Your scores are safe, and the sysop has the details.`;
}

export function ownForfeit(why: ForfeitCause): string {
  return why === 'slow' ? 'You took too long, and have forfeited that game.' : 'You have forfeited that game.';
}

/** A name such as N.J.M. brings its own. */
export function withFullStop(words: string): string {
  return words.endsWith('.') ? words : `${words}.`;
}

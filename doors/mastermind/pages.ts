/** Which screen a caller is on. */

import type { DoorConfig } from '../../src/sdk/index.ts';
import { playerAt, type Seen, seatsWhere } from './game.ts';

export type BoardPage = { type: 'play' | 'review'; seat: number };
export type Page = BoardPage | { type: 'winner' | 'loser' };

/** One screen may serve winner and loser at a shared keyboard, so there any person's win is cheered. */
function isCheered(seen: Seen, winners: number[]): boolean {
  if (seen.seat === null) return winners.length > 0;
  return seen.turn ? winners.some((seat) => playerAt(seen, seat).kind !== 'computer') : winners.includes(seen.seat);
}

/** After a game: the winner or loser screen, unless it is switched off, then each player's review. */
export function pagesOf(seen: Seen, config: DoorConfig): Page[] {
  if (!seen.ending) return [{ type: 'play', seat: seen.seat ?? 0 }];
  const first = seen.seat ?? seen.ending.winners[0] ?? 0;
  const seats = [first, ...seatsWhere(seen, () => true).filter((seat) => seat !== first)];
  const reviews = seats.map((seat): Page => ({ type: 'review', seat }));
  const type = isCheered(seen, seen.ending.winners) ? 'winner' : 'loser';
  return seen.mode !== 'breaker' && config[`${type}_screen`] ? [{ type }, ...reviews] : reviews;
}

export function pageAt(seen: Seen, turned: number, config: DoorConfig): Page {
  const pages = pagesOf(seen, config);
  return pages[turned % pages.length] ?? { type: 'play', seat: 0 };
}

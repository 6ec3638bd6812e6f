/** Which screen a caller is on, and how much of a history fits it. */

import type { DoorConfig } from '../../src/sdk/index.ts';
import { playerAt, type Seen, seatsWhere } from './game.ts';

export type Page = { type: 'play' | 'review'; seat: number } | { type: 'winner' | 'loser' };

/** The board's lines for guesses, the one being made included. */
export const BOARD_LINES = 15;
export const RIVAL_LINES = 12;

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

/** While a game goes on, the board's last line is for the next guess. */
export function historyLines(seen: Seen): number {
  return seen.ending ? BOARD_LINES : BOARD_LINES - 1;
}

export function furthestScroll(seen: Seen, page: Page): number {
  if (!('seat' in page)) return 0;
  const overflows = seen.players.map(({ rows }, seat) => {
    if (seat === page.seat) return rows.length - historyLines(seen);
    return page.type === 'play' ? rows.length - RIVAL_LINES : 0;
  });
  return Math.max(0, ...overflows);
}

/** The index of the top row in view, when scrolled back from the latest. */
export function firstInView(rows: number, lines: number, scroll: number): number {
  return Math.max(0, rows - lines - scroll);
}

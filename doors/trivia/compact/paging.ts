/** Which page of a long question shows. A player turns it with Space. A watcher has no keys, so theirs turns by itself. */

import type { View } from '../../../src/sdk/index.ts';
import { type Seen, shownCard } from '../game.ts';
import { SECOND } from '../timing.ts';
import { initialUi, type Ui } from '../ui.ts';
import { compactLayoutOf, isCompact } from './layout.ts';

const WATCHED_PAGE_LASTS = 5 * SECOND;

/** Each question, and each reveal, opens at its first page. */
function screenName(seen: Seen): string {
  return `${seen.phase} ${shownCard(seen)?.number}`;
}

function timesTurnedBy(seen: Seen, { turned }: Ui): number {
  return turned?.of === screenName(seen) ? turned.times : 0;
}

function timeWatched({ timer }: Seen, now: number): number {
  return Math.max(0, now - (timer?.from ?? 0));
}

export function timesTurned(seen: Seen, ui: Ui, now: number): number {
  return seen.seat === null ? Math.floor(timeWatched(seen, now) / WATCHED_PAGE_LASTS) : timesTurnedBy(seen, ui);
}

export function withPageTurned(seen: Seen, ui: Ui): Ui {
  return { ...ui, turned: { of: screenName(seen), times: timesTurnedBy(seen, ui) + 1 } };
}

export function hasPages(seen: Seen, ui: Ui, view: View): boolean {
  const card = shownCard(seen);
  const layout = card && isCompact(view) && !view.plain ? compactLayoutOf(seen, card, ui, view) : null;
  return layout?.kind === 'paged' && layout.pages.length > 1;
}

export function nextPageAt(seen: Seen, now: number, view: View): number | null {
  if (seen.seat !== null || !hasPages(seen, initialUi(), view)) return null;
  return now + WATCHED_PAGE_LASTS - (timeWatched(seen, now) % WATCHED_PAGE_LASTS);
}

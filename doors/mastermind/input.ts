/** Turns keys into moves. */

import { isCharacter, type Key, type Reaction, type Saying, sayAgain, type View } from '../../src/sdk/index.ts';
import { type Move, type Seen, taskOf } from './game.ts';
import { boardLayout, furthestScroll } from './layout.ts';
import { pageAt } from './pages.ts';
import { keyRange, QUIT_KEY, READ_KEY, symbolFor } from './settings.ts';

export interface Ui extends Saying {
  /** The guess being made, with null for an empty place. */
  draft: (number | null)[];
  cursor: number;
  /** How many rows back from the latest guess. */
  scroll: number;
  /** How often the page has been turned since the game ended. */
  page: number;
  confirmingQuit: boolean;
  error: string | null;
}

type Response = Reaction<Move, Ui> | null;

const SCROLL_KEYS: Record<Key, number> = { Up: 1, Down: -1, PageUp: 1, PageDown: -1 };

const within = (most: number, value: number): number => Math.max(0, Math.min(most, value));

export function initialUi({ size }: Seen): Ui {
  const draft = Array.from({ length: size.length }, () => null);
  return { draft, cursor: 0, scroll: 0, page: 0, confirmingQuit: false, error: null };
}

function resetUi(seen: Seen, ui: Ui): Ui {
  return { ...ui, ...initialUi(seen) };
}

function refuse(ui: Ui, error: string): Response {
  return { ui: sayAgain({ ...ui, error }, 'error') };
}

function edited(ui: Ui, key: Key, symbol: number | null): Ui | null {
  const { draft, cursor } = ui;
  const last = draft.length - 1;
  const cleared = (place: number): Ui => ({ ...ui, draft: draft.with(place, null), cursor: place });
  if (symbol !== null) return { ...ui, draft: draft.with(cursor, symbol), cursor: within(last, cursor + 1) };
  if (key === 'Backspace' || key === 'Delete')
    return cleared(draft[cursor] === null ? within(last, cursor - 1) : cursor);
  if (key === 'Ctrl-U') return { ...ui, draft: draft.map(() => null), cursor: 0 };
  const places: Record<Key, number> = { Left: cursor - 1, Right: cursor + 1, ' ': cursor + 1, Home: 0, End: last };
  const place = places[key];
  return place === undefined ? null : { ...ui, cursor: within(last, place) };
}

function whileComposing(seen: Seen, ui: Ui, key: Key, type: 'guess' | 'setCode', { config }: View): Response {
  if (key === 'Enter') {
    const code = ui.draft.filter((symbol) => symbol !== null);
    if (code.length === seen.size.length) return { ui: resetUi(seen, ui), move: { type, code } };
    return refuse({ ...ui, cursor: ui.draft.indexOf(null) }, `Fill all ${seen.size.length} places first.`);
  }
  const after = edited(ui, key, symbolFor(key, config, seen.size));
  if (after) return { ui: after };
  return isCharacter(key) ? refuse(ui, `That key is not a symbol. Use ${keyRange(config, seen.size)}.`) : null;
}

function mayQuit(seen: Seen): boolean {
  return taskOf(seen, seen.seat) === 'guess';
}

export function isConfirmingQuit(seen: Seen, ui: Ui): boolean {
  return ui.confirmingQuit && mayQuit(seen);
}

/** Keys now place pegs. */
export function isComposing(seen: Seen, ui: Ui): boolean {
  const task = taskOf(seen, seen.seat);
  return (task === 'guess' || task === 'setCode') && !isConfirmingQuit(seen, ui);
}

function scrolled(seen: Seen, ui: Ui, key: Key, direction: number, view: View): Ui {
  const page = pageAt(seen, ui.page, view.config);
  const furthest = furthestScroll(seen, page, view);
  const rows = key.startsWith('Page') && 'seat' in page ? boardLayout(seen, page, view).lines - 1 : 1;
  return { ...ui, scroll: within(furthest, within(furthest, ui.scroll) + direction * rows) };
}

export function onKey(seen: Seen, before: Ui, key: Key, view: View): Response {
  if (key === '?') return null;
  const ui = { ...before, error: null, confirmingQuit: false };
  if (isConfirmingQuit(seen, before))
    return key.toUpperCase() === 'Y' ? { ui: resetUi(seen, ui), move: { type: 'quit' } } : { ui };
  if (key === READ_KEY) return { ui: sayAgain(ui, 'reading') };
  const direction = SCROLL_KEYS[key];
  if (direction) return { ui: scrolled(seen, ui, key, direction, view) };
  if (seen.ending) return key === ' ' ? { ui: { ...resetUi(seen, ui), page: ui.page + 1 } } : null;
  if (key === QUIT_KEY && mayQuit(seen)) return { ui: { ...ui, confirmingQuit: true } };
  const task = taskOf(seen, seen.seat);
  if (task === 'guess' || task === 'setCode') return whileComposing(seen, ui, key, task, view);
  return task !== 'wait' && key === 'Enter' ? { ui: resetUi(seen, ui), move: { type: task } } : null;
}

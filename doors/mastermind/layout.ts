/** Where the parts of a screen go, and how much of a history fits them. Both drawing and scrolling ask. */

import { type Area, DOOR_AREA, isNarrow, splitColumns, splitRows, type View, wrap } from '../../src/sdk/index.ts';
import { isTimed, playerAt, type Seen, taskOf } from './game.ts';
import { figuresInPlay, reviewVerdict } from './messages.ts';
import type { BoardPage, Page } from './pages.ts';
import { keysDiffer } from './settings.ts';

export interface BoardLayout {
  area: Area;
  marksWidth: number;
  /** How many guesses it shows at most, the one being made included. */
  lines: number;
  /** Each guess has its review on the row under it. */
  isAnnotated: boolean;
  /** For a slow line: no sides to the frame, and no coloured backgrounds. */
  isLean: boolean;
}

/** For a narrow screen, and for a slow line of either width. */
export interface CompactLayout {
  board: BoardLayout;
  rack: Area;
  /** The rivals, the ladder or the figures. */
  notes: Area;
  message: Area;
}

/** Its top and bottom edges, the code, and the rule under that. */
export const BOARD_FRAME_ROWS = 4;
export const WIDE_BOARD: BoardLayout = {
  area: { x: 0, y: 1, width: 42, height: 20 },
  marksWidth: 11,
  lines: 15,
  isAnnotated: false,
  isLean: false,
};
export const WIDE_RIVAL_LINES = 12;
/** The column in which a message's words start. */
export const MESSAGE_INDENT = 3;
/** In a rival's row, for the name and the number of guesses. */
export const RIVAL_LABEL_WIDTH = 16;

/** Of each player, for a watcher on a slow line. */
export const LEAN_RACE_LINES = 9;
const INVITATION_ROWS = 7;
/** A narrow screen this tall has rows to spare for gaps and longer notes. */
const TALL = 26;

export function isCompact({ area, slow }: View): boolean {
  return isNarrow(area) || slow === true;
}

export function isReviewed(seen: Seen, page: Page): boolean {
  return seen.code !== null && (page.type === 'review' || seen.mode === 'breaker');
}

export function rivalsOf(seen: Seen): number[] {
  return [...seen.players.keys()].filter((seat) => seat !== seen.seat);
}

function notesRows(seen: Seen, view: View, isTall: boolean): number {
  if (taskOf(seen, seen.seat) === 'setCode') return INVITATION_ROWS;
  const rivals = rivalsOf(seen).length;
  if (seen.mode === 'duel') return 1 + rivals * (isTall || rivals === 1 ? 2 : 1);
  const rows = figuresInPlay(seen, view).length + (seen.rung ? 1 : 0);
  // A guest must be able to see that their score will not be kept.
  return isTall ? 1 + rows : view.guest && (seen.rung || isTimed(seen)) ? 2 : 1;
}

/** The most guesses that a slow line can draw in eight seconds, with what goes round them. */
function leanLines({ size, players }: Seen, isAnnotated: boolean): number {
  if (isAnnotated) return 8;
  return (size.length > 4 ? 9 : 10) - (players.length > 2 ? 1 : 0);
}

function boardIn(area: Area, seen: Seen, isAnnotated: boolean, isLean: boolean): BoardLayout {
  const { size } = seen;
  const rows = area.height - BOARD_FRAME_ROWS;
  // The last row is for the cursor, under the guess being made.
  const fitting = isAnnotated ? Math.floor(rows / 2) : rows - 1;
  const lines = isLean ? Math.min(fitting, leanLines(seen, isAnnotated)) : fitting;
  // Six pegs leave no room for gaps between their marks.
  const marksWidth = size.length > 5 ? size.length + 2 : Math.max(9, 2 * size.length + 1);
  return { area, marksWidth, lines, isAnnotated, isLean };
}

export function compactLayout(seen: Seen, page: BoardPage, view: View): CompactLayout {
  const { area = DOOR_AREA, slow = false } = view;
  const isAnnotated = isReviewed(seen, page);
  const verdictRows = page.type === 'review' ? wrap(reviewVerdict(seen), area.width - MESSAGE_INDENT).length : 0;
  const [, body, message] = splitRows(area, 1, -Math.max(verdictRows, isNarrow(area) ? 2 : 1));
  const hasNotes = page.type === 'play' && !isAnnotated;
  const rackRows = hasNotes ? (keysDiffer(view.config, seen.size) ? 2 : 1) : 0;
  if (!isNarrow(area)) {
    const [board, , side] = splitColumns(body, WIDE_BOARD.area.width, 1);
    const [, rack, , notes] = splitRows(hasNotes ? side : { ...side, height: 0 }, 1, rackRows, 2 - rackRows);
    return { board: boardIn(board, seen, isAnnotated, slow), rack, notes, message };
  }
  const isTall = area.height >= TALL;
  const gap = hasNotes && isTall ? 1 : 0;
  const under = hasNotes ? gap + rackRows + notesRows(seen, view, isTall) : 0;
  const [board, , rack, notes] = splitRows(body, body.height - under, gap, rackRows);
  return { board: boardIn(board, seen, isAnnotated, slow), rack, notes, message };
}

/** With a row to spare, a rival's marks go under their name and not beside it. */
export function rivalRows(seen: Seen, notes: Area): { height: number; guesses: number } {
  const height = notes.height > 2 * rivalsOf(seen).length ? 2 : 1;
  const width = notes.width - 1 - (height === 1 ? RIVAL_LABEL_WIDTH : 0);
  return { height, guesses: Math.floor(width / (seen.size.length + 1)) };
}

export function boardLayout(seen: Seen, page: BoardPage, view: View): BoardLayout {
  return isCompact(view) ? compactLayout(seen, page, view).board : WIDE_BOARD;
}

/** While a game goes on, the board's last line is for the next guess. */
export function historyLines(seen: Seen, { lines }: BoardLayout): number {
  return seen.ending ? lines : lines - 1;
}

export function furthestScroll(seen: Seen, page: Page, view: View): number {
  if (!('seat' in page)) return 0;
  const own = playerAt(seen, page.seat).rows.length - historyLines(seen, boardLayout(seen, page, view));
  if (page.type === 'review' || seen.mode !== 'duel') return Math.max(0, own);
  const shown = isCompact(view) ? rivalRows(seen, compactLayout(seen, page, view).notes).guesses : WIDE_RIVAL_LINES;
  return Math.max(0, own, ...rivalsOf(seen).map((seat) => playerAt(seen, seat).rows.length - shown));
}

/** The index of the top row in view, when scrolled back from the latest. */
export function firstInView(rows: number, lines: number, scroll: number): number {
  return Math.max(0, rows - lines - scroll);
}

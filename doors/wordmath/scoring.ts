import type { Score } from '../../src/sdk/index.ts';
import type { Board } from './game.ts';

const PUZZLE_POINTS = 500;
export const HINT_POINTS = 100;
export const GUESS_POINTS = 250;
export const HINT_MINUTES = 2;

export function isWon({ ending }: Board): boolean {
  return ending?.how === 'solved' || ending?.how === 'guessed';
}

export function tableOf({ mode, difficulty }: Board): string {
  return mode === 'daily' ? 'daily' : `${mode}-${difficulty}`;
}

/** What the puzzle pays if it is solved now, or what it paid once it is over. */
export function pointsOf(board: Board): number {
  if (board.ending && !isWon(board)) return 0;
  const bonus = board.ending?.how === 'guessed' ? GUESS_POINTS : 0;
  return Math.max(0, PUZZLE_POINTS - board.hints * HINT_POINTS) + bonus;
}

/** The daily puzzle's clock, which stops when the game ends. */
export function timeOf({ ending, hints }: Board, now: number): number {
  return Math.round(ending?.at ?? now) + hints * HINT_MINUTES * 60_000;
}

export function scoreOf(board: Board, now: number): Score {
  return { seat: 0, table: tableOf(board), value: board.mode === 'daily' ? timeOf(board, now) : pointsOf(board) };
}

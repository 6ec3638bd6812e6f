/** The shapes of a game, its moves and what a caller sees of it. */

import type { Cell, Division, Pairs } from './division.ts';
import type { Difficulty } from './generator.ts';

export type ModeId = 'classic' | 'word' | 'daily' | 'race';

export type Move =
  | { type: 'pair'; letter: string; digit: number }
  | { type: 'unpair'; letter: string }
  | { type: 'guess'; text: string }
  | { type: 'clear' }
  | { type: 'hint' }
  | { type: 'show' }
  | { type: 'giveUp' };

/** What the latest move did. */
export type News =
  | { type: 'paired'; letter: string; digit: number }
  | { type: 'unpaired'; letter: string; digit: number }
  | { type: 'cleared' }
  | { type: 'hinted'; letter: string; digit: number; wrong: Pairs; paragraphs: string[]; cells?: Cell[] }
  | { type: 'missed'; guess: string };

export interface Ending {
  how: 'solved' | 'guessed' | 'shown' | 'gaveUp';
  /** Game time. */
  at: number;
}

/** The part of a game that is no secret. */
export interface Board {
  mode: ModeId;
  difficulty: Difficulty;
  puzzle: Division;
  /** The digits that occur in the puzzle. */
  digits: number[];
  pairs: Pairs;
  hints: number;
  mayGuess: boolean;
  /** Tells the news of one move from the same news of the next. */
  moves: number;
  news: News | null;
  ending: Ending | null;
}

export interface State {
  board: Board;
  /** The letters for 0 to 9. */
  key: string;
  /** In Word mode, the key with its spaces. */
  word: string | null;
}

export interface Seen extends Board {
  /** Null until the puzzle is solved or its solution is shown. */
  word: string | null;
  /** The board is a blank one, standing in for a daily puzzle that a watcher may not see. */
  hidden: boolean;
  isWatcher: boolean;
}

/** A player's personal figures and feats. Only a puzzle that counts adds to them. */

import type { FeatRule } from '../../src/sdk/feats.ts';
import type { Statistic } from '../../src/sdk/index.ts';
import type { Board } from './game.ts';
import { isTimed } from './scoring.ts';

const BLANK = { solved: 0, unaided: 0, guessed: 0 };
const QUICK_MS = 5 * 60_000;

type PlayerRecord = typeof BLANK;

function recordIn(memory: unknown): PlayerRecord {
  return { ...BLANK, ...(memory as Partial<PlayerRecord> | null) };
}

export function mergeMemories(into: unknown, from: unknown): PlayerRecord {
  const [kept, added] = [recordIn(into), recordIn(from)];
  return {
    solved: kept.solved + added.solved,
    unaided: kept.unaided + added.unaided,
    guessed: kept.guessed + added.guessed,
  };
}

export function recordAfter(memory: unknown, { hints, ending }: Board): PlayerRecord {
  return mergeMemories(memory, { solved: 1, unaided: Number(hints === 0), guessed: Number(ending?.how === 'guessed') });
}

export function statistics(memory: unknown): Statistic[] {
  const { solved, unaided, guessed } = recordIn(memory);
  return [
    { label: 'Puzzles solved', value: String(solved) },
    { label: 'Without a hint', value: String(unaided) },
    ...(guessed > 0 ? [{ label: 'Words guessed', value: String(guessed) }] : []),
  ];
}

interface Solve {
  board: Board;
  record: PlayerRecord;
  /** How many pairs stood before the last move. */
  pairsBefore: number;
  wasPutAway: boolean;
}

/** A guess at the word is not arithmetic. */
const isWorkedOut = ({ hints, ending }: Board): boolean => hints === 0 && ending?.how === 'solved';
const isHard = (board: Board): boolean => board.difficulty === 'hard' && isWorkedOut(board);

/** Three pairs, one slip undone and the guess. Solving it and clearing the board takes more. */
const MOST_MOVES_FOR_A_GUESS = 6;

export const FEATS: FeatRule<Solve>[] = [
  {
    id: 'ten',
    name: 'Apprentice',
    blurb: 'Solve 10 puzzles without a hint',
    isEarnedBy: ({ record }) => record.unaided >= 10,
  },
  {
    id: 'hundred',
    name: 'Old hand',
    blurb: 'Solve 100 puzzles without a hint',
    isEarnedBy: ({ record }) => record.unaided >= 100,
  },
  {
    id: 'hard',
    name: 'Unaided',
    blurb: 'Work out a hard puzzle without a hint',
    isEarnedBy: ({ board }) => isHard(board),
  },
  {
    id: 'clean',
    name: 'In ink',
    blurb: 'Work out a hard puzzle with no hint and no slip',
    isEarnedBy: ({ board }) => isHard(board) && board.moves === board.digits.length,
  },
  {
    id: 'quick',
    name: 'Lightning',
    blurb: 'Work out a hard puzzle unaided in five minutes',
    isEarnedBy: ({ board, wasPutAway }) =>
      isHard(board) && (isTimed(board) || !wasPutAway) && (board.ending?.at ?? Infinity) <= QUICK_MS,
  },
  {
    id: 'daily',
    name: 'Fair copy',
    blurb: 'Solve a daily puzzle without a hint',
    isEarnedBy: ({ board }) => board.mode === 'daily' && isWorkedOut(board),
  },
  {
    id: 'anagram',
    name: 'Mind reader',
    blurb: 'Guess the word from three pairs, with no hint',
    isEarnedBy: ({ board, pairsBefore }) =>
      board.ending?.how === 'guessed' && board.hints === 0 && pairsBefore <= 3 && board.moves <= MOST_MOVES_FOR_A_GUESS,
  },
  {
    id: 'words',
    name: 'Wordsmith',
    blurb: 'Guess 25 words',
    isEarnedBy: ({ record }) => record.guessed >= 25,
  },
];

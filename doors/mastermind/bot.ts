/** The computer as a duellist. It knows what a caller in its seat would know, and takes about as long. */

import type { BotMove, Rng } from '../../src/sdk/index.ts';
import { CLASSIC_SIZE, type Clue, type Code, countCodes, type Size } from './code.ts';
import { type Move, playerAt, type Seen, taskOf } from './game.ts';
import { type Sliced, samplePossible } from './search.ts';
import { bestGuess } from './solver.ts';

interface Skill {
  /** The chance, in percent, that it overlooks one of its clues. */
  slips: number;
  /** Whether it weighs its guesses, or takes any that fits. */
  weighs: boolean;
  /** In the classic game. Larger ones take it longer, as they do people. */
  secondsPerGuess: number;
}

const NOVICE: Skill = { slips: 75, weighs: false, secondsPerGuess: 32 };

export const SKILLS: Skill[] = [
  NOVICE,
  { slips: 50, weighs: false, secondsPerGuess: 26 },
  { slips: 25, weighs: false, secondsPerGuess: 20 },
  { slips: 0, weighs: false, secondsPerGuess: 15 },
  { slips: 0, weighs: true, secondsPerGuess: 10 },
];

export function cluesOf(seen: Seen): Clue[] {
  const rows = seen.seat === null ? [] : playerAt(seen, seen.seat).rows;
  return rows.flatMap(({ guess, exact, misplaced }) => (guess ? [{ guess, exact, misplaced }] : []));
}

function* anyGuess(size: Size, clues: Clue[], slips: number, rng: Rng): Sliced<Code> {
  const overlooked = clues.length > 0 && rng.int(1, 100) <= slips ? rng.pick(clues) : null;
  const heeded = clues.filter((clue) => clue !== overlooked);
  // Of two codes, at least one is not the overlooked guess over again.
  const codes = yield* samplePossible(size, heeded, 2, rng);
  return rng.pick(codes.filter((code) => code.join() !== overlooked?.guess.join()));
}

/** Speed counts for nothing in rounds, and an opening guess needs no thought. */
function thinkingTime(seen: Seen, clues: Clue[], { secondsPerGuess }: Skill, rng: Rng): number {
  if (seen.turn) return rng.int(1000, 2000);
  if (clues.length === 0) return rng.int(3000, 6000);
  const hardness = Math.log(countCodes(seen.size)) / Math.log(countCodes(CLASSIC_SIZE));
  return Math.round(secondsPerGuess * hardness * rng.int(700, 1300));
}

export function* bot(seen: Seen, level: number, rng: Rng): Sliced<BotMove<Move>> {
  const task = taskOf(seen, seen.seat);
  if (task === 'uncover' || task === 'pass') return { move: { type: task }, after: 0 };
  const skill = SKILLS[level - 1] ?? NOVICE;
  const clues = cluesOf(seen);
  const code = yield* skill.weighs ? bestGuess(seen.size, clues, rng) : anyGuess(seen.size, clues, skill.slips, rng);
  return { move: { type: 'guess', code }, after: thinkingTime(seen, clues, skill, rng) };
}

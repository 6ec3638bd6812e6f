/** The sentences that ANSI and plain-text callers share. */

import { clockTime, counted, type Figure, listed, type View } from '../../src/sdk/index.ts';
import { countCodes } from './code.ts';
import { isTimed, MOST_GUESSES, playerAt, type Seen, type Status, taskOf } from './game.ts';
import { hasClimbed, RUNGS, rungAt } from './ladder.ts';
import { MODES } from './modes.ts';
import {
  averageTable,
  DAILY_GUESS_COST,
  dailyTime,
  fastestTable,
  guessesCounted,
  isRanked,
  penaltyOf,
  whyNoTime,
} from './scoring.ts';
import { guessCount, sizeText, withCommas } from './wording.ts';

export const DAILY_RULE = `Each guess adds ${DAILY_GUESS_COST / 1000} seconds.`;
export const PAST_PAR = 'Par has gone. Play on, or press . to try again.';

const NO_TIME = {
  putAway: 'A resumed game sets no fastest time.',
  lucky: 'A lucky guess sets no fastest time.',
  followsLoss: 'No fastest time just after a lost game.',
};

export function secretText({ seat }: Seen): string {
  return seat === null ? "Today's code stays a secret from watchers." : 'The code is shown tomorrow.';
}

export const STATUS_TEXT: Record<Status, string> = {
  playing: '',
  cracked: 'cracked it',
  quit: 'gave up',
  left: 'left',
  outOfTime: 'ran out of time',
  outOfGuesses: `used all ${MOST_GUESSES} guesses`,
};

function modeName({ mode }: Seen): string {
  return MODES.find(({ id }) => id === mode)?.name ?? 'Race';
}

export function titleOf(seen: Seen): string {
  const { size, rung } = seen;
  return `${rung ? `Rung ${rung} of ${RUNGS.length}, par ${rungAt(rung).par}` : modeName(seen)}: ${sizeText(size)}`;
}

/** It leaves a narrow heading room for the size. */
export function shortTitleOf(seen: Seen): string {
  if (seen.rung) return `Rung ${seen.rung}`;
  return seen.mode === 'breaker' ? 'Tables turned' : modeName(seen);
}

/** A shared screen has no one "you". */
export function nameOf(seen: Seen, seat: number): string {
  return seat === seen.seat && !seen.turn ? 'You' : playerAt(seen, seat).name;
}

/** The time to show, or null with the timer off. A limit counts down in whole seconds, reaching 0 as it ends. */
export function clockOf(seen: Seen, now: number): number | null {
  if (!seen.timer) return null;
  const elapsed = seen.ending?.at ?? now;
  if (seen.timer.limit !== null) return Math.ceil((seen.timer.limit - elapsed) / 1000) * 1000;
  return isTimed(seen) ? dailyTime(elapsed, playerAt(seen, 0).rows.length) : elapsed;
}

export function quitQuestion(seen: Seen): string {
  if (seen.mode === 'duel' || seen.mode === 'race') return `Give up the ${seen.mode}? (Y/N) `;
  if (seen.mode === 'daily') return "Give up today's only attempt? (Y/N) ";
  const cost = guessesCounted(seen) === null ? '' : ` It counts as ${guessCount(penaltyOf(seen.size))}.`;
  return `Quit and see the code?${cost} (Y/N) `;
}

function waitingText(seen: Seen): string {
  const { mode, seat, turn, computerGuessesAt } = seen;
  if (mode === 'breaker') return computerGuessesAt === null ? 'The code is being set.' : 'The computer is thinking...';
  if (turn) return `It is ${playerAt(seen, turn.seat).name}'s turn.`;
  return seat === null ? 'Watchers see the marks, but not the pegs.' : 'You will see the code when the duel ends.';
}

/** What the game wants of this caller now, or what they are waiting for. */
export function taskText(seen: Seen): string {
  const { name, rows, status } = playerAt(seen, seen.seat ?? 0);
  switch (taskOf(seen, seen.seat)) {
    case 'guess':
      return `${seen.turn ? `${name}, guess` : 'Guess'} ${rows.length + 1}: `;
    case 'setCode':
      return 'Your secret code: ';
    case 'uncover':
      return `${name}, press Enter when nobody else is looking. `;
    case 'pass':
      return `${status === 'cracked' ? 'Cracked! The round is played out. ' : ''}Press Enter, then pass the keyboard. `;
    case 'wait':
      return waitingText(seen);
  }
}

/** How the game ended, in one sentence. */
export function verdict(seen: Seen): string {
  const { winners = [], at = 0 } = seen.ending ?? {};
  const { rows, status } = playerAt(seen, winners[0] ?? 0);
  const who = listed((winners.length > 0 ? winners : [0]).map((seat) => nameOf(seen, seat)));
  if (seen.mode === 'breaker' && status === 'cracked')
    return `The computer broke the code in ${guessCount(rows.length)}.`;
  if (status === 'playing') return `${who} won: everybody else is out.`;
  if (status !== 'cracked') return `${who} ${STATUS_TEXT[status]}.`;
  const time = seen.turn ? '' : ` (${clockTime(at)})`;
  return `${who} ${winners.length > 1 ? 'each ' : ''}cracked the code in ${guessCount(rows.length)}${time}.`;
}

export function reviewVerdict(seen: Seen): string {
  return seen.code ? verdict(seen) : `${verdict(seen)} ${secretText(seen)}`;
}

/** A word on a finished game's logic. */
export function logicText(seen: Seen, seat: number): string[] {
  const { rows } = playerAt(seen, seat);
  if (seen.mode === 'breaker' || rows.length < 2 || !rows[0]?.review) return [];
  const slips = rows.filter(({ review }) => review?.contradicts).length;
  const whose = seat === seen.seat && !seen.turn ? 'your' : 'these';
  if (slips === 0) return [`Flawless logic: each of ${whose} guesses fitted the clues before it.`];
  return [`${slips} of ${whose} guesses contradicted an earlier clue.`];
}

/** The caller's standing in the tables that this game feeds. */
export function standingFigures(seen: Seen, view: View): Figure[] {
  if (seen.seat === null || seen.mode === 'duel' || seen.mode === 'breaker' || seen.mode === 'race') return [];
  if (view.guest) return [['Guest scores', 'not kept']];
  if (seen.rung) return [];
  if (seen.mode === 'daily') return [['Your streak', counted(view.streak, 'day')]];
  if (!isRanked(seen.size)) return [['Practice game', 'not ranked']];
  const average = view.standing(averageTable(seen.size)).best;
  const fastest = view.standing(fastestTable(seen.size)).best;
  return [
    ['Your average', average === null ? 'none yet' : `${average.toFixed(1)} guesses`],
    ['Your fastest', fastest === null ? 'none yet' : clockTime(fastest)],
  ];
}

export function codesFigure({ size }: Seen): Figure {
  return ['Codes in this game', withCommas(countCodes(size))];
}

/** For a compact screen, which drops the last of them when it is short of rows. */
export function figuresInPlay(seen: Seen, view: View): Figure[] {
  const rule: Figure[] = isTimed(seen) ? [['Each guess adds', `${DAILY_GUESS_COST / 1000} seconds`]] : [];
  return [...rule, ...standingFigures(seen, view), codesFigure(seen)];
}

function ladderText(seen: Seen, rung: number, { guest }: View): string {
  const { par } = rungAt(rung);
  if (!hasClimbed(seen)) return `Par was ${par}, so rung ${rung} is still to climb.`;
  const spare = par - playerAt(seen, 0).rows.length;
  const result = spare > 0 ? `${spare} under par!` : 'Par!';
  if (guest) return `${result} Sign up on your next call to climb on.`;
  if (rung === RUNGS.length) return `${result} You are at the top of the ladder.`;
  return `${result} Next is rung ${rung + 1}: ${sizeText(rungAt(rung + 1))}, par ${rungAt(rung + 1).par}.`;
}

/** What a finished game did to the score tables, where the verdict does not say. */
export function scoreText(seen: Seen, view: View): string[] {
  const { rows, status } = playerAt(seen, 0);
  if (seen.rung) return [ladderText(seen, seen.rung, view)];
  if (isTimed(seen) && status === 'cracked')
    return [`${DAILY_RULE} ${seen.mode === 'race' ? 'Your' : "Today's"} time is ${clockTime(clockOf(seen, 0) ?? 0)}.`];
  const guesses = guessesCounted(seen);
  if (guesses === null) return [];
  const isWon = status === 'cracked';
  const why = isWon && whyNoTime(seen);
  const notes = [
    ...(isWon && guesses === rows.length ? [] : [`This game counts as ${guessCount(guesses)}.`]),
    ...(why ? [NO_TIME[why]] : []),
  ];
  // The finale has one row for them.
  return notes.length > 0 ? [notes.join(' ')] : [];
}

/** What the game says, in the same words on every kind of terminal. */

import { clockTime, counted, listed, type View } from '../../src/sdk/index.ts';
import { fillIn, type Pairs, workingsOf } from './division.ts';
import type { Board, News, Seen } from './game.ts';
import { isFull } from './rules.ts';
import {
  bonusOf,
  HINT_MINUTES,
  HINT_POINTS,
  isCounted,
  isTimed,
  isWon,
  MOST_HINTS,
  pointsOf,
  tableOf,
  timeOf,
} from './scoring.ts';

export const GUEST_WARNING = "A guest's scores are not kept.";
export const HIDDEN_TEXT = 'The daily puzzle is hidden from watchers.';
export const SOLUTION_TOMORROW = "Today's solution is shown tomorrow.";
const HOW_TO_PAIR = 'Press a letter, then its digit.';
export const HOW_TO_PENCIL = 'Press a letter, then the digits that it cannot be. The same digit again rubs that out.';
export const HOW_TO_GUESS =
  'Type the ten letters for 0 to 9 and press Enter. You have one guess. Enter alone goes back.';

/** These fit the two rows that the smallest screen has to spare. */
export const BRIEFLY = {
  pencil: ['Press a letter, then digits it is not.', 'The same digit again rubs that out.'],
  guess: ['Type the ten letters for 0 to 9.', 'You have one guess.'],
  wrongKey: ['The division does not work out.', 'Press a letter or digit to change it.'],
};

const TITLES = { classic: 'Classic', word: 'Word mode', daily: 'Daily puzzle', race: 'Race' };

export function titleOf({ mode, difficulty }: Board): string {
  return mode === 'daily' ? TITLES.daily : `${TITLES[mode]}, ${difficulty}`;
}

function hintCost(board: Board): string {
  if (isTimed(board))
    return `${counted(HINT_MINUTES, 'minute')}, and you have ${Math.max(0, MOST_HINTS - board.hints)}`;
  return counted(HINT_POINTS, 'point');
}

/** For a screen, where there is less room and the keys are showing. */
export function briefInstructions(board: Board): string[] {
  return [
    HOW_TO_PAIR,
    ...(board.mayGuess ? [`From 0 to 9 they spell a word. Guess it with ! for ${bonusOf(board)} more.`] : []),
    `A hint costs ${hintCost(board)}.`,
  ];
}

/** For the smallest screen: a row that news may take, and what a hint costs. */
export function briefestInstructions(board: Board): [string, string] {
  const word = `0 to 9 spell a word, worth ${bonusOf(board)} more.`;
  return [board.mayGuess ? word : HOW_TO_PAIR, `A hint costs ${hintCost(board)}.`];
}

export function instructions(board: Board): string[] {
  const word = `From 0 to 9 the letters spell a word or phrase. Press ! for your one guess: it adds ${bonusOf(board)} points.`;
  return [
    'Each letter stands for a different digit. Press a letter and then its digit, or the other way round.',
    ...(board.mayGuess ? [word] : []),
    `Stuck? Press + for a hint. It costs ${hintCost(board)}.`,
  ];
}

/** Never more than one row of the hint's panel. */
function wrongPairsText(wrong: Pairs): string[] {
  const letters = Object.keys(wrong).sort();
  const [only] = letters;
  if (only === undefined) return [];
  if (letters.length === 1) return [`${only} is not ${wrong[only]}, so that pair is cleared.`];
  return [`Wrong, now cleared: ${letters.join(', ')}.`];
}

export function newsText(news: News): string[] {
  switch (news.type) {
    case 'paired':
      return [`${news.letter} is now ${news.digit}.`];
    case 'unpaired':
      return [`${news.letter} is no longer ${news.digit}.`];
    case 'cleared':
      return ['All pairs are cleared.'];
    case 'missed':
      return [`${news.guess} is not the word. You can still solve the division.`];
    case 'hinted':
      return [...wrongPairsText(news.wrong), ...news.paragraphs];
  }
}

export function wrongKeyText(board: Board): string[] {
  if (board.ending || !isFull(board)) return [];
  return ['Every letter has a digit, but the division does not work out.', 'Press a letter or digit to change it.'];
}

function winnings(seen: Seen, view: View): string[] {
  if (!isCounted(seen)) return [`With more than ${MOST_HINTS} hints, a puzzle scores nothing.`];
  const hints = seen.hints > 0 ? `, after ${counted(seen.hints, 'hint')}` : '';
  if (isTimed(seen)) {
    const time = `Your time is ${clockTime(timeOf(seen, view.now))}${hints}.`;
    return view.guest || seen.mode === 'race' ? [time] : [time, `Your streak is ${counted(view.streak, 'day')}.`];
  }
  const { run } = view.standing(tableOf(seen));
  return [`You win ${counted(pointsOf(seen), 'point')}${hints}.`, `Your total for this run is ${run}.`];
}

export function endingText(seen: Seen, view: View): string[] {
  const word = seen.word === null ? [] : [`The key spells ${seen.word}.`];
  if (!isWon(seen)) {
    const what = seen.ending?.how === 'shown' ? 'Here is the solution.' : 'You gave this puzzle up.';
    const later = seen.mode === 'daily' && seen.ending?.how === 'gaveUp' ? [SOLUTION_TOMORROW] : [];
    return [`${what} ${isTimed(seen) ? 'No time is recorded.' : 'No points.'}`, ...word, ...later];
  }
  const bonus = seen.ending?.how === 'guessed' && isCounted(seen) ? [`A right guess adds ${bonusOf(seen)}.`] : [];
  return [...word, ...bonus, ...winnings(seen, view), ...(view.guest ? [GUEST_WARNING] : [])];
}

/** The division as sentences. `say` words each number. */
export function reading({ puzzle, pairs }: Board, say: (number: string) => string): string[] {
  const division = fillIn(puzzle, pairs);
  const { dividend, divisor, quotient, steps } = division;
  const remainder = steps.at(-1)?.rest ?? dividend;
  return [
    `${say(dividend)} divided by ${say(divisor)} is ${say(quotient)}, remainder ${say(remainder)}.`,
    ...workingsOf(division).map(({ multiplier, minuend, product, difference, broughtDown }, index) => {
      const times = `${say(divisor)} times ${multiplier} is ${say(product)}.`;
      const minus = `${say(minuend)} minus ${say(product)} is ${say(difference) || 'nothing'}.`;
      const next = broughtDown && ` Bring down ${listed([...broughtDown], 'and')}.`;
      return `Step ${index + 1}: ${times} ${minus}${next}`;
    }),
  ];
}

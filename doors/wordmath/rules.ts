import { featsEarned } from '../../src/sdk/feats.ts';
import type { GameChoice, Outcome, Rejection, Result, Seat, Work, World } from '../../src/sdk/index.ts';
import { DIGITS, letterFor, lettersOf, type Pairs } from './division.ts';
import type { Board, Ending, Move, News, Seen, State } from './game.ts';
import { type Difficulty, generate } from './generator.ts';
import { nextHint } from './hints.ts';
import { FEATS, recordAfter } from './record.ts';
import { isCounted, isWon, MOST_HINTS, mayHint, scoresOf } from './scoring.ts';
import { WORDS } from './words.ts';

type Verdict = Outcome<State> | Rejection;

export const NO_MORE_HINTS = `This puzzle allows ${MOST_HINTS} hints, and you have had them.`;

const UNPLAYED = { pairs: {}, hints: 0, mayGuess: false, moves: 0, news: null, ending: null };

const HIDDEN_DAILY: Seen = {
  ...UNPLAYED,
  mode: 'daily',
  difficulty: 'normal',
  puzzle: { divisor: '', dividend: '', quotient: '', steps: [] },
  digits: [],
  word: null,
  hidden: true,
  isWatcher: true,
};

/** A word as a key: capitals, without spaces. */
function keyOf(word: string): string {
  return word.toUpperCase().replaceAll(' ', '');
}

function difficultyOf({ mode, options: { difficulty } }: GameChoice): Difficulty {
  if (mode === 'daily') return 'normal';
  return difficulty === 'normal' || difficulty === 'hard' ? difficulty : 'easy';
}

export function* setup(choice: GameChoice, _seats: Seat[], { rng }: World): Generator<void, State, void> {
  const usual = choice.isRace ? 'race' : 'classic';
  const mode = choice.mode === 'word' || choice.mode === 'daily' ? choice.mode : usual;
  const difficulty = difficultyOf(choice);
  const word = mode === 'word' ? rng.pick(WORDS) : null;
  const { puzzle, key, digits } = yield* generate(difficulty, word && keyOf(word), rng);
  return { board: { ...UNPLAYED, mode, difficulty, puzzle, digits, mayGuess: word !== null }, key, word };
}

export function isFull({ pairs, digits }: Board): boolean {
  return Object.keys(pairs).length === digits.length;
}

/** Why a letter and a digit cannot be paired, or null if they can. */
export function objectionTo(board: Board, letter: string, digit: number): string | null {
  if (!lettersOf(board.puzzle).includes(letter)) return `${letter} is not in this puzzle.`;
  if (!board.digits.includes(digit)) return `${digit} is not in this puzzle.`;
  const owner = letterFor(board.pairs, digit);
  if (owner !== undefined) return `${digit} is already taken by ${owner}.`;
  return board.pairs[letter] === undefined ? null : `${letter} is already taken by ${board.pairs[letter]}.`;
}

/** A slip of the finger should not use up the only guess. */
export function objectionToGuess(text: string): string | null {
  const letters = keyOf(text);
  return /^[A-Z]*$/.test(letters) && letters.length === DIGITS.length ? null : 'A guess needs exactly ten letters.';
}

function pairsWhere(pairs: Pairs, keep: (letter: string, digit: number) => boolean): Pairs {
  return Object.fromEntries(Object.entries(pairs).filter(([letter, digit]) => keep(letter, digit)));
}

function solutionOf({ board, key }: State): Pairs {
  return Object.fromEntries(board.digits.map((digit) => [key.charAt(digit), digit]));
}

function changed(state: State, changes: Partial<Board>): State {
  return { ...state, board: { ...state.board, ...changes, moves: state.board.moves + 1 } };
}

function end(state: State, how: Ending['how'], world: World, news: News | null = null): Outcome<State> {
  const { now } = world;
  const pairs = how === 'gaveUp' ? state.board.pairs : solutionOf(state);
  const ended = changed(state, { pairs, news, ending: { how, at: now } });
  if (!isCounted(ended.board)) return { state: ended };
  const record = recordAfter(world.memory(0), ended.board);
  const pairsBefore = Object.keys(state.board.pairs).length;
  return {
    state: ended,
    scores: scoresOf(ended.board, now),
    memories: [{ seat: 0, memory: record }],
    feats: featsEarned(FEATS, 0, { board: ended.board, record, pairsBefore, wasPutAway: world.wasPutAway }),
  };
}

/** The puzzle is solved the moment that every letter has its right digit. */
function place(state: State, pairs: Pairs, news: News, world: World): Outcome<State> {
  const solved = state.board.digits.every((digit) => pairs[state.key.charAt(digit)] === digit);
  return solved ? end(state, 'solved', world, news) : { state: changed(state, { pairs, news }) };
}

function pair(state: State, letter: string, digit: number, world: World): Verdict {
  const objection = objectionTo(state.board, letter, digit);
  if (objection) return { rejected: objection };
  return place(state, { ...state.board.pairs, [letter]: digit }, { type: 'paired', letter, digit }, world);
}

function unpair(state: State, letter: string, world: World): Verdict {
  const digit = state.board.pairs[letter];
  if (digit === undefined) return { rejected: `${letter} has no digit yet.` };
  const pairs = pairsWhere(state.board.pairs, (other) => other !== letter);
  return place(state, pairs, { type: 'unpaired', letter, digit }, world);
}

/** A hint clears any wrong pairs, reasons from the right ones to one more, and places it. */
function* hint(state: State, world: World): Generator<void, Verdict, void> {
  const { board, key } = state;
  if (!mayHint(board)) return { rejected: NO_MORE_HINTS };
  const right = pairsWhere(board.pairs, (letter, digit) => key[digit] === letter);
  const wrong = pairsWhere(board.pairs, (letter, digit) => key[digit] !== letter);
  const found = yield* nextHint(board.puzzle, board.digits, right);
  if (!found) return { rejected: 'There is no hint to give here.' };
  const { letter, digit, paragraphs, cells } = found;
  const charged = { ...state, board: { ...board, hints: board.hints + 1 } };
  return place(
    charged,
    { ...right, [letter]: digit },
    { type: 'hinted', letter, digit, wrong, paragraphs, cells },
    world,
  );
}

function guess(state: State, text: string, world: World): Verdict {
  const objection = state.board.mayGuess ? objectionToGuess(text) : 'You have no guess to use.';
  if (objection) return { rejected: objection };
  if (keyOf(text) === state.key) return end(state, 'guessed', world);
  return { state: changed(state, { mayGuess: false, news: { type: 'missed', guess: text.trim().toUpperCase() } }) };
}

/** Only a hint is heavy work. Every other move is answered at once. */
export function apply(state: State, _seat: number, move: Move, world: World): Work<Verdict> {
  if (state.board.ending) return { rejected: 'This puzzle is over.' };
  switch (move.type) {
    case 'pair':
      return pair(state, move.letter, move.digit, world);
    case 'unpair':
      return unpair(state, move.letter, world);
    case 'clear':
      return place(state, {}, { type: 'cleared' }, world);
    case 'hint':
      return hint(state, world);
    case 'guess':
      return guess(state, move.text, world);
    case 'show':
      return end(state, state.board.mode === 'daily' ? 'gaveUp' : 'shown', world);
    case 'giveUp':
      return end(state, 'gaveUp', world);
  }
}

export function leave(state: State, _seat: number, world: World): Outcome<State> {
  return state.board.ending ? { state } : end(state, 'gaveUp', world);
}

export function reveal(state: State): State | null {
  const { ending } = state.board;
  if (ending?.how !== 'gaveUp') return null;
  return changed(state, { pairs: solutionOf(state), news: null, ending: { ...ending, how: 'shown' } });
}

export function result({ board }: State): Result | null {
  return board.ending && { winners: isWon(board) ? [0] : [] };
}

/** A watcher may not have played today's puzzle yet, so it stays hidden even once this game is over. */
export function seenBy({ board, word }: State, seat: number | null): Seen {
  if (seat === null && board.mode === 'daily') return HIDDEN_DAILY;
  const isWordShown = board.ending && board.ending.how !== 'gaveUp';
  return { ...board, word: isWordShown ? word : null, hidden: false, isWatcher: seat === null };
}

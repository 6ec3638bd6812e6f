/** Turns keys into moves. */

import {
  editLine,
  isCharacter,
  isNarrow,
  type Key,
  type Reaction,
  type Saying,
  sayAgain,
  type View,
} from '../../src/sdk/index.ts';
import { alphabetOf, letterFor, lettersOf } from './division.ts';
import type { Move, Seen } from './game.ts';
import { SOLUTION_TOMORROW } from './messages.ts';
import { type Crossed, hasMarks, toggled } from './pencil.ts';
import { NO_MORE_HINTS, objectionTo, objectionToGuess } from './rules.ts';
import { isTimed, mayHint } from './scoring.ts';

export type Prompt =
  | { type: 'main' }
  | { type: 'partner'; of: string }
  /** The letter is null until one has been chosen. */
  | { type: 'pencil'; letter: string | null }
  | { type: 'guess'; text: string }
  | { type: 'confirm'; move: Move };

/** Something to tell the caller that changes nothing in the game. */
export type Notice = { type: 'error'; text: string } | { type: 'reading' | 'picture' };

export interface Ui extends Saying {
  prompt: Prompt;
  notice: Notice | null;
  crossed?: Crossed;
}

type Response = Reaction<Move, Ui>;

const MAIN: Prompt = { type: 'main' };
const LONGEST_GUESS = 16;
export const PENCIL_KEY = '-';
const COMMANDS: Record<Key, Move> = {
  '+': { type: 'hint' },
  '/': { type: 'clear' },
  '=': { type: 'show' },
  '.': { type: 'giveUp' },
};

export const isDigit = (symbol: string): boolean => /^\d$/.test(symbol);

export function initialUi(): Ui {
  return { prompt: MAIN, notice: null };
}

function ask(ui: Ui, prompt: Prompt, move?: Move): Response {
  return { ui: { ...ui, prompt, notice: null }, ...(move && { move }) };
}

function tell(ui: Ui, notice: Notice): Response {
  return { ui: sayAgain({ ...ui, notice }, 'notice') };
}

function refuse(ui: Ui, text: string): Response {
  return tell(ui, { type: 'error', text });
}

function isInPuzzle(seen: Seen, symbol: string): boolean {
  return isDigit(symbol) ? seen.digits.includes(Number(symbol)) : lettersOf(seen.puzzle).includes(symbol);
}

/** Choosing a letter or digit that is already paired unpairs it. */
function choose(seen: Seen, ui: Ui, symbol: string): Response {
  if (!isInPuzzle(seen, symbol)) return refuse(ui, `${symbol} is not in this puzzle.`);
  const prompt: Prompt = { type: 'partner', of: symbol };
  const letter = isDigit(symbol) ? letterFor(seen.pairs, Number(symbol)) : symbol;
  if (letter === undefined || seen.pairs[letter] === undefined) return ask(ui, prompt);
  return ask(ui, prompt, { type: 'unpair', letter });
}

/** Whether a slip of the finger onto it would lose anything. An untouched puzzle can be had again at once. */
function isCostly(seen: Seen, ui: Ui, { type }: Move): boolean {
  if (type === 'clear') return Object.keys(seen.pairs).length > 0;
  return type !== 'hint' && (isTimed(seen) || seen.moves > 0 || hasMarks(ui.crossed));
}

function command(seen: Seen, ui: Ui, move: Move): Response {
  if (move.type === 'hint' && !mayHint(seen)) return refuse(ui, NO_MORE_HINTS);
  if (move.type === 'show' && seen.mode === 'daily') return refuse(ui, SOLUTION_TOMORROW);
  return isCostly(seen, ui, move) ? ask(ui, { type: 'confirm', move }) : ask(ui, MAIN, move);
}

function atMainPrompt(seen: Seen, ui: Ui, key: Key, { plain }: View): Response | null {
  if (key === 'Enter' && plain && ui.notice?.type !== 'error') return tell(ui, { type: 'picture' });
  if (key === 'Enter' || key === ' ') return ask(ui, MAIN);
  if (!isCharacter(key)) return null;
  const move = COMMANDS[key];
  if (move) return command(seen, ui, move);
  if (key === PENCIL_KEY) return ask(ui, { type: 'pencil', letter: null });
  if (key === '#') return tell(ui, { type: 'reading' });
  if (key !== '!') return choose(seen, ui, key.toUpperCase());
  if (seen.mayGuess) return ask(ui, { type: 'guess', text: '' });
  return refuse(ui, seen.mode === 'word' ? 'You have had your one guess.' : 'Only Word mode has a word to guess.');
}

function atPartnerPrompt(seen: Seen, ui: Ui, chosen: string, key: Key): Response | null {
  if (key === '.' || key === 'Escape' || key === 'Backspace') return ask(ui, MAIN);
  if (key === 'Enter' || key === ' ') return ask(ui, ui.prompt);
  if (key === PENCIL_KEY && !isDigit(chosen)) return ask(ui, { type: 'pencil', letter: chosen });
  if (!isCharacter(key)) return null;
  const partner = key.toUpperCase();
  if (isDigit(partner) === isDigit(chosen)) {
    return refuse(ui, `${chosen} needs a ${isDigit(chosen) ? 'letter' : 'digit'}.`);
  }
  const [letter, digit] = isDigit(chosen) ? [partner, Number(chosen)] : [chosen, Number(partner)];
  const objection = objectionTo(seen, letter, digit);
  return objection ? refuse(ui, objection) : ask(ui, MAIN, { type: 'pair', letter, digit });
}

function atPencilPrompt(seen: Seen, ui: Ui, letter: string | null, key: Key): Response | null {
  if ([PENCIL_KEY, '.', 'Enter', 'Escape', 'Backspace'].includes(key)) return ask(ui, MAIN);
  if (key === ' ') return ask(ui, ui.prompt);
  if (!isCharacter(key)) return null;
  const symbol = key.toUpperCase();
  if (!isInPuzzle(seen, symbol)) return refuse(ui, `${symbol} is not in this puzzle.`);
  if (!isDigit(symbol)) return ask(sayAgain(ui, 'pencil'), { type: 'pencil', letter: symbol });
  if (letter === null) return refuse(ui, 'Press a letter first.');
  return ask(sayAgain({ ...ui, crossed: toggled(ui.crossed ?? {}, letter, Number(symbol)) }, 'pencil'), ui.prompt);
}

function atGuessPrompt(ui: Ui, text: string, key: Key): Response | null {
  if (key === 'Escape' || (key === 'Enter' && text.trim() === '')) return ask(ui, MAIN);
  if (key === 'Enter') {
    const objection = objectionToGuess(text);
    return objection ? refuse(ui, objection) : ask(ui, MAIN, { type: 'guess', text });
  }
  const edited = editLine(text, key, LONGEST_GUESS);
  return edited === null ? null : ask(ui, { type: 'guess', text: edited.toUpperCase() });
}

function atPrompt(seen: Seen, ui: Ui, key: Key, view: View): Response | null {
  switch (ui.prompt.type) {
    case 'main':
      return atMainPrompt(seen, ui, key, view);
    case 'partner':
      return atPartnerPrompt(seen, ui, ui.prompt.of, key);
    case 'pencil':
      return atPencilPrompt(seen, ui, ui.prompt.letter, key);
    case 'guess':
      return atGuessPrompt(ui, ui.prompt.text, key);
    case 'confirm':
      return key.toUpperCase() === 'Y' ? ask(ui, MAIN, ui.prompt.move) : ask(ui, MAIN);
  }
}

/**
 * A long hint covers a narrow screen's board. Enter turns from one to the other, and a caller who comes back from
 * another prompt stays with the board.
 */
function turnsToBoard({ news }: Seen, before: Ui, { ui, move }: Response, { area, plain }: View): boolean {
  if (plain || !isNarrow(area) || news?.type !== 'hinted' || move) return false;
  return ui.prompt.type === 'main' && ui.notice === null && before.notice?.type !== 'picture';
}

export function onKey(seen: Seen, ui: Ui, key: Key, view: View): Response | null {
  if (seen.ending || seen.hidden || key === '?') return null;
  const response = atPrompt(seen, ui, key, view);
  return response && turnsToBoard(seen, ui, response, view) ? tell(response.ui, { type: 'picture' }) : response;
}

/** The letters and digits that the prompt takes without complaint. */
export function symbolsTaken(seen: Seen, { prompt }: Ui): string[] {
  if (seen.ending || seen.isWatcher) return [];
  const letters = alphabetOf(seen.puzzle);
  const digits = seen.digits.map(String);
  switch (prompt.type) {
    case 'main':
      return [...letters, ...digits];
    case 'partner':
      return isDigit(prompt.of)
        ? letters.filter((letter) => seen.pairs[letter] === undefined)
        : digits.filter((digit) => letterFor(seen.pairs, Number(digit)) === undefined);
    case 'pencil':
      return prompt.letter ? [...letters, ...digits] : letters;
    case 'guess':
      return letters;
    case 'confirm':
      return [];
  }
}

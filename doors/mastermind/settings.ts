/** The sysop's settings, and the characters and keys that they give the symbols. */

import { Canvas, type DoorConfig, type Key, type Setting } from '../../src/sdk/index.ts';
import { CLASSIC_SIZE, LONGEST_CODE, MOST_SYMBOLS, SHORTEST_CODE, type Size } from './code.ts';
import { TIMER } from './modes.ts';

/** Punctuation, which leaves every letter and digit free for the symbols. */
export const QUIT_KEY = '.';
export const READ_KEY = '#';
export const HIDDEN_PEG = '?';
export const EMPTY_PLACE = '_';

const DIGITS = '123456789';
const RESERVED_KEYS = [QUIT_KEY, READ_KEY, '?'];

export const SETTINGS: Record<string, Setting> = {
  winner_screen: { default: true },
  loser_screen: { default: true },
  characters: { default: DIGITS, longest: MOST_SYMBOLS },
  keys: { default: DIGITS, longest: MOST_SYMBOLS },
  symbols: { default: CLASSIC_SIZE.symbols, least: 1, most: MOST_SYMBOLS },
  length: { default: CLASSIC_SIZE.length, least: SHORTEST_CODE, most: LONGEST_CODE },
  timer: { default: TIMER.default, choices: TIMER.choices.map(({ id }) => id) },
};

const charactersOf = (config: DoorConfig): string[] => [...String(config.characters)];
const allKeys = (config: DoorConfig): string[] => [...String(config.keys)].map((key) => key.toUpperCase());
const isVisibleAscii = (character: string): boolean => /^[!-~]$/.test(character);
const areNineDifferent = (items: string[]): boolean =>
  items.length === MOST_SYMBOLS && new Set(items).size === MOST_SYMBOLS;

export function keysOf(config: DoorConfig, { symbols }: Size): string[] {
  return allKeys(config).slice(0, symbols);
}

/** Some peg in play does not show the key that places it. */
export function keysDiffer(config: DoorConfig, size: Size): boolean {
  const characters = charactersOf(config);
  return keysOf(config, size).some((key, symbol) => key !== characters[symbol]);
}

export function symbolFor(key: Key, config: DoorConfig, size: Size): number | null {
  const symbol = keysOf(config, size).indexOf(key.toUpperCase());
  return symbol < 0 ? null : symbol;
}

/** "1-6" or "A-F" for keys that run in order; otherwise all of them. */
export function keyRange(config: DoorConfig, size: Size): string {
  const keys = keysOf(config, size);
  const first = keys.join('').charCodeAt(0);
  const runInOrder = keys.length > 2 && keys.every((key, index) => key.charCodeAt(0) === first + index);
  return runInOrder ? `${keys[0]}-${keys.at(-1)}` : keys.join('');
}

/** Plain text is ASCII, so where the characters are not, the symbols go by their keys. */
export function plainCharactersOf(config: DoorConfig): string[] {
  const characters = charactersOf(config);
  return characters.every(isVisibleAscii) ? characters : allKeys(config);
}

/** Code page 437 has it, and not at a control code, which CP437 callers get a stand-in for. */
function isDisplayable(character: string): boolean {
  const cell = new Canvas(1, 1);
  cell.text(0, 0, character);
  const code = cell.cellAt(0, 0) & 0xff;
  return cell.lines()[0] === character && code > 0x20 && code !== 0x7f;
}

export function settingsFault(config: DoorConfig): string | null {
  const characters = charactersOf(config);
  if (!areNineDifferent(characters)) return 'characters must be nine different characters, one for each symbol';
  const unfit = characters.find((one) => !isDisplayable(one) || one === HIDDEN_PEG || one === EMPTY_PLACE);
  if (unfit)
    return `characters cannot include ${JSON.stringify(unfit)}: use visible CP437 characters other than ? and _`;
  if (!areNineDifferent(allKeys(config))) return 'keys must be nine different keys, counting a and A as one';
  const clash = [...String(config.keys)].find((key) => !isVisibleAscii(key) || RESERVED_KEYS.includes(key));
  return clash
    ? `keys cannot include ${JSON.stringify(clash)}: use letters, digits or signs other than . # and ?`
    : null;
}

import { COMMON_INK } from '../../src/sdk/art.ts';
import { style, type Theme } from '../../src/sdk/index.ts';

export const THEME: Theme = { bar: 'blue', frame: 'brightBlue', accent: 'yellow' };

export const INK = {
  ...COMMON_INK,
  letter: style('white'),
  digit: style('brightGreen'),
  crossed: style('red'),
  rule: style('cyan'),
  figure: style('yellow'),
  hint: style('brightCyan'),
};

const TILE = {
  letter: style('white', 'blue'),
  digit: style('white', 'green'),
  selected: style('yellow', 'magenta'),
  /** A hint speaks of it. */
  lit: style('black', 'grey'),
};

/** A change between bright colours on black costs the fewest bytes. */
const SLOW_TILE: typeof TILE = {
  letter: INK.letter,
  digit: INK.digit,
  selected: style('brightMagenta'),
  lit: style('yellow'),
};

export function tilesFor(slow: boolean): typeof TILE {
  return slow ? SLOW_TILE : TILE;
}

import { COMMON_INK } from '../../src/sdk/art.ts';
import { type ColourName, style, type Theme } from '../../src/sdk/index.ts';

export const THEME: Theme = { bar: 'red', frame: 'brown', accent: 'yellow' };

export const INK = {
  ...COMMON_INK,
  gold: style('yellow'),
  cash: style('brightGreen'),
  selected: style('white', 'blue'),
  news: style('white', 'magenta'),
};

/** Large letters take a colour for each of their five rows. */
export const GOLD: ColourName[] = ['white', 'yellow', 'yellow', 'yellow', 'brown'];
export const GREENBACK: ColourName[] = ['white', 'brightGreen', 'brightGreen', 'brightGreen', 'green'];
export const EMBER: ColourName[] = ['white', 'brightRed', 'brightRed', 'brightRed', 'red'];
export const SILVER: ColourName[] = ['white', 'brightCyan', 'brightCyan', 'brightCyan', 'cyan'];

/** The top, middle and bottom of those, for letters of three rows. */
export function threeOf(colours: ColourName[]): ColourName[] {
  return colours.filter((_, row) => row % 2 === 0);
}

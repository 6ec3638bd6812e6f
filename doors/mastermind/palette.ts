import { COMMON_INK } from '../../src/sdk/art.ts';
import { type BackgroundName, type ColourName, style, type Theme } from '../../src/sdk/index.ts';

export const THEME: Theme = { bar: 'magenta', frame: 'magenta', accent: 'brightCyan' };

export const INK = {
  ...COMMON_INK,
  board: style('brightMagenta'),
  prompt: style('yellow'),
  cross: style('white', 'green'),
  dot: style('black', 'grey'),
};

export interface PegColours {
  /** Only seven colours can be backgrounds. A peg on black is drawn in its shine, round a black face. */
  body: BackgroundName;
  shine: ColourName;
  character: ColourName;
}

export const PEG_COLOURS: PegColours[] = [
  { body: 'red', shine: 'brightRed', character: 'white' },
  { body: 'green', shine: 'brightGreen', character: 'black' },
  { body: 'blue', shine: 'brightBlue', character: 'white' },
  { body: 'brown', shine: 'yellow', character: 'white' },
  { body: 'magenta', shine: 'brightMagenta', character: 'white' },
  { body: 'cyan', shine: 'brightCyan', character: 'black' },
  { body: 'grey', shine: 'white', character: 'black' },
  { body: 'black', shine: 'yellow', character: 'yellow' },
  { body: 'black', shine: 'brightRed', character: 'white' },
];

export const HIDDEN_PEG_COLOURS: PegColours = { body: 'black', shine: 'darkGrey', character: 'white' };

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
  /** Its one colour on a slow line. */
  lean: ColourName;
}

export const PEG_COLOURS: PegColours[] = [
  { body: 'red', shine: 'brightRed', character: 'white', lean: 'red' },
  { body: 'green', shine: 'brightGreen', character: 'black', lean: 'brightGreen' },
  { body: 'blue', shine: 'brightBlue', character: 'white', lean: 'brightBlue' },
  { body: 'brown', shine: 'yellow', character: 'white', lean: 'brown' },
  { body: 'magenta', shine: 'brightMagenta', character: 'white', lean: 'brightMagenta' },
  { body: 'cyan', shine: 'brightCyan', character: 'black', lean: 'brightCyan' },
  { body: 'grey', shine: 'white', character: 'black', lean: 'white' },
  { body: 'black', shine: 'yellow', character: 'yellow', lean: 'yellow' },
  { body: 'black', shine: 'brightRed', character: 'white', lean: 'brightRed' },
];

export const HIDDEN_PEG_COLOURS: PegColours = {
  body: 'black',
  shine: 'darkGrey',
  character: 'white',
  lean: 'darkGrey',
};

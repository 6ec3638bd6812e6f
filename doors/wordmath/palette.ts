import { style, type Theme } from '../../src/sdk/index.ts';

export const THEME: Theme = { bar: 'blue', frame: 'brightBlue', accent: 'yellow' };

export const INK = {
  letter: style('white'),
  digit: style('brightGreen'),
  selected: style('yellow', 'magenta'),
  rule: style('cyan'),
  faint: style('darkGrey'),
  label: style('cyan'),
  text: style('grey'),
  figure: style('yellow'),
  hint: style('brightCyan'),
  error: style('brightRed'),
};

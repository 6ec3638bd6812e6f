/** The sixteen colours of the PC's text mode, numbered as ANSI numbers them. Only the first eight can be backgrounds. */
export const Colour = {
  black: 0,
  red: 1,
  green: 2,
  brown: 3,
  blue: 4,
  magenta: 5,
  cyan: 6,
  grey: 7,
  darkGrey: 8,
  brightRed: 9,
  brightGreen: 10,
  yellow: 11,
  brightBlue: 12,
  brightMagenta: 13,
  brightCyan: 14,
  white: 15,
} as const;

export type ColourName = keyof typeof Colour;
export type BackgroundName = 'black' | 'red' | 'green' | 'brown' | 'blue' | 'magenta' | 'cyan' | 'grey';

/** One byte: foreground in bits 0-3, background in bits 4-6, blink in bit 7. */
export type Style = number;

export const BRIGHT = 0x08;
export const BLINK = 0x80;

function unknownColour(name: string, kind: string, count: number): RangeError {
  return new RangeError(`"${name}" is not a ${kind}; use one of ${Object.keys(Colour).slice(0, count).join(', ')}`);
}

/** Throws for any other name, which in a door written in JavaScript would draw black on black. */
export function style(foreground: ColourName, background: BackgroundName = 'black'): Style {
  const ink = Colour[foreground];
  const paper = Colour[background];
  if (!(ink >= 0)) throw unknownColour(foreground, 'colour', 2 * BRIGHT);
  if (!(paper < BRIGHT)) throw unknownColour(background, 'background', BRIGHT);
  return ink | (paper << 4);
}

export const DEFAULT_STYLE = style('grey');

/**
 * The sequence that changes one style to another (`from` is null when unknown). BBS terminals keep brightness and
 * blink as bits that only a reset clears, and older ones lack colours 90-97, so only 0, 1, 5, 3x and 4x are used.
 */
export function styleChange(from: Style | null, to: Style): string {
  if (from === to) return '';
  const resets = from === null || (from & ~to & (BRIGHT | BLINK)) !== 0;
  const changed = (resets ? DEFAULT_STYLE : from) ^ to;
  const codes = resets ? [0] : [];
  if (changed & BRIGHT) codes.push(1);
  if (changed & BLINK) codes.push(5);
  if (changed & 0x07) codes.push(30 + (to & 0x07));
  if (changed & 0x70) codes.push(40 + ((to >> 4) & 0x07));
  return `\x1b[${codes.join(';')}m`;
}

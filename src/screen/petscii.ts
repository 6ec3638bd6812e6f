/** PETSCII, the character set of Commodore's machines. We use its lower-case half. */

import { toAscii } from './cp437.ts';

export const Control = {
  bell: 0x07,
  /** It also ends reverse video and quote mode. */
  newLine: 0x0d,
  lowerCase: 0x0e,
  down: 0x11,
  reverseOn: 0x12,
  home: 0x13,
  delete: 0x14,
  right: 0x1d,
  up: 0x91,
  reverseOff: 0x92,
  clear: 0x93,
  left: 0x9d,
} as const;

/** The byte that selects each colour that we use. Blue, red, brown and dark grey are too dark to read or read on. */
export const Ink = {
  white: 0x05,
  green: 0x1e,
  orange: 0x81,
  lightRed: 0x96,
  grey: 0x98,
  lightGreen: 0x99,
  lightBlue: 0x9a,
  lightGrey: 0x9b,
  purple: 0x9c,
  yellow: 0x9e,
  cyan: 0x9f,
} as const;

// biome-ignore format: a table
const GRAPHICS: [string, number][] = [
  ['─═▬', 0xc0], ['│║|', 0xdd], ['┼╬╪╫', 0xdb],
  ['┌╔╒╓', 0xb0], ['┐╗╕╖', 0xae], ['└╚╘╙∟', 0xad], ['┘╝╛╜', 0xbd],
  ['├╠╞╟', 0xab], ['┤╣╡╢', 0xb3], ['┬╦╤╥', 0xb2], ['┴╩╧╨', 0xb1],
  ['▌', 0xa1], ['▄■', 0xa2], ['▒', 0xa6], ['_', 0xa4], ['√', 0xba], ['£', 0x5c], ['↑▲^', 0x5e], ['←', 0x5f],
];
const GRAPHIC_BYTES = new Map(GRAPHICS.flatMap(([shapes, byte]) => [...shapes].map((shape) => [shape, byte])));

/** A double quote would start quote mode, in which a Commodore prints control bytes instead of obeying them. */
const STAND_INS = new Map(
  "\"' `' \\/ {( }) ~- ►> ◄< »> «< →> ▼v ↓v ·. ∙. •* ♦* ♥* ♣* ♠* ☼* ○o °o ☺o ☻o ◘o ◙o ÷/ ≈= ≡= ≥> ≤< ±+ ‼! ¡! ↔- ↕!"
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** The byte that shows a character, or the nearest thing to it. It is never a control byte. */
export function petsciiOf(character: string): number {
  const graphic = GRAPHIC_BYTES.get(character);
  if (graphic) return graphic;
  const simple = STAND_INS.get(character) ?? toAscii(character);
  if (simple !== character) return petsciiOf(simple);
  const code = simple.charCodeAt(0);
  return /[a-z]/.test(simple) ? code - 0x20 : /[A-Z]/.test(simple) ? code + 0x80 : code;
}

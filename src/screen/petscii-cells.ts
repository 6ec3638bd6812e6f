/** A PC's cell has two colours. A Commodore's has one, on the screen's own background, and may be reversed. */

import { Colour, type ColourName } from './colour.ts';
import { glyphOf } from './cp437.ts';
import { Ink, petsciiOf } from './petscii.ts';

/** A character in the low byte, an `Ink` in the next, and then this flag. */
export const REVERSED = 0x10000;
/** It has no ink, since none would show. */
export const BLANK = 0x20;

/**
 * The screen is black in some terminals and blue in others, and text on a bar takes that colour. So every colour
 * becomes one that stands out from both. They are in order of their claim to a cell that holds two.
 */
const INKS: [ColourName, number][] = [
  ['white', Ink.white],
  ['yellow', Ink.yellow],
  ['brightCyan', Ink.cyan],
  ['brightMagenta', Ink.purple],
  ['brightGreen', Ink.lightGreen],
  ['brightRed', Ink.lightRed],
  ['brightBlue', Ink.lightBlue],
  ['red', Ink.lightRed],
  ['green', Ink.green],
  ['magenta', Ink.purple],
  ['cyan', Ink.cyan],
  ['brown', Ink.orange],
  ['grey', Ink.lightGrey],
  ['darkGrey', Ink.grey],
  ['blue', Ink.lightBlue],
];
/** Beside another colour in one cell, these are left as the screen's background. */
const BACKDROPS: number[] = [Colour.black, Colour.blue, Colour.darkGrey];

function claimOf(colour: number): number {
  return colour === Colour.black ? INKS.length : INKS.findIndex(([name]) => Colour[name] === colour);
}

function painted(character: string, colour: number, flag = 0): number {
  const [, ink] = INKS[claimOf(colour)] ?? [];
  return ink === undefined || (character === ' ' && !flag) ? BLANK : petsciiOf(character) | (ink << 8) | flag;
}

function solid(colour: number): number {
  return painted(' ', colour, REVERSED);
}

/** Against a backdrop a half block keeps its shape. Otherwise one colour fills the cell, which leaves no hole. */
function halves(shape: '▄' | '▌', inside: number, outside: number): number {
  const isInside = claimOf(inside) < claimOf(outside);
  const [kept, lost] = isInside ? [inside, outside] : [outside, inside];
  return kept !== lost && BACKDROPS.includes(lost) ? painted(shape, kept, isInside ? 0 : REVERSED) : solid(kept);
}

/** There is one shade, and it can mix a colour only with the background. */
function shade(glyph: string, ink: number, paper: number): number {
  if (glyph === '▓') return solid(ink);
  if (paper === Colour.black) return painted('▒', ink);
  return ink === Colour.black ? painted('▒', paper) : solid(glyph === '░' ? paper : ink);
}

function convert(cell: number): number {
  const [glyph, ink, paper] = [glyphOf(cell & 0xff), (cell >> 8) & 0x0f, (cell >> 12) & 0x07];
  if (glyph === '█') return solid(ink);
  if (glyph.trim() === '' || ink === paper) return solid(paper);
  if (glyph === '▄' || glyph === '▌') return halves(glyph, ink, paper);
  if (glyph === '▀' || glyph === '▐') return halves(glyph === '▀' ? '▄' : '▌', paper, ink);
  if ('░▒▓'.includes(glyph)) return shade(glyph, ink, paper);
  return paper === Colour.black ? painted(glyph, ink) : painted(glyph, paper, REVERSED);
}

const converted = new Map<number, number>();

export function petsciiCellOf(cell: number): number {
  let result = converted.get(cell);
  if (result === undefined) {
    result = convert(cell);
    converted.set(cell, result);
  }
  return result;
}

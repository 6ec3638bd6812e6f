/** The two kinds of file that a BBS displays. */

import type { Canvas } from '../screen/canvas.ts';
import { DEFAULT_STYLE, type Style, styleChange } from '../screen/colour.ts';
import { codeOf, glyphOf, toAscii, wireByteOf } from '../screen/cp437.ts';

export const WIDTH = 79;

export interface Files {
  ascii: Buffer;
  ansi: Buffer;
}

/**
 * Boards expand `|04`, `@X0C`, `@CLS@`, Wildcat's `@0C@`, Renegade's `%UN` and `^1`, and the backtick codes of door
 * kits. Each such mark becomes one that no board acts on. Control codes such as Ctrl-A never get this far.
 */
export function defuse(text: string): string {
  return text
    .replaceAll('|', '!')
    .replaceAll('@', 'a')
    .replaceAll('`', "'")
    .replace(/[%^~](?=[A-Za-z\d])/g, '-');
}

/** Outside text is respelled before it is defused, since a wide look-alike of `|` becomes the real thing. */
export function safeInAscii(text: string): string {
  return defuse(toAscii(text));
}

/** A CP437 code as an ANSI file will have it. An arrow becomes `^` or `|` there. */
export function glyphInFile(code: number): string {
  return glyphOf(wireByteOf(code));
}

export function safeInAnsi(text: string): string {
  return defuse(text.normalize('NFKC').replace(/[^ -~]/gu, (character) => glyphInFile(codeOf(character))));
}

export function asciiFile(heading: string, body: string[]): Buffer {
  const lines = ['='.repeat(WIDTH), ` ${heading}`, '='.repeat(WIDTH), ...body];
  return Buffer.from(lines.map((line) => `${toAscii(line).slice(0, WIDTH).trimEnd()}\r\n`).join(''), 'latin1');
}

const changes = new Map<number, string>();

/** A door's own score file may change colour at every cell. */
function changeOf(from: Style, to: Style): string {
  const change = changes.get((from << 8) | to) ?? styleChange(from, to);
  changes.set((from << 8) | to, change);
  return change;
}

/** Colours only, with no cursor movement, so that a BBS can page through it. */
export function ansiFile(canvas: Canvas): Buffer {
  let text = '\x1b[0m';
  for (let y = 0; y < canvas.height; y++) {
    let pen: Style = DEFAULT_STYLE;
    let line = '';
    for (let x = 0; x < canvas.width; x++) {
      const cell = canvas.cellAt(x, y);
      const isBlankOnSamePaper = (cell & 0xff) === 0x20 && ((cell >> 8) & 0x70) === (pen & 0x70);
      const wanted: Style = isBlankOnSamePaper ? pen : cell >> 8;
      if (wanted !== pen) line += changeOf(pen, wanted);
      line += String.fromCharCode(wireByteOf(cell & 0xff));
      pen = wanted;
    }
    text += `${pen & 0x70 ? line : line.replace(/ +$/, '')}\x1b[0m\r\n`;
  }
  return Buffer.from(text, 'latin1');
}

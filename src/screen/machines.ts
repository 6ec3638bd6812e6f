/** Plain text for the old machines that speak neither ASCII nor ANSI: Commodore's and Atari's. */

import { toAscii } from './cp437.ts';
import { Control, Ink, petsciiOf } from './petscii.ts';
import { wrap } from './text.ts';

/** Each is named for its character set. */
export const MACHINES = ['petscii', 'atascii'] as const;
export type Machine = (typeof MACHINES)[number];

const COLUMNS = 40;

export function isMachine(name: string | undefined): name is Machine {
  return MACHINES.some((machine) => machine === name);
}

interface TextCodes {
  /** Sent first, whatever state the screen is in. */
  opening: number[];
  controls: Record<string, number>;
  byteOf(character: string): number;
}

/** An Atari clears its screen at "}", rubs out at "~", and has card suits for the other two. */
const ATARI_STAND_INS: Record<string, string> = { '{': '(', '}': ')', '~': '-', '`': "'" };

const TEXT_CODES: Record<Machine, TextCodes> = {
  petscii: {
    opening: [Control.lowerCase, Control.reverseOff, Ink.lightGrey],
    controls: { '\r\n': Control.newLine, '\b \b': Control.delete, '\x07': Control.bell },
    byteOf: petsciiOf,
  },
  atascii: {
    opening: [],
    controls: { '\r\n': 0x9b, '\b \b': 0x7e, '\x07': 0xfd },
    byteOf: (character) => (ATARI_STAND_INS[character] ?? toAscii(character)).charCodeAt(0),
  },
};

/** What a `Teletype` writes, as a machine takes it. Without a machine it is ASCII. */
export function textBytes(text: string, machine: Machine | undefined, isFirst = false): Buffer {
  if (!machine) return Buffer.from(text, 'latin1');
  const { opening, controls, byteOf } = TEXT_CODES[machine];
  const bytes = (text.match(/\r\n|[\b] [\b]|./gsu) ?? []).map((part) => controls[part] ?? byteOf(part));
  return Buffer.from(isFirst ? [...opening, ...bytes] : bytes);
}

/** Words for a caller who will see nothing else, such as a refusal. It starts and ends with a new line. */
export function noticeBytes(words: string, machine: Machine | undefined): Buffer {
  const lines = machine ? words.split('\r\n').flatMap((line) => wrap(line, COLUMNS - 1)) : [words];
  return textBytes(['', ...lines, ''].join('\r\n'), machine, true);
}

/** Bytes to text. No question format declares its encoding, and one file can mix several. */

import { isUtf8 } from 'node:buffer';
import { COLOUR_CODE, fromUtf16 } from '../dropfile/text.ts';
import { decodeCp437 } from '../screen/cp437.ts';

/** Bytes 80 to 9F. Some versions of Node decode "windows-1252" as Latin-1, which lacks these. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
/** Accented letters in CP437 that would be rare signs in Windows-1252, and the reverse. */
const LIKELY_DOS = /[\x81\x82\x86-\x89\x8b-\x8d\x8f\x90\xa2\xa4]|[a-z][\x84\x94\xa0\xa1\xa3][a-z]/g;
const LIKELY_WINDOWS = /[\x91-\x93\x96\x97\xc0-\xf7]/g;
/** A closing quote in UTF-8 whose last byte, which Windows-1252 lacks, some program turned into a question mark. */
const BROKEN_QUOTE = /\xe2\x80\?/g;
/** Left round text that was copied from a web page or a chat. */
const CODE_FENCE = /^```\w*$/gm;

function fromWindows1252(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => WINDOWS_EXTRAS.charAt(byte.charCodeAt(0) - 0x80));
}

function fromMixedLines(bytes: Buffer): string {
  const lines = bytes
    .toString('latin1')
    .replace(BROKEN_QUOTE, '"')
    .split(/(?<=[\r\n])/)
    .map((line) => Buffer.from(line, 'latin1'));
  const legacy = Buffer.concat(lines.filter((line) => !isUtf8(line))).toString('latin1');
  const isDos = (legacy.match(LIKELY_DOS)?.length ?? 0) > (legacy.match(LIKELY_WINDOWS)?.length ?? 0);
  const fromLegacy = isDos ? decodeCp437 : fromWindows1252;
  return lines.map((line) => (isUtf8(line) ? line.toString('utf8') : fromLegacy(line))).join('');
}

/** Lines end in LF and keep their numbers. Marks that could hide how a line starts are gone. */
export function decode(bytes: Buffer): string {
  const text = fromUtf16(bytes) ?? (isUtf8(bytes) ? bytes.toString('utf8') : fromMixedLines(bytes));
  return text
    .replace(/[\ufeff\x1a]/g, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(COLOUR_CODE, '')
    .replace(CODE_FENCE, '');
}

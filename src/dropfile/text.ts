import { isUtf8 } from 'node:buffer';
import stripAnsi from 'strip-ansi';
import { decodeCp437 } from '../screen/cp437.ts';

const CTRL_Z = 0x1a;

/** No sequence may swallow a line end, or begin at one of the C1 controls that text in the wrong code page is full of. */
export function withoutEscapes(text: string): string {
  return text.replace(/\x1b[^\r\n\x80-\x9f]*/g, stripAnsi);
}

/** No classic format declares an encoding, but CP437 text is almost never valid UTF-8 by chance. */
export function decodeField(bytes: Buffer): string {
  const text = isUtf8(bytes) ? bytes.toString('utf8') : decodeCp437(bytes);
  return withoutEscapes(text)
    .replace(/\s/g, (space) => (space === '\ufeff' ? '' : ' '))
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .normalize('NFC')
    .trim();
}

/** Notepad's "Unicode" is UTF-16. Without a byte-order mark it still shows by its zero bytes. Null for any other. */
function fromUtf16(bytes: Buffer): string | null {
  const [first, second, third, fourth] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0 && fourth === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0 && third === 0);
  if (!littleEndian && !bigEndian) return null;
  const units = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  return (littleEndian ? units : units.swap16()).toString('utf16le');
}

/** The trimmed lines of a text file, empty ones included. Each is decoded alone, since one file can mix encodings. */
export function splitLines(bytes: Buffer): string[] {
  const wide = fromUtf16(bytes);
  const content = wide === null ? bytes : Buffer.from(wide);
  const end = content.indexOf(CTRL_Z);
  const raw = content.toString('latin1', 0, end < 0 ? content.length : end).replace(/^\xef\xbb\xbf/, '');
  // A CRLF file that went through a text-mode copy ends every line in CR CR LF.
  const isDoubled = raw.includes('\n') && !/(?<!\r\r)\n/.test(raw);
  const lines = raw.split(isDoubled ? '\r\r\n' : /\r\n|\r|\n/).map((line) => decodeField(Buffer.from(line, 'latin1')));
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function sameName(one: string, other: string): boolean {
  const fold = (name: string): string => name.toLowerCase().replace(/ +/g, ' ');
  return fold(one) === fold(other);
}

/** The one place where a sysop's text file becomes text, and text goes back into one. iconv-lite converts. */

import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export type CodePage = 'Windows-1252' | 'CP437';
export type Encoding = 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | CodePage;

export interface Decoded {
  text: string;
  encoding: Encoding;
  /** Both code pages make as much sense of it. */
  isAmbiguous: boolean;
}

const CTRL_Z = '\x1a';
const LINE = /[^\r\n]+/g;
const SAMPLE_BYTES = 64 * 1024;
/** Accents in words, punctuation in its place, and lines of boxes. The wrong code page gives few of these. */
const AS_PEOPLE_WRITE =
  /(?<=[a-zA-Z])[à-öø-ÿ]|(?<=[aeiouäöü])ß|(?<!\w)[À-Öà-öØ-ÞŠŽŒ](?=[a-z])|[«»]|(?<=\w)’|(?<!\w)[‘“](?=\w)|(?<=\S)[”…](?!\w)|(?<=[ \d])[–—]|[–—](?=[A-Z][a-z])|[£€©](?= ?\d)|(?<=\d)°|(?<=(?<![A-Za-z])[─-▓])[─-▓]/g;

function linesThatAreNotUtf8(bytes: Buffer): Buffer {
  let sample = '';
  for (const [line] of bytes.toString('latin1').matchAll(LINE)) {
    if (!isUtf8(Buffer.from(line, 'latin1'))) sample += `${line.slice(0, SAMPLE_BYTES)}\n`;
    if (sample.length >= SAMPLE_BYTES) break;
  }
  return Buffer.from(sample, 'latin1');
}

/** No library tells the two code pages apart in a mostly English file; docs/architecture.md has the figures. */
function encodingOf(bytes: Buffer, usual: CodePage): Omit<Decoded, 'text'> {
  const start = bytes.toString('latin1', 0, 4);
  if (/^(\xff\xfe|[^\0]\0.\0)/s.test(start)) return { encoding: 'UTF-16LE', isAmbiguous: false };
  if (/^(\xfe\xff|\0[^\0]\0)/.test(start)) return { encoding: 'UTF-16BE', isAmbiguous: false };
  if (isUtf8(bytes)) return { encoding: 'UTF-8', isAmbiguous: false };
  const sample = linesThatAreNotUtf8(bytes);
  const senseIn = (page: CodePage): number => iconv.decode(sample, page).match(AS_PEOPLE_WRITE)?.length ?? 0;
  const lead = senseIn('Windows-1252') - senseIn('CP437');
  return { encoding: lead === 0 ? usual : lead > 0 ? 'Windows-1252' : 'CP437', isAmbiguous: lead === 0 };
}

/** A file that two editors have saved keeps its lines of UTF-8. `usual` settles an ambiguous one. */
export function decodeText(bytes: Buffer, usual: CodePage = 'Windows-1252'): Decoded {
  const { encoding, isAmbiguous } = encodingOf(bytes, usual);
  if (encoding.startsWith('UTF')) return { text: iconv.decode(bytes, encoding), encoding, isAmbiguous };
  const text = bytes.toString('latin1').replace(LINE, (written) => {
    const line = Buffer.from(written, 'latin1');
    return iconv.decode(line, isUtf8(line) ? 'UTF-8' : encoding);
  });
  return { text: text.replace(/^(ï»¿|∩╗┐)/, ''), encoding, isAmbiguous };
}

/** Being valid is not enough: █▓ in CP437 is also valid UTF-8, for a Persian digit. */
function isDrawnInUtf8(bytes: Buffer): boolean {
  const text = bytes.toString();
  if (text.startsWith('\ufeff')) return true;
  const beyondAscii = new Set(isUtf8(bytes) ? text.match(/[^\0-\x7f]/gu) : []);
  return [...beyondAscii].some((character) => character >= '\u2000' || encodeText(character, 'CP437'));
}

/** Art, or a door's score file, up to the Ctrl-Z at which DOS stops reading. Neither comes in Windows-1252. */
export function decodeArt(content: Uint8Array): string {
  const whole = Buffer.from(content);
  if (/^(fffe|feff)/.test(whole.toString('hex', 0, 2))) return iconv.decode(whole, 'UTF-16').split(CTRL_Z, 1).join('');
  const bytes = whole.includes(CTRL_Z) ? whole.subarray(0, whole.indexOf(CTRL_Z)) : whole;
  return iconv.decode(bytes, isDrawnInUtf8(bytes) ? 'UTF-8' : 'CP437');
}

/** Null if the encoding lacks one of the characters. */
export function encodeText(text: string, encoding: Encoding): Buffer | null {
  const bytes = iconv.encode(text, encoding);
  return iconv.decode(bytes, encoding) === text ? bytes : null;
}

import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { withoutEscapes } from '../dropfile/text.ts';
import { Problem } from '../home/problem.ts';
import { cleanText } from '../screen/text.ts';
import { decodeText } from '../text/decode.ts';
import { LIMITS, needAtMost } from './limits.ts';

const KB = 1024;
/** A closing quote in UTF-8 whose last byte some program turned into a question mark. OpenTriviaQA has them. */
const BROKEN_QUOTE = Buffer.from('\xe2\x80?', 'latin1');
/** Left round text that was copied from a web page or a chat. */
const CODE_FENCE = /^```\w*$/gm;

function countOf(character: string, bytes: Buffer): number {
  const byte = character.charCodeAt(0);
  let count = 0;
  for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) count++;
  return count;
}

export function readBytes(path: string, mostBytes: number): Buffer {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Problem('it is a folder; name the files in it');
  if (!stats.isFile()) throw new Problem('it is not a regular file; save the questions in one');
  const limit = mostBytes < KB * KB ? `${mostBytes / KB} KB` : `${mostBytes / KB / KB} MB`;
  if (stats.size > mostBytes) throw new Problem(`it is over ${limit}; split it into smaller files`);
  return readFileSync(path);
}

export function textOf(bytes: Buffer): string {
  needAtMost(Math.max(countOf('\n', bytes), countOf('\r', bytes)), LIMITS.linesInFile, 'lines');
  for (let at = bytes.indexOf(BROKEN_QUOTE); at >= 0; at = bytes.indexOf(BROKEN_QUOTE, at)) bytes.write('”', at);
  // Lines end in LF and keep their numbers. Marks that could hide how a line starts are gone.
  return withoutEscapes(decodeText(bytes).text)
    .replace(/[\ufeff\x1a]/g, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
}

/** `river-towns.txt` gives "River Towns". */
export function categoryFromName(path: string): string {
  const words = cleanText(parse(path).name.replace(/[-_]/g, ' '), LIMITS.categoryLength);
  const capitalised = words.replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
  return capitalised || 'General';
}

import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { Problem } from '../home/problem.ts';
import { cleanText } from '../screen/text.ts';
import { decode } from './decode.ts';
import { LIMITS } from './limits.ts';

const KB = 1024;

function countOf(character: string, bytes: Buffer): number {
  const byte = character.charCodeAt(0);
  let count = 0;
  for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) count++;
  return count;
}

export function readText(path: string, mostBytes: number): string {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Problem('it is a folder; name the files in it');
  if (!stats.isFile()) throw new Problem('it is not a regular file; save the questions in one');
  const limit = mostBytes < KB * KB ? `${mostBytes / KB} KB` : `${mostBytes / KB / KB} MB`;
  if (stats.size > mostBytes) throw new Problem(`it is over ${limit}; split it into smaller files`);
  const bytes = readFileSync(path);
  if (Math.max(countOf('\n', bytes), countOf('\r', bytes)) > LIMITS.linesInFile)
    throw new Problem(`it has over ${LIMITS.linesInFile} lines; split it into smaller files`);
  return decode(bytes);
}

/** `river-towns.txt` gives "River Towns". */
export function categoryFromName(path: string): string {
  const words = cleanText(parse(path).name.replace(/[-_]/g, ' '), LIMITS.categoryLength);
  const capitalised = words.replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
  return capitalised || 'General';
}

import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { Problem } from '../home/problem.ts';
import { cleanText } from '../screen/text.ts';
import { decode } from './decode.ts';
import { LIMITS } from './limits.ts';

const KB = 1024;

export function readText(path: string, mostBytes: number): string {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Problem('it is a folder; name the files in it');
  if (!stats.isFile()) throw new Problem('it is not a regular file; save the questions in one');
  const limit = mostBytes < KB * KB ? `${mostBytes / KB} KB` : `${mostBytes / KB / KB} MB`;
  if (stats.size > mostBytes) throw new Problem(`it is over ${limit}; split it into smaller files`);
  return decode(readFileSync(path));
}

/** `river-towns.txt` gives "River Towns". */
export function categoryFromName(path: string): string {
  const words = cleanText(parse(path).name.replace(/[-_]/g, ' '), LIMITS.categoryLength);
  const capitalised = words.replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
  return capitalised || 'General';
}

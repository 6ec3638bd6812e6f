/** cmd.exe reads a batch file in the system's DOS code page, which matters for a path such as C:\Users\José. */

import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { Problem } from '../home/problem.ts';
import { dosEncoding } from '../windows/code-page.ts';
import { isBatchFile } from '../windows/command-line.ts';

function encodingOf(path: string): string {
  return isBatchFile(path) && process.platform === 'win32' ? dosEncoding() : 'utf8';
}

export function encodeLauncher(path: string, text: string): Buffer {
  const encoding = encodingOf(path);
  const lost = [...text].find((character) => iconv.decode(iconv.encode(character, encoding), encoding) !== character);
  if (lost)
    throw new Problem(
      `a batch file here cannot hold the ${lost} in the path of Node, Doorhouse or the home; move that to a plainer folder`,
    );
  return iconv.encode(text, encoding);
}

export function readLauncher(path: string): string {
  return iconv.decode(readFileSync(path), encodingOf(path));
}

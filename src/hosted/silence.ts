/** What to tell the sysop about a door that never sent its caller a byte. */

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeCp437 } from '../screen/cp437.ts';
import type { Launch } from './launch.ts';

const MOST_CHARACTERS = 400;
const LIKELY_CAUSES: Record<Launch['line'], string> = {
  pipes: 'a program written for a terminal needs line = "pty"',
  pty: 'check that it does not want line = "socket"',
  socket: 'check that it reads DOOR32.SYS, or is given {handle}',
  port: 'check that it dials {port}',
  dosbox: 'check its port, drop file and FOSSIL by running it in DOSBox yourself',
};

/** CARRIER /W leaves the text screen there: a character and a colour for each cell. */
function dosScreen({ nodeFolder }: Launch): string {
  const path = join(nodeFolder, 'SCREEN.BIN');
  const characters = existsSync(path) ? readFileSync(path).filter((_, place) => place % 2 === 0) : Buffer.alloc(0);
  return decodeCp437(characters)
    .replace(/[\s\0]+/g, ' ')
    .trim()
    .slice(-MOST_CHARACTERS);
}

export function whySilent(launch: Launch): string {
  const screen = launch.line === 'dosbox' ? dosScreen(launch) : '';
  return `it sent the caller nothing; ${screen ? `the DOS screen said: ${screen}` : LIKELY_CAUSES[launch.line]}`;
}

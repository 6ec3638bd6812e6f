/** Finding what a hosted door's section names, or saying what is missing. */

import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { findAnyCase } from '../dropfile/files.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';

const MAX_SCRIPT_BYTES = 256 * 1024;
/** On Windows a file with no extension comes last, since it is often a script for Unix beside the real program. */
const EXTENSIONS = process.platform === 'win32' ? ['.com', '.exe', '.bat', '.cmd', ''] : [''];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function folderNamed(home: Home, written: string, key: string): string {
  const found = findAnyCase(resolve(home.folder, written));
  if (!found?.stats.isDirectory())
    throw new Problem(`there is no folder ${resolve(home.folder, written)}; correct ${key}`);
  return found.path;
}

/** In `folder`, or else on the PATH. */
export function findProgram(name: string, folder: string | null, searchPath = ''): string | null {
  const places = [
    ...(folder ? [folder] : []),
    ...(/[\\/]/.test(name) ? [] : searchPath.split(delimiter).filter(Boolean)),
  ];
  const path = places.flatMap((place) => EXTENSIONS.map((ending) => resolve(place, name + ending))).find(isFile);
  if (!path) return null;
  try {
    accessSync(path, constants.X_OK);
    return path;
  } catch {
    throw new Problem(`${path} may not be run; chmod +x it, or set line = "dosbox" if it is a DOS program`);
  }
}

export function needOneWord(name: string): void {
  if (/\s/.test(name)) throw new Problem(`there is no program "${name}"; give each word of command its own quotes`);
}

/** The system would say only that the script itself is missing. */
function needInterpreter(path: string): string {
  const isShort = statSync(path).size <= MAX_SCRIPT_BYTES;
  const [firstLine = '', interpreter] = (isShort && /^#! *(\S+)[^\n]*/.exec(readFileSync(path, 'latin1'))) || [];
  if (firstLine.endsWith('\r')) throw new Problem(`${path} has DOS line ends; save it with Unix ones`);
  if (interpreter && !isFile(interpreter)) throw new Problem(`${path} needs ${interpreter}, which is not installed`);
  return path;
}

export function nativeProgram(name: string, folder: string, searchPath: string | undefined): string {
  const path = findProgram(name, folder, searchPath);
  if (path) return process.platform === 'win32' ? path : needInterpreter(path);
  needOneWord(name);
  throw new Problem(`there is no program ${name} in ${folder} or on the PATH; correct command`);
}

/** As DOS finds it: in any letter case, and with or without its extension. */
export function dosProgram(name: string, folder: string): string | null {
  const spellings = ['', '.COM', '.EXE', '.BAT'].map((ending) => join(folder, name.replaceAll('\\', '/') + ending));
  return spellings.map(findAnyCase).find((entry) => entry?.stats.isFile())?.path ?? null;
}

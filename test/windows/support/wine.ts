/** Where things are in the test bed, and how a Windows program is started there. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Debian's has no preloader, so about one start in 2,000 would find a random heap where Windows' shared data must go. */
export const WINE = ['setarch', '--addr-no-randomize', 'wine'];
export const NODE = 'C:\\Program Files\\nodejs\\node.exe';
/** npm's global prefix. */
export const GLOBAL = 'C:\\npm';
export const PACKAGE = `${GLOBAL}\\node_modules\\doorhouse`;

/** The set-up names it here for the workers. */
export const bed = () => String(process.env.DOORHOUSE_WINE);
const driveC = () => join(bed(), 'prefix/drive_c');

export function linuxPath(path: string) {
  return join(driveC(), path.slice(2).replaceAll('\\', '/'));
}

export function windowsPath(path: string) {
  const onC = relative(driveC(), path);
  return (onC.startsWith('..') ? `Z:${path}` : `C:/${onC}`).replaceAll('/', '\\');
}

export function wineEnvironment() {
  return {
    PATH: process.env.PATH,
    HOME: bed(),
    LANG: 'C.UTF-8',
    WINEPREFIX: join(bed(), 'prefix'),
    WINEPATH: `C:\\Program Files\\nodejs;${GLOBAL}`,
    WINEDEBUG: '-all',
    // No offers to install Mono or Gecko, and no entries in the desktop's menu.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };
}

export interface WineOptions {
  /** A Linux path. */
  cwd?: string;
  env?: Record<string, string>;
}

/** Its output goes to files, since Node under Wine cannot write to a Unix pipe. */
export function startUnderWine(words: string[], { cwd = driveC(), env = {} }: WineOptions = {}) {
  const folder = mkdtempSync(join(bed(), 'run/output-'));
  const files = ['stdout', 'stderr'].map((name) => openSync(join(folder, name), 'w'));
  const [program, ...flags] = WINE;
  const child = spawn(program, [...flags, ...words], {
    cwd,
    env: { ...wineEnvironment(), ...env },
    stdio: ['ignore', ...files],
  });
  for (const file of files) closeSync(file);
  const output = {
    get stdout() {
      return readFileSync(join(folder, 'stdout'), 'utf8');
    },
    get stderr() {
      return readFileSync(join(folder, 'stderr'), 'utf8');
    },
  };
  return { child, output, exited: once(child, 'exit').then(([code]) => ({ code, ...output })) };
}

export async function mustRunUnderWine(words: string[], options?: WineOptions) {
  const { code, stdout, stderr } = await startUnderWine(words, options).exited;
  if (code !== 0) throw new Error(`${words.join(' ')} ended with ${code} under Wine:\n${stdout}${stderr}`);
  return stdout;
}

/** What the set-up compiled from the C file of that name, anywhere in test/windows. */
export const compiled = (name: string) => windowsPath(join(bed(), `run/${name}.exe`));

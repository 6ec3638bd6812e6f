import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacks } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { Terminal } from '../support/terminal.ts';

const ROOT = join(import.meta.dirname, '../..');
const FOLDER = join(ROOT, 'screenshots');

if (lacks('ansilove')) throw new Error('Screenshots need ansilove, which Debian and Homebrew both have.');

/** Writes screenshots/NAME.png, and replaces the manual's copy if it has one. */
export function keepPicture(name: string, png: Buffer) {
  const inManual = join(ROOT, 'docs/images', `${name}.png`);
  putFile(join(FOLDER, `${name}.png`), png);
  if (existsSync(inManual)) putFile(inManual, png);
}

export function shootFile(name: string, ans: Buffer, columns = 80) {
  const source = putFile(join(scratchFolder(), 'screen.ans'), ans);
  execFileSync('ansilove', ['-q', '-c', String(columns), source]);
  keepPicture(name, readFileSync(`${source}.png`));
}

/** Types, waits for what that should bring up, and takes its picture. */
export async function shoot(
  name: string,
  terminal: Terminal,
  keys: string,
  shows: string | RegExp,
  columns = terminal.columns,
) {
  terminal.type(keys);
  await terminal.sees(shows);
  let { emulator } = terminal;
  if (terminal.kind === 'plain') {
    // Only what a 24-row terminal would still show.
    emulator = new Terminal().emulator;
    await emulator.write(Buffer.from(terminal.raw, 'latin1'));
  }
  shootFile(name, emulator.toAns(), columns);
}

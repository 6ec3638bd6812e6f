import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacks } from '../support/installation.ts';
import { Terminal } from '../support/terminal.ts';

const ROOT = join(import.meta.dirname, '../..');
const FOLDER = join(ROOT, 'screenshots');

if (lacks('ansilove')) throw new Error('Screenshots need ansilove, which Debian and Homebrew both have.');

/** Writes screenshots/NAME.png, and replaces the manual's copy if it has one. */
export function shootFile(name: string, ans: Buffer, columns = 80) {
  mkdirSync(FOLDER, { recursive: true });
  const [source, picture] = [join(FOLDER, `${name}.ans`), join(FOLDER, `${name}.png`)];
  writeFileSync(source, ans);
  execFileSync('ansilove', ['-q', '-c', String(columns), '-o', picture, source]);
  rmSync(source);
  const inManual = join(ROOT, 'docs/images', `${name}.png`);
  if (existsSync(inManual)) copyFileSync(picture, inManual);
}

/** Types, waits for what that should bring up, and takes its picture. */
export async function shoot(name: string, terminal: Terminal, keys: string, shows: string | RegExp, columns = 80) {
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

/** The compiled parts, and what differs from one Node to the next. test/package really changes the Node. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { SQLITE_PREFIX } from '../../src/store/sqlite.ts';
import { Hosting } from '../hosted/hosting.ts';
import { Installation, makeLink, needsPosix } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';

const ROOT = join(import.meta.dirname, '../..');
const PTY_DOOR = '[hosted.cave]\nfolder = "."\ncommand = ["echo"]\nline = "pty"';

/** A copy of the package with no native part. */
function bareCopy(config = '') {
  const folder = scratchFolder();
  for (const path of ['bin', 'dist/bundle', 'package.json'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  for (const path of ['ansi', 'questions', 'node_modules/ws']) makeLink(join(ROOT, path), join(folder, path));
  const house = new Installation(config);
  house.command = [process.execPath, join(folder, 'bin/doorhouse.js')];
  return { folder, house, sqlite: join(folder, 'node_modules/better-sqlite3') };
}

const rowOf = (report: string, check: string) => report.split('\n').find((row) => row.slice(6).startsWith(check));

/** Our own better-sqlite3, with every binary left out. */
function copyUncompiled(target: string) {
  const prefix = existsSync(SQLITE_PREFIX) ? SQLITE_PREFIX : ROOT;
  const source = dirname(createRequire(join(prefix, 'index.js')).resolve('better-sqlite3/package.json'));
  for (const path of ['lib', 'package.json']) cpSync(join(source, path), join(target, path), { recursive: true });
  makeLink(dirname(source), join(target, 'node_modules'));
}

const BREAKAGES: Record<string, (sqlite: string) => void> = {
  'is missing': () => {},
  'has no binary': copyUncompiled,
  'has a binary that does not load': (sqlite) => {
    copyUncompiled(sqlite);
    putFile(join(sqlite, 'build/Release/better_sqlite3.node'), 'made up');
  },
};
if (Number(process.versions.napi) < 10) {
  BREAKAGES['would crash this Node'] = (sqlite) => makeLink(join(ROOT, 'node_modules/better-sqlite3'), sqlite);
}

test.each(Object.keys(BREAKAGES))('when SQLite %s, one line has the cure', async (breakage) => {
  const { folder, house, sqlite } = bareCopy();
  BREAKAGES[breakage](sqlite);
  const { code, stdout } = await house.run('doctor');
  const line = rowOf(stdout, 'SQLite')?.replace(/^FAULT SQLite +/, '') ?? '';
  expect(code).toBe(1);
  expect(line).toMatch(/^SQLite cannot be loaded by Node [\d.]+ \(.+\); as the account that installed Doorhouse, run /);
  expect(line).toContain(`${process.execPath} ${join(folder, 'bin/install-sqlite.js')}`);
  expect(readdirSync(house.home)).toEqual([]);

  for (const command of ['scores', 'serve'])
    expect(await house.run(command)).toEqual({ code: 1, stdout: '', stderr: `doorhouse: ${line}\n` });
  await house.launch().sees('Sorry, this door cannot open');
  expect(house.log).toContain(line);
  expect(house.log).not.toMatch(/\n\s+at /);
  putFile(join(house.home, 'data/doorhouse.db'), '');
  expect((await house.run('backup', join(house.home, 'copy'))).stderr).toBe(`doorhouse: ${line}\n`);
});

test('doctor runs SQLite and a pty in a new home, and leaves it empty', async () => {
  const house = new Installation();
  const { stdout } = await house.run('doctor');
  expect(rowOf(stdout, 'SQLite')).toMatch(/^ok +SQLite +3\.\d+\.\d+ runs on Node/);
  needsPosix('ptys');
  expect(rowOf(stdout, 'Pty')).toMatch(/^ok +Pty +a hosted door can be given a terminal/);
  expect(readdirSync(house.home)).toEqual([]);
});

test.each([
  ['', /^ok +Pty +not available, and no hosted door needs one/],
  [PTY_DOOR, /^FAULT Pty +line = "pty" needs @lydell\/node-pty/],
])('a missing pty module is a fault only where a door needs it (%#)', async (config, row) => {
  expect(rowOf((await bareCopy(config).house.run('doctor')).stdout, 'Pty')).toMatch(row);
});

test('a pty door that leaves its keys unread is still heard, and hung up on', async () => {
  needsPosix('ptys');
  const script =
    "trap 'printf Saved > saved; exit' HUP; stty raw -echo; echo Keys:; dd bs=1 count=1 of=first; sleep 1; echo Later; sleep 50 & wait";
  const house = new Hosting(`command = ["sh", "-c", "${script}"]\nline = "pty"`);
  const caller = house.enter();
  await caller.sees('Keys:');
  caller.type('x'.repeat(30_000));
  await caller.sees('Later');
  caller.hangUp();
  await house.hasSaved('saved', 'Saved');
});

test('an added door is loaded without a warning from Node', async () => {
  const house = new Installation();
  for (const words of [['new-door', 'sample'], ['doctor'], ['scores', 'sample']])
    expect((await house.run(...words)).stderr).toBe('');
  expect((await house.run('doctor')).stdout).toMatch(/ok +Door +.*\(sample\)/);
});

test('the trial of a door that loops ends with no hub to end it', async () => {
  const door = pathToFileURL(putFile(join(scratchFolder(), 'index.mjs'), 'for (;;);')).href;
  const trial = spawn(process.execPath, [join(ROOT, 'dist/src/added/trial.js'), door, '500']);
  onTestFinished(() => void trial.kill());
  expect(await once(trial, 'exit')).toEqual(process.platform === 'win32' ? [1, null] : [null, 'SIGKILL']);
});

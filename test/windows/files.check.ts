import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Installation } from '../support/installation.ts';
import { started, WindowsHome } from './support/windows-home.ts';
import { compiled, windowsPath } from './support/wine.ts';

const BULLETIN = 'bulletins/wordmath.txt';
const STALE = 'Stale. '.repeat(2000);

/** Returns the way to let go. */
async function hold(house: WindowsHome, path: string, othersMay: 'r' | 'rw') {
  const holder = started([compiled('hold'), house.path(path), othersMay, house.path('release')]);
  await expect.poll(() => holder.output.stdout).toContain('held');
  return () => {
    house.put('release', '');
    return holder.exited;
  };
}

test('a bulletin that a board has open is written all the same', async () => {
  const house = new WindowsHome();
  house.put(BULLETIN, STALE);
  const release = await hold(house, BULLETIN, 'rw');
  expect(await house.run('bulletins')).toMatchObject({ code: 0, stderr: '' });
  expect(house.read(BULLETIN)).toContain('WordMath');
  expect(house.read(BULLETIN)).not.toContain('Stale');
  expect(readdirSync(join(house.home, 'bulletins')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  await release();
});

test('one that the board will not share is written when it lets go', async () => {
  const house = new WindowsHome();
  house.put(BULLETIN, STALE);
  const release = await hold(house, BULLETIN, 'r');
  await house.serve();
  await expect.poll(() => house.log).toContain('wordmath.txt cannot be written (another program is using it)');
  expect(house.read(BULLETIN)).toBe(STALE);
  await release();
  await expect.poll(() => house.read(BULLETIN)).toContain('WordMath');
});

test('new-door writes a door that plays, and refuses the name of a device', async () => {
  const house = new WindowsHome();
  const { code, stdout } = await house.run('new-door', 'Four Up');
  expect(code).toBe(0);
  expect(stdout).toContain(`node --test "${house.path('doors/four-up/index.test.js')}"`);
  await (await house.door(['four-up'], { line: 'pipes' })).sees(/Four Up/i);
  expect((await house.run('new-door', 'con')).stderr).toContain('Windows keeps the name con for a device');
});

test('a backup from Linux is restored without the names that Windows cannot have, and goes back private', async () => {
  const linux = new Installation('[board]\nname = "Moving BBS"');
  for (const name of ['menu.ans', 'Menu.ans', 'what?.ans', 'aux.ans']) linux.put(`ansi/${name}`, name);
  await linux.run('bulletins');
  await linux.run('board', 'add', 'FAR');
  await linux.run('backup', join(linux.home, 'moving.backup'));

  const house = new WindowsHome('[board]\nname = "Replaced BBS"');
  const { code, stdout } = await house.run('restore', windowsPath(join(linux.home, 'moving.backup')));
  expect(code).toBe(0);
  expect(stdout.match(/\S+(?= is left out)/g)?.sort()).toEqual(['ansi/aux.ans', 'ansi/menu.ans', 'ansi/what?.ans']);
  expect(readdirSync(join(house.home, 'ansi'))).toEqual(['Menu.ans']);
  expect(house.read('config/doorhouse.toml')).toContain('Moving BBS');

  await house.serve();
  expect(await house.run('backup', house.path('nightly.backup'))).toMatchObject({ code: 0, stderr: '' });
  const back = new Installation();
  await back.run('restore', join(house.home, 'nightly.backup'));
  expect((await back.run('board', 'list')).stdout).toContain('FAR');
  expect(statSync(join(back.home, 'config/doorhouse.toml')).mode & 0o777).toBe(0o600);
});

test('a backup that cannot take the place of an open one says so, and leaves that whole', async () => {
  const house = new WindowsHome();
  await house.run('board', 'add', 'FAR');
  house.put('nightly.backup', 'Doorhouse backup 1\nof last night');
  const release = await hold(house, 'nightly.backup', 'rw');
  const { code, stderr } = await house.run('backup', house.path('nightly.backup'));
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('is open in another program') });
  expect(house.read('nightly.backup')).toContain('of last night');
  await release();
  expect((await house.run('backup', house.path('nightly.backup'))).code).toBe(0);
  expect((await house.run('restore', house.path('nightly.backup'))).stdout).toContain('What they replaced is in');
});

import { copyFileSync, existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Database } from '../../src/store/database.ts';
import { Installation, isAlive, lacksPosix, makeLink, needsPosix } from '../support/installation.ts';
import { serveSsh } from '../support/real-ssh.ts';
import { scratchFolder } from '../support/scratch.ts';
import { call } from '../support/telnet-client.ts';

function scorersIn(path: string) {
  const database = Database.open(path);
  try {
    database.needSoundness();
    const sql = 'SELECT DISTINCT name FROM results JOIN players ON players.id = player_id ORDER BY name';
    return database.all<{ name: string }>(sql).map(({ name }) => name);
  } finally {
    database.close();
  }
}

/** Early has scored, and Later is in the middle of a puzzle. */
async function busyHouse(house = new Installation()) {
  const server = await house.serve();
  const [early, later] = [await call(server.port), await call(server.port)];
  await early.signUp('Early');
  await later.signUp('Later');
  for (const caller of [early, later]) {
    caller.type('1');
    await caller.startPuzzle();
  }
  await early.solvePuzzle();
  const path = (name = '') => join(house.home, 'data', name);
  return { house, server, later, path };
}

const remove = (path: string) => rmSync(path, { recursive: true, maxRetries: 3 });

describe.skipIf(lacksPosix('removal of open files'))('a hub whose files are taken away', () => {
  test.each([
    ['data/ is deleted', (path) => remove(path())],
    ['data/ is moved', (path) => renameSync(path(), path('../data.old'))],
    ['the database is deleted', (path) => remove(path('doorhouse.db'))],
    ['the journal is deleted', (path) => remove(path('doorhouse.db-wal'))],
    ["the journal's index is deleted", (path) => remove(path('doorhouse.db-shm'))],
  ])('keeps every score when %s, says so, and can be stopped', async (_, harm) => {
    const { house, server, later, path } = await busyHouse();
    harm(path);
    await later.solvePuzzle();
    expect(scorersIn(path('doorhouse.db'))).toEqual(['Early', 'Later']);
    expect(house.log).toContain('has been put back with nothing lost');
    await expect.poll(async () => (await house.json('who')).length).toBe(2);
    expect((await house.run('stop')).stdout).toBe('The hub has stopped.\n');
    expect(await server.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('has been put back') });
  });

  test('makes its sockets again', async () => {
    const house = new Installation();
    const server = await house.serve();
    for (const name of ['door.sock', 'control.sock']) remove(join(house.home, 'data', name));
    await expect.poll(() => house.log).toContain('had gone, and have been made again');
    await house.launch().sees('WordMath');
    expect(house.hubPids()).toEqual([server.child.pid]);
  });

  test('is not joined by a second hub or a restore when its lock is deleted, even before it can notice', async () => {
    const house = new Installation();
    const server = await house.serve();
    await house.run('backup', join(house.home, 'saved'));
    server.child.kill('SIGSTOP');
    remove(join(house.home, 'data/hub.lock'));
    expect((await house.run('hub')).code).toBe(0);
    expect((await house.run('restore', join(house.home, 'saved'))).stderr).toContain('a hub is running');
    server.child.kill('SIGCONT');
    await expect.poll(() => house.log).toContain('hub.lock was deleted, and has been made again');
    expect((await house.run('serve', '--telnet', '0')).stderr).toContain('is already being served');
    expect(house.hubPids()).toEqual([server.child.pid]);
  });

  test('gives way when another has started in its place, which can then be reached', async () => {
    const { house, server, path } = await busyHouse();
    server.child.kill('SIGSTOP');
    for (const name of ['hub.lock', 'door.sock', 'control.sock']) remove(path(name));
    const second = await house.serve();
    server.child.kill('SIGCONT');
    expect(await server.exited).toMatchObject({ code: 1, stderr: expect.stringContaining('another hub has started') });
    await expect.poll(async () => (await house.run('stop')).stdout).toBe('The hub has stopped.\n');
    expect((await second.exited).code).toBe(0);
    expect(scorersIn(path('doorhouse.db'))).toEqual(['Early']);
  });

  test('stops when its database is replaced, leaves the new one sound, and saves its own beside it', async () => {
    const { server, later, path } = await busyHouse();
    const other = join(scratchFolder(), 'other.db');
    Database.open(other).close();
    copyFileSync(other, path('arriving.db'));
    renameSync(path('arriving.db'), path('doorhouse.db'));
    await later.isCutOff();
    expect(await server.exited).toMatchObject({ code: 1, stderr: expect.stringContaining('has been replaced') });
    expect(scorersIn(path('doorhouse.db'))).toEqual([]);
    const rescued = readdirSync(path()).filter((name) => /^rescued-.*db$/.test(name));
    expect(rescued.map((name) => scorersIn(path(name)))).toEqual([['Early']]);
  });

  test('stops when its whole home is moved, where every score then is', async () => {
    const parent = scratchFolder();
    const { server } = await busyHouse(new Installation('', join(parent, 'home')));
    renameSync(join(parent, 'home'), join(parent, 'moved'));
    expect(await server.exited).toMatchObject({ code: 1, stderr: expect.stringContaining('deleted or moved') });
    expect(scorersIn(join(parent, 'moved/data/doorhouse.db'))).toEqual(['Early']);
    expect(existsSync(join(parent, 'home/data/doorhouse.db'))).toBe(false);
    expect(isAlive(Number(server.child.pid))).toBe(false);
  });
});

test('a database behind a symbolic link takes scores, and is put back there', async () => {
  const house = new Installation();
  const real = join(scratchFolder(), 'elsewhere.db');
  mkdirSync(join(house.home, 'data'));
  makeLink(real, join(house.home, 'data/doorhouse.db'));
  const { later, path } = await busyHouse(house);
  expect(scorersIn(real)).toEqual(['Early']);
  expect(house.log).not.toContain(' error ');
  remove(real);
  await later.solvePuzzle();
  expect(scorersIn(real)).toEqual(['Early', 'Later']);
  expect(lstatSync(path('doorhouse.db')).isSymbolicLink()).toBe(true);
});

test('a link to the database is made again, and one whose disk has gone is not taken for a new home', async () => {
  const house = new Installation();
  const disk = join(scratchFolder(), 'disk');
  for (const folder of [disk, join(house.home, 'data')]) mkdirSync(folder);
  makeLink(join(disk, 'real.db'), join(house.home, 'data/doorhouse.db'));
  const { later, path } = await busyHouse(house);
  remove(path('doorhouse.db'));
  await later.solvePuzzle();
  expect(scorersIn(join(disk, 'real.db'))).toEqual(['Early', 'Later']);
  await house.run('stop');

  renameSync(disk, `${disk}.off`);
  mkdirSync(disk);
  for (const words of [['doctor'], ['user', 'list'], ['serve', '--telnet', '0', '--web', 'off', '--rlogin', 'off']]) {
    const { code, stdout, stderr } = await house.run(...words);
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('which has gone; mount its disk')]);
  }
  expect(readdirSync(disk)).toEqual([]);
});

test("the config's copy and the SSH host keys come back with data/", async () => {
  needsPosix('removal of open files');
  const house = new Installation('[access]\ndeny = ["192.0.2.1"]');
  await serveSsh(house);
  const kept = () =>
    ['last-config.toml', 'ssh/ssh_host_ed25519_key', 'ssh/ssh_host_rsa_key'].map((name) => house.read(`data/${name}`));
  const before = kept();
  expect(before).not.toContain('');
  renameSync(join(house.home, 'data'), join(house.home, 'data.old'));
  await expect.poll(kept).toEqual(before);
  expect(lstatSync(join(house.home, 'data/ssh/ssh_host_rsa_key')).mode & 0o077).toBe(0);
});

test('neither a bulletin nor the printer may be the database', async () => {
  const house = new Installation();
  await house.run('board', 'add', 'ABC');
  const database = JSON.stringify(join(house.home, 'data/doorhouse.db'));
  house.put('config/doorhouse.toml', `[sysop]\nprinter = ${database}\n[bulletins.wordmath]\nascii = ${database}`);
  expect((await house.run('doctor')).stdout.match(/own\s+database/g)).toHaveLength(2);
  expect((await house.run('bulletins')).stderr).toContain('own database');
  expect(await house.json('board', 'list')).toHaveLength(1);
});

import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { backup } from '../../src/admin/backup.ts';
import { restore } from '../../src/admin/restore.ts';
import { findHome, makeDataFolder } from '../../src/home/home.ts';
import { seededRng } from '../../src/sdk/index.ts';
import { Database } from '../../src/store/database.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { storeIn } from '../../src/store/store.ts';
import { Installation, lacksPosix, makeLink } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { crowdOf, recordOf, setPlaying } from './crowd.ts';

const HEADING = 'Doorhouse backup 1\n';

/** Every file, but the lock that a refused restore has taken. */
function contentsOf(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => !path.endsWith('hub.lock'));
  const read = (path: string) => (statSync(path).isFile() ? readFileSync(path, 'base64') : 'a folder');
  return Object.fromEntries(paths.map((path) => [path, read(join(folder, path))]));
}

function homeCalled(boardName: string) {
  const home = findHome(scratchFolder());
  makeDataFolder(home);
  putFile(home.config, `[board]\nsysop = "${boardName}"`);
  const database = Database.open(home.database);
  storeIn(database).facts.set('boardName', boardName);
  database.close();
  return home;
}

function boardNameIn(path: string) {
  const database = Database.open(path);
  const name = storeIn(database).facts.get('boardName');
  database.close();
  return name;
}

async function backupOf(home) {
  const file = join(scratchFolder(), 'home.backup');
  await backup(home, file);
  return file;
}

function altered(bytes: Buffer, sql: string) {
  const path = putFile(join(scratchFolder(), 'copy.db'), gunzipSync(bytes.subarray(HEADING.length)));
  openSqlite(path).exec(sql).close();
  return Buffer.concat([Buffer.from(HEADING), gzipSync(readFileSync(path))]);
}

test('a backup made while callers play is private, and a new home carries on from it', async () => {
  const files = {
    'config/doorhouse.toml': '[board]\nname = "Backed Up"',
    'config/WRDMATH.CFG': 'a\r\nb\r\n',
    'ansi/goodbye.ans': '\x1b[1mFarewell',
    'questions/volume-1/notes.md': 'My own',
    'packages/package.json': '{}',
    'data/printer.txt': 'A transcript',
  };
  const house = new Installation();
  for (const [path, text] of Object.entries(files)) house.put(path, text);
  await house.run('new-door', 'fourup');
  house.put('doors/fourup/node_modules/large/index.js', '');
  const players = crowdOf(1);
  const hangUp = await setPlaying(players, house, (await house.serve()).port, 'backup');
  await expect.poll(() => players.some(({ told }) => told.length > 0)).toBe(true);
  const toldBefore = players.map(({ told }) => [...told]);
  const file = join(scratchFolder(), 'nightly.backup');
  expect(await house.run('backup', file)).toMatchObject({ code: 0, stderr: '' });
  expect(await house.run('restore', file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/doorhouse stop first\n$/),
  });
  await hangUp();
  expect(readdirSync(join(file, '..'))).toEqual(['nightly.backup']);
  if (!lacksPosix('file modes')) expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(house.log).not.toContain(' error ');

  const next = new Installation('', join(scratchFolder(), 'new home'));
  expect(await next.run('restore', file)).toMatchObject({ code: 0, stderr: '' });
  for (const path of [...Object.keys(files), 'doors/fourup/index.js', 'data/doors.txt'])
    expect(next.read(path), path).toBe(house.read(path) || 'a file that is missing');
  expect(existsSync(join(next.home, 'doors/fourup/node_modules'))).toBe(false);
  if (!lacksPosix('file modes')) expect(statSync(join(next.home, 'data/doorhouse.db')).mode & 0o777).toBe(0o600);
  const database = Database.open(join(next.home, 'data/doorhouse.db'));
  for (const [index, player] of players.entries()) {
    const { values, progress } = recordOf(database, player);
    expect(values.slice(0, toldBefore[index].length)).toEqual(toldBefore[index]);
    player.carryOnFrom(progress);
  }
  database.close();
  await (await setPlaying(players, next, (await next.serve()).port, 'restored'))();
  await expect.poll(() => next.read('bulletins/fourup.txt')).toContain('Backed Up');
});

test('a restore keeps what it replaces, even a database that is ruined, and leaves other files', async () => {
  const source = homeCalled('Old');
  chmodSync(putFile(join(source.folder, 'config/key.pem'), 'secret'), 0o600);
  const file = await backupOf(source);
  const home = homeCalled('New');
  putFile(join(home.art, 'menu.ans'), 'drawn since');
  const keptBy = async () => /replaced is in (.+)\./.exec(await restore(home, file))[1];

  const kept = await keptBy();
  expect([boardNameIn(home.database), boardNameIn(join(kept, 'data/doorhouse.db'))]).toEqual(['Old', 'New']);
  expect(readFileSync(home.config, 'utf8')).toContain('Old');
  expect(readFileSync(join(kept, 'config/doorhouse.toml'), 'utf8')).toContain('New');
  if (!lacksPosix('file modes'))
    expect([kept, join(home.folder, 'config/key.pem')].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
  expect(readdirSync(home.art)).toEqual(['menu.ans']);

  putFile(home.database, 'ruined'.repeat(1000));
  expect(readFileSync(join(await keptBy(), 'data/doorhouse.db'), 'utf8')).toBe('ruined'.repeat(1000));
  expect(boardNameIn(home.database)).toBe('Old');
  expect(Object.keys(contentsOf(home.folder)).filter((path) => path.endsWith('.tmp'))).toEqual([]);
});

describe('a restore touches nothing when it is given', () => {
  const withFile = (path: string) => (bytes) =>
    altered(bytes, `INSERT INTO backup_files VALUES ('${path}', 420, x'00')`);
  test.each([
    ['an empty file', () => '', /not a Doorhouse backup/],
    ['a bare database', (bytes) => gunzipSync(bytes.subarray(HEADING.length)), /not a Doorhouse backup/],
    ["another program's database", (bytes) => altered(bytes, 'PRAGMA application_id = 7'), /not a Doorhouse backup/],
    ['only a heading', () => HEADING, /damaged|not a Doorhouse backup/],
    ['one cut short', (bytes) => bytes.subarray(0, -1), /damaged or cut short/],
    [
      'one sent as text',
      (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('\n', '\r\n'), 'latin1'),
      /as a binary file/,
    ],
    ['a newer format', (bytes) => Buffer.from(bytes).fill('2', 17, 18), /newer Doorhouse.*upgrade/],
    ['a newer schema', (bytes) => altered(bytes, 'PRAGMA user_version = 999'), /newer Doorhouse.*upgrade/],
    ...[
      '../outside',
      'config/../../outside',
      '/outside',
      'bin/doorhouse.js',
      'data/doorhouse.db',
      'doors/darts/index.ts',
    ].map((path) => [`one with a file at ${path}`, withFile(path), /damaged/]),
  ])('%s', async (_, spoil, complaint) => {
    const file = await backupOf(homeCalled('Old'));
    const home = homeCalled('New');
    const before = contentsOf(home.folder);
    await expect(restore(home, putFile(file, spoil(readFileSync(file))))).rejects.toThrow(complaint);
    expect(contentsOf(home.folder)).toEqual(before);
  });

  test('one with any bit wrong', async () => {
    const [file, home, rng] = [await backupOf(homeCalled('Old')), homeCalled('New'), seededRng('bits')];
    const [bytes, before] = [readFileSync(file), contentsOf(home.folder)];
    const unpacked = (file: Buffer) => promisify(gunzip)(file.subarray(HEADING.length)).catch(() => null);
    const content = await unpacked(bytes);
    let refused = 0;
    for (let flip = 0; flip < 40 && refused < 30; flip++) {
      const spoiled = Buffer.from(bytes);
      // gzip's own first ten bytes hold nothing that matters.
      spoiled[rng.int(HEADING.length + 10, bytes.length - 1)] ^= 1 << rng.int(0, 7);
      // Nor does it matter where in a run of zeros a copy is taken from.
      if ((await unpacked(spoiled))?.equals(content)) continue;
      await expect(restore(home, putFile(file, spoiled))).rejects.toThrow(/damaged/);
      refused++;
    }
    expect(refused).toBe(30);
    expect(contentsOf(home.folder)).toEqual(before);
  });

  test('a home whose database another program has open', async () => {
    const [file, home] = [await backupOf(homeCalled('Old')), homeCalled('New')];
    const other = Database.open(home.database);
    other.get('SELECT * FROM facts');
    await expect(restore(home, file)).rejects.toThrow(/another program has .* open/);
    other.close();
    expect(boardNameIn(home.database)).toBe('New');
  });
});

test('a backup follows links, and a restore writes through none', async () => {
  const [source, outside] = [homeCalled('Old'), scratchFolder()];
  putFile(join(outside, 'menu.ans'), 'linked');
  makeLink(outside, source.art);
  makeLink(outside, join(outside, 'round again'));
  const file = await backupOf(source);

  const elsewhere = putFile(join(scratchFolder(), 'menu.ans'), 'not ours');
  const [linkedFolder, linkedFile] = [homeCalled('New'), homeCalled('New')];
  makeLink(join(elsewhere, '..'), linkedFolder.art);
  await expect(restore(linkedFolder, file)).rejects.toThrow(/ansi is a link that leads out of the home/);
  mkdirSync(linkedFile.art);
  makeLink(elsewhere, join(linkedFile.art, 'menu.ans'));
  await restore(linkedFile, file);
  expect([contentsOf(linkedFile.art), readFileSync(elsewhere, 'utf8')]).toEqual([
    { 'menu.ans': btoa('linked') },
    'not ours',
  ]);
});

test('a backup replaces only an earlier one, and only with a good one', async () => {
  const home = homeCalled('Old');
  const file = await backupOf(home);
  await backup(home, file);
  const before = [contentsOf(join(file, '..')), contentsOf(home.folder)];
  for (const precious of [home.database, home.config, home.data])
    await expect(backup(home, precious)).rejects.toThrow(/is not a backup/);
  await expect(backup(home, join(file, '../missing/file'))).rejects.toThrow(
    /cannot be written \(no such file or folder/,
  );
  await expect(backup(findHome(scratchFolder()), file)).rejects.toThrow(/nothing to back up.*--home/);
  expect(contentsOf(home.folder)).toEqual(before[1]);
  putFile(home.database, readFileSync(home.database).fill(0xff, 8192));
  await expect(backup(home, file)).rejects.toThrow(/doorhouse\.db cannot be read \(it is damaged/);
  expect(contentsOf(join(file, '..'))).toEqual(before[0]);
});

test('a home whose config has gone is backed up with the settings that are in force', async () => {
  const home = homeCalled('Kept');
  renameSync(home.config, home.lastConfig);
  const other = findHome(scratchFolder());
  await restore(other, await backupOf(home));
  expect(readFileSync(other.config, 'utf8')).toContain('sysop = "Kept"');
});

test('a home with no players does not write over a backup that has some', async () => {
  const earlier = readFileSync(join(import.meta.dirname, '../fixtures/0.1.0/home.backup'));
  const [home, file] = [homeCalled('Empty'), putFile(join(scratchFolder(), 'good.backup'), earlier)];
  await expect(backup(home, file)).rejects.toThrow(/has 27 players and this home only 0/);
  putFile(home.database, '');
  await expect(backup(home, file)).rejects.toThrow(/doorhouse.db is empty/);
  expect(readFileSync(file).equals(earlier)).toBe(true);
  expect(await restore(home, file)).toContain('with 27 players');
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/store/database.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { Installation } from '../support/installation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { call } from '../support/telnet-client.ts';
import { inPuzzle, makePair, query, rideOut } from './troubled-house.ts';

const SERVE = ['serve', '--telnet', '0', '--web', 'off', '--rlogin', 'off'];
const DATABASE = 'data/doorhouse.db';

function otherProgram(path: string) {
  const connection = openSqlite(path);
  onTestFinished(() => void connection.close());
  return connection;
}

test('a lock holds scores back, loses no game, and is forgotten once it is released', async () => {
  const house = new Installation();
  const server = await house.serve();
  const other = otherProgram(join(house.home, DATABASE));
  await rideOut(house, server, {
    begin: () => other.exec('BEGIN EXCLUSIVE'),
    end: () => other.exec('ROLLBACK'),
    message: /doorhouse\.db cannot be written \(another program has locked it\); close that program/,
  });
});

test('a hub that a door started stays up until it has saved the game of a caller who has left', async () => {
  const house = new Installation();
  const caller = house.launch();
  await caller.startPuzzle();
  const other = otherProgram(join(house.home, DATABASE)).exec('BEGIN EXCLUSIVE');
  await makePair(caller);
  caller.hangUp();
  await caller.exited;
  await expect.poll(() => house.log).toContain('The hub stays up until its games can be saved');
  other.exec('ROLLBACK');
  await expect.poll(() => query(house, "SELECT record ->> 'moves' FROM matches")).toEqual([1]);
  await expect.poll(() => house.log).toContain('The hub has stopped');
});

test('a hub waits half a second for a lock, and then not at all until it has written again', () => {
  const path = join(scratchFolder(), 'test.db');
  const database = Database.open(path);
  onTestFinished(() => database.close());
  database.configureForHub({ info() {}, error() {} });
  const patience = () => database.get('PRAGMA busy_timeout').timeout;
  const write = () => database.transaction(() => database.run("REPLACE INTO facts VALUES ('a', 'b')"));
  const other = otherProgram(path).exec('BEGIN EXCLUSIVE');
  expect(patience()).toBe(500);
  expect(write).toThrow(/locked/);
  expect([database.all('SELECT * FROM facts'), patience()]).toEqual([[], 0]);
  other.exec('ROLLBACK');
  write();
  expect(patience()).toBe(500);
});

test.each([
  ['its start overwritten', (bytes) => bytes.fill('x', 0, 100), /it is damaged\); .*doorhouse restore/],
  ['its end cut off', (bytes) => bytes.subarray(0, 10_000), /it is damaged\); .*doorhouse restore/],
  ["another program's mark", (bytes) => bytes.fill(1, 68, 72), /another program's database.*move it away/],
])('a database with %s is refused in one line, and left as it is', async (_, spoil, complaint) => {
  const house = new Installation();
  await house.run('board', 'add', 'KEPT');
  const spoiled = spoil(readFileSync(join(house.home, DATABASE)));
  house.put(DATABASE, spoiled);
  const { code, stderr } = await house.run(...SERVE);
  expect([code, stderr.split('\n')]).toEqual([1, [expect.stringMatching(complaint), '']]);
  expect(house.read(DATABASE)).toBe(spoiled.toString('latin1'));
});

test('damage deep in the file is named when it is met, spares the rest, and a restore cures it', async () => {
  const house = new Installation();
  const first = await house.serve();
  const scorer = await inPuzzle(first.port, 'Scorer');
  await scorer.solvePuzzle();
  scorer.hangUp();
  await house.run('stop');
  await first.exited;
  const file = join(scratchFolder(), 'good.backup');
  await house.run('backup', file);
  const [page] = query(house, "SELECT rootpage FROM sqlite_schema WHERE name = 'pages'");
  house.put(DATABASE, readFileSync(join(house.home, DATABASE)).fill(0xff, (page - 1) * 4096, page * 4096));

  const second = await house.serve();
  const caller = await call(second.port);
  await caller.logIn('Scorer');
  caller.type('\tpHelp\r');
  await caller.sees('Sorry');
  expect(house.log).toMatch(
    /error .*doorhouse\.db cannot be \w+ \(it is damaged\); stop the hub and run doorhouse restore/,
  );
  expect((await house.run('doctor')).stdout).toMatch(/FAULT Database .*it is damaged/);
  expect(await house.json('scores')).toMatchObject([{ name: 'Scorer', score: 500 }]);
  caller.hangUp();
  await house.run('stop');
  await second.exited;
  expect(await house.run('restore', file)).toMatchObject({ code: 0 });
  expect([query(house, 'PRAGMA integrity_check'), query(house, 'SELECT value FROM results')]).toEqual([['ok'], [500]]);
});

import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { door32, Installation } from '../support/installation.ts';
import { call } from '../support/telnet-client.ts';

async function score(house: Installation, caller: Parameters<typeof door32>[0], puzzles = 1) {
  const terminal = house.launch(caller);
  await terminal.startPuzzle();
  for (let solved = 1; solved <= puzzles; solved++) {
    await terminal.solvePuzzle();
    terminal.press('Enter');
    await terminal.sees('Letter or digit');
  }
  terminal.type('.\tq');
  await terminal.exited;
}

const standings = async (house: Installation, ...flags: string[]) =>
  (await house.json('scores', ...flags)).map(({ name, score }) => `${name} ${score}`);

test('scripts list callers, change their time, speak to them and send them off', async () => {
  const house = new Installation();
  const caller = house.launch({ node: 7 });
  await caller.startPuzzle();
  expect((await house.run('who')).stdout).toMatch(/^7 +Sampler +BBS +wordmath +60$/m);
  expect((await house.run('time', '7', '+15')).stdout).toBe('Sampler has 75 minutes left.\n');
  expect((await house.run('time', '7', '-70')).stdout).toBe('Sampler has 5 minutes left.\n');
  await caller.sees('You have 5 minutes left');
  await house.run('say', 'Down at \x1b[2Jmidnight');
  await caller.sees(/Long division[\s\S]*Sysop: Down at \[2Jmidnight/);
  expect((await house.run('kick', '7')).stdout).toBe('Sampler is back at the BBS.\n');
  expect((await caller.exited).code).toBe(0);
});

test.each([
  [['kick', '9'], /nobody is on/],
  [['time', '1', '5'], /\+N to add minutes, or -N/],
  [['time', 'one', '+5'], /whole number/],
  [['serve', '--telnet', '99999'], /port from 0 to 65535, or off/],
  [['scores', 'chess'], /no game called chess; the games are: .*wordmath/],
  [['scores', '--season', '1999'], /no season 1999/],
  [['scores', 'archive', 'Spring', '--json'], /scores archive does not take --json/],
  [['scores', '--top', '100', 'remove', 'Nobody'], /scores remove does not take --top/],
  [['user', 'ban', 'Nobody', '--json'], /unknown option '--json'/],
  [['user', 'ban', 'Nobody'], /no player called Nobody/],
  [['dropfile', '/no/such/DOOR.SYS'], /DOOR\.SYS: no such/],
  [['door', 'wordmath'], /--dropfile PATH.*--local/],
  [['setup', 'major'], /no set-up for major; choose from synchronet/],
  [['board', 'add', '../x'], /cannot be a tag/],
  [['board', 'add', 'bbs'], /pick another tag/],
  [['board', 'add', 'ABC', '--address', 'bbs.example'], /not an address/],
  [['board', 'remove', 'ABC'], /ABC is not registered/],
  [['sysop'], /needs a terminal/],
  [['srve'], /unknown command 'srve'.*serve/],
])('%j is refused in one line', async (words, cause) => {
  const { code, stdout, stderr } = await new Installation().run(...words);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^doorhouse: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
});

test('in a folder that is no home, a command that reads or is refused leaves nothing, and one that adds says so', async () => {
  const house = new Installation();
  rmSync(join(house.home, 'config'), { recursive: true, force: true });
  const before = readdirSync(house.home, { recursive: true });
  for (const words of [['scores'], ['user', 'list'], ['board', 'list'], ['trivia', 'stats'], ['trivia', 'packs']])
    expect(await house.run(...words)).toMatchObject({ code: 0, stderr: '' });
  for (const refused of ['board add TOOLONGTAG', 'board add ONE --address bbs.example', 'trivia retire 0'])
    expect((await house.run(...refused.split(' '))).code).toBe(1);
  expect(readdirSync(house.home, { recursive: true })).toEqual(before);
  expect((await house.run('backup', join(house.home, 'kept'))).stderr).toContain('nothing to back up');
  expect((await house.run('board', 'add', 'ONE')).stderr).toMatch(/is now a new home.*check --home/);
  expect((await house.run('board', 'add', 'TWO')).stderr).toBe('');
  expect(await house.json('board', 'list')).toHaveLength(2);
});

test('a direct caller is renamed, given a new password, banned and let back in, while the hub runs', async () => {
  const house = new Installation();
  const { port } = await house.serve();
  const caller = await call(port);
  await caller.signUp('Old Name');
  await house.run('user', 'rename', 'old name', 'New Name');
  await caller.sees('New Name │');
  const password = (await house.run('user', 'password', 'New Name')).stdout.trim().split(' ').at(-1);

  await house.run('user', 'ban', 'New Name');
  await caller.isCutOff();
  const banned = await call(port);
  await banned.sees('New caller');
  banned.type(`lNew Name\r${password}\r`);
  await banned.sees('closed these games to you');
  expect(await house.json('user', 'list')).toMatchObject([{ name: 'New Name', board: 'direct', banned: true }]);

  await house.run('user', 'unban', 'id:1');
  const back = await call(port);
  await back.sees('New caller');
  back.type(`lNew Name\r${password}\r`);
  await back.sees('The sysop has reset yours');
  back.type('my-own-secret\rmy-own-secret\r');
  await back.sees('Hello, New Name');
});

test("a handle that a merge hides behind a BBS's name is given with the new password", async () => {
  const house = new Installation();
  const { port } = await house.serve();
  const caller = await call(port);
  await caller.signUp('Far Away');
  await score(house, {});
  expect((await house.run('user', 'merge', 'far away', 'sampler')).stderr).toContain('is on now, or has a seat held');
  caller.hangUp();
  await expect.poll(() => house.json('who')).toEqual([]);
  expect((await house.run('user', 'merge', 'far away', 'sampler')).stdout).toContain('(who logs in as far away)');
  const { stdout } = await house.run('user', 'password', 'sampler');
  const [, handle, password] = /logs in as (.+)\) is now: (\S+)/.exec(stdout);
  const again = await call(port);
  await again.sees('New caller');
  again.type(`l${handle}\r${password}\r`);
  await again.sees('The sysop has reset yours');
  again.type('my-own-secret\rmy-own-secret\r');
  await again.sees('Hello, Sampler');
});

test('players are merged, scores removed and a season archived, and the bulletins follow', async () => {
  const house = new Installation();
  await score(house, { alias: 'Twin' }, 2);
  await score(house, { name: 'Other Caller', alias: 'Twin' });
  await score(house, { alias: 'Cheat' });
  expect((await house.run('user', 'merge', 'Twin', 'Cheat')).stderr).toContain('say id:1 (BBS) or id:2 (BBS)');
  await house.run('user', 'merge', 'id:1', 'id:2');
  expect(await standings(house)).toEqual(['Twin 1000', 'Cheat 500']);

  expect((await house.run('scores', 'remove', 'twin', '--season', 'Old')).stderr).toContain('does not take --season');
  expect((await house.run('scores', 'remove', '--help')).stdout.match(/--\w+/g)).toEqual(['--help', '--home']);
  await house.run('scores', 'remove', 'cheat');
  expect(await standings(house)).toEqual(['Twin 1000']);
  expect(house.read('bulletins/wordmath.txt')).not.toContain('Cheat');

  await house.run('scores', 'archive', 'Spring');
  expect(house.read('bulletins/wordmath.txt')).toContain('Nobody has scored yet');
  await score(house, { alias: 'Twin' });
  expect(await standings(house)).toEqual(['Twin 500']);
  expect(await standings(house, '--season', 'sPRING')).toEqual(['Twin 1000']);
  expect(await house.json('user')).toHaveLength(2);
});

test('a file that is named for two bulletins is reported, and left as it was', async () => {
  const house = new Installation('[bulletins.mastermind]\nascii = "./darts.txt"');
  house.put('bulletins/darts.txt', 'Darts');
  expect((await house.run('bulletins')).stderr).toMatch(/darts\.txt .*named for two bulletins/);
  expect((await house.run('doctor')).stdout).toMatch(/FAULT Bulletins .*darts\.txt is named for two/);
  expect([house.read('bulletins/darts.txt'), house.read('bulletins/trivia.txt')]).toEqual([
    'Darts',
    expect.stringMatching(/trivia/i),
  ]);
});

test("a board's bulletins go with it", async () => {
  const house = new Installation();
  const ofBoards = () => readdirSync(join(house.home, 'bulletins')).filter((name) => name.startsWith('board-'));
  for (const tag of ['ONE', 'TWO']) await house.run('board', 'add', tag);
  await house.run('board', 'remove', 'one');
  expect(ofBoards()).toEqual(['board-two.ans', 'board-two.txt']);
});

test('a bulletin that cannot be written is logged, the score is kept, and `bulletins` makes it good', async () => {
  const house = new Installation('[bulletins.wordmath]\nascii = "blocked/WRDMATH.BLT"\nansi = "WRDMATHG.BLT"');
  house.put('bulletins/blocked', 'a file where a folder should be');
  await score(house, {});
  expect(house.log).toMatch(/error A bulletin is out of date.*WRDMATH\.BLT cannot be written/);
  expect(house.read('bulletins/WRDMATHG.BLT')).toContain('Sampler');
  expect(await house.run('doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAULT Bulletins .*blocked/),
  });

  house.put('config/doorhouse.toml', '');
  expect((await house.run('bulletins')).stderr).toMatch(/earlier settings stay .* has no settings/);
  house.put('config/doorhouse.toml', '[board]');
  expect((await house.run('bulletins')).code).toBe(0);
  expect(house.read('bulletins/wordmath.txt')).toMatch(/Sampler .* 500/);
});

test('doctor explains the last launch: file, line, character set and time', async () => {
  const house = new Installation('[listen]\ntelnet = "off"\nweb = 0\nrlogin = 0');
  await score(house, { minutes: 999999 });
  const { code, stdout } = await house.run('doctor');
  expect(stdout).toMatch(/File: +\S+door32\.sys/);
  expect(stdout).toMatch(/Line: +standard I\/O \(the drop file names no socket\)/);
  expect(stdout).toMatch(/Terminal: +cp437 +\(boards expect it/);
  expect(stdout).toMatch(/Time given: +time\.unstated_minutes/);
  expect(stdout).toMatch(/Outcome: +the caller said goodbye/);
  expect(code).toBe(0);
});

test('doctor creates nothing in a new home', async () => {
  const house = new Installation('[listen]\ntelnet = 0\nweb = 0\nrlogin = 0');
  expect((await house.run('doctor')).code).toBe(0);
  expect(readdirSync(house.home)).toEqual(['config']);
});

test('a command whose reader stops early finishes quietly', async () => {
  const { child, exited } = new Installation().start(['doctor']);
  child.stdout.destroy();
  expect((await exited).stderr).toBe('');
});

test('dropfile says when the time that it shows will not be used', async () => {
  const house = new Installation();
  const explained = async (minutes: number) =>
    (await house.run('dropfile', house.put('door32.sys', door32({ minutes })))).stdout;
  expect(await explained(0)).toContain('time.unstated_minutes');
  expect(await explained(60)).not.toContain('time.unstated_minutes');
});

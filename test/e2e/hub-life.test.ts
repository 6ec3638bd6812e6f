import { once } from 'node:events';
import { chownSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../src/store/sqlite.ts';
import { door32, Installation, isAlive, needsPosix } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { call } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

const APOLOGY = 'Sorry, this door cannot open just now. The sysop will find why in its log.\r\n';

/** Makes one pair and half of another. Returns the door's rows. */
async function playALittle(caller: Terminal) {
  await caller.startPuzzle();
  const [first, second] = await caller.pairs();
  caller.type(first + second[0]);
  await caller.sees(`Digit for ${second[0]}`);
  return (await caller.lines()).slice(0, 22);
}

function savedUi(house: Installation) {
  const database = openSqlite(join(house.home, 'data/doorhouse.db'), { readonly: true });
  const game = database.prepare('SELECT record FROM matches').pluck().get();
  database.close();
  return String(game);
}

const doorRows = async (caller: Terminal) => (await caller.lines()).slice(0, 22);

describe('a hang-up', () => {
  const ways = {
    'end of input': (caller) => caller.hangUp(),
    SIGHUP: (caller) => caller.child.kill('SIGHUP'),
    SIGTERM: (caller) => caller.child.kill('SIGTERM'),
    'a failed write': (caller) => {
      caller.child.stdout.destroy();
      caller.press('Ctrl-L');
    },
  };
  test.for(Object.entries(ways))('by %s ends the relay, frees the node and keeps the game', async ([how, hangUp]) => {
    if (how.startsWith('SIG')) needsPosix('signals');
    const house = new Installation();
    const caller = house.launch();
    const before = await playALittle(caller);
    hangUp(caller);
    expect(await caller.exited).toMatchObject({ code: 0, stderr: '' });
    expect(await house.json('who')).toEqual([]);

    const again = house.launch();
    await again.sees('Your unfinished game');
    again.press('Enter');
    await expect.poll(() => doorRows(again)).toEqual(before);
  });

  test('by a telnet reset frees the node', async () => {
    const house = new Installation();
    const caller = await call((await house.serve()).port);
    await caller.signUp('Resetter');
    caller.socket.resetAndDestroy();
    await expect.poll(() => house.log).toContain('Resetter hung up');
    expect(await house.json('who')).toEqual([]);
  });
});

test('twenty doors launched at once on a new home all play, under one hub, and through its kill -9', async () => {
  const house = new Installation();
  const callers = Array.from({ length: 20 }, (_, index) =>
    house.launch({ name: `Caller ${index + 1}`, alias: `Alias ${index + 1}`, node: index + 1 }),
  );
  await expect.poll(() => house.log.match(/ is on /g)?.length, { timeout: 45_000 }).toBe(20);
  await Promise.all(callers.map((caller) => caller.startPuzzle()));
  expect(house.hubPids()).toHaveLength(1);

  process.kill(house.hubPids()[0], 'SIGKILL');
  await expect.poll(() => house.log.match(/ is back /g)?.length).toBe(20);
  for (const caller of callers) {
    await caller.sees('Letter or digit');
    await caller.solvePuzzle();
  }
  expect(house.hubPids()).toHaveLength(2);
  expect(await house.json('scores')).toHaveLength(20);
}, 120_000);

test('after kill -9 a caller is exactly where they were, with their given time and their run', async () => {
  const house = new Installation();
  const caller = house.launch();
  await caller.startPuzzle();
  await caller.solvePuzzle();
  caller.press('Enter');
  await caller.sees('Letter or digit');
  const [first] = await caller.pairs();
  caller.type(first[0]);
  await caller.sees(`Digit for ${first[0]}`);
  await house.run('time', '1', '+30');
  await expect.poll(() => savedUi(house)).toContain('partner');
  const before = await doorRows(caller);

  process.kill(house.hubPids()[0], 'SIGKILL');
  await expect.poll(() => house.log).toContain('Sampler is back');
  await expect.poll(() => doorRows(caller)).toEqual(before);
  await caller.sees('90 min left');
  caller.type('.');
  await caller.solvePuzzle();
  expect(await house.json('scores')).toMatchObject([{ score: 1000 }]);
});

test('serve takes over from a hub that a door started, and its caller plays on', async () => {
  const house = new Installation();
  const caller = house.launch();
  const before = await playALittle(caller);
  const server = await house.serve();
  await expect.poll(() => server.output.stdout).toContain('Sampler is back');
  await expect.poll(() => doorRows(caller)).toEqual(before);
  expect(house.hubPids().filter(isAlive)).toEqual([server.child.pid]);

  const second = await house.run('serve', '--telnet', '0');
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`by process ${server.child.pid};`) });
});

test.each(['stop', 'SIGTERM'])('%s warns, saves and exits, and a restart offers the games again', async (how) => {
  if (how === 'SIGTERM') needsPosix('signals');
  const house = new Installation();
  const server = await house.serve();
  const direct = await call(server.port);
  await direct.signUp('Direct Caller');
  direct.press('Enter');
  const before = await playALittle(direct);
  const fromBbs = house.launch({ node: 2 });
  await playALittle(fromBbs);

  if (how === 'stop') expect(await house.run('stop')).toMatchObject({ code: 0, stdout: 'The hub has stopped.\n' });
  else server.child.kill('SIGTERM');
  expect(await server.exited).toMatchObject({ code: 0, stderr: '' });
  expect(await fromBbs.exited).toMatchObject({ code: 0 });
  for (const caller of [direct, fromBbs]) {
    expect(caller.raw).toContain('closing in 3 seconds');
    await caller.sees('Your game is saved');
  }
  expect(house.hubPids()).toHaveLength(1);

  const again = await call((await house.serve()).port);
  await again.logIn('Direct Caller');
  again.press('Enter');
  await expect.poll(() => doorRows(again)).toEqual(before);
});

test('a hub that was started needlessly leaves no note to delay the next start', async () => {
  const house = new Installation();
  await house.serve();
  house.put('data/hub.starting', '');
  expect((await house.run('hub')).code).toBe(0);
  expect(readdirSync(join(house.home, 'data'))).not.toContain('hub.starting');
});

test('a sysop whose hub cannot start is told the cause', async () => {
  const { code, stderr } = await new Installation('[time]\nidle_minutes = "ten"').door(['--local']).exited;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^doorhouse: the hub did not start: .*idle_minutes.*\n$/)]);
});

test('serve under nohup outlives its terminal', async () => {
  needsPosix('signals');
  const house = new Installation();
  const server = await house.serve();
  server.child.kill('SIGHUP');
  await (await call(server.port)).sees('New caller');
});

test.skipIf(process.getuid?.() !== 0)("root leaves nothing of its own in another account's home", async () => {
  const house = new Installation();
  chownSync(house.home, 65534, 65534);
  const file = putFile(join(scratchFolder(), 'door32.sys'), door32());
  const env = { TMPDIR: scratchFolder() };
  for (const words of [['door', '--dropfile', file], ['bulletins'], ['setup', 'wwiv'], ['serve'], ['doctor']])
    expect((await house.start(words, { env }).exited).code).toBe(1);
  expect(readdirSync(house.home)).toEqual([]);
  expect(readFileSync(join(env.TMPDIR, 'doorhouse-0.log'), 'utf8')).toContain('only the owner');
});

test('a home too deep for a socket address works', async () => {
  const home = join(scratchFolder(), 'deep folder '.repeat(6).trim(), 'x'.repeat(90));
  mkdirSync(home, { recursive: true });
  const house = new Installation('', home);
  await house.launch().sees('Word mode');
  expect(await house.json('who')).toHaveLength(1);
});

test("the sockets, database and log are the owner's alone", async () => {
  needsPosix('sockets and modes');
  const house = new Installation();
  await house.serve();
  for (const name of ['control.sock', 'door.sock', 'doorhouse.db', 'doorhouse.db-wal', 'doorhouse.log'])
    expect([name, statSync(join(house.home, 'data', name)).mode & 0o777]).toEqual([name, 0o600]);
});

test('a named group is let into its own socket only', async () => {
  needsPosix('groups');
  const group = process.getgid();
  const house = new Installation(`[access]\ndoor_group = "${group}"\nsysop_group = "no-such-group"`);
  await house.serve();
  const access = (name) => {
    const { mode, gid } = statSync(join(house.home, 'data', name));
    return [mode & 0o777, gid];
  };
  expect(access('door.sock')).toEqual([0o660, group]);
  expect(access('control.sock')[0]).toBe(0o600);
  expect(access('doorhouse.db')[0]).toBe(0o600);
  expect(house.log).toContain('cannot be given to group no-such-group');
});

describe('the drop file that BBSDEV_DRP names', () => {
  const env = { BBSDEV_DRP: join(import.meta.dirname, '../../dropfiles/bbsdev/BBSDEV.DRP') };
  const callerOf = async (house: Installation, words: string[]) => {
    await house.door(words, new Terminal('utf8'), { env }).sees(/Word mode|Main menu/);
    return house.read('data/last-launch.txt');
  };

  test.each([[['wordmath']], [[]]])('is read by door %j', async (words) => {
    expect(await callerOf(new Installation(), words)).toContain(env.BBSDEV_DRP);
  });

  test('gives way to --dropfile', async () => {
    const house = new Installation();
    const file = house.put('bbs/door32.sys', door32());
    expect(await callerOf(house, ['wordmath', '--dropfile', file])).not.toContain('BBSDEV');
  });

  test('is named in the log when it is missing, and the caller gets the polite line', async () => {
    const house = new Installation();
    const result = await house.start(['door'], { env: { BBSDEV_DRP: join(house.home, 'BBSDEV.DRP') } }).exited;
    expect(result).toEqual({ code: 1, stdout: APOLOGY, stderr: '' });
    expect(house.log).toMatch(/BBSDEV\.DRP: no such/);
  });
});

test('a DOOR.SYS whose tail is out of place plays under the real name, and doctor says why', async () => {
  const house = new Installation();
  const lines = readFileSync(join(import.meta.dirname, '../../dropfiles/door/DOOR.SYS'), 'latin1').split('\r\n');
  const file = house.put('bbs/DOOR.SYS', lines.toSpliced(33, 0, '').join('\r\n'));
  await house.door(['wordmath', '--dropfile', file]).sees(`${lines[9]} │`);
  expect((await house.run('doctor')).stdout).toMatch(/Note: +The lines after 31 are out of place/);
});

describe('a launch that fails gives the caller one polite line, and the log the cause', () => {
  const failures = {
    'a missing drop file': [(house) => ['wordmath', '--dropfile', join(house.home, 'DOOR.SYS')], /DOOR\.SYS: no such/],
    'a cut drop file': [
      (house) => ['wordmath', '--dropfile', house.put('door32.sys', '0\n-1\n')],
      /door32\.sys: .*line/,
    ],
    'an unknown game': [(_, file) => ['chess', '--dropfile', file], /no game called chess/],
    'an unknown flag': [(_, file) => ['wordmath', '--dropfil', file], /unknown option '--dropfil'/],
    'a socket that is not ours': [
      (_, file) => ['--dropfile', file, '--io', 'socket:77'],
      process.platform === 'win32' ? /handle 77 is not a socket/ : /descriptor 77 is not a socket/,
    ],
    'nothing to dial': [
      (house, file) => ['--dropfile', file, '--io', `dial:${house.home}/no.sock`],
      /no\.sock cannot be used/,
    ],
    'a wrong config': [
      (house, file) => house.put('config/doorhouse.toml', '[time]\nidel_minutes = 3') && ['--dropfile', file],
      /did you mean time\.idle_minutes/,
    ],
    'a damaged database': [
      (house, file) => house.put('data/doorhouse.db', 'not a database '.repeat(100)) && ['--dropfile', file],
      /doorhouse\.db cannot be opened/,
    ],
  };
  test.for(Object.entries(failures))('%s', async ([, [words, cause]]) => {
    const house = new Installation();
    const result = await house.run('door', ...words(house, house.put('bbs/door32.sys', door32())));
    expect(result).toEqual({ code: 1, stdout: APOLOGY, stderr: '' });
    expect(house.log).toMatch(cause);
    expect((await house.run('doctor')).stdout).toMatch(cause);
  });
});

describe('serve refuses in one line', () => {
  test('a port that is in use', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address();
    const house = new Installation();
    await house.launch().sees('Word mode');
    expect(await house.run('serve', '--telnet', String(port))).toEqual({
      code: 1,
      stdout: '',
      stderr: `doorhouse: port ${port} on 127.0.0.1 cannot be opened (it is in use); stop what is using it, or choose another with --telnet\n`,
    });
    expect(house.log).not.toContain('moved to a new hub');
  });

  test('a database from a newer release, which it leaves untouched', async () => {
    const house = new Installation();
    const path = house.put('data/doorhouse.db', '');
    openSqlite(path).exec('CREATE TABLE future (x); PRAGMA user_version = 999').close();
    const before = readFileSync(path);
    const { code, stderr } = await house.run('serve', '--telnet', '0');
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^doorhouse: .*newer Doorhouse.*upgrade Doorhouse\n$/)]);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

test('an edited config and new art take effect without a restart, and a wrong edit changes nothing', async () => {
  const house = new Installation();
  const { port } = await house.serve();
  house.put('config/doorhouse.toml', '[board]\nname = "Edited Board"');
  house.put('ansi/WELCOME.ANS', '\x1b[1;35mA picture of our own\r\n');
  const firstScreen = async () => {
    const caller = await call(port);
    await caller.sees('New caller');
    return caller.text();
  };
  await expect.poll(firstScreen, { interval: 300 }).toMatch(/A picture of our own[\s\S]*Welcome to Edited Board/);
  await expect.poll(() => house.read('bulletins/wordmath.txt')).toContain('Edited Board');

  house.put('config/doorhouse.toml', '[board]\nnmae = "Slip"');
  await expect
    .poll(async () => (await firstScreen()) && house.log, { interval: 300 })
    .toContain('did you mean board.name');
  expect(await firstScreen()).toContain('Edited Board');
});

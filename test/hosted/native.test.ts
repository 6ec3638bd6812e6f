import { chmodSync, closeSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inTerminal } from '../support/host.ts';
import { isAlive, lacks, lacksPosix, needsPosix } from '../support/installation.ts';
import { call, rlogin } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';
import { Hosting, lacksPty } from './hosting.ts';

describe.each(['pipes', 'socket', 'port', 'pty'])('a native door on line %s', (line) => {
  const skips = (line === 'pty' && lacksPty()) || (line === 'socket' && lacksPosix('inherited sockets'));
  const hosting = (more = '') => Hosting.native(`line = "${line}"\n${more}`, line === 'port' ? '{port}' : '{name}');

  test.skipIf(skips)('has two nodes at once, in both character sets, and saves at a hang-up', async () => {
    const house = hosting('nodes = 2');
    const first = house.enter('First', 7);
    await first.sees(/^╔═╗ Hail First, user 2, node 1, (59|60) minutes\n/);
    const second = house.enter('Second', 8, new Terminal('utf8'));
    await second.sees('╔═╗ Hail Second, user 3, node 2');
    await second.sees(line === 'pty' ? '\nOn a terminal. Keys:' : '\nKeys:');
    first.send(Buffer.of(0x82));
    second.type('é\r\n');
    await first.sees('Keys: é=130');
    await second.sees('=13 ');
    expect(await house.json('who')).toMatchObject([{ door: 'cave' }, { door: 'cave' }]);

    first.hangUp();
    await house.hasSaved('saved.1.txt', 'First');
    second.type('q');
    expect((await second.exited).code).toBe(0);
    expect(second.raw).toContain('Farewell');
    await house.isClearedAway(house.started(1).pid, house.started(2).pid);
    expect(house.log).not.toContain(' error ');
  });

  test.skipIf(skips)('gets none of our secrets or files, and leaves no orphan when the hub is killed', async () => {
    const house = hosting('save_seconds = 1\nenv = { CAVE_NODE = "{node}" }');
    const secret = openSync(house.put('secret.txt', 'made up'), 'r');
    const stdio = ['pipe', 'pipe', 'pipe', ...Array(37).fill('ignore'), secret];
    const server = await house.serve('127.0.0.1', { env: { ...process.env, SAMPLE_TOKEN: 'made up' }, stdio });
    closeSync(secret);
    const caller = await call(server.port);
    await caller.signUp('Sampler');
    caller.type('5');
    await caller.sees('Hail Sampler');
    caller.type('cs');
    await caller.sees('Stubborn');
    const { pid, parent, child, env, files, dropFile } = house.started();
    expect(env.CAVE_NODE).toBe('1');
    expect(Object.keys(env).filter((name) => /SAMPLE|NODE_|npm_|VITEST/.test(name))).toEqual([]);
    expect(files.filter((file) => file.includes(house.home))).toEqual([]);
    if (!lacksPosix('file modes')) expect(statSync(dirname(dropFile)).mode & 0o777).toBe(0o700);

    server.child.kill('SIGKILL');
    await house.isClearedAway(pid, parent, child);
  });
});

test('RLogin reaches a door by its code, under a name of its own', async () => {
  const house = Hosting.native('nodes = 2');
  const { secret } = await house.json('board', 'add', 'FAR');
  const server = await house.serve();
  await house.enter('Sampler').sees('Hail Sampler, user 2');
  await (await rlogin(server.rlogin, [secret, '[FAR]Sampler', 'xtrn=CAVE'])).sees('Hail Sampler FAR, user 3');
});

test('what a door leaves running is ended with it', async () => {
  const house = Hosting.native();
  const caller = house.enter();
  await caller.sees('Keys:');
  caller.type('c');
  await caller.sees('Child started');
  caller.type('q');
  await caller.exited;
  expect(isAlive(house.started().child)).toBe(false);
});

test.skipIf(process.platform !== 'linux')('so is what it runs in a process group of its own', async () => {
  const script = 'timeout 50 sleep 50 & echo $! > child; echo Keys:; wait';
  const house = new Hosting(`command = ["sh", "-c", "${script}"]\nsave_seconds = 1`);
  const caller = house.enter();
  await caller.sees('Keys:');
  caller.hangUp();
  await house.isClearedAway(Number(house.read('cave/child')));
});

test('a door that says nothing is not taken for a success', async () => {
  needsPosix('commands');
  const house = new Hosting('command = ["true"]');
  await house.enter().sees('Sorry, this door cannot open');
  expect(house.log).toContain('it sent the caller nothing; a program written for a terminal needs line = "pty"');
});

test('a door is ended even when its supervisor is killed', async () => {
  const house = Hosting.native();
  const caller = house.enter();
  await caller.sees('Keys:');
  caller.type('s');
  await caller.sees('Stubborn');
  const { pid, parent } = house.started();
  process.kill(parent, 'SIGKILL');
  await house.isClearedAway(pid);
  await caller.sees('has run into a fault');
  expect(house.log).toContain('The hosted door cave failed: its supervisor was ended');
});

test('after a crash of the hub, the caller is let back in only when their earlier copy has gone', async () => {
  const house = Hosting.native('save_seconds = 3');
  const caller = house.enter();
  await caller.sees('Keys:');
  caller.type('s');
  await caller.sees('Stubborn');
  const { pid } = house.started();
  process.kill(house.hubPids()[0], 'SIGKILL');
  await caller.losesSightOf('Stubborn');
  await caller.sees('Hail Sampler, user 2, node 1');
  expect(isAlive(pid)).toBe(false);
});

test('stop waits for a door to save', async () => {
  const house = Hosting.native();
  await house.enter().sees('Keys:');
  await house.run('stop');
  expect(house.read('cave/saved.1.txt')).toBe('Sampler');
});

test.skipIf(lacks('python3'))("the console shows a prompt on a door's last row", async () => {
  const house = Hosting.native();
  const caller = house.enter();
  await caller.sees('Keys:');
  caller.type('f');
  const sysop = await inTerminal(house.argv('sysop'));
  await sysop.sees('Sampler');
  sysop.press('Tab');
  await sysop.sees(/Row 2999\nFlood over\n Node 1 │ Sampler │ Sample Cave/);
});

test('a long burst arrives whole and in order', async () => {
  const caller = Hosting.native().enter('Sampler', 1, new Terminal('plain'));
  await caller.sees('+-+ Hail Sampler');
  caller.type('f');
  await caller.sees('Flood over');
  expect(caller.raw.match(/Row \d+/g)).toHaveLength(3000);
  expect(caller.raw).not.toContain('\x1b');
});

test("a door's complaints go to the log, and not to the caller", async () => {
  const house = Hosting.native();
  const caller = house.enter();
  await caller.sees('Keys:');
  caller.type('x');
  await caller.sees(/Keys:\n+ Sample Cave has run into a fault. Press any key.$/);
  expect(house.log).toContain('cave failed: it ended with code 3, saying: the dungeon file is missing');
  expect(caller.raw).not.toContain('dungeon');
});

test.each([
  ['command = ["./dos.sh"]', 'has DOS line ends'],
  ['command = ["./lost"]', 'there is no program ./lost in'],
  ['command = ["./lost -n 1"]', 'give each word of command its own quotes'],
  ['command = ["readme.txt"]', 'may not be run; chmod +x it'],
])('with %s the caller gets an apology, and the log and doctor the cause', async (section, cause) => {
  if (!section.includes('lost')) needsPosix('scripts and modes');
  const house = new Hosting(section);
  chmodSync(house.put('cave/dos.sh', '#!/bin/sh\r\necho\r\n'), 0o755);
  await house.enter().sees('Sorry, this door cannot open');
  expect(house.log).toContain(cause);
  expect((await house.run('doctor')).stdout.split('\n').find((row) => row.startsWith('FAULT cave'))).toContain(cause);
});

test('a BBS gets exit code 1 from a hosted door that could not open', async () => {
  const caller = new Hosting('command = ["./lost"]').enter();
  await caller.sees('Sorry, this door cannot open');
  caller.type('\r');
  expect((await caller.exited).code).toBe(1);
});

test('doctor finds a name in allow that is no board', async () => {
  const house = Hosting.native('allow = ["BBS", "direct : Sampler", "far:Sampler"]');
  expect((await house.run('doctor')).stdout).toMatch(/FAULT cave +"far:Sampler" in allow names no board/);
  await house.run('board', 'add', 'FAR');
  expect((await house.run('doctor')).stdout).toMatch(/ok +cave/);
});

test('a door is told its node, user number and minutes', async () => {
  needsPosix('commands');
  const house = new Hosting('command = ["echo", "{node} {usernumber} {minutes}"]\nminutes = 9');
  await house.enter().sees(/^1 2 9$/m);
});

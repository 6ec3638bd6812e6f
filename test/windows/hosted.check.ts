import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { started, WindowsHome } from './support/windows-home.ts';
import { NODE, windowsPath } from './support/wine.ts';

const ours = (path: string) => windowsPath(join(import.meta.dirname, path));
const NATIVE_DOOR = ours('../hosted/native-door.js');
/** An MZ header that points at no newer one. */
const DOS_PROGRAM = Buffer.concat([Buffer.from('MZ'), Buffer.alloc(126)]);

function section(code: string, command: string[], more = '', folder = 'cave') {
  return `[hosted.${code}]\nfolder = "${folder}"\ncommand = ${JSON.stringify(command)}\n${more}\n`;
}

function hosting(command: string[], more = '') {
  const house = new WindowsHome(section('cave', command, `dropfile = "door32.sys"\n${more}`));
  house.put('cave/readme.txt', '');
  return house;
}

const nodesOf = ({ home }: WindowsHome) => readdirSync(join(home, 'data/nodes'));

test.each([
  ['pipes', '{name}'],
  ['port', '{port}'],
])('a door on %s plays, and saves after a hang-up', async (line, lastWord) => {
  const house = hosting([NODE, NATIVE_DOOR, '{dropfile}', lastWord], `line = "${line}"`);
  const caller = await house.door(['cave'], { line: 'pipes' });
  await caller.sees('╔═╗ Hail Sampler, user 2, node 1');
  caller.type('z');
  await caller.sees('z=122');
  caller.hangUp();
  await expect.poll(() => house.read('cave/saved.1.txt')).toBe('Sampler');
  await expect.poll(() => nodesOf(house)).toEqual([]);
});

test("a careless batch file gets a caller's name as one harmless word, and a path with spaces whole", async () => {
  const house = hosting(['go', '{name}', '{dropfile}'], `env = { WHO = "{name}" }\ndaily = ["daily.cmd", "all done"]`);
  const lines = ['@echo off', 'if %~1==x echo x', 'echo [%1] [%WHO%]>name.txt', `"${NODE}" "${NATIVE_DOOR}" %2 none`];
  house.put('cave/GO.BAT', `${lines.join('\r\n')}\r\n`);
  house.put('cave/daily.cmd', '@echo Maintenance is %~1\r\n');
  const caller = await house.door(['cave'], { line: 'pipes', alias: 'a neq b md x&|"%OS%!^<>z' });
  await caller.sees('Hail a neq b md x OS z');
  expect(house.read('cave/name.txt').trim()).toBe('[a_neq_b_md_x_OS_z] [a_neq_b_md_x_OS_z]');
  expect(readdirSync(join(house.home, 'cave')).sort().join(' ')).toBe(
    'GO.BAT daily.cmd name.txt readme.txt started.1.json',
  );
  expect(house.log).toContain('cave: Maintenance is all done');
  caller.type('q');
  await expect.poll(() => caller.facts('code')).toEqual([0]);
});

const ENDINGS = {
  'the door quits': (caller) => caller.type('q'),
  'the door ignores a hang-up': async (caller) => {
    caller.type('s');
    await caller.sees('Stubborn');
    caller.hangUp();
  },
  'its supervisor is killed': async (caller, { parent }) => {
    caller.type('s');
    await caller.sees('Stubborn');
    await started([NODE, '-e', `process.kill(${parent})`]).exited;
  },
};

test.each(Object.entries(ENDINGS))('what a door has detached is ended when %s', async (_, end) => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  let stray = 'not started';
  server.on('connection', (socket) => {
    stray = 'running';
    socket.on('error', () => {});
    socket.resume().on('close', () => {
      stray = 'ended';
    });
  });
  const more = `save_seconds = 1\nenv = { STRAY_PORT = "${server.address().port}" }`;
  const house = hosting([NODE, ours('support/straying-door.js'), '{dropfile}', 'none'], more);
  const caller = await house.door(['cave'], { line: 'pipes' });
  await caller.sees('Keys:');
  await expect.poll(() => stray).toBe('running');
  await end(caller, JSON.parse(house.read('cave/started.1.json')));
  await expect.poll(() => stray).toBe('ended');
  await expect.poll(() => nodesOf(house)).toEqual([]);
});

test('an emulator is given folders that it can mount, in a home whose path is not ASCII', async () => {
  const house = new WindowsHome(section('cave', ['CAVE'], 'line = "dosbox"\nemulator = "./dosbox.cmd"'), 'José');
  house.put('cave/CAVE.EXE', DOS_PROGRAM);
  house.put('dosbox.cmd', `@"${NODE}" "${ours('support/stand-in-dosbox.js')}" %*\r\n`);
  const caller = await house.door(['cave'], { line: 'pipes' });
  await caller.sees('c: CAVE.EXE');
  await caller.sees('DOOR.SYS');
  caller.type('q');
  await expect.poll(() => nodesOf(house)).toEqual([]);
});

test('doctor fails what cannot work on Windows, with the cure', async () => {
  const house = new WindowsHome(
    [
      section('socket', [NODE], 'line = "socket"\ndropfile = "door32.sys"'),
      section('terminal', [NODE], 'line = "pty"'),
      section('old', ['OLD.EXE']),
      section('script', ['door.py']),
      section('words', ['go.bat', 'a&b']),
      section('aux', [NODE]),
      section('dos', ['OLD.EXE'], 'line = "dosbox"'),
      section('batch', ['go.bat', '{dropdir}', '{name}']),
    ].join(''),
  );
  for (const name of ['OLD.EXE', 'door.py', 'go.bat']) house.put(`cave/${name}`, DOS_PROGRAM);
  const { code, stdout } = await house.run('doctor');
  expect(code).toBe(1);
  for (const finding of [
    /^FAULT socket +line = "socket" does not work on Windows.*set line = "pipes"/m,
    /^FAULT terminal +line = "pty" does not work on Windows.*set line = "pipes"/m,
    /^FAULT old .*OLD\.EXE is not a .*Windows program.*set line = "dosbox"/m,
    /^FAULT script .*begin command with its interpreter/m,
    /^FAULT words +a batch file cannot be given "a&b"/m,
    /^FAULT aux +Windows keeps the name aux for a device/m,
    /^FAULT dos .*emulator = 'C:\\DOSBox-X\\dosbox-x\.exe'/m,
    /^ok +batch .*go\.bat can be run/m,
  ])
    expect(stdout).toMatch(finding);
});

test('hosted add chooses a line that works here, and refuses a door that has none', async () => {
  const house = new WindowsHome();
  const windowsProgram = 'MZ This program cannot be run in DOS mode. It reads DOOR32.SYS';
  for (const path of ['native/CAVE32.EXE', 'both/CAVE32.EXE', 'known/USURPER.EXE']) house.put(path, windowsProgram);
  house.put('both/CAVE.EXE', DOS_PROGRAM);
  const add = (folder: string) => house.run('hosted', 'add', house.path(folder));
  expect((await add('native')).stdout).toMatch(/CAVE32\.EXE.*line = "pipes"/s);
  expect((await add('both')).stdout).toMatch(/"CAVE\.EXE".*line = "dosbox"/s);
  expect((await add('known')).stderr).toContain('it is Usurper, and its line = "socket" does not work on Windows');
  expect(existsSync(join(house.home, 'hosted/usurper'))).toBe(false);
});

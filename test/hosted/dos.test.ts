import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inTerminal } from '../support/host.ts';
import { needsPosix } from '../support/installation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { Terminal } from '../support/terminal.ts';
import { COMMAND, dosHouse, EMULATORS, lacksNasm } from './dos-hosting.ts';
import { assemble, Hosting } from './hosting.ts';

const ROOT = join(import.meta.dirname, '../..');

test.skipIf(lacksNasm)('the DOS programs that we ship are what their sources assemble to', () => {
  const assembled = join(scratchFolder(), 'assembled.ts');
  execFileSync(process.execPath, [join(ROOT, 'scripts/assemble.js'), assembled]);
  expect(readFileSync(assembled, 'utf8')).toBe(readFileSync(join(ROOT, 'src/hosted/dos/assembled.ts'), 'utf8'));
});

describe.each(EMULATORS)('a DOS door under %s', (emulator) => {
  test.each([
    ['polls', []],
    ['uses interrupts', ['-DIRQ']],
    ['uses the FOSSIL', ['-DFOSSIL']],
  ])('that %s has two nodes at once, a chat, a time-out and a hang-up', async (_, flags) => {
    const house = dosHouse(
      emulator,
      `${COMMAND}nodes = 2\nminutes = 5\nrisk_data_loss = true`,
      'dos-door.asm',
      ...flags,
    );
    const first = house.enter('First', 1);
    await first.sees('░▒▓ DOS greets First on node 1 with FOSSIL 5\n\nKeys:');
    const second = house.enter('Second', 2, new Terminal('utf8'));
    await second.sees('░▒▓ DOS greets Second on node 2 with FOSSIL 5\n\nKeys:');
    first.type('a');
    second.type('é');
    await first.sees('Keys: a');
    await second.sees('Keys: é');

    const before = await first.lines();
    const sysop = await inTerminal(house.argv('sysop'));
    await sysop.sees(/1 First +BBS +door +Sample Cav/);
    sysop.press('Tab');
    await sysop.sees('DOS greets First');
    sysop.press('F10');
    await first.sees('Chat with the sysop');
    first.type('quite so');
    await sysop.sees('quite so');
    sysop.press('Esc');
    await expect.poll(() => first.lines()).toEqual(before);
    first.type('b');
    await first.sees('Keys: ab');

    await house.run('time', '1', '-5');
    await first.sees('Your time in this door is up');
    await house.hasSaved('SAVED1.TXT', 'First');
    second.hangUp();
    await house.hasSaved('SAVED2.TXT', 'Second');
    await house.isClearedAway();
    expect(house.log).not.toContain(' error ');
  });

  test("runs from a batch file on a larger drive, after the sysop's own FOSSIL driver, and its last words arrive", async () => {
    const house = dosHouse(
      emulator,
      'command = ["start.bat", "{dropdir}"]\ndrive = "."\nfossil = ["../drivers/bnu.com", "/L0"]\nenv = { FILE = "DOOR.SYS" }',
    );
    house.put('cave/START.BAT', '@ECHO OFF\r\nC:\\CAVE\\DOOR %1%FILE%\r\n');
    assemble('stand-in-fossil.asm', house.put('drivers/BNU.COM', ''));
    expect((await house.run('doctor')).stdout).toMatch(/ok +cave +start.bat in .*with a FOSSIL driver of yours/);
    const caller = house.enter('-x | del *.*');
    await caller.sees('DOS greets x del on node 1 with FOSSIL 7');
    caller.type('q');
    expect((await caller.exited).code).toBe(0);
    expect(caller.raw).toContain('Farewell from DOS');
    await house.isClearedAway();
  });

  test('has no FOSSIL driver with fossil = false', async () => {
    await dosHouse(emulator, `${COMMAND}fossil = false`).enter().sees('DOS greets Sampler on node 1\n\nKeys:');
  });

  test('finds every FOSSIL function as the specification has it, and SHARE', async () => {
    const caller = dosHouse(emulator, COMMAND, 'fossil-checks.asm').enter();
    await caller.sees('Type abcd:');
    caller.type('abcd');
    await caller.sees(/passed|failed/);
    expect(await caller.text()).toContain('Doorhouse FOSSIL\nType abcd: abcd\nAll passed');
  });

  test('that waits at its own console is reported with its screen, and can be left', async () => {
    const house = dosHouse(emulator, 'command = ["start"]\nsave_seconds = 1');
    house.put('cave/START.BAT', '@ECHO Cannot find NODE1.DAT\r\n@PAUSE\r\n');
    const caller = house.enter();
    await expect.poll(() => caller.text(), { timeout: 45_000 }).toContain('Sample Cave is not answering');
    expect(house.log).toMatch(/cave is silent: .*the DOS screen said: Cannot find NODE1.DAT Press any key/);
    caller.press('Esc');
    expect((await caller.exited).code).toBe(0);
    await house.isClearedAway();
  });

  test('that gives up before it reaches the caller has its screen put in the log', async () => {
    const house = dosHouse(emulator, 'command = ["start"]');
    house.put('cave/START.BAT', '@ECHO No FOSSIL driver was found\r\n');
    await house.enter().sees('Sorry, this door cannot open');
    expect(house.log).toMatch(/the DOS screen said: No FOSSIL driver was found$/m);
  });

  test.each([
    ['command = ["LOST.EXE"]', 'there is no DOS program LOST.EXE'],
    [`${COMMAND}fossil = ["bnu.com"]`, 'there is no FOSSIL driver'],
    [`${COMMAND}fossil = ["readme.txt"]`, 'use a .COM or .EXE driver'],
    [`${COMMAND}drive = "config"`, 'is not inside'],
    ['command = ["DOOR", "> LOG"]', 'put more in a batch file'],
  ])('doctor explains %j', async (section, cause) => {
    expect((await dosHouse(emulator, section).run('doctor')).stdout).toContain(cause);
  });
});

test('doctor says when DOSBox is missing', async () => {
  const house = new Hosting(`line = "dosbox"\n${COMMAND}`);
  const { stdout } = await house.start(['doctor'], { env: { PATH: scratchFolder() } }).exited;
  expect(stdout).toMatch(/FAULT cave +DOSBox is not on the PATH; install it/);
});

test.each([
  ['DOSBox-X is preferred', '', ['dosbox', 'dosbox-x'], /run by \S+\/dosbox-x /],
  ['DOSBox serves without it', '', ['dosbox'], /run by \S+\/dosbox /],
  ['the setting wins', 'emulator = "DOSBox"', ['dosbox', 'dosbox-x'], /run by \S+\/dosbox /],
  ['a path starts from the home', 'emulator = "bin/other"', ['other', 'dosbox-x'], /run by \S+\/bin\/other /],
  ['one that is named must be there', 'emulator = "dosbox-x"', ['dosbox'], /FAULT cave +there is no emulator dosbox-x/],
])('of the emulators, %s', async (_, setting, installed, finding) => {
  needsPosix('paths');
  const house = new Hosting(`line = "dosbox"\n${COMMAND}${setting}`);
  house.put('cave/DOOR.COM', '');
  for (const name of installed) chmodSync(house.put(`bin/${name}`, ''), 0o755);
  const { stdout } = await house.start(['doctor'], { env: { PATH: join(house.home, 'bin') } }).exited;
  expect(stdout).toMatch(finding);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CARRIER_COM } from '../../src/hosted/carrier.ts';
import { inTerminal } from '../support/host.ts';
import { lacks } from '../support/installation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { Terminal } from '../support/terminal.ts';
import { assemble, Hosting } from './hosting.ts';

function dosHouse(section: string, ...flags: string[]) {
  const house = new Hosting(`line = "dosbox"\n${section}`);
  assemble('dos-door.asm', join(house.home, 'cave/door.com'), ...flags);
  return house;
}

const COMMAND = 'command = ["DOOR", "{dropfile}"]\n';
const lacksNasm = lacks('nasm');

test.skipIf(lacksNasm)('the carrier program that we ship is what its source assembles to', () => {
  const assembled = join(scratchFolder(), 'carrier.com');
  assemble('../../src/hosted/carrier.asm', assembled);
  expect(readFileSync(assembled).toString('hex')).toBe(CARRIER_COM.toString('hex'));
});

describe.skipIf(lacksNasm || lacks('dosbox') || lacks('python3'))('a DOS door under DOSBox', () => {
  test.each([
    ['polls', []],
    ['uses interrupts', ['-DIRQ']],
  ])('that %s has two nodes at once, a chat, a time-out and a hang-up', async (_, flags) => {
    const house = dosHouse(`${COMMAND}nodes = 2\nminutes = 5`, ...flags);
    const first = house.enter('First', 1);
    await first.sees('░▒▓ DOS greets First on node 1\n\nKeys:');
    const second = house.enter('Second', 2, new Terminal('utf8'));
    await second.sees('░▒▓ DOS greets Second on node 2\n\nKeys:');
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

  test('runs from a batch file on a larger drive, after a FOSSIL driver, and its last words arrive', async () => {
    const house = dosHouse(
      'command = ["start.bat", "{dropdir}"]\ndrive = "."\nfossil = ["../drivers/bnu.com", "/L0"]\nenv = { FILE = "DOOR.SYS" }',
    );
    house.put('cave/START.BAT', '@ECHO OFF\r\nC:\\CAVE\\DOOR %1%FILE%\r\n');
    assemble('stand-in-fossil.asm', house.put('drivers/BNU.COM', ''));
    expect((await house.run('doctor')).stdout).toMatch(/ok +cave +start.bat in .*with a FOSSIL driver/);
    const caller = house.enter('-x | del *.*');
    await caller.sees('DOS greets x del on node 1 through a FOSSIL');
    caller.type('q');
    expect((await caller.exited).code).toBe(0);
    expect(caller.raw).toContain('Farewell from DOS');
    await house.isClearedAway();
  });

  test('that gives up before it reaches the caller has its screen put in the log', async () => {
    const house = dosHouse('command = ["start"]');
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
    expect((await dosHouse(section).run('doctor')).stdout).toContain(cause);
  });
});

test('doctor says when DOSBox is missing', async () => {
  const house = new Hosting(`line = "dosbox"\n${COMMAND}`);
  const { stdout } = await house.start(['doctor'], { env: { PATH: scratchFolder() } }).exited;
  expect(stdout).toMatch(/FAULT cave +DOSBox is not on the PATH; install it/);
});

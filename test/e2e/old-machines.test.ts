import { describe, expect, test } from 'vitest';
import { Atari } from '../support/atari.ts';
import { Commodore, lacksC64 } from '../support/c64.ts';
import { door32, Installation } from '../support/installation.ts';
import { call } from '../support/telnet-client.ts';

const NO_OTHER_PORTS = '[listen]\ntelnet = "off"\nweb = "off"\nrlogin = "off"\n';

describe.skipIf(lacksC64())('a Commodore', () => {
  test('has a port only when asked for, which serve and doctor name', async () => {
    const house = new Installation(NO_OTHER_PORTS);
    expect((await house.run('doctor')).stdout).toMatch(/Ports .*: none/);
    const { output } = house.start(['serve', '--petscii', '0']);
    await expect.poll(() => output.stdout).toMatch(/Home /);
    const [, port] = /From a C64 +ATDT 127\.0\.0\.1:(\d+)/.exec(output.stdout) ?? [];
    await (await call(Number(port), new Commodore(), 'none')).signUp('Sampler');
    expect((await house.run('doctor')).stdout).toContain(`being served: petscii ${port}`);
  });

  test('under a BBS carries on in PETSCII when its hub dies', async () => {
    const house = new Installation();
    const words = ['wordmath', '--dropfile', house.put('door32.sys', door32()), '--terminal', 'petscii'];
    const caller = house.door(words, new Commodore());
    await caller.sees('[Q] Quit');
    process.kill(house.hubPids()[0], 'SIGKILL');
    await expect.poll(() => house.log).toContain('is back');
    caller.press('Tab');
    await caller.sees('┌─ House menu');
    caller.child.kill('SIGHUP');
    await caller.exited;
    expect((await caller.text()).trim()).toBe('');
    expect([...'\x1b\n'].filter((byte) => caller.raw.includes(byte))).toEqual([]);
    expect(house.read('data/last-launch.txt')).toMatch(/Terminal:? +petscii/);
  });

  test('can read the apology for a door that cannot open', async () => {
    const caller = new Installation().door(['--dropfile', 'missing', '--terminal', 'petscii'], new Commodore());
    await caller.sees('Sorry, this door cannot open just now.\nThe sysop will find why in its log.');
  });
});

test('--local --terminal atascii plays in ATASCII', async () => {
  const caller = new Installation().door(['wordmath', '--local', '--terminal', 'atascii'], new Atari());
  await caller.sees('\n1. Classic');
  caller.type('\r\r');
  await caller.sees('Letter or digit');
  expect(await caller.text()).not.toContain('▒');
});

/** Who may use the hub's named pipes. Wine has one account, so a stranger here is a program without the secret. */

import { chownSync, existsSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { started, WindowsHome } from './support/windows-home.ts';
import { NODE } from './support/wine.ts';

const keyOf = (house: WindowsHome, name: string) => house.read(`data/${name}.key`).split('\n');

test('the keys are private, nothing is done for a client without one, and a deleted key is replaced', async () => {
  const house = new WindowsHome('[access]\ndoor_group = "bbs"');
  const server = await house.serve();
  // Wine turns an access list into a mode.
  for (const path of ['data', 'data/control.key', 'data/door.key'])
    expect(statSync(join(house.home, path)).mode & 0o007, path).toBe(0);
  expect(new Set([...keyOf(house, 'door'), ...keyOf(house, 'control')].filter(Boolean)).size).toBe(4);
  expect(house.log).toContain('The groups in [access] are ignored on Windows');

  const stop = `const body = Buffer.from('{"type":"stop"}');
    const frame = Buffer.concat([Buffer.of(1, 0, 0, 0, body.length), body]);
    const socket = net.connect(process.argv[1]).on('error', () => {}).on('close', () => console.log('closed'));
    socket.resume().write(Buffer.concat(Array(8).fill(frame)));`;
  for (const name of ['control', 'door'])
    expect((await started([NODE, '-e', stop, keyOf(house, name)[0]]).exited).stdout).toBe('closed\n');

  rmSync(join(house.home, 'data/control.key'));
  await expect.poll(() => keyOf(house, 'control')).toHaveLength(3);
  expect(house.log).not.toContain('The hub has stopped');
  expect((await house.run('stop')).code).toBe(0);
  await server.exited;
  expect(existsSync(join(house.home, 'data/door.key'))).toBe(false);
});

test("a program that takes a dead hub's pipe hears nothing of the caller, who gets a real hub", async () => {
  const house = new WindowsHome();
  const server = await house.serve();
  const [pipe] = keyOf(house, 'door');
  server.child.kill('SIGKILL');
  await server.exited;
  const impostor = `const server = net.createServer((socket) => socket.on('error', () => {}).on('data', (bytes) => {
      console.log(bytes.length);
      socket.write(Buffer.concat([bytes, bytes]));
    }));
    server.listen(process.argv[1], () => console.log('listening'));`;
  const { output } = started([NODE, '-e', impostor, pipe]);
  await expect.poll(() => output.stdout + output.stderr).toBe('listening\n');

  await (await house.door(['wordmath'])).sees('Word mode');
  expect(output.stdout).toMatch(/^listening\n(32\n)+$/);
});

test('a key that another account made is not believed', async () => {
  const house = new WindowsHome();
  const key = join(house.home, 'data/control.key');
  house.put('data/control.key', `\\\\.\\pipe\\doorhouse-${'0'.repeat(32)}\n${'0'.repeat(64)}\n`);
  // Wine shows any other Unix account's file as a stranger's. Only root can give one away.
  if (process.getuid?.() === 0) chownSync(key, 65534, 65534);
  else {
    rmSync(key);
    symlinkSync('/bin/sh', key);
  }
  expect((await house.run('who')).stderr).toMatch(/control\.key cannot be reached \(another account made that file\)/);
});

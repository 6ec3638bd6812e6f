import { expect, test } from 'vitest';
import { callBySsh } from '../support/ssh-client.ts';
import { call } from '../support/telnet-client.ts';
import { WindowsHome } from './support/windows-home.ts';

test("serve takes a caller by telnet and serves its page, and the sysop's commands reach it", async () => {
  const house = new WindowsHome();
  const server = await house.serve();
  const caller = await call(server.port);
  await caller.signUp('By Telnet');
  caller.type('1');
  await caller.startPuzzle();
  await caller.solvePuzzle();

  const site = `http://127.0.0.1:${server.web}`;
  const page = await (await fetch(site)).text();
  const links = [...page.matchAll(/(?:src|href)="([^":]+\.(?:js|css|svg))"/g)].map(([, link]) => link);
  expect(links.join()).toContain('page.js');
  for (const link of links) expect((await fetch(new URL(link, site))).status, link).toBe(200);
  expect(await (await fetch(`${site}/scores/wordmath`)).text()).toContain('By Telnet');

  expect(await house.json('who')).toMatchObject([{ node: 1, name: 'By Telnet', door: 'wordmath' }]);
  expect((await house.run('time', '1', '+15')).stdout).toMatch(/^By Telnet has \d+ minutes left/);
  await house.run('say', 'Down at "midnight" & 100% sure');
  await caller.sees('Sysop: Down at "midnight" & 100% sure');
  await house.run('user', 'rename', 'by telnet', 'New Name');
  await caller.sees('New Name │');
  expect(await house.json('scores')).toContainEqual(expect.objectContaining({ name: 'New Name' }));
  expect((await house.run('kick', '1')).code).toBe(0);
  await caller.isCutOff();

  expect((await house.run('serve')).stderr).toContain('is already being served');
  expect((await house.run('stop')).code).toBe(0);
  expect((await server.exited).code).toBe(0);
  expect(house.log).not.toMatch(/ error /);
});

test("a BBS's caller plays on when serve takes over, and again when it is killed", async () => {
  const house = new WindowsHome();
  const caller = await house.door(['wordmath']);
  await caller.startPuzzle();
  const server = await house.serve();
  await expect.poll(() => house.json('who')).toMatchObject([{ name: 'Sampler' }]);
  await caller.solvePuzzle();

  server.child.kill('SIGKILL');
  await expect.poll(() => house.log.match(/hub is up/g)).toHaveLength(3);
  await expect.poll(() => house.json('who')).toMatchObject([{ name: 'Sampler' }]);
  await house.run('say', 'Still here');
  await caller.sees('Sysop: Still here');
  expect(await house.json('scores')).not.toEqual([]);
});

test('serve makes its host keys and takes a caller by SSH, and doctor names the keys', async () => {
  const house = new WindowsHome('[listen]\nssh = 0');
  const { output } = await house.serve();
  const [, port] = /ssh -p (\d+)/.exec(output.stdout) ?? [];
  await (await callBySsh(Number(port))).signUp('By SSH');
  expect((await house.run('doctor')).stdout).toMatch(/ok +SSH +ED25519 SHA256:\S+, RSA SHA256:/);
});

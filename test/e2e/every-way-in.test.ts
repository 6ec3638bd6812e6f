import { expect, test } from 'vitest';
import { browse } from '../support/browser.ts';
import { door32, Installation, lacks } from '../support/installation.ts';
import { makeKey, openSsh, serveSsh } from '../support/real-ssh.ts';
import { Terminal } from '../support/terminal.ts';

const PASSWORD = 'made-up-secret';

async function step(caller: Pick<Terminal, 'type' | 'sees'>, keys: string, shows: string | RegExp) {
  await caller.type(keys);
  await caller.sees(shows);
}

test.skipIf(lacks('python3') || lacks('ssh-keygen') || lacks('chromium'))(
  'a challenge is made through a drop file, answered in a browser, and its result read by SSH key',
  { timeout: 180_000 },
  async () => {
    const house = new Installation();
    await house.run('new-door', 'fourup');
    const server = await serveSsh(house);
    const throughBbs = (alias: string) => {
      const file = house.put(`bbs/${alias}/door32.sys`, door32({ name: `${alias} Sample`, alias, ansi: false }));
      return house.door(['--dropfile', file], new Terminal('plain'));
    };
    const leave = async (caller: Terminal) => {
      caller.hangUp();
      await caller.isCutOff();
    };

    const onBbs = throughBbs('Ann');
    await onBbs.sees('Hello, Ann');
    const listed = /to what\?[\s\S]*(\w)\. Fourup/;
    await step(onBbs, 'cn', listed);
    const [, game] = listed.exec(await onBbs.text());
    await step(onBbs, `${game}a\r`, 'Withdraw');
    await step(onBbs, '\tal', /[A-Z\d]{4}-[A-Z\d]{4}/);
    const [code] = /[A-Z\d]{4}-[A-Z\d]{4}/.exec(await onBbs.text());
    await leave(onBbs);

    const rival = throughBbs('Bob');
    await step(rival, 'c1', 'Ann challenges anybody');
    await step(rival, 'p', 'Column, 1 to 7');
    await step(rival, '1', 'The game now waits for Ann');
    await leave(rival);

    const browser = await browse(`http://127.0.0.1:${server.web}/`);
    await browser.sees('Link code');
    await step(browser, `k${code}\r`, 'Hello, Ann (BBS)');
    await step(browser, `n${PASSWORD}\r${PASSWORD}\r`, /Your turn.*Bob/);
    await step(browser, '1', 'Column 1, from the bottom: Bob');
    await step(browser, '\r', '1-7');
    await step(browser, '2', 'waits for Bob');

    const key = makeKey();
    const linking = await openSsh(server.ssh, { key });
    await linking.sees('New caller');
    await step(linking, `lAnn\r${PASSWORD}\r`, 'Link your SSH key?');
    await step(linking, 'y', 'will sign you in');
    await step(linking, '\tqy', /closed/);

    const resigning = throughBbs('Bob');
    await resigning.sees('Your turn: Against Ann');
    await step(resigning, 'qc1', 'Give up');
    await step(resigning, 'gy', /Ann beat you|gave up/);
    await leave(resigning);

    await (await openSsh(server.ssh, { key })).sees(/You won.*Bob/);
    const players = await house.json('user', 'list');
    expect(players).toMatchObject([
      { name: 'Ann', linked: true, calls: 4 },
      { name: 'Bob', linked: false },
    ]);
    expect(house.log).not.toContain(code);

    expect((await house.run('user', 'unlink', 'Bob')).stderr).toContain('Bob has no link');
    expect((await house.run('user', 'unlink', 'Ann')).stdout).toContain('only through their BBS');
    const stranger = await openSsh(server.ssh, { key });
    await stranger.sees('New caller');
    await step(stranger, 'lAnn\r', /Nobody has the handle|taken|reserved/);
  },
);

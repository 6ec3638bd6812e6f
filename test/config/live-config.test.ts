import { once } from 'node:events';
import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LiveConfig, readConfig } from '../../src/config/config-file.ts';
import { readDoorPlan } from '../../src/config/door-plan.ts';
import { findHome, makeDataFolder } from '../../src/home/home.ts';
import { Installation, lacksPosix, needsPosix } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { call, dial, over } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

const HEAD = '[board]\nname = "Sample BBS"\n';
const CONFIG = `${HEAD}[packages]\ndoors = ["made-up"]\n[access]\ndeny = ["127.0.0.2"]\n[limits]\ncalls = 500`;
const NO_DOORS = { doors: [], mayBeAway: () => false };

function running() {
  const home = findHome(scratchFolder());
  makeDataFolder(home);
  putFile(home.config, CONFIG);
  const logged: string[] = [];
  const log = {
    info: (words) => logged.push(words),
    error: (words, cause) => logged.push(`${words}: ${cause.message}`),
  };
  const start = () => new LiveConfig(home, NO_DOORS, log);
  const live = start();
  onTestFinished(() => void vi.useRealTimers());
  /** The settings when the file is so many milliseconds old. */
  function after(age: number) {
    vi.setSystemTime((statSync(home.config, { throwIfNoEntry: false })?.ctimeMs ?? 0) + age);
    live.recheck();
    return live.current;
  }
  return { home, logged, live, start, after };
}

describe.each([
  ['moved', (path) => renameSync(path, `${path}.old`), 'is missing'],
  ['deleted', (path) => rmSync(path), 'is missing'],
  ['gone with its folder', (path) => rmSync(dirname(path), { recursive: true }), 'is missing'],
  ['emptied', (path) => writeFileSync(path, ''), 'has no settings'],
  ['only blanks', (path) => writeFileSync(path, '\ufeff \r\n\t\r\n'), 'has no settings'],
  ['only comments', (path) => writeFileSync(path, '# [access]\n# deny = []\n'), 'has no settings'],
  ['unreadable', (path) => [rmSync(path), mkdirSync(path)], 'not a regular file'],
])('a config that is %s', (_, lose, words) => {
  test('changes nothing, which is logged once, and is followed again when it is back', () => {
    const { home, logged, after } = running();
    const plan = readDoorPlan(home, null);
    lose(home.config);
    for (const age of [0, 60_000]) expect(after(age).access.deny).toEqual(['127.0.0.2']);
    expect(readDoorPlan(home, plan).packages).toEqual(['made-up']);
    expect(logged).toEqual([expect.stringMatching(`earlier settings stay: .*${words}; put it back`)]);
    rmSync(home.config, { recursive: true, force: true });
    putFile(home.config, CONFIG.replace('0.2', '0.3'));
    expect(after(0).access.deny).toEqual(['127.0.0.3']);
  });

  test('changes nothing for the next hub, or a command', () => {
    const { home, logged, start } = running();
    lose(home.config);
    for (const config of [start().current, readConfig(home, NO_DOORS)])
      expect(config.access.deny).toEqual(['127.0.0.2']);
    expect(readDoorPlan(home, null).packages).toEqual(['made-up']);
    expect(logged).toEqual([expect.stringContaining(words)]);
  });
});

test('a running hub keeps its settings even when the copy has gone too', () => {
  const { home, after } = running();
  for (const path of [home.config, home.lastConfig]) rmSync(path);
  expect(after(60_000).access.deny).toEqual(['127.0.0.2']);
});

test('a save that is caught at any byte changes nothing', () => {
  const { home, after, start, logged } = running();
  const [before, plan] = [after(0), readDoorPlan(home, null)];
  for (let length = 1; length < CONFIG.length; length++) {
    writeFileSync(home.config, CONFIG.slice(0, length));
    expect(after(1900)).toBe(before);
    expect(start().current.access.deny).toEqual(['127.0.0.2']);
    expect(readDoorPlan(home, plan)).toBe(plan);
  }
  expect(logged).toEqual([]);
});

test('a setting that is taken out on purpose goes after two seconds, and the log names it', () => {
  const { home, after, logged } = running();
  writeFileSync(home.config, CONFIG.replace('deny', '# deny'));
  expect(after(1900).access.deny).toEqual(['127.0.0.2']);
  expect(after(2100).access.deny).toEqual([]);
  expect(logged).toEqual(['The config has been read again, and no longer sets access.deny']);
});

test('the line [board] alone brings the defaults back, and the file can then go', () => {
  const { home, after, start, logged } = running();
  writeFileSync(home.config, '[board]\n');
  expect(after(2100).access.deny).toEqual([]);
  rmSync(home.config);
  for (const config of [after(0), start().current]) expect(config.access.deny).toEqual([]);
  expect(logged).toHaveLength(1);
});

test('the copy is for the owner only, and a wrong config is never copied', () => {
  const { home, after, start } = running();
  if (!lacksPosix('file modes')) expect(statSync(home.lastConfig).mode & 0o077).toBe(0);
  writeFileSync(home.config, 'nonsense = 1');
  after(2100);
  rmSync(home.config);
  expect(start().current.access.deny).toEqual(['127.0.0.2']);
});

test('serve keeps an address out through a restart with no config, and doctor and hosted add say why', async () => {
  const house = new Installation('[access]\ndeny = ["127.0.0.2"]');
  const path = findHome(house.home).config;
  async function expectGuarded({ port }) {
    await (await call(port)).sees('New caller');
    const denied = over(await dial(port, '127.0.0.2'));
    await denied.isCutOff();
    expect(denied.raw).toBe('');
  }
  const first = await house.serve();
  rmSync(path);
  await expect.poll(() => house.log).toMatch(/error The earlier settings stay: .* is missing/);
  await expectGuarded(first);
  await house.run('stop');
  await first.exited;
  await expectGuarded(await house.serve());
  const said = /earlier settings stay in force, as .* is missing; .*\[board\]/;
  expect(await house.run('doctor')).toMatchObject({ code: 1, stdout: expect.stringMatching(said) });
  expect(await house.run('hosted', 'add', scratchFolder())).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(said),
  });
  expect(existsSync(path)).toBe(false);
});

test('a closing hub follows no edit', () => {
  const { home, live, after } = running();
  live.freeze();
  writeFileSync(home.config, CONFIG.replace('500', '600'));
  expect(after(60_000).limits.calls).toBe(500);
});

test('an edit as a hub exits logs no error', async () => {
  needsPosix('signals');
  const house = new Installation(HEAD);
  const { port, child, exited } = await house.serve();
  // A connection that stays open keeps the hub closing for long enough that it is due to look at the config.
  const lingering = connect({ host: '127.0.0.1', port, allowHalfOpen: true }).on('error', () => {});
  onTestFinished(() => void lingering.destroy());
  await over(lingering, new Terminal('plain'), 'silent').sees('Your choice');
  child.kill('SIGTERM');
  await once(lingering, 'end');
  house.put('config/doorhouse.toml', `${HEAD}sysop = "Sample Sysop"`);
  await exited;
  expect(house.log).toContain('The hub has stopped');
  expect(house.log).not.toMatch(/ error |\n +at /);
});

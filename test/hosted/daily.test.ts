import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../src/config/config-file.ts';
import { findHome } from '../../src/home/home.ts';
import { DoorLocks } from '../../src/hosted/door-lock.ts';
import { Supervisors } from '../../src/hosted/supervisors.ts';
import { openDoorRegistry } from '../../src/server/doors.ts';
import { tryLock } from '../../src/store/file-lock.ts';
import { isAlive, needsPosix } from '../support/installation.ts';
import { COMMAND, dosHouse, EMULATORS } from './dos-hosting.ts';
import { Hosting } from './hosting.ts';

/** It is about noon there, so that no test sees the day change. */
const ZONE = `[board]\ntime_zone = "Etc/GMT${new Date().getUTCHours() < 12 ? '' : '+'}${new Date().getUTCHours() - 12}"\n`;
const GREETING = 'Hail Sampler';
/** It notes each run, and goes on while there is a file named hold. */
const SCRIPT = 'echo $$ >> runs; n=0; while [ -f hold ] && [ $((n+=1)) -lt 600 ]; do sleep 0.1; done; echo New day';

class DailyHouse {
  readonly house: Hosting;

  constructor(script = SCRIPT, section = '') {
    needsPosix('sh');
    this.house = Hosting.native(`daily = ${JSON.stringify(['sh', '-c', script])}\n${section}\n${ZONE}`);
    onTestFinished(() => this.release());
  }

  get runs() {
    return this.house.read('cave/runs').split('\n').filter(Boolean).map(Number);
  }

  hold() {
    this.house.put('cave/hold', '');
  }

  release() {
    rmSync(join(this.house.home, 'cave/hold'), { force: true });
  }

  turnDay() {
    const path = 'data/hosted/cave.daily.json';
    this.house.put(path, JSON.stringify({ ...JSON.parse(this.house.read(path)), day: '2001-02-03' }));
  }
}

describe('the daily run', () => {
  test('comes before the first caller of the day, who is told, and only once', async () => {
    const daily = new DailyHouse();
    const { house } = daily;
    daily.hold();
    const first = house.enter();
    await first.sees('Sample Cave is doing its daily maintenance.');
    await expect.poll(() => daily.runs).toHaveLength(1);
    expect(house.read('cave/started.1.json')).toBe('');
    daily.release();
    await first.sees(GREETING);
    first.hangUp();
    await house.isClearedAway();
    await house.enter().sees(GREETING);
    expect(daily.runs).toHaveLength(1);
    expect(house.log).toMatch(/daily run of cave begins.*\n.* cave: New day\n.*daily run of cave went well/);
    expect((await house.run('doctor')).stdout).toMatch(
      /ok +cave +its daily run of .* went well; it last said: New day/,
    );
  });

  test("waits for yesterday's caller to leave, and keeps today's out until it is done", async () => {
    const daily = new DailyHouse(SCRIPT, 'nodes = 2');
    const first = daily.house.enter();
    await first.sees(GREETING);
    daily.turnDay();
    const second = daily.house.enter('Second', 2);
    await second.sees(/must do its daily maintenance, once it is\b.*Sampler is in it/s);
    expect(daily.runs).toHaveLength(1);
    first.hangUp();
    await second.sees('Hail Second');
    expect(daily.runs).toHaveLength(2);
  });

  test('goes on when the hub is killed, and the next hub keeps callers out until it ends', async () => {
    const daily = new DailyHouse();
    const { house } = daily;
    daily.hold();
    const caller = house.enter();
    await expect.poll(() => daily.runs).toHaveLength(1);
    process.kill(house.hubPids()[0], 'SIGKILL');
    await expect.poll(() => house.hubPids()).toHaveLength(2);
    await caller.sees('is doing its daily maintenance');
    expect(isAlive(daily.runs[0])).toBe(true);
    daily.release();
    await caller.sees(GREETING);
    expect(daily.runs).toHaveLength(1);
  });

  test('is ended at its time limit, and callers are let in for the rest of the day', async () => {
    const daily = new DailyHouse(`echo Stuck here; ${SCRIPT}`, 'daily_seconds = 2');
    daily.hold();
    await daily.house.enter().sees(GREETING);
    expect(daily.runs.map(isAlive)).toEqual([false]);
    expect(daily.house.log).toContain('error The daily run of cave failed: it was ended after 2 seconds');
    const { code, stdout } = await daily.house.run('doctor');
    expect(stdout).toMatch(/FAULT cave +its daily run of .* failed: it was ended .* it last said: Stuck here/);
    expect(code).toBe(1);
  });

  test('is put off, and callers are let in, while the config has a typo', async () => {
    const daily = new DailyHouse();
    const { house } = daily;
    await house.serve();
    house.put('config/doorhouse.toml', `${house.read('config/doorhouse.toml')}oops`);
    await house.enter().sees(GREETING);
    expect(house.log).toMatch(/The daily run of cave is put off, and callers are let in: .*doorhouse.toml/);
    expect(daily.runs).toEqual([]);
  });

  test('is started by a hub that nobody calls', async () => {
    const daily = new DailyHouse();
    const home = findHome(daily.house.home);
    const config = readConfig(home, await openDoorRegistry(home));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const host = new Supervisors(home, () => config, new DoorLocks(home, tryLock), console);
    // A minute, and on to the beat at which long waits end.
    vi.advanceTimersByTime(60_251);
    host.stop();
    vi.useRealTimers();
    await expect.poll(() => host.areRunning).toBe(false);
    expect(daily.runs).toHaveLength(1);
  });
});

describe('hosted run', () => {
  test('needs no hub, runs again when asked, and with --if-due only once a day', async () => {
    const daily = new DailyHouse();
    const run = (...flags: string[]) => daily.house.run('hosted', 'run', 'CAVE', ...flags);
    expect(await run('--if-due')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^New day\n.*went well/) });
    expect(await run('--if-due')).toMatchObject({ code: 0, stdout: 'Sample Cave has had its daily run today.\n' });
    await run();
    expect(daily.runs).toHaveLength(2);
    daily.turnDay();
    await Promise.all([run('--if-due'), run('--if-due'), run('--if-due')]);
    expect(daily.runs).toHaveLength(3);
    expect(daily.house.hubPids()).toEqual([]);
  });

  test('rewrites the bulletin of the score file that it has changed', async () => {
    const { house } = new DailyHouse('echo Sampler leads > top.txt', 'scores = "top.txt"');
    await house.run('hosted', 'run', 'cave');
    expect(house.read('bulletins/cave.txt')).toContain('Sampler leads');
  });

  test('waits for the caller who is inside', async () => {
    const daily = new DailyHouse();
    const caller = daily.house.enter();
    await caller.sees(GREETING);
    const run = daily.house.start(['hosted', 'run', 'cave']);
    await expect.poll(() => run.output.stdout).toContain('Waiting for Sampler to leave Sample Cave.');
    expect(daily.runs).toHaveLength(1);
    caller.hangUp();
    expect((await run.exited).code).toBe(0);
    expect(daily.runs).toHaveLength(2);
  });

  test('that is killed takes its program with it, and the day is done again', async () => {
    const daily = new DailyHouse();
    daily.hold();
    const run = daily.house.start(['hosted', 'run', 'cave']);
    await expect.poll(() => daily.runs).toHaveLength(1);
    run.child.kill('SIGKILL');
    await daily.house.isClearedAway(...daily.runs);
    expect((await daily.house.run('doctor')).stdout).toMatch(/note +cave .* was cut short and will be run again/);
    daily.release();
    await daily.house.enter().sees(GREETING);
    expect(daily.runs).toHaveLength(2);
  });

  test('shows a failure as text, with what was said on either stream', async () => {
    const { house } = new DailyHouse('printf "\\033[2J\\007one\\r\\n"; sleep 0.2; echo two >&2; exit 3');
    const { code, stdout, stderr } = await house.run('hosted', 'run', 'cave');
    expect({ code, stdout }).toEqual({ code: 1, stdout: 'one\ntwo\n' });
    expect(stderr).toContain('the daily run of cave failed: it ended with code 3');
  });

  test.each([
    ['daily = ["lost"]', 'cave', 'there is no program lost'],
    ['', 'cave', 'cave has no daily command'],
    ['', 'grotto', /no door grotto is hosted in .*; use cave/],
  ])('explains %j for %s', async (section, door, cause) => {
    const { code, stderr } = await Hosting.native(section).run('hosted', 'run', door);
    expect(stderr).toMatch(cause);
    expect(code).toBe(1);
  });
});

describe.each(EMULATORS)('a daily run under %s', (emulator) => {
  test('has the variables of the door, keeps its new files, and is logged before the caller enters', async () => {
    const section = `${COMMAND}nodes = 2\ndaily = ["maint", "now"]\nenv = { WORD = "day", NODE = "{node}" }\n${ZONE}`;
    const house = dosHouse(emulator, section);
    house.put('cave/MAINT.BAT', '@ECHO New %WORD% %1%NODE%\r\n@ECHO done>DAY.TXT\r\n');
    await house.enter().sees('DOS greets Sampler');
    expect(house.read('cave/DAY.TXT')).toBe('done\r\n');
    expect(house.log).toMatch(/ cave: New day now\n.*went well/);
  });

  test('that waits for a key is ended, and its screen is shown', async () => {
    const house = dosHouse(emulator, `${COMMAND}daily = ["maint"]\ndaily_seconds = 6`);
    house.put('cave/MAINT.BAT', '@ECHO Really?\r\n@PAUSE\r\n');
    const { stdout, stderr } = await house.run('hosted', 'run', 'cave');
    expect(stdout).toMatch(/^Really\?\nPress any key/);
    expect(stderr).toContain('it was ended after 6 seconds');
  });

  test('fails with an error level', async () => {
    const house = dosHouse(emulator, `${COMMAND}daily = ["maint"]`);
    // MOV AX,4C07h; INT 21h
    house.put('cave/MAINT.COM', Buffer.from('b8074ccd21', 'hex'));
    expect((await house.run('hosted', 'run', 'cave')).stderr).toContain('it ended with error level 7');
  });
});

/** `doorhouse door`, launched by the stand-in BBS. */

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandLine, started, WindowsHome } from './support/windows-home.ts';
import { NODE, PACKAGE, windowsPath } from './support/wine.ts';

type Caller = Awaited<ReturnType<WindowsHome['door']>>;

async function returnToBoard(caller: Caller, launches: number) {
  caller.type('\tq');
  await expect.poll(() => caller.facts('code')).toHaveLength(launches);
  caller.type(`${launches}yes`);
  await caller.sees(`Back at the BBS> [${launches}][y][e][s]`);
}

describe('on an inherited socket', () => {
  test('a caller plays to a score and a bulletin, returns, comes again, and hangs up mid-game', async () => {
    const house = new WindowsHome();
    const caller = await house.door(['wordmath'], { software: 'Mystic 1.12 A49' });
    await caller.startPuzzle();
    await caller.solvePuzzle();
    await returnToBoard(caller, 1);
    expect(house.read('data/last-launch.txt')).toMatch(/inherited socket \d+, with telnet/);
    await expect.poll(() => house.read('bulletins/wordmath.txt')).toContain('Sampler');

    caller.type('D');
    await caller.startPuzzle();
    const pairs = await caller.pairs();
    await returnToBoard(caller, 2);
    expect(caller.facts('blocking')).toEqual([1, 1]);
    expect(caller.raw).not.toContain('\xff');

    caller.type('D');
    await caller.sees('Resume');
    caller.press('Enter');
    await caller.sees('Letter or digit');
    expect(await caller.pairs()).toEqual(pairs);
    caller.hangUp();
    await expect.poll(() => caller.facts('code')).toEqual([0, 0, 0]);
    await expect.poll(() => house.log).toMatch(/Sampler hung up[\s\S]*The hub has stopped/);
    expect(house.log).not.toMatch(/ error /);
    expect(await house.json('scores')).toContainEqual(expect.objectContaining({ door: 'wordmath', name: 'Sampler' }));
  });

  test('one that does not block is left so, through a batch file, and a reset is a hang-up', async () => {
    const house = new WindowsHome();
    const door = commandLine(house.argv('door', 'wordmath', '--dropfile', house.dropFile));
    const batch = house.put('door.cmd', `@echo off\r\n${door}\r\n`);
    const caller = await house.callBoard(`cmd /c "${batch}"`, { line: 'nonblocking' });
    caller.type('D');
    await caller.sees('Word mode');
    // A resize to 83 columns holds the byte for S, which would open the scores.
    caller.send(Buffer.from('\xff\xfa\x1f\x00S\x00\x18\xff\xf0', 'latin1'));
    await caller.startPuzzle();
    await returnToBoard(caller, 1);
    expect(caller.facts('blocking')).toEqual([0]);

    caller.type('D');
    await caller.sees('Resume');
    caller.socket.resetAndDestroy();
    await expect.poll(() => caller.facts('code')).toEqual([0, 0]);
  });

  test('a mistyped entry gets the polite line to the caller', async () => {
    const caller = await new WindowsHome().door(['--no-such-flag']);
    await caller.sees(/Sorry, this door cannot open[\s\S]*Back at the BBS/);
    expect(caller.facts('code')).toEqual([1]);
  });

  test('a handle that was not passed on is named in the log', async () => {
    const house = new WindowsHome();
    const caller = await house.door(['--io', 'socket:99996'], { line: 'pipes' });
    await caller.sees('Sorry, this door cannot open');
    expect(house.log).toContain('handle 99996 is not a socket that we inherited');
  });

  test("the cause is logged when the door's hub cannot start", async () => {
    const house = new WindowsHome();
    house.put('data/doorhouse.db', 'This is no database. '.repeat(100));
    await (await house.door([])).sees('Sorry, this door cannot open');
    expect(house.log).toMatch(/the hub did not start: .*doorhouse\.db/);
  });
});

test.each([
  ['socket', 'inherited socket'],
  ['both', 'standard I/O'],
] as const)("the hub that a door starts does not hold its caller's line (%s)", async (line, chosen) => {
  const house = new WindowsHome();
  const first = await house.door(['wordmath'], { line });
  await first.sees('Word mode');
  expect(house.read('data/last-launch.txt')).toMatch(new RegExp(`Line: +${chosen}`));
  // This one keeps the hub up.
  const second = await house.door(['wordmath'], { line: 'pipes', alias: 'Second' });
  await second.sees('Word mode');
  await returnToBoard(first, 1);
  first.type('Q');
  await first.isCutOff();
  await second.startPuzzle();
  expect(house.log.match(/hub is up/g)).toHaveLength(1);
  second.hangUp();
  await expect.poll(() => second.facts('code')).toEqual([0]);
});

describe.each(['socket', 'nonblocking', 'pipes'] as const)('a flood of output (%s)', (line) => {
  async function flooded(megabytes: number, noAnswerMs: number) {
    const house = new WindowsHome();
    const program = windowsPath(join(import.meta.dirname, 'support/flooding-hub.js'));
    const { output } = started([NODE, program, PACKAGE, house.path(), `${megabytes}`, `${noAnswerMs}`]);
    await expect.poll(() => output.stdout + output.stderr).toBe('listening\n');
    const caller = await house.door([], { line });
    caller.socket.removeAllListeners('data').pause();
    return { house, caller, output };
  }

  test('arrives whole and in order, and a hang-up is heard in the midst of it', async () => {
    const { caller } = await flooded(64, 0);
    let text = '';
    for await (const bytes of caller.socket) {
      text += bytes;
      if (text.length >= 2 ** 20) break;
    }
    const lines = text.split('\n').slice(0, -1);
    expect(lines.findIndex((each, index) => Number(each) !== index)).toBe(-1);
    expect(lines.length).toBeGreaterThanOrEqual(2 ** 17);
    await expect.poll(() => caller.facts('code')).toEqual([0]);
  });

  test('is not taken from the hub while the caller does not read, and the door still ends', async () => {
    const { house, caller, output } = await flooded(64, 2000);
    await expect.poll(() => caller.facts('code')).toEqual([0]);
    expect(house.read('data/last-launch.txt')).toMatch(/Outcome: +the caller stopped answering/);
    await expect.poll(() => output.stdout).toContain('took');
    expect(Number(/took (\d+)/.exec(output.stdout)?.[1])).toBeLessThan(2 * 2 ** 20);
  });
});

import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Installation, lacks } from '../support/installation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { inPuzzle, query, rideOut } from './troubled-house.ts';

const MOUNT = ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs'];

/** A real disk of its own, where the system lets us mount one. */
function smallDisk({ skip }) {
  const folder = scratchFolder();
  skip(
    process.platform !== 'linux' || spawnSync('mount', [...MOUNT, folder]).status !== 0,
    'a tmpfs cannot be mounted',
  );
  onTestFinished(() => void execFileSync('umount', ['-l', folder]));
  const ballast = join(folder, 'ballast');
  return {
    folder,
    fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(8 << 20))).toThrow(/ENOSPC/),
    makeRoom: () => rmSync(ballast),
    remount: (how: 'ro' | 'rw') => execFileSync('mount', ['-o', `remount,${how}`, folder]),
  };
}

describe('a full disk', () => {
  test('holds scores back, loses no game, and is forgotten once there is room', async (context) => {
    const disk = smallDisk(context);
    const house = new Installation('', disk.folder);
    const server = await house.serve('127.0.0.1', { env: { ...process.env, TMPDIR: scratchFolder() } });
    const message = /doorhouse\.db cannot be written \(the disk is full\); make room on it/;
    await rideOut(house, server, { begin: disk.fill, end: disk.makeRoom, message });
  });

  test('is named by every command, and can still be backed up to another', async (context) => {
    const disk = smallDisk(context);
    const house = new Installation('', disk.folder);
    await house.run('board', 'add', 'KEPT');
    const [onDisk, elsewhere] = [join(disk.folder, 'old.backup'), join(scratchFolder(), 'new.backup')];
    await house.run('backup', onDisk);
    const before = readFileSync(onDisk);
    disk.fill();

    const env = { ...process.env, TMPDIR: scratchFolder() };
    for (const words of [
      ['serve', '--telnet', '0', '--web', '0', '--rlogin', '0'],
      ['board', 'add', 'LOST'],
      ['backup', onDisk],
      ['restore', onDisk],
    ])
      expect(await house.start(words, { env }).exited, words[0]).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^doorhouse: .*\(the disk is full\).*; .+\n$/),
      });
    expect((await house.run('doctor')).stdout).toMatch(/FAULT Disk .*make room/);
    expect(await house.run('backup', elsewhere)).toMatchObject({ code: 0, stderr: '' });
    disk.makeRoom();
    expect([query(house, 'SELECT tag FROM boards'), readFileSync(onDisk).equals(before)]).toEqual([['KEPT'], true]);
    expect(readdirSync(disk.folder, { recursive: true }).join(' ')).not.toMatch(/\.tmp|replaced/);
  });
});

test.skipIf(process.platform !== 'linux' || lacks('prlimit'))(
  'a limit on file size is ridden out in the same way',
  async () => {
    const house = new Installation();
    const server = await house.serve();
    const limitTo = (bytes) => execFileSync('prlimit', ['--pid', `${server.child.pid}`, `--fsize=${bytes}:`]);
    await rideOut(house, server, {
      begin: () => limitTo(statSync(join(house.home, 'data/doorhouse.db-wal')).size),
      end: () => limitTo('unlimited'),
      message: /doorhouse\.db cannot be written \(.*a quota is used up\); check the disk/,
    });
  },
);

describe('a bulletin folder', () => {
  test.for([
    ['read-only', (disk) => disk.remount('ro'), (disk) => disk.remount('rw')],
    ['full', (disk) => disk.fill(), (disk) => disk.makeRoom()],
  ])(
    'that is %s keeps its old bulletins, and gets the new when it is mended',
    async ([state, spoil, mend], context) => {
      const disk = smallDisk(context);
      const house = new Installation(`[bulletins]\nfolder = "${disk.folder}"`);
      const caller = await inPuzzle((await house.serve()).port, 'Scorer');
      const bulletin = () => readFileSync(join(disk.folder, 'wordmath.txt'), 'latin1');
      const before = bulletin();
      spoil(disk);
      await caller.solvePuzzle();
      await expect
        .poll(() => house.log)
        .toMatch(new RegExp(`scores are kept: .*wordmath.txt cannot be written \\(the disk is ${state}\\); mend`));
      expect([bulletin(), query(house, 'SELECT value FROM results')]).toEqual([before, [500]]);
      mend(disk);
      await expect.poll(bulletin).toMatch(/Scorer .* 500/);
      await expect.poll(() => house.log).toContain('The bulletins are up to date again');
      expect(readdirSync(disk.folder).filter((name) => name.startsWith('.'))).toEqual([]);
    },
  );

  test('that has gone is made again, with every bulletin', async () => {
    const house = new Installation();
    const caller = await inPuzzle((await house.serve()).port, 'Scorer');
    const folder = join(house.home, 'bulletins');
    const before = readdirSync(folder);
    rmSync(folder, { recursive: true });
    await caller.solvePuzzle();
    await expect.poll(() => readdirSync(folder)).toEqual(before);
    expect(house.log).toMatch(/bulletins was missing, and has been made; .*\[bulletins\]/);
  });
});

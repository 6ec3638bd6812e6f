import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import wordMath from '../../doors/wordmath/index.ts';
import { replacing } from '../../src/bulletin/replace-file.ts';
import { doorBulletin } from '../../src/bulletin/sheet.ts';
import { BulletinUpdater } from '../../src/bulletin/updater.ts';
import { atOnce } from '../../src/bulletin/writing.ts';
import { BUSY_FROM_CALLS } from '../../src/hub/hub.ts';
import { MINUTE } from '../../src/hub/ports/clock.ts';
import { rankingsOf } from '../../src/scores/standings.ts';
import { cleanText } from '../../src/screen/text.ts';
import { keepBulletins } from '../support/bulletins.ts';
import { makeLink } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { testHub } from '../support/test-hub.ts';

function bulletinWith(name: string, board = 'Sample BBS') {
  const rows = [{ rank: 1, playerId: 1, name, board: 'bbs', score: 1500, counts: [], at: Date.UTC(2030, 2, 1) }];
  const tables = [{ door: wordMath, ranking: rankingsOf(wordMath, '')[0], rows }];
  return doorBulletin({ board, sysop: name, timeZone: 'UTC' }, wordMath, tables, (_, shown) => shown);
}

const withoutColours = (bytes: Buffer) => bytes.toString('latin1').replace(/\x1b\[[\d;]*m/g, '');

test('the ASCII bulletin', () => {
  expect(bulletinWith('José').ascii.toString().split('\r\n')).toEqual([
    '='.repeat(79),
    ' Sample BBS: WordMath high scores',
    '='.repeat(79),
    '',
    ' Classic, easy',
    '     Rank  Player                     Board              Score    Date',
    `   ${'-'.repeat(73)}`,
    '       1.  Jose                       BBS                 1500    2030-03-01',
    '',
    ' WordMath: Crack a long division written in letters. Sysop: Jose',
    '',
  ]);
});

test('the ANSI bulletin is CP437, and headed with the board', () => {
  const lines = withoutColours(bulletinWith('José').ansi).split('\r\n');
  expect(lines[0]).toMatch(/^\xb2\xb1\xb0 Sample BBS +WordMath high scores $/);
  expect(lines[4]).toMatch(/^\xb3 +1\. {2}Jos\x82 +BBS +1500 +2030-03-01 +\xb3$/);
});

test('whatever the names, lines end in CR LF within 79 columns, and hold no code that a board would expand', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '|04',
      '@X0C',
      '@CLS@',
      '\x01r',
      '\x1b[2J',
      '\x1a',
      '%UN',
      '^1',
      '｜04',
      '＠CLS＠',
      '¦04',
      '\u00a0',
      '☺',
    ),
    fc.string({ unit: 'grapheme' }),
  );
  const text = (limit: number) => fc.array(piece, { maxLength: 12 }).map((pieces) => cleanText(pieces.join(''), limit));
  fc.assert(
    fc.property(text(25), text(40), (name, board) => {
      const bulletin = bulletinWith(name, board);
      const [ascii, ansi] = [bulletin.ascii.toString('latin1'), withoutColours(bulletin.ansi)];
      expect(ascii).toMatch(/^([ -~]{0,79}\r\n)+$/);
      expect(ansi).toMatch(/^([ -~\x80-\xfe]{0,79}\r\n)+$/);
      for (const file of [ascii, ansi]) {
        expect(file).not.toMatch(/[|@`]|[%^~][A-Za-z\d]/);
        expect(file).toContain('1500    2030-03-01');
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('a file is replaced by another, keeps its mode and link, and is left alone when it is right', () => {
  const folder = scratchFolder();
  const real = putFile(join(folder, 'REAL.BLT'), 'old');
  chmodSync(real, 0o640);
  const link = join(folder, 'link.txt');
  makeLink(real, link);
  const { ino } = statSync(real);

  atOnce(replacing(link, Buffer.from('new')));
  const replaced = statSync(real);
  expect([readFileSync(real, 'utf8'), replaced.mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    0o640,
    true,
  ]);
  expect(replaced.ino).not.toBe(ino);
  atOnce(replacing(link, Buffer.from('new')));
  expect(statSync(real).ino).toBe(replaced.ino);
  expect(readdirSync(folder).sort()).toEqual(['REAL.BLT', 'link.txt']);

  rmSync(real);
  atOnce(replacing(link, Buffer.from('again')));
  expect([readFileSync(real, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['again', true]);
});

test("yesterday's daily table leaves the bulletin at midnight", async () => {
  const house = testHub();
  const { home, clock, fromBbs } = house;
  const updater = keepBulletins(house);
  const bulletin = () => readFileSync(join(home.folder, 'bulletins/wordmath.txt'), 'latin1');
  const caller = fromBbs();
  caller.type('3y');
  await caller.sees('Letter or digit');
  await caller.solvePuzzle();
  await clock.advance(12 * 60 * MINUTE - 1);
  await updater.written();
  expect(bulletin()).toContain('Daily puzzle, 2030-03-01');
  await clock.advance(1);
  await updater.written();
  expect(bulletin()).not.toContain('Daily puzzle');
  expect(bulletin()).toContain('Longest daily streak');
});

test("a hub clears away the drafts of a writer that has died, and nobody else's files", () => {
  const { hub, home, settings } = testHub();
  const dead = spawnSync(process.execPath, ['-e', '0']).pid;
  const others = [`.other.txt.${dead}.tmp`, `.wordmath.txt.${process.ppid}.tmp`];
  for (const name of [`.wordmath.ans.${dead}.tmp`, ...others]) putFile(join(home.folder, 'bulletins', name), 'half');
  new BulletinUpdater(hub, home, () => settings);
  expect(readdirSync(join(home.folder, 'bulletins')).filter((name) => name.endsWith('.tmp'))).toEqual(others);
});

test.each([
  [BUSY_FROM_CALLS, 1000],
  [400, 2000],
  [2100, 10_000],
])('with %i calls on, bulletins are written in the background after %i ms, or at a stop', async (calls, delay) => {
  const { hub, home, settings, clock, fromBbs, direct } = testHub({ config: '[limits]\ncalls = 3000' });
  const updater = new BulletinUpdater(hub, home, () => settings);
  const bulletin = () => readFileSync(join(home.folder, 'bulletins/wordmath.txt'), 'latin1');
  const score = async (name: string) => {
    const caller = fromBbs(name);
    await caller.startPuzzle();
    await caller.solvePuzzle();
  };
  for (let guests = 1; guests < calls; guests++) direct().type('g');
  await score('First');
  await clock.advance(delay - 1);
  expect(bulletin()).not.toContain('First');
  await clock.advance(1);
  await expect.poll(() => updater.isWriting).toBe(false);
  expect(bulletin()).toContain('First');
  await score('Second');
  expect(bulletin()).not.toContain('Second');
  updater.stop();
  expect(bulletin()).toContain('Second');
});

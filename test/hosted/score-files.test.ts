import { mkdirSync, rmSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hostedBulletin, isHostedBulletin } from '../../src/bulletin/hosted-bulletin.ts';
import { parseConfig } from '../../src/config/parse.ts';
import { ScoreFiles } from '../../src/config/score-files.ts';
import { findHome } from '../../src/home/home.ts';
import { scorePicture } from '../../src/hub/hosted/score-picture.ts';
import { style } from '../../src/screen/colour.ts';
import { finish } from '../../src/sdk/index.ts';
import { pictureHtml } from '../../src/web/html.ts';
import { makeFifo, makeLink } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { hostedSection } from './many-doors.ts';

function cave(keys = 'scores = "top.ans"') {
  const home = findHome(scratchFolder());
  const { hosted } = parseConfig(Buffer.from(hostedSection('cave', keys)), []);
  const faults: string[] = [];
  const files = new ScoreFiles(home, () => hosted, faults.push.bind(faults));
  const folder = join(home.folder, hosted[0].folder);
  mkdirSync(folder, { recursive: true });
  const put = (content: string | Buffer, name = 'top.ans') =>
    putFile(join(folder, name), typeof content === 'string' ? Buffer.from(content, 'latin1') : content);
  return { files, faults, folder, put, lines: () => files.get('cave')?.lines() ?? null };
}

function read(content: string | Buffer, keys = '') {
  const { put, lines, faults } = cave(`scores = "top.ans"\n${keys}`);
  put(content);
  const shown = lines();
  expect(faults).toEqual([]);
  return shown;
}

const TABLE = ['═ Heroes ═', 'José   1,500'];
const DOS = '\xcd Heroes \xcd\r\nJos\x82   1,500\r\n';
const UTF8 = Buffer.from(`${TABLE.join('\n')}\n`);
const SAUCE = `${'SAUCE00A title'.padEnd(94)}\x01\x01\x50\0`.padEnd(128, '\0');
const numbered = (count: number) => Array.from({ length: count }, (_, row) => `Row ${row + 1}`);

describe('a score file', () => {
  test.for(
    Object.entries({
      'as DOS writes it': DOS,
      'with LF': DOS.replaceAll('\r', ''),
      'with CR': DOS.replaceAll('\n', ''),
      'with no last line end': DOS.trimEnd(),
      'with ^Z and what was there before': `${DOS}\x1aOld 99\0\0\0\0\0`,
      'with SAUCE': `${DOS}\x1a${SAUCE}`,
      'with SAUCE and no ^Z': DOS + SAUCE,
      'padded with zeros': DOS.padEnd(512, '\0'),
      'between blank rows': `\r\n\r\n${DOS}\r\n\r\n`,
      'that clears before and after': `\x1b[2J\x1b[H${DOS}\x1b[2J`,
      'drawn from the bottom up': '\x1b[2;8H1,500\x1b[2;1HJos\x82\x1b[1;1H\xcd\x1b[CHeroes \xcd',
      'with music, a title and queries': `\x1b[MFT120cdef\x0e\x1b]0;title\x07\x1b[6n\x07${DOS}`,
      'cut inside an escape code': `${DOS}\x1b[1;3`,
      'in UTF-8': UTF8,
      'in UTF-8 with a mark': Buffer.concat([Buffer.from('\ufeff'), UTF8]),
    }),
  )('%s reads alike, whatever the encoding of the door', ([, content]) => {
    expect([read(content), read(content, 'encoding = "utf8"')]).toEqual([TABLE, TABLE]);
  });

  test("cut inside a character of the door's UTF-8 keeps the rest", () => {
    expect(read(Buffer.concat([UTF8, Buffer.of(0xe2, 0x95)]), 'encoding = "utf8"')).toEqual(TABLE);
  });

  test('that ends after a Delete Line keeps what might have been a tune', () => {
    expect(read('Top\r\nOld\r\x1b[MAbe 100')).toEqual(['Top', 'Abe 100']);
  });

  test('keeps its colours', () => {
    expect(finish(scorePicture('\x1b[1;33;44mA', false)).cellAt(0, 0) >> 8).toBe(style('yellow', 'blue'));
  });

  test('with several screens shows them one under another', () => {
    expect(read('Good\r\n\fEvil\r\n\x1b[2JCorporations')).toEqual(['Good', '', 'Evil', '', 'Corporations']);
  });

  test('of 80 columns loses a space, not the last digit', () => {
    const row = (name: string, gold: string, width: number) => name + gold.padStart(width - name.length);
    const table = (width: number) => [row('First', '12345', width), '-'.repeat(width), row('Second', '678', width)];
    expect([read(table(80).join('\r\n')), read(table(80).join(''))]).toEqual([table(79), table(79)]);
    expect(read(table(79).join('\r\n'))).toEqual(table(79));
  });

  test('is shown as far as 200 rows or 128 KB, and then says that there is more', () => {
    const more = 'The rest is too long to show.';
    expect(read(`${numbered(200).join('\r\n')}\r\n`)).toEqual(numbered(200));
    for (const count of [201, 202, 50_000])
      expect(read(numbered(count).join('\r\n'))).toEqual([...numbered(200), more]);
    expect(read(`First 100\r\nSecond 1${'\x1b[0m'.repeat(40_000)}0`)).toEqual(['First 100', more]);
  });

  test('that is large is drawn a few kilobytes at a time, so that other callers need not wait', () => {
    const steps = [...scorePicture('\x1b[1;33m#\x1b[0;36m-'.repeat(8000), false)];
    expect(steps.length).toBeGreaterThan(128 / 5);
  });

  test('is found in any letter case, by a DOS path', () => {
    const { put, lines } = cave("scores = 'bulletin\\Scores.ans'");
    put(DOS, 'BULLETIN/SCORES.ANS');
    expect(lines()).toEqual(TABLE);
  });

  test('that is missing or blank is no fault', () => {
    const { put, lines, faults } = cave();
    expect(lines()).toBeNull();
    put('\x1b[2J\r\n');
    expect(lines()).toBeNull();
    const path = put(DOS);
    expect(lines()).toEqual(TABLE);
    rmSync(path);
    expect([lines(), faults]).toEqual([null, []]);
  });

  test('that is being written gives way to the last whole one, until it has rested or the door ends', () => {
    const { put, lines, files } = cave();
    const putAt = (content: string, seconds: number) => {
      const time = Date.now() / 1000 + seconds;
      utimesSync(put(content), time, time);
    };
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    put(DOS);
    lines();
    for (const part of ['', 'New 1']) {
      putAt(part, 0);
      expect(lines()).toEqual(TABLE);
    }
    putAt('New 12', -3);
    expect(lines()).toEqual(['New 12']);
    putAt('New 123', 0);
    files.forget('cave');
    expect(lines()).toEqual(['New 123']);
  });

  test('may be a link within the folder, which may itself be a link', () => {
    const { put, folder, lines } = cave();
    const real = scratchFolder();
    rmSync(folder, { recursive: true });
    makeLink(real, folder);
    makeLink(put(DOS, 'text/real.ans'), join(folder, 'top.ans'));
    expect(lines()).toEqual(TABLE);
  });

  test.for([
    [
      'a link out',
      "leads out of the door's folder",
      (path) => makeLink(putFile(`${dirname(dirname(path))}-2/top.ans`, 'Private'), path),
    ],
    [
      'in a linked folder',
      "leads out of the door's folder",
      (path) => {
        rmSync(dirname(path), { recursive: true });
        makeLink(dirname(putFile(join(scratchFolder(), 'top.ans'), 'Private')), dirname(path));
      },
    ],
    ['a folder', 'is not a regular file', (path) => mkdirSync(path)],
    ['a FIFO', 'is not a regular file', (path) => makeFifo(path)],
    [
      'player records',
      'is not ANSI or plain text',
      (path) => putFile(path, `${'\x07Sampler'.padEnd(30, '\0')}\x06secret`),
    ],
    ['a zip', 'is not ANSI or plain text', (path) => putFile(path, 'PK\x03\x04 and so on')],
  ])('that is %s is not shown, and the cause is given once', ([, cause, make]) => {
    const { folder, lines, faults } = cave('scores = "text/top.ans"');
    mkdirSync(join(folder, 'text'));
    make(join(folder, 'text/top.ans'));
    expect([lines(), lines()]).toEqual([null, null]);
    expect(faults).toEqual([expect.stringContaining(`${cause}; in [hosted.cave]`)]);
  });
});

test("no file puts its own escape codes, a board's codes or markup into a bulletin or page", () => {
  const piece = fc.oneof(
    fc.constantFrom('\x1b[', '\x1b]', '\x1b[1;31m', '\x1b[2J', '\x1b[80C', '\x1b[6n', '\r\n', '\x01', '\x1e1', '\x13'),
    fc.constantFrom('|04', '@CLS@', '`2', '^1', '%UN', '⌂1', '｜', '<b>', '&lt;', '\u00a0', '\x9b', '='.repeat(80)),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const picture = finish(scorePicture(`Top${pieces.join('')}`, false));
      for (const file of Object.values(hostedBulletin('Sample BBS', 'Cave', picture))) {
        expect(isHostedBulletin(file)).toBe(true);
        for (const line of file
          .toString('latin1')
          .replace(/\x1b\[[\d;]*m/g, '')
          .split('\r\n')) {
          expect(line).not.toMatch(/[\0-\x1f\x7f\xff|@`]|[%^~][A-Za-z\d]/);
          expect(line.length).toBeLessThan(80);
        }
      }
      const page = picture ? pictureHtml(picture).source : '';
      expect(page.replace(/<\/?pre>|<span style="[\w:#;]+">|<\/span>|&#\d+;|\n/g, '')).not.toMatch(/[<>&\p{Cc}]/u);
    }),
    { seed: 1, numRuns: 200 },
  );
});

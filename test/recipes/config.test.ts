import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../src/config/parse.ts';
import { makeLink, needsPosix } from '../support/installation.ts';
import { putFile } from '../support/scratch.ts';
import { DOS_PROGRAM, Sysop, treeOf } from './zips.ts';

const CASTLE = { 'CASTLE.EXE': DOS_PROGRAM };
const SECTION = `[hosted.castle]
# Before you raise nodes, set up the new ones in the door itself.
name = "Sample Castle"
folder = "hosted/castle"
command = ["CASTLE.EXE", "NODE{node}.CFG"]
line = "dosbox"
nodes = 2
`;
const OWN = '# Caf\xe9, as I like it\n[board]\nname   =  "Made-up BBS"  # mine';
const WHOLE = `${OWN}\n\n${SECTION}`;
const crlf = (text) => text.replaceAll('\n', '\r\n');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('the config gains a section, and no other byte changes', () => {
  test.each([
    ['there is none', null, SECTION],
    ['it is empty', '', SECTION],
    ['it ends in a newline', `${OWN}\n`, WHOLE],
    ['it does not', OWN, WHOLE],
    ['it has CRLF', crlf(`${OWN}\n`), crlf(WHOLE)],
    ['it has CRLF and no last newline', crlf(OWN), crlf(WHOLE)],
    ['it ends in Ctrl-Z', `${crlf(OWN)}\x1ajunk`, `${crlf(WHOLE)}\x1ajunk`],
    ['it has a byte-order mark', `\xef\xbb\xbf${OWN}`, `\xef\xbb\xbf${WHOLE}`],
    ['it is UTF-16', utf16(crlf(OWN)), utf16(crlf(WHOLE))],
    ['it is big-endian', utf16(OWN).swap16(), utf16(WHOLE).swap16()],
    ['it says [HOSTED]', '[HOSTED]\n', `[HOSTED]\n\n${SECTION.replace('[hosted', '[HOSTED')}`],
  ])('%s', async (_, before, after) => {
    const sysop = new Sysop();
    if (before !== null) sysop.put('config/doorhouse.toml', Buffer.from(before, 'latin1'));
    expect(await sysop.add(CASTLE)).toMatchObject({ code: 0, stderr: '' });
    expect(sysop.config).toBe(Buffer.from(after, 'latin1').toString('latin1'));
    expect(parseConfig(Buffer.from(sysop.config, 'latin1'), []).hosted).toMatchObject([{ code: 'castle', nodes: 2 }]);
  });

  test('it is a link, in capitals, to a private file', async () => {
    const sysop = new Sysop();
    const real = putFile(join(sysop.downloads, 'real.toml'), '');
    chmodSync(real, 0o600);
    makeLink(real, join(sysop.home, 'config/DOORHOUSE.TOML'));
    await sysop.add(CASTLE);
    expect(lstatSync(join(sysop.home, 'config/DOORHOUSE.TOML')).isSymbolicLink()).toBe(true);
    expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777]).toEqual([SECTION, 0o600]);
  });
});

describe('nothing changes', () => {
  async function expectRefusal(sysop, message, ...words) {
    const before = treeOf(sysop.home);
    const { code, stderr } = await sysop.add(CASTLE, ...words);
    expect(stderr).toContain(message);
    expect([code, treeOf(sysop.home)]).toEqual([1, before]);
  }

  test.each([
    ['is wrong already', '[board]\nnam = "x"\n', 'board.nam is unknown'],
    ['has its doors in one line', 'hosted = { a = { folder = ".", command = ["a"] } }\n', 'the door cannot be added'],
    ['would be too large', `#${'-'.repeat(64 * 1024 - 9)}\n`, 'it would be over 64 KB'],
    ['has that code', '[hosted.CASTLE]\nfolder = "."\ncommand = ["a"]\n', 'the code castle belongs to a hosted door'],
  ])('if the config %s', async (_, config, message) => {
    const sysop = new Sysop();
    sysop.put('config/doorhouse.toml', config);
    await expectRefusal(sysop, message);
  });

  test.each([
    ['darts', 'the code darts belongs to another door'],
    ['../up', '--code must be 1 to 16 letters'],
    ['', '--code must be'],
  ])('for --code "%s"', (code, message) => expectRefusal(new Sysop(), message, '--code', code));

  test('if the folder is there, in any letter case', async () => {
    const sysop = new Sysop();
    sysop.put('hosted/Castle/PLAYERS.DAT', 'years of play');
    await expectRefusal(sysop, 'is there already, and may hold a game');
  });

  test('if the config cannot be written, after the folder was', async () => {
    const sysop = new Sysop();
    makeLink('gone/doorhouse.toml', join(sysop.home, 'config/doorhouse.toml'));
    expect((await sysop.add(CASTLE)).stderr).toMatch(/doorhouse.toml cannot be written .*; nothing was added/);
    expect(existsSync(join(sysop.home, 'hosted'))).toBe(false);
  });

  test.each([
    ['the door', { ...CASTLE, 'BIG.DAT': 'x'.repeat(9000) }, ''],
    ['the config', CASTLE, `#${'-'.repeat(4000)}\n`],
  ])('if there is no room for %s', async (_, zip, config) => {
    needsPosix('ulimit');
    const sysop = new Sysop();
    sysop.put('config/doorhouse.toml', config);
    sysop.command = ['bash', '-c', 'trap "" XFSZ; ulimit -f 4; exec "$@"', '-', ...sysop.command];
    const before = treeOf(sysop.home);
    expect((await sysop.add(zip)).stderr).toContain('nothing was added');
    expect(treeOf(sysop.home)).toEqual(before);
  });
});

test('a door added twice needs a second code, and the first game is untouched', async () => {
  const sysop = new Sysop();
  await sysop.add(CASTLE);
  sysop.put('hosted/castle/NODE1.CFG', 'edited');
  expect((await sysop.add(CASTLE)).stderr).toContain('with --code NAME');
  await sysop.add(CASTLE, '--code', 'Castle2');
  expect([sysop.files()['NODE1.CFG'], sysop.files('castle2')['CASTLE.EXE']]).toEqual(['edited', DOS_PROGRAM]);
  expect(parseConfig(Buffer.from(sysop.config), []).hosted).toMatchObject([
    { name: 'Sample Castle', folder: 'hosted/castle' },
    { name: 'castle2', folder: 'hosted/castle2' },
  ]);
});

test('what a killed add left is cleared by the next', async () => {
  const sysop = new Sysop();
  mkdirSync(join(sysop.home, 'hosted/.castle.99999999.tmp'), { recursive: true });
  await sysop.add(CASTLE);
  expect(Object.keys(treeOf(join(sysop.home, 'hosted'))).filter((path) => !path.includes('/'))).toEqual(['castle']);
});

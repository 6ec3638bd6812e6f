import { mkdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeFifo, makeLink, needsPosix } from '../support/installation.ts';
import { putFile } from '../support/scratch.ts';
import { DOS_PROGRAM, Sysop, treeOf, WINDOWS_PROGRAM, zipOf } from './zips.ts';

const CASTLE = { 'CASTLE.EXE': DOS_PROGRAM, 'ART/GATE.ANS': 'gate' };
const NODE_FILES = { 'NODE1.CFG': 'D:\\DOOR.SYS\r\nNODE 1\r\n', 'NODE2.CFG': 'D:\\DOOR.SYS\r\nNODE 2\r\n' };
const UNPACKED = { ...CASTLE, ART: null, ...NODE_FILES };
const under = (prefix, files) => Object.fromEntries(Object.entries(files).map(([path, each]) => [prefix + path, each]));

describe('a zip as a sysop owns it', () => {
  test.each([
    ['with no top folder', CASTLE],
    ['with one', { 'castle/': '', ...under('castle/', CASTLE) }],
    ['with two', under('bbs/doors/', CASTLE)],
    ['with backslashes', { 'C\\CASTLE.EXE': DOS_PROGRAM, 'C\\ART\\': '', 'C\\ART\\GATE.ANS': 'gate' }],
    ['with ./ in front', { './': '', ...under('./', CASTLE) }],
    ['with a folder in two letter cases', { 'c/CASTLE.EXE': DOS_PROGRAM, 'C/ART/': '', 'c/art/GATE.ANS': 'gate' }],
    ['from a Mac', { ...CASTLE, '__MACOSX/._CASTLE.EXE': 'x', 'ART/.DS_Store': 'x' }],
    ['stored, not packed', { ...CASTLE, 'CASTLE.EXE': { content: DOS_PROGRAM, method: 0 } }],
    ['with a file given twice alike', [...Object.entries(CASTLE), ['castle.exe', DOS_PROGRAM]]],
    ['padded by XMODEM', Buffer.concat([zipOf(CASTLE), Buffer.alloc(100, 0x1a)])],
    ['behind a self-extractor', Buffer.concat([Buffer.from(DOS_PROGRAM), zipOf(CASTLE)])],
    ['inside another', { 'INNER.ZIP': zipOf(under('castle/', CASTLE)) }],
  ])('%s', async (_, zip) => {
    const sysop = new Sysop();
    expect(await sysop.add(zip)).toMatchObject({ code: 0, stderr: '' });
    expect(sysop.files()).toEqual(UNPACKED);
  });

  test('names keep their case, and are read as CP437 or UTF-8; files keep their dates, and gain no mode', async () => {
    const sysop = new Sysop();
    const program = { content: DOS_PROGRAM, mode: 0o104777 };
    await sysop.add({ 'castle.exe': program, 'CAF\x90.TXT': '1', 'na\xc3\xafve.txt': '2' });
    expect(sysop.files()).toEqual({ 'castle.exe': DOS_PROGRAM, 'CAFÉ.TXT': '1', 'naïve.txt': '2', ...NODE_FILES });
    const { mode, mtime } = statSync(join(sysop.home, 'hosted/castle/castle.exe'));
    expect([mode & 0o7111, mtime]).toEqual([0, new Date(1995, 2, 4, 12)]);
  });

  test('what lies outside the door is left out, and said to be', async () => {
    const sysop = new Sysop();
    const { stdout } = await sysop.add({ 'castle.ini': 'x', ...under('castle/', CASTLE) });
    expect(stdout).toContain('Left out castle.ini');
    expect(sysop.files()).toEqual(UNPACKED);
  });

  test('the notes beside an inner zip come too, and other zips stay packed', async () => {
    const sysop = new Sysop();
    const extras = zipOf({ 'A.TXT': { method: 6, content: 'x'.repeat(999) } });
    const beside = { 'READ.ME': 'notes', 'INSTALL.EXE': DOS_PROGRAM, 'EXTRAS.ZIP': extras.toString('latin1') };
    await sysop.add({ ...beside, 'FILE_ID.DIZ': 'outer', 'GAME.ZIP': zipOf({ ...CASTLE, 'FILE_ID.DIZ': 'inner' }) });
    expect(sysop.files()).toEqual({ ...UNPACKED, ...beside, 'FILE_ID.DIZ': 'inner' });
  });

  test('an old copy further down is only part of the door', async () => {
    const sysop = new Sysop();
    await sysop.add({ 'OLD/CASTLE.EXE': DOS_PROGRAM, ...CASTLE });
    expect(sysop.files()).toEqual({ ...UNPACKED, OLD: null, 'OLD/CASTLE.EXE': DOS_PROGRAM });
  });
});

describe('a zip that is refused leaves nothing behind', () => {
  const many = Array.from({ length: 10_001 }, (_, index) => [`F${index}`, { method: 0 }]);
  const huge = { size: 200 * 1024 * 1024 };
  test.each([
    ['../ in a path', { ...CASTLE, '../OUT.TXT': 'x' }, "the path ../OUT.TXT leads out of the door's folder"],
    ['..\\ further in', { ...CASTLE, 'A\\..\\..\\OUT.TXT': 'x' }, 'leads out'],
    ['a path from the root', { ...CASTLE, '/OUT.TXT': 'x' }, 'leads out'],
    ['a drive', { ...CASTLE, 'C:OUT.TXT': 'x' }, 'leads out'],
    ['such a path in an inner zip', { 'A.ZIP': zipOf({ ...CASTLE, '../OUT': 'x' }) }, 'A.ZIP: the path ../OUT leads'],
    ['a link', { ...CASTLE, UP: { content: '..', mode: 0o120777 }, 'UP/OUT.TXT': 'x' }, 'UP is a link'],
    ['an escape code in a name', { ...CASTLE, '\x1b[2J': 'x' }, '?[2J cannot be the name of a file'],
    ['a long path', { ...CASTLE, ['A/'.repeat(121)]: '' }, 'is over 240 bytes long'],
    ['too many files', many, 'over 10000 files and folders'],
    ['too many bytes', { ...CASTLE, A: huge, B: huge }, 'over 256 MB'],
    ['too many in an inner zip', { 'A.ZIP': zipOf({ ...CASTLE, A: huge, B: huge }) }, 'A.ZIP: it holds over 256 MB'],
    ['a size that is a lie', { ...CASTLE, A: { content: 'x'.repeat(99_999), size: 5 } }, 'it is damaged'],
    ['a wrong checksum', { ...CASTLE, A: { content: 'x', crc: 1 } }, 'damaged (A fails its checksum)'],
    ['half a download', zipOf(CASTLE).subarray(0, 80), 'it is cut short'],
    ['implode', { ...CASTLE, A: { method: 6 } }, `A is packed by PKZIP 1's "implode"; unpack the zip with unzip`],
    ['shrink, in an inner zip', { 'A.ZIP': zipOf({ 'CASTLE.EXE': { method: 1 } }) }, '"shrink"'],
    ['a password', { ...CASTLE, A: { flags: 1 } }, 'A needs a password'],
    ['an ARJ', Buffer.from('\x60\xea'.padEnd(99), 'latin1'), 'it is not a zip; unpack it yourself'],
    ['an empty file', Buffer.alloc(0), 'it is not a zip'],
    ['an empty zip', {}, 'it holds no program'],
    ['two files that DOS cannot tell apart', { ...CASTLE, 'a.dat': '1', 'A.DAT': '2' }, 'two different things called'],
    ['a file where a folder must be', { ...CASTLE, ART: 'x' }, 'two different things called ART'],
    ['two doors', { ...under('a/', CASTLE), ...under('b/', CASTLE) }, 'several doors, in a and b'],
    ['two zips of doors', { 'A.ZIP': zipOf(CASTLE), 'B.ZIP': zipOf(CASTLE) }, 'several doors, in A.ZIP and B.ZIP'],
    ['a Windows version', { 'CASTLE.EXE': WINDOWS_PROGRAM, 'GO.BAT': 'CASTLE' }, 'CASTLE.EXE is for Windows'],
  ])('%s', async (_, zip, message) => {
    if (message.includes('is for Windows')) needsPosix('programs');
    const sysop = new Sysop();
    const before = treeOf(sysop.home);
    const { code, stdout, stderr } = await sysop.add(zip);
    expect(stderr).toContain(message);
    expect([code, stdout, stderr.split('\n').length]).toEqual([1, '', 2]);
    expect(treeOf(sysop.home)).toEqual(before);
  });

  test('a file that is too large is not read', async () => {
    const sysop = new Sysop();
    const path = putFile(join(sysop.downloads, 'big.zip'), '');
    truncateSync(path, 256 * 1024 * 1024 + 1);
    expect((await sysop.run('hosted', 'add', path)).stderr).toContain('it is over 256 MB');
  });

  test('a path that is not there', async () => {
    const sysop = new Sysop();
    expect((await sysop.run('hosted', 'add', 'no.zip')).stderr).toContain('no.zip cannot be added: no such file');
  });
});

describe('a folder', () => {
  function withFolder() {
    const sysop = new Sysop();
    for (const [path, content] of Object.entries(CASTLE)) putFile(join(sysop.downloads, path), content);
    return sysop;
  }

  test('is copied, with its empty folders, and is left as it was', async () => {
    const sysop = withFolder();
    mkdirSync(join(sysop.downloads, 'SAVES'));
    putFile(join(sysop.downloads, 'node1.cfg'), 'C:\\BBS');
    const before = treeOf(sysop.downloads);
    expect((await sysop.run('hosted', 'add', sysop.downloads)).stdout).toContain('those names are in REPLACED/');
    expect(sysop.files()).toEqual({ ...UNPACKED, SAVES: null, REPLACED: null, 'REPLACED/node1.cfg': 'C:\\BBS' });
    expect(treeOf(sysop.downloads)).toEqual(before);
  });

  test.runIf(process.platform === 'linux')('may hold a name in CP437', async () => {
    const sysop = withFolder();
    writeFileSync(Buffer.from(join(sysop.downloads, 'CAF\x90.TXT'), 'latin1'), 'x');
    await sysop.run('hosted', 'add', sysop.downloads);
    expect(sysop.files()).toEqual({ ...UNPACKED, 'CAFÉ.TXT': 'x' });
  });

  test.each([
    ['ODD is a link', (path) => makeLink('ART', path)],
    ['ODD is not a plain file', (path) => makeFifo(path)],
  ])('is refused if %s', async (message, make) => {
    const sysop = withFolder();
    make(join(sysop.downloads, 'ODD'));
    expect((await sysop.run('hosted', 'add', sysop.downloads)).stderr).toContain(message);
  });
});

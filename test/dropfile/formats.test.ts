import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explain, readDropFile, summarise } from '../../src/dropfile/index.ts';
import { CODECS } from '../../src/dropfile/registry.ts';
import {
  ALL_FILES,
  basicSingle,
  linesOf,
  PASSWORD,
  pascal,
  pcboard12Sys,
  pcboardSys,
  quickBbsExitinfo,
  usersSys,
} from './fixtures.ts';
import { read } from './scratch.ts';

const NAME = 'Sample Caller';
const ALIAS = 'Sampler';

describe.each([
  ['BBSDEV.DRP', 'bbsdev.drp', null, ALIAS, 3, null, true],
  ['CALLINFO.BBS', 'callinfo.bbs', NAME, null, 3, 90, true],
  ['CHAIN.TXT', 'chain.txt', NAME, ALIAS, null, 90, true],
  ['DOOR.SYS', 'door.sys', NAME, ALIAS, 3, 90, true],
  ['DOOR32.SYS', 'door32.sys', NAME, ALIAS, 3, 90, true],
  ['DOORFILE.SR', 'doorfile.sr', NAME, ALIAS, null, 90, true],
  ['DORINFO3.DEF', 'dorinfo', NAME, null, 3, 90, true],
  ['EXITINFO.BBS', 'exitinfo.bbs', NAME, ALIAS, null, 90, true],
  ['PCBOARD.SYS', 'pcboard.sys', NAME, null, 3, 90, true],
  ['SFDOORS.DAT', 'sfdoors.dat', NAME, null, 3, 90, true],
  ['TRIBBS.SYS', 'tribbs.sys', NAME, ALIAS, 3, 90, true],
  ['USERINFO.DAT', 'userinfo.dat', NAME, ALIAS, null, 90, true],
  ['USERS.SYS', 'users.sys', NAME, ALIAS, null, null, null],
  ['XTRN.DAT', 'xtrn.dat', NAME, ALIAS, 3, 90, true],
])('%s', (fileName, format, name, alias, node, minutesLeft, ansi) => {
  test('gives the caller', () => {
    const file = read(fileName, ALL_FILES[fileName]);
    expect(summarise(file)).toEqual({ format, name, alias, node, minutesLeft, ansi });
    expect(file.displayName).toBe(alias ?? name);
  });

  test('keeps no password', () => {
    const file = read(fileName, ALL_FILES[fileName]);
    expect(JSON.stringify([file, explain(file)])).not.toContain(PASSWORD);
  });

  test('is known by its content under another name', () => {
    expect(read('drop.txt', ALL_FILES[fileName])).toMatchObject({ format, name, alias });
  });
});

describe('text formats as boards really write them', () => {
  const NO_DATE = '00/00/00';
  const socket = (handle) => ({ link: { kind: 'socket', handle }, handle });

  test.each([
    ['DOOR.SYS', 'seconds that refine the minutes', { 18: '5437' }, { secondsLeft: 5437 }],
    ['DOOR.SYS', "Synchronet's capped seconds", { 18: '32767', 19: '600' }, { secondsLeft: 36_000 }],
    ['DOOR.SYS', 'a modem behind a locked port', { 2: '2400', 5: '38400' }, { speed: 2400 }],
    ['DOOR.SYS', 'a local call', { 2: '0' }, { speed: null }],
    ['DOOR32.SYS', 'a modem', { 3: '1200' }, { speed: 1200 }],
    ['DORINFO3.DEF', 'a modem', { 5: '2400 BAUD-R,N,8,1' }, { speed: 2400 }],
    ['CHAIN.TXT', 'a local call', { 20: 'KB' }, { speed: null }],
    ['DOOR.SYS', 'seconds alone', { 19: '' }, { secondsLeft: 5400 }],
    ['DOOR.SYS', 'unlimited minutes', { 19: 'Unlimited' }, { secondsLeft: null }],
    ['DOOR.SYS', "WWIV's port and line 39", { 1: 'COM1', 20: 'NG', 39: 'Y' }, { ansi: false }],
    ['DOOR.SYS', 'a seven-bit caller', { 20: '7E' }, { ansi: false }],
    ['DOOR.SYS', 'a RIP caller', { 20: 'RIP' }, { ansi: true }],
    ['DOOR.SYS', "GameSrv's ANSI flag", { 10: ALIAS, 17: NO_DATE, 25: NO_DATE, 32: NO_DATE }, { ansi: false }],
    ['DOOR.SYS', "doornode's constant alias", { 35: 'Sysop', 36: 'Sysop' }, { alias: null, displayName: NAME }],
    ['DOOR.SYS', "Synchronet's cut chat handle", { 36: 'Sample C' }, { alias: 'Sample C', displayName: NAME }],
    ['DOOR.SYS', "Mystic's day number and gaps", { 23: '', 25: '', 32: '2440588' }, { alias: ALIAS }],
    ['DOOR.SYS', 'empty flags', { 38: '', 39: '', 40: '' }, { alias: ALIAS }],
    ['DOOR.SYS', 'an alias alone', { 10: '' }, { name: null, displayName: ALIAS }],
    ['DOOR.SYS', 'a junk node', { 4: 'x' }, { node: null }],
    ['DOOR.SYS', 'a socket', { 1: 'COM0:SOCKET40' }, socket(40)],
    ['DOOR.SYS', 'standard I/O', { 1: 'COM0:STDIO' }, { link: { kind: 'stdio' } }],
    ['DOOR.SYS', 'a port handle', { 1: 'COM0:HANDLE9' }, { link: null, handle: 9 }],
    ['DOOR32.SYS', 'a socket', { 1: '2', 2: '40' }, socket(40)],
    ['DOOR32.SYS', "ENiGMA's socket that is not one", { 1: '2', 2: '-1' }, { link: null, handle: -1 }],
    ['DOOR32.SYS', "Mystic's socket that is not one", { 1: '2', 2: '0' }, { link: null }],
    ['DOOR32.SYS', "WWIV's descriptor", { 2: '7' }, { link: null, handle: 7 }],
    ['DOOR32.SYS', "WWIV's seconds", { 4: 'WWIV 5.9', 9: '600' }, { secondsLeft: 600, software: 'WWIV 5.9' }],
    ['DOOR32.SYS', 'an ENiGMA board named after WWIV', { 4: 'WWIV Fans', 9: '546' }, { secondsLeft: 32_760 }],
    ['DOOR32.SYS', "Renegade's empty handle", { 2: '' }, { handle: null }],
    ['DOOR32.SYS', 'a plain-text caller', { 10: '0' }, { ansi: false }],
    ['DORINFO3.DEF', "Maximus's NLN", { 6: ' 0', 8: 'NLN' }, { name: 'Sample' }],
    ['DORINFO3.DEF', "ENiGMA's repeats", { 3: 'Sample', 5: '57600', 8: 'Sample' }, { name: 'Sample', ansi: true }],
    ['DORINFO3.DEF', 'a whole alias on line 7', { 7: 'Big Sampler', 8: '' }, { name: 'Big Sampler' }],
    ['DORINFO3.DEF', "RBBS-PC's padding", { 4: 'COM1:', 10: ' 2 ', 12: ' 45 ' }, { ansi: true, secondsLeft: 2700 }],
    ['DORINFO3.DEF', 'a bare port', { 4: '0', 10: '0' }, { ansi: false, sysopName: 'Sample Sysop' }],
    ['CHAIN.TXT', "WWIV's log name", { 19: 'inst-012.log', 20: 'KB' }, { node: 12 }],
    ['CHAIN.TXT', "Mystic's log name", { 19: 'SYSOP.4', 14: '0' }, { node: 4, ansi: false }],
    ['TRIBBS.SYS', "Synchronet's cut chat handle", { 19: 'Sample C' }, { displayName: NAME }],
    ['DOORFILE.SR', 'unknowns', { 2: '-1', 3: '-1', 7: '-1' }, { ansi: null, charset: null, secondsLeft: null }],
    ['DOORFILE.SR', "doornode's seconds", { 7: '86400' }, { secondsLeft: 86_400, charset: 'cp437' }],
    ['XTRN.DAT', 'a socket and monochrome ANSI', { 10: 'Mono', 53: '40' }, { ...socket(40), ansi: true }],
    ['USERINFO.DAT', "Citadel+'s empty profile", { 2: 'LOCAL', 12: '', 15: '' }, { alias: null, displayName: NAME }],
    ['BBSDEV.DRP', 'a socket and UTF-8', { 2: 'socket', 3: '40', 12: 'UTF-8' }, { ...socket(40), charset: 'utf8' }],
    ['BBSDEV.DRP', 'a FOSSIL', { 2: 'fossil', 3: '0' }, { link: { kind: 'unusable', type: 'fossil' } }],
    ['BBSDEV.DRP', 'a later minor version', { 1: '1.7', 12: 'KOI8-R' }, { alias: ALIAS, charset: null }],
  ])('%s with %s', (name, _, changes, expected) => {
    expect(read(name, linesOf(name, changes))).toMatchObject(expected);
  });

  const gap = linesOf('DOOR.SYS').slice(0, 31);
  const twice = ['', '0', 'Sample', 'Caller'];
  test.each([
    ['DOOR.SYS', "GAP's 31 lines", gap, { alias: null, secondsLeft: 5400 }],
    ['DOOR.SYS', "Synchronet's 21 empty lines", [...gap, ...Array(21).fill('')], { alias: null }],
    ['DOOR.SYS', '32 lines', [...gap, '01/02/70'], { alias: null }],
    ['DOOR.SYS', 'notes', [...gap, '', 'Notes', 'one', 'two', 'three'], { alias: null }],
    ['DOOR.SYS', "DoorWay's form", [NAME, '1', '2400', '40', 'M'], { secondsLeft: 2400, ansi: false }],
    ['DOOR32.SYS', "EleBBS's empty last line", [...linesOf('DOOR32.SYS'), ''], { node: 3 }],
    ['DORINFO3.DEF', 'a FOSSIL flag', [...linesOf('DORINFO3.DEF'), '-1'], { secondsLeft: 5400 }],
    [
      'DORINFO3.DEF',
      "IcyBoard's extra lines",
      linesOf('DORINFO3.DEF').toSpliced(5, 1, ...twice),
      { secondsLeft: 5400 },
    ],
    ['CALLINFO.BBS', "WWIV's 31 lines", linesOf('CALLINFO.BBS').slice(0, 31), { node: null }],
    ['CALLINFO.BBS', "x84's missing birth date", linesOf('CALLINFO.BBS').toSpliced(29, 1), { node: 3 }],
    ['SFDOORS.DAT', "Synchronet's 32 lines", linesOf('SFDOORS.DAT').slice(0, 32), { node: 3 }],
    ['SFMAIN.DAT', "Telegard's 19 lines", linesOf('SFDOORS.DAT').toSpliced(4, 1).slice(0, 19), { secondsLeft: 5400 }],
    [
      'TRIBBS.SYS',
      "IcyBoard's 18 lines",
      linesOf('TRIBBS.SYS').slice(0, 19).toSpliced(9, 1),
      { alias: ALIAS, node: 3 },
    ],
    ['XTRN.DAT', 'no programs', linesOf('XTRN.DAT').toSpliced(31, 3, '0'), { handle: -1 }],
    ['XTRN.DAT', 'an older ending', linesOf('XTRN.DAT').slice(0, 39), { name: null, alias: ALIAS }],
    ['DOORFILE.SR', 'no real name', linesOf('DOORFILE.SR').slice(0, 7), { name: null, alias: ALIAS }],
  ])('%s with %s', (name, _, lines, expected) => {
    expect(read(name, lines)).toMatchObject({ name: NAME, ...expected });
  });

  test.each([
    ['0', 0],
    ['-5', -300],
    ['999999', 59_999_940],
    ['9'.repeat(400), Number.MAX_SAFE_INTEGER],
    ['', null],
    ['unlimited', null],
  ])('odd time %# is passed on as it is', (minutes, secondsLeft) => {
    expect(read('DOOR32.SYS', linesOf('DOOR32.SYS', { 9: minutes })).secondsLeft).toBe(secondsLeft);
    expect(read('DORINFO3.DEF', linesOf('DORINFO3.DEF', { 12: minutes })).secondsLeft).toBe(secondsLeft);
    expect(read('DOORFILE.SR', linesOf('DOORFILE.SR', { 7: minutes })).secondsLeft).toBe(secondsLeft);
  });

  test.each([
    ['2030-01-31T19:30:00Z', { secondsLeft: 1800, expired: false }],
    ['2030-01-31T20:30:00Z', { secondsLeft: 0, expired: true }],
  ])("BBSDEV.DRP's deadline is measured from %s", (now, expected) => {
    const lines = linesOf('BBSDEV.DRP', { 11: '2030-01-31T20:00:00Z' });
    expect(read('BBSDEV.DRP', lines, { now: Date.parse(now) })).toMatchObject(expected);
  });
});

describe('binary formats as boards really write them', () => {
  const wwiv = { 8: [0], 40: 'XXX\0', 97: Array(12).fill(0), 109: 40_000, 126: [27], 128: '1' };
  const afterMidnight = { 72: basicSingle(86_100), 80: basicSingle(300) };
  const oldAlias = { 929: pascal(ALIAS) };

  test.each([
    ['PCBOARD.SYS', 'version 14', pcboardSys({}, 128), { node: 3, secondsLeft: 5400, ansi: true }],
    ['PCBOARD.SYS', 'a stray Ctrl-Z', pcboardSys({ 128: [0x1a] }, 129), { ansi: true }],
    ['PCBOARD.SYS', 'no network', pcboardSys({ 111: ' ' }, 128), { node: null }],
    ['PCBOARD.SYS', 'node 32', pcboardSys({ 111: [32], 144: 32 }), { node: 32 }],
    ['PCBOARD.SYS', 'a high node after bitmaps', pcboardSys({ 111: [255], 148: 300 }, 150), { node: 300 }],
    ['PCBOARD.SYS', 'a large user file', pcboardSys({ 111: [255], 144: 300, 146: [7, 0, 1, 0] }, 150), { node: 300 }],
    ['PCBOARD.SYS', 'a modem', pcboardSys({ 18: '2400 ' }), { speed: 2400 }],
    ['PCBOARD.SYS', "WWIV's speed, cut short", pcboardSys({ 18: '3840\0' }), { speed: null }],
    ['PCBOARD.SYS', 'graphics off', pcboardSys({ 11: 'N' }), { ansi: false }],
    ['PCBOARD.SYS', "Synchronet's ANSI flag", pcboardSys({ 18: 'Telne', 128: [0] }, 144), { ansi: false }],
    ['PCBOARD.SYS', "WWIV's wrapped seconds", pcboardSys(wwiv, 144), { secondsLeft: 40_000, ansi: true }],
    ['PCBOARD.SYS', "WWIV's ANSI digit", pcboardSys({ ...wwiv, 128: '0' }, 144), { ansi: false }],
    ['PCBOARD.SYS', 'version 12', pcboard12Sys(), { node: null, secondsLeft: 5400, ansi: true }],
    ['PCBOARD.SYS', 'version 12 after midnight', pcboard12Sys(afterMidnight), { secondsLeft: 5400 }],
    ['USERS.SYS', "Synchronet's short record", usersSys({ 0: 1530 }, 218), { alias: null }],
    ['USERS.SYS', 'aliases off', usersSys({ 258: [0] }), { alias: null }],
    ['USERS.SYS', 'many conferences', Buffer.concat([usersSys(), Buffer.alloc(300_000)]), { alias: ALIAS }],
    ['EXITINFO.BBS', 'the oldest form', quickBbsExitinfo(452, { 360: [6] }), { secondsLeft: 5400, ansi: false }],
    ['EXITINFO.BBS', 'old text after the name', quickBbsExitinfo(476, { 255: 'junk' }), { alias: null }],
    ['EXITINFO.BBS', "Synchronet's allowance", quickBbsExitinfo(903), { secondsLeft: null }],
    ['EXITINFO.BBS', 'RemoteAccess 1', quickBbsExitinfo(1493, oldAlias), { alias: ALIAS }],
  ])('%s with %s', (name, _, bytes, expected) => {
    expect(read(name, bytes)).toMatchObject({ name: NAME, ...expected });
  });
});

test('the explanation gives each value and its place', () => {
  const file = read('door32.sys', linesOf('DOOR32.SYS', { 1: '2', 2: '40', 4: 'WWIV 5.9', 7: '', 9: '630' }));
  expect(explain(file)).toEqual([
    `File:          ${file.path}`,
    'Format:        door32.sys',
    'Name:          Sample Caller  (door32.sys line 6)',
    'Alias:         not given',
    'Shown as:      Sample Caller',
    'Node:          3  (door32.sys line 11)',
    'Time left:     10 min 30 s  (door32.sys line 9)',
    'ANSI:          yes  (door32.sys line 10)',
    'Speed:         38400  (door32.sys line 3)',
    'Link:          socket 40  (door32.sys line 2)',
    'Handle:        40  (door32.sys line 2)',
    'Software:      WWIV 5.9  (door32.sys line 4)',
    'Note:          WWIV writes seconds on line 9, where minutes belong.',
  ]);
});

test('the dropfiles folder has a sample of every format', () => {
  const root = join(import.meta.dirname, '../../dropfiles');
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const samples = folders.map((folder) => readDropFile(join(root, folder.name)));
  expect(samples.map((file) => file.format).sort()).toEqual(CODECS.map((codec) => codec.id).sort());
  for (const file of samples) expect(file.displayName).toMatch(/^Sample/);
});

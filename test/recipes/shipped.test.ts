import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../src/config/parse.ts';
import { EMULATORS } from '../hosted/dos-hosting.ts';
import { assemble } from '../hosted/hosting.ts';
import { door32, needsPosix } from '../support/installation.ts';
import { DOS_PROGRAM, LINUX_PROGRAM, Sysop, zipOf } from './zips.ts';

const ROOT = join(import.meta.dirname, '../..');
/** Stand-ins under the names of each door's programs. */
const PROGRAMS = {
  bre: ['bre.exe', 'bredata.exe'],
  doormud: ['DMUD.EXE', 'CONFIG.EXE'],
  exitilus: ['EXITILUS.EXE'],
  lord: ['lord.exe', 'lordcfg.exe'],
  lord2: ['l2.exe', 'l2cfg.exe'],
  teos: ['planets.exe', 'plancfg.exe'],
  tw2002: ['tw2002.exe', 'extern.exe'],
  usurper: ['USURPER.EXE', 'EDITOR.EXE'],
};

async function added(code, content = code === 'usurper' ? LINUX_PROGRAM : DOS_PROGRAM, more = {}) {
  const sysop = new Sysop('');
  const { stdout, stderr } = await sysop.add({
    ...Object.fromEntries(PROGRAMS[code].map((name) => [name, content])),
    ...more,
  });
  expect(stderr).toBe('');
  return { sysop, stdout, door: parseConfig(Buffer.from(sysop.config), []).hosted[0] };
}

test('every recipe is tested here', () => {
  expect(readdirSync(join(ROOT, 'recipes'))).toEqual(Object.keys(PROGRAMS).map((code) => `${code}.toml`));
});

test.each(Object.keys(PROGRAMS))('%s is recognised, and has the nodes that the manual says', async (code) => {
  if (code === 'usurper') needsPosix('inherited sockets');
  const { sysop, door } = await added(code);
  expect(door.code).toBe(code);
  const files = Object.keys(sysop.files(code)).map((name) => name.toUpperCase());
  expect(files).toContain(door.command[0].replace('./', ''));
  const row = new RegExp(`\\| \`${code}\` \\|[^|]*\\|[^|]*\\| ${door.nodes} \\|`);
  expect(readFileSync(join(ROOT, 'docs/adding-doors.md'), 'utf8')).toMatch(row);
});

test('TradeWars has a record for each node, after the local one', async () => {
  const { sysop, door } = await added('tw2002');
  const records = sysop.files('tw2002')['TWNODE.DAT'].match(/.{1,172}/gs);
  const textAt = (record, at) => record.slice(at + 1, at + 1 + record.charCodeAt(at));
  expect(records.map((record) => [record.length, ...[81, 155, 163].map((at) => textAt(record, at))])).toEqual([
    [172, '', 'LOCL', 'LOCL'],
    ...Array(door.nodes).fill([172, 'D:\\', 'QBBS', 'FOSS']),
  ]);
});

test('TradeWars is recognised before its installer has run', async () => {
  const { stdout } = await new Sysop('').add({ 'TWPGM.EXE': DOS_PROGRAM, 'INSTALL.BAT': 'twpgm' });
  expect(stdout).toContain('hosted setup tw2002 INSTALL.BAT');
});

test('Exitilus has its pictures unpacked, and a copy without its monsters is said to be so', async () => {
  const whole = await added('exitilus', DOS_PROGRAM, { 'ANSI.ZIP': zipOf({ 'A.ANS': 'a' }), 'MONSTER.DAT': '' });
  expect(whole.sysop.files('exitilus')).toMatchObject({ 'ANSI/A.ANS': 'a', PNEWS: null });
  expect(whole.stdout).not.toContain('cannot be played');
  expect((await added('exitilus')).stdout).toContain('1. This copy has no MONSTER.DAT, and so cannot be played.');
});

test('Usurper for DOS is not taken for the native one', async () => {
  expect((await added('usurper', DOS_PROGRAM)).stdout).toContain('There is no recipe for this door');
});

describe.each(EMULATORS)('from its zip, under %s', (emulator) => {
  async function called(code, errorLevel, more = {}) {
    const program = join(new Sysop('').downloads, 'door.com');
    assemble('../recipes/returning-door.asm', program, `-DLEAVES=${errorLevel}`);
    const { sysop } = await added(code, readFileSync(program), more);
    sysop.put('config/doorhouse.toml', `${sysop.config}emulator = "${emulator}"\n`);
    return { sysop, caller: sysop.door([code, '--dropfile', sysop.put('bbs/door32.sys', door32())]) };
  }

  test.each(['lord', 'lord2', 'teos'])('%s runs an add-on, and comes back', async (code) => {
    const { sysop, caller } = await called(code, 254);
    await caller.sees('Back with 1 /DREW');
    expect(sysop.files(code)).toHaveProperty('ADDON');
  });

  test('DoorMUD comes back to its menu', async () => {
    await (await called('doormud', 5)).caller.sees('Back with -nointro -n 1 -d D:\\.');
  });

  test('BRE is given its drop file, and a flag that a crash left is removed', async () => {
    const { sysop, caller } = await called('bre', 0, { 'BEENHERE/': '', 'INUSE.FLG': '' });
    await caller.sees('Back with');
    expect(sysop.files('bre')['DOORFILE.SR']).toMatch(/^Sampler\r\n1\r\n/);
    expect(sysop.files('bre')).not.toHaveProperty(['INUSE.FLG']);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../src/config/parse.ts';
import { parseRecipe } from '../../src/recipes/recipe.ts';
import { door32, needsPosix } from '../support/installation.ts';
import { CASTLE_RECIPE, DOS_PROGRAM, LINUX_PROGRAM, Sysop, WINDOWS_PROGRAM, zipOf } from './zips.ts';

const MANUAL = readFileSync(join(import.meta.dirname, '../../docs/adding-doors.md'), 'utf8');
const hostedIn = (config) => parseConfig(Buffer.from(config), []).hosted;

describe("the manual's recipe", () => {
  const [, recipe] = /```toml\n(programs.*?)```/s.exec(MANUAL);

  test('writes its files, fills its folder and says what is next', async () => {
    const sysop = new Sysop(recipe);
    const { stdout } = await sysop.add({ 'Castle.exe': DOS_PROGRAM, 'saves.zip': zipOf({ 'ONE.SAV': 'one' }) });
    expect(sysop.files()).toMatchObject({
      'NODE2.CFG': 'D:\\DOOR.SYS\r\nNODE 2\r\n',
      'PORT.DAT': `\xf8\x03\x04${'\0'.repeat(13)}`,
      'SAVES/ONE.SAV': 'one',
    });
    expect(stdout).toContain('This is Sample Castle.');
    expect(stdout).toMatch(/1\. To make the world:\n.* hosted setup castle CSETUP.EXE \/NEW --home /);
    expect(stdout).toMatch(/3\. To try it:\n.* door castle --local --home /);
  });

  test('leaves a game in progress as it is', async () => {
    const sysop = new Sysop(recipe);
    const { stdout } = await sysop.add({
      ...{ 'CASTLE.EXE': DOS_PROGRAM, 'world.dat': 'x', 'saves/ONE.SAV': 'played' },
      ...{ 'SAVES.ZIP': zipOf({ 'ONE.SAV': 'new' }), 'PORT.DAT': 'second', 'REPLACED/PORT.DAT': 'first' },
    });
    expect(stdout).not.toContain('make the world');
    expect(sysop.files()).toMatchObject({
      'saves/ONE.SAV': 'played',
      'REPLACED/PORT.DAT': 'first',
      'REPLACED/2/PORT.DAT': 'second',
    });
  });
});

test('a native door from a zip with no modes is found by its content, and plays', async () => {
  needsPosix('sh');
  const sysop = new Sysop(`programs = ["castle"]
    [door]
    command = ["./castle", "{node}"]
    [files]
    "node{node}.cfg" = ["Café on node {node}"]`);
  await sysop.add({ CASTLE: 'notes', 'castle.exe': DOS_PROGRAM, 'Castle.sh': '#!/bin/sh\ncat node$1.cfg; cat\n' });
  expect(hostedIn(sysop.config)[0].command).toEqual(['./Castle.sh', '{node}']);
  expect(sysop.files()['node1.cfg']).toBe('Caf\xc3\xa9 on node 1\n');
  await sysop.door(['castle', '--dropfile', sysop.put('bbs/door32.sys', door32())]).sees('on node 1');
});

test("a sysop's recipe wins over ours", async () => {
  const sysop = new Sysop(CASTLE_RECIPE.replace('["CASTLE.EXE"]', '["TW2002"]'));
  await sysop.add({ 'TW2002.EXE': DOS_PROGRAM });
  expect(hostedIn(sysop.config)).toMatchObject([{ code: 'castle' }]);
});

describe('reading a recipe', () => {
  const read = (text) => parseRecipe('castle', Buffer.from(text));

  test('keys in any case, CRLF and a byte-order mark make no difference', () => {
    const saved = CASTLE_RECIPE.replace('programs', 'Programs').replace('[door]', '[DOOR]').replace('nodes', 'NODES');
    expect(read(`\ufeff${saved.replaceAll('\n', '\r\n')}`)).toEqual(read(CASTLE_RECIPE));
  });

  test.each([
    ['programs', 'program', 'program is unknown (did you mean programs?)'],
    ['["CASTLE.EXE"]', '[]', 'programs must be a list of at least one name'],
    ['nodes = 2', 'node = 2', 'did you mean hosted.castle.nodes?'],
    ['nodes = 2', 'nodes = 2\nNodes = 3', 'nodes is given twice'],
    ['nodes = 2', 'folder = "/srv"', 'door.folder is chosen by hosted add'],
    ['[files]', '[files]\n"../OUT" = []', "leads out of the door's folder"],
    ['[door]', 'folders = ["/out"]\n[door]', "leads out of the door's folder"],
    ['[files]', '[files]\n"." = []', 'cannot name a file'],
    ['[files]', '[files]\nA = "text"', 'files.A must be a list of lines'],
    ['[files]', '[files]\nA = { hex = "0" }', 'hex cannot hold 0'],
    ['[files]', '[files]\nA = { hex = "00*65536 00" }', 'at most 64 KB'],
    ['[files]', '[[setup]]\nrun = "A"\n[files]', 'setup.say must be text'],
  ])('%s as %j is refused', (right, wrong, message) => {
    expect(() => read(CASTLE_RECIPE.replace(right, wrong))).toThrow(message);
  });

  test.each([
    ['cut short', 'programs = [', 'line 1 cannot be read'],
    ['empty', '', 'programs must be a list'],
    ['too large', '#'.repeat(64 * 1024 + 1), 'a recipe must be a file of up to 64 KB'],
  ])('one that is %s stops the command, and is named', async (_, recipe, message) => {
    const sysop = new Sysop();
    sysop.put('config/recipes/castle.toml', recipe);
    const { code, stderr } = await sysop.add({ 'CASTLE.EXE': DOS_PROGRAM });
    expect([code, stderr]).toEqual([1, expect.stringContaining(`castle.toml: ${message}`)]);
  });
});

describe('a door with no recipe', () => {
  const GAME = `${DOS_PROGRAM} that reads DORINFO1.DEF`;
  const TOOLS = { 'MOATCFG.EXE': GAME.repeat(9), 'MAINT.EXE': GAME.repeat(9), 'SYSOP.DOC': 'Read me' };

  async function guessFor(files) {
    const sysop = new Sysop('');
    const { stdout } = await sysop.add(files);
    expect(hostedIn(sysop.config)).toEqual([]);
    return { sysop, stdout, door: hostedIn(sysop.config.replace(/^# /gm, ''))[0] };
  }

  test('is unpacked, and gets a section of comments that works without them', async () => {
    const inner = zipOf({ 'moat/MOAT.EXE': GAME, 'moat/SYSOP.DOC': '', 'moat/MAINT.EXE': GAME + GAME });
    const { sysop, stdout, door } = await guessFor({
      'V1/MOAT.ZIP': inner,
      'V1/SETUP.BAT': 'x',
      'V1/FILE_ID.DIZ': 'x',
    });
    expect(door).toMatchObject({ code: 'moat', name: 'Moat', folder: 'hosted/moat', line: 'dosbox', nodes: 1 });
    expect(door).toMatchObject({ command: ['MOAT.EXE', '{dropfile}'], dropfile: 'dorinfo', daily: ['MAINT.EXE'] });
    expect(Object.keys(sysop.files('moat'))).toEqual([
      'FILE_ID.DIZ',
      'MAINT.EXE',
      'MOAT.EXE',
      'SETUP.BAT',
      'SYSOP.DOC',
    ]);
    expect(stdout).toMatch(/its section is a guess.*check it against SYSOP.DOC.*hosted setup moat SETUP.BAT/s);
  });

  test.each([
    ['CD\\DOORS\\MOAT\r\n@moat %1 %2 /X', ['{node}', '/X']],
    ['MOAT /N%1 /PC:\\BBS\\NODE%1 >NUL', ['/N{node}', '/P{dropdir}']],
    ['C:\\MOAT\\MOAT.EXE c:\\bbs\\door.sys', ['{dropfile}']],
    ['GOTO GO\nMOAT 1 - runs the game on node 1\n:GO\nMOAT N%1.CFG', ['N{node}.CFG']],
    ['MOAT \x1b[2J\x07 {x} %BBS%', []],
  ])('takes its arguments from a batch file: %j', async (batch, words) => {
    const { door, stdout } = await guessFor({ ...TOOLS, 'MOAT.EXE': GAME, 'GO.BAT': batch, 'LOCAL.BAT': 'MOAT /L' });
    expect(door.command).toEqual(['MOAT.EXE', ...words]);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test('or from its manual', async () => {
    const { door } = await guessFor({ 'MOAT.EXE': GAME, 'SYSOP.DOC': 'Moat is a game.\r\n   MOAT node%1.cfg %1' });
    expect(door.command).toEqual(['MOAT.EXE', 'node{node}.cfg', '{node}']);
  });

  test('is run without an emulator if it can be', async () => {
    needsPosix('programs');
    const { door } = await guessFor({
      ...{ 'MOAT.EXE': GAME.repeat(9), 'MOAT32.EXE': WINDOWS_PROGRAM.repeat(9), 'libmoat.so': LINUX_PROGRAM.repeat(9) },
      moat: `${LINUX_PROGRAM} that reads DOOR32.SYS`,
    });
    expect(door).toMatchObject({ command: ['./moat', '{dropfile}'], dropfile: 'door32.sys', line: 'socket' });
  });
});

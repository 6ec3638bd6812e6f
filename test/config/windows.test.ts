import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { checkEncoding } from '../../src/admin/checks.ts';
import { parseConfig } from '../../src/config/parse.ts';
import { pathFault } from '../../src/config/paths.ts';
import { readDosPaths } from '../../src/config/toml.ts';
import { findHome } from '../../src/home/home.ts';
import { withLinesAdded } from '../../src/recipes/config-section.ts';
import { parseRecipe } from '../../src/recipes/recipe.ts';
import { needsPosix } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';

const { raw } = String;
const read = (content) => parseConfig(Buffer.from(content), [{ id: 'wordmath' }]);
const named = (name, encoding) => iconv.encode(`[board]\r\nname = "${name}"\r\n`, encoding);
const NATIVE = '[hosted.cave]\nfolder = "cave"\ncommand = ["./cave"]\n';
const DOS = `${NATIVE}line = "dosbox"\n`;

function homeWith(config) {
  const home = findHome(scratchFolder());
  putFile(home.config, config);
  return home;
}

describe.each([
  '[tls]\ncertificate = @',
  '[tls]\nkey = @',
  '[sysop]\nprinter = @',
  '[bulletins]\nfolder = @',
  '[bulletins.house]\nascii = @',
  '[bulletins.wordmath]\nansi = @',
  "[dos_paths]\n'C:' = @",
  '[hosted.cave]\ncommand = ["./cave"]\nfolder = @',
  '[hosted.cave]\nfolder = "cave"\ncommand = [@]',
  `${NATIVE}daily = [@]`,
  `${DOS}drive = @`,
  `${DOS}emulator = @`,
  `${DOS}fossil = [@]`,
])('%j', (config) => {
  test.each([
    [raw`"C:\bbs\text\new.blt"`, "'single quotes'"],
    [raw`"text\new.blt"`, "'single quotes'"],
    [raw`"\temp"`, "'single quotes'"],
    [raw`'C:\PCB\GEN'`, raw`not the DOS or Windows path C:\PCB\GEN`],
    ['"c:/pcb"', 'not the DOS or Windows path'],
    [raw`'\\server\bbs'`, 'not the DOS or Windows path'],
    ['"~/bbs"', '~ is not expanded'],
    ['"$HOME/bbs"', '$HOME is not expanded'],
    [raw`'%APPDATA%\bbs'`, '%APPDATA% is not expanded'],
    [raw`'%HOMEDRIVE%%HOMEPATH%\bbs'`, '%HOMEDRIVE% is not expanded'],
    [raw`'bbs\%USERNAME%\text'`, '%USERNAME% is not expanded'],
    [raw`'$env:USERPROFILE\bbs'`, '$env:USERPROFILE is not expanded'],
    [raw`'"C:\Program Files\BBS"'`, 'one pair of quotes'],
    [raw`'C:BBS\TEXT'`, 'not the DOS or Windows path'],
    ['"LPT1"', 'not the DOS or Windows path'],
  ])('refuses %s', (path, cause) => {
    if (cause.includes('Windows path')) needsPosix('paths');
    expect(() => read(config.replace('@', () => path))).toThrow(cause);
  });
});

test.each([
  raw`${NATIVE}scores = "text\top.ans"`,
  raw`${NATIVE}env = { CAVE = "C:\temp" }`,
  raw`${DOS}daily = ["CAVE", "data\today"]`,
  raw`${NATIVE}daily = ["wine", "C:\top.exe"]`,
  `[dos_paths]\n${raw`"C:\bbs"`} = "/srv"`,
])('a backslash that TOML has taken is noticed in %j', (config) => {
  expect(() => read(config)).toThrow("'single quotes'");
});

test.each([
  raw`programs = ["bin\test.exe"]`,
  `programs = ["A.EXE"]\n${raw`folders = ["\text"]`}`,
  `programs = ["A.EXE"]\n${raw`files = { "A.CFG" = ["D:\node1"] }`}`,
  `programs = ["A.EXE"]\n${raw`setup = [{ run = "bin\tools", to = "begin" }]`}`,
])('and in a recipe: %j', (keys) => {
  expect(() => parseRecipe('cave', Buffer.from(`${keys}\n[door]\ncommand = ["A"]`))).toThrow("'single quotes'");
});

test('what was meant is kept', () => {
  expect(read(`[bulletins.house]\n${raw`ascii = 'text\new.blt'`}`).doorBulletins.house?.ascii).toBe(
    join('text', 'new.blt'),
  );
  expect(read('[sysop]\nprinter = "~printer.txt"').sysop.printer).toBe('~printer.txt');
  expect(read(raw`${DOS}daily = ['C:\CAVE\DAILY.BAT', 'D:\']`).hosted[0]?.daily).toEqual([
    raw`C:\CAVE\DAILY.BAT`,
    'D:\\',
  ]);
  expect(read(raw`${NATIVE}daily = ["sh", "-c", "~/cut -d '\t'"]`).hosted[0]?.daily?.[2]).toBe("~/cut -d '\t'");
  expect(pathFault(raw`C:\PCB\GEN`, 'win32')).toBeNull();
});

test('a relay reads its DOS paths as the hub does', () => {
  expect(readDosPaths(homeWith(`[dos_paths]\n${raw`'C:' = 'dos\c'`}`))).toEqual([['C:', join('dos', 'c')]]);
  expect(() => readDosPaths(homeWith("[dos_paths]\n'C:' = '~/dos'"))).toThrow('~ is not expanded');
});

describe.each(['utf8', 'windows-1252', 'cp437', 'utf16le', 'utf16be'])('a config in %s', (encoding) => {
  test.each(['Café Board', 'José', 'Müller', 'Señor Modem', 'Björn', 'Åke', 'Málaga', '£5 Club', '100°C'])(
    '%s',
    (name) => {
      expect(read(named(name, encoding)).board.name).toBe(name);
      expect(checkEncoding(homeWith(named(name, encoding)))).toMatch(/^the config is/);
    },
  );

  test('keeps its bytes and its encoding when a section is added', () => {
    const { after } = withLinesAdded(named('Café', encoding), ['# Zoë']);
    expect(after).toEqual(iconv.encode('[board]\r\nname = "Café"\r\n\r\n# Zoë\r\n', encoding));
  });
});

test.each([
  ['The Dragon’s “Lair”', 'windows-1252'],
  ['»» The Zone ««', 'windows-1252'],
  ['░▒▓█ The Pit █▓▒░', 'cp437'],
])('%s is read from %s', (name, encoding) => {
  expect(read(named(name, encoding)).board.name).toBe(name);
});

test('a config that could be in either code page is read as CP437, and fails the check', () => {
  expect(read(named('Straße', 'cp437')).board.name).toBe('Straße');
  expect(() => checkEncoding(homeWith(named('Straße', 'cp437')))).toThrow('gives name = "Straße"; save it as UTF-8');
});

test.each(['GRÜßE', 'Škoda'])('%s in Windows-1252 could be CP437, and fails the check', (name) => {
  expect(() => checkEncoding(homeWith(named(name, 'windows-1252')))).toThrow('save it as UTF-8');
});

test('a section is not added in a code page that lacks its letters', () => {
  expect(() => withLinesAdded(named('Café', 'cp437'), ['# Łódź'])).toThrow('save the config as UTF-8');
});

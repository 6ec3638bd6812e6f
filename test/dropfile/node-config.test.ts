import { isAbsolute, join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { DropFileError, readNodeConfig } from '../../src/dropfile/index.ts';
import { needsPosix } from '../support/installation.ts';
import { ALL_FILES } from './fixtures.ts';
import { folderWith } from './scratch.ts';

const LINES = ['/bbs/door.sys', 'Sample BBS', 'Sample', 'Sysop'];
const CONFIG = { dropFilePath: resolve('/bbs/door.sys'), boardName: 'Sample BBS', sysopName: 'Sample Sysop' };
const OPTIONS = {
  env: { PCBDRIVE: 'C:', PCBDIR: '\\PCB\\NODE1', Node: '4' },
  dosPaths: () => ({ 'C:': '/mnt/c', 'c:\\pcb\\': '/srv/pcb', 'C:\\PCB\\NODE2': '/srv/two' }),
};

function readConfig(content) {
  return readNodeConfig(join(folderWith({ 'WRDMATH.CFG': content }), 'wrdmath.cfg'), OPTIONS);
}

test.each([
  ['four lines', LINES],
  ['a registration number', [...LINES, '12345']],
  ['empty rows', ['', ...LINES.flatMap((line) => [line, ' ']), '12345']],
  ['quotes and spaces', LINES.map((line) => ` "${line}" `)],
  ['comments', ['# Node 1', '; Word Math', ...LINES.map((line) => `${line}  ; checked`)]],
  ['UTF-16', Buffer.from(`\ufeff${LINES.join('\r\n')}`, 'utf16le')],
  ['Ctrl-Z', `${LINES.join('\n')}\x1a`],
])('a config with %s', (_, content) => {
  expect(readConfig(content)).toEqual(CONFIG);
});

test.each([
  [LINES.slice(0, 1), null, null],
  [LINES.with(1, ''), null, 'Sample Sysop'],
  [[...LINES.with(3, ''), '12345'], 'Sample BBS', 'Sample'],
])('an empty field in %j moves no other', (lines, boardName, sysopName) => {
  expect(readConfig(lines)).toEqual({ ...CONFIG, boardName, sysopName });
});

test.each([
  ['%PCBDRIVE%%PCBDIR%\\PCBOARD.SYS', '/srv/pcb/NODE1/PCBOARD.SYS'],
  ['%PCBDRIVE%%PCBDIR\\dorinfo.def', '/srv/pcb/NODE1/dorinfo.def'],
  ['/bbs/node%NODE%/100%', '/bbs/node4/100%'],
  ['c:\\Pcb\\node2\\', '/srv/two'],
  ['C:\\PCBOARD\\DOOR.SYS', '/mnt/c/PCBOARD/DOOR.SYS'],
  ['C:\\"My BBS"\\DOOR.SYS', '/mnt/c/My BBS/DOOR.SYS'],
  ['C:DOOR.SYS', '/mnt/c/DOOR.SYS'],
])('line 1 of %s is %s', (line, path) => {
  expect(readConfig([line]).dropFilePath).toBe(resolve(path));
});

test("a relative path starts at the config's folder, and loads no DOS paths", () => {
  const folder = folderWith({ 'doors/NODE1.CFG': ['..\\node1\\DOOR.SYS'] });
  const dosPaths = vi.fn();
  const config = readNodeConfig(join(folder, 'doors/NODE1.CFG'), { env: {}, dosPaths });
  expect(config.dropFilePath).toBe(join(folder, 'node1/DOOR.SYS'));
  expect(dosPaths).not.toHaveBeenCalled();
});

test.each([
  [['%BBSDIR%\\DOOR.SYS'], /WRDMATH.CFG: line 1 .* %BBSDIR%, which is not set/],
  [['e:\\BBS\\DOOR.SYS'], /add 'E:' = .* under \[dos_paths\] in config\/doorhouse.toml/],
  [[], /line 1 .* is empty; write four lines/],
  [['', ' '], /line 1 .* is empty/],
  [['x'.repeat(1025)], /over 1024 characters/],
])('refusal %# names the cause', (lines, message) => {
  if (/WRDMATH|dos_paths/.test(message.source)) needsPosix('paths');
  expect(() => readConfig(lines)).toThrow(message);
});

test('a missing config, or a drop file in its place, is refused', () => {
  const folder = folderWith(ALL_FILES);
  expect(() => readNodeConfig(join(folder, 'NODE1.CFG'), OPTIONS)).toThrow(/NODE1.CFG: no such file/);
  expect(() => readNodeConfig(join(folder, 'PCBOARD.SYS'), OPTIONS)).toThrow(/put --dropfile before/);
});

test('the example config points at a sample drop file', () => {
  const root = join(import.meta.dirname, '../..');
  const config = readNodeConfig(join(root, 'config/WRDMATH.example.CFG'), OPTIONS);
  expect(config).toEqual({ ...CONFIG, dropFilePath: join(root, 'dropfiles/pcboard/PCBOARD.SYS') });
});

test('fuzzing gives a path or a refusal', () => {
  const words = fc.array(fc.constantFrom('%', 'PCBDIR', '__proto__', 'C:', '\\', '"', '\r\n', '\0', '..'));
  const contents = fc.oneof(
    fc.uint8Array(),
    words.map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(contents, (content) => {
      try {
        return isAbsolute(readConfig(content).dropFilePath);
      } catch (error) {
        return error instanceof DropFileError;
      }
    }),
    { seed: 1995, numRuns: 300 },
  );
});

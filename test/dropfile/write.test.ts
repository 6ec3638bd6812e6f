import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as published from '../../src/dropfile/public.ts';
import { folderWith } from './scratch.ts';

const { DropFileError, encodeDropFile, readDropFile, WRITTEN_FORMATS, writeDropFile } = published;

const CALL = { name: 'Sample Caller', userNumber: 7, node: 3, secondsLeft: 5400, ansi: true, time: '2026-03-01 21:05' };
const RUNS = { seed: 1992, numRuns: 300 };
const WITH_ALIAS = ['door.sys', 'door32.sys', 'chain.txt', 'doorfile.sr'];
const WITHOUT_NODE = ['dorinfo', 'doorfile.sr'];

/** Words that a reader might take for another field, or for some board's quirk. */
const WORDS = ['Jo', 'NLN', 'nln', 'Sysop', 'TRUE', 'Y', 'G', '0', '1', '-1', '86400', 'COM1:', '12:00', 'WWIV', ' '];
const DAMAGE = [
  '\r',
  '\n',
  '\r\n',
  '\x1a',
  '\0',
  '\x1b[2J',
  '→',
  '♪',
  '◙',
  '⌂',
  '\xa0',
  '\x85',
  '\u2028',
  '\ud800',
  '￫',
];

const asciiName = fc
  .oneof(
    fc.string({ maxLength: 25, size: 'max' }),
    fc.array(fc.constantFrom(...WORDS), { maxLength: 3 }).map((words) => words.join(' ')),
  )
  .map((name) => name.trim())
  .filter((name) => name !== '');
const hostileText = fc
  .array(fc.oneof(fc.constantFrom(...DAMAGE, ...WORDS), fc.string({ unit: 'binary' })), { maxLength: 12 })
  .map((pieces) => pieces.join(''));

describe.each(WRITTEN_FORMATS)('%s', (format) => {
  const readBack = (folder, changes) => readDropFile(writeDropFile(folder, format, { ...CALL, ...changes }));

  test('reads back on every node, found by its folder', () => {
    for (let node = 1; node <= 99; node++) {
      const folder = folderWith({});
      writeDropFile(folder, format, { ...CALL, alias: 'Sampler', node, userNumber: node });
      expect(readDropFile(folder, WITHOUT_NODE.includes(format) ? { node } : {})).toMatchObject({
        format,
        name: 'Sample Caller',
        alias: WITH_ALIAS.includes(format) ? 'Sampler' : null,
        node,
        secondsLeft: 5400,
        ansi: true,
      });
    }
  });

  test('gives back any ASCII name of up to 25 characters unchanged, so no two are confused', () => {
    const folder = folderWith({});
    const call = fc.record({
      name: asciiName,
      userNumber: fc.integer({ min: 1, max: 32_767 }),
      secondsLeft: fc.nat(546).map((minutes) => minutes * 60),
      ansi: fc.boolean(),
    });
    const examples = ['Jo Jo', 'Jo NLN', 'Jo  Bo', 'Sysop', '1'].map((name) => [{ ...CALL, name }]);
    const isUnchanged = (changes) => {
      const { name, secondsLeft, ansi } = changes;
      expect(readBack(folder, changes)).toMatchObject({ name, displayName: name, secondsLeft, ansi });
    };
    fc.assert(fc.property(call, isUnchanged), { ...RUNS, examples });
  });

  test('keeps its shape whatever the text', () => {
    const folder = folderWith({});
    // The control bytes of a text file are its line ends. Those of PCBOARD.SYS are its numbers.
    const controlBytes = (changes) =>
      [...encodeDropFile(format, { ...CALL, ...changes }).bytes].filter((byte) => byte < 32 || byte % 128 === 127);
    const texts = fc.record({
      name: fc.tuple(hostileText, hostileText).map((parts) => parts.join('\tx')),
      alias: hostileText,
      boardName: hostileText,
      sysopName: hostileText,
      folder: hostileText,
    });
    const keepsShape = (changes) => {
      expect(controlBytes(changes)).toEqual(controlBytes({}));
      const file = readBack(folder, changes);
      expect(file).toMatchObject({ node: format === 'doorfile.sr' ? null : 3, secondsLeft: 5400, ansi: true });
      expect(file.name).toMatch(/^\P{Cc}{1,25}$/u);
    };
    fc.assert(fc.property(texts, keepsShape), RUNS);
  });
});

test('a socket reads back', () => {
  const path = writeDropFile(folderWith({}), 'door32.sys', { ...CALL, socketHandle: 3 });
  expect(readDropFile(path).link).toEqual({ kind: 'socket', handle: 3 });
});

test("the default time is this machine's local time", () => {
  vi.stubEnv('TZ', 'America/New_York');
  vi.useFakeTimers({ now: Date.parse('2026-03-02T02:05:30Z') });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });
  expect(encodeDropFile('door.sys', { ...CALL, time: undefined })).toEqual(encodeDropFile('door.sys', CALL));
});

test.each([
  [{ name: ' \r\n\x1a' }, /name; give one with a visible character/],
  [{ name: undefined }, /name; give a string/],
  [{ alias: 7 }, /alias; give a string/],
  [{ userNumber: 0 }, /userNumber; give a whole number from 1 to 32767/],
  [{ userNumber: 32_768 }, /userNumber/],
  [{ node: 100 }, /node; give a whole number from 1 to 99/],
  [{ node: 1.5 }, /node/],
  [{ node: '1\r\n2' }, /node/],
  [{ secondsLeft: Number.NaN }, /secondsLeft; give a number/],
  [{ secondsLeft: undefined }, /secondsLeft/],
  [{ ansi: 'false' }, /ansi; give true or false/],
  [{ rows: -1 }, /rows/],
  [{ securityLevel: 65_535 }, /securityLevel/],
  [{ time: '2026-02-30 12:00' }, /time; give a local date and time such as/],
  [{ time: '2026-03-01 24:00' }, /time/],
  [{ time: '2026-03-01T21:05Z' }, /time/],
  [{ time: '+020260-03-01 21' }, /time/],
  [{ socketHandle: -1 }, /socketHandle/],
  [{ socketHandle: 3, stdio: true }, /socketHandle or stdio, not both/],
])('%o is refused, and nothing is written', (changes, message) => {
  const folder = folderWith({});
  const attempt = () => writeDropFile(folder, 'door32.sys', { ...CALL, ...changes });
  expect(attempt).toThrow(DropFileError);
  expect(attempt).toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test('an unknown format and a missing call are refused', () => {
  expect(() => encodeDropFile('constructor', CALL)).toThrow(/use one of door.sys, door32.sys/);
  expect(() => encodeDropFile('door.sys')).toThrow(DropFileError);
});

describe('writeDropFile', () => {
  test('replaces a longer file', () => {
    const folder = folderWith({ 'DOOR.SYS': 'x'.repeat(2000) });
    expect(writeDropFile(folder, 'door.sys', CALL)).toBe(join(folder, 'DOOR.SYS'));
    expect(readFileSync(join(folder, 'DOOR.SYS'))).toEqual(encodeDropFile('door.sys', CALL).bytes);
  });

  test('refuses a folder that is missing or not named', () => {
    expect(() => writeDropFile(join(folderWith({}), 'gone'), 'door.sys', CALL)).toThrow(/gone.DOOR.SYS: .*ENOENT/);
    expect(() => writeDropFile('', 'door.sys', CALL)).toThrow(/no folder/);
  });

  test.skipIf(process.platform === 'win32')('refuses a FIFO without waiting for a reader', () => {
    const folder = folderWith({});
    execFileSync('mkfifo', [join(folder, 'DOOR.SYS')]);
    expect(() => writeDropFile(folder, 'door.sys', CALL)).toThrow(DropFileError);
  });
});

test('the public entry exports these and no more', () => {
  const names = ['DropFileError', 'WRITTEN_FORMATS', 'encodeDropFile', 'readDropFile', 'writeDropFile'];
  expect(Object.keys(published).sort()).toEqual(names);
});

test('what a door launch loads includes no writer', () => {
  const loaded = new Set([new URL('../../src/dropfile/index.ts', import.meta.url).href]);
  for (const file of loaded) {
    for (const [, path] of readFileSync(new URL(file), 'utf8').matchAll(/ from '(\.[^']+)'/g)) {
      loaded.add(new URL(path, file).href);
    }
  }
  expect([...loaded].join()).toContain('formats/door-sys.ts');
  expect([...loaded].filter((file) => /\/dropfile\/write(\.ts|rs\/)/.test(file))).toEqual([]);
});

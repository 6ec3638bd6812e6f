import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config/parse.ts';
import { SECTIONS } from '../../src/config/schema.ts';
import { toCp437 } from '../support/emulator.ts';

const read = (content: string | Buffer) => parseConfig(Buffer.from(content), [{ id: 'wordmath' }]);
const ours = (path: string) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8');
const CLEAN = '[board]\nname = "Café Board"\n[time]\nidle_minutes = 3\n';

test('the example gives the defaults, and its commented lines are valid', () => {
  const example = ours('config/doorhouse.example.toml');
  expect(read(example)).toEqual(read(''));
  expect(read(example.replace(/^# (\S+ = |\[)/gm, '$1')).board.name).toBe('Sample BBS');
});

test('the manual and the example have every key', () => {
  const keys = Object.values(SECTIONS).flatMap((section) => Object.keys(section.shape ?? {}));
  for (const path of ['docs/configuration.md', 'config/doorhouse.example.toml'])
    expect(keys.filter((key) => !new RegExp(`\\b${key}\\b`).test(ours(path)))).toEqual([]);
});

test.each([
  ['CR LF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['CP437 and Ctrl-Z', toCp437(`${CLEAN}\x1a`)],
  ['capitals and hyphens', '[Board]\nNAME = "Café Board"\n[TIME]\nIdle-Minutes = 3'],
  ['blank rows and indents', `\n\n${CLEAN.replaceAll('\n', ' \n\n\t')}`],
])('a config saved with %s reads like a clean one', (_, content) => {
  expect(read(content)).toEqual(read(CLEAN));
  expect(read(content).board.name).toBe('Café Board');
});

test.each([
  ['[time]\nidel_minutes = 3', 'time.idel_minutes is unknown (did you mean time.idle_minutes?)'],
  ['[time]\nidle = 3', 'did you mean time.idle_minutes?'],
  ['[time]\ndaly = 3', 'did you mean time.daily_minutes?'],
  ['[time]\ngeust = 3', 'did you mean time.guest_minutes?'],
  ['[tables]\ngrase = 3', 'did you mean tables.grace_seconds?'],
  ['[board]\nzon = "UTC"', 'did you mean board.time_zone?'],
  ['[limits]\nadress = 3', 'did you mean limits.connections_per_address?'],
  ['[bord]\nname = "x"', 'bord is unknown (did you mean board?)'],
  ['telnet = 23', 'telnet is unknown (did you mean listen.telnet?)'],
  ['[board]\ntimezone = "UTC"', 'did you mean board.time_zone?'],
  ['[bulletins.wordmaht]\nascii = "x"', 'did you mean bulletins.wordmath?'],
  ['[board]\nconstructor = 1', 'board.constructor is unknown'],
  ['[board]\nname = "a"\nName = "b"', 'board.Name is given twice'],
  ['[time]\nidle_minutes = "ten"', 'time.idle_minutes must be a number from 0.01 to 1440'],
  ['[listen]\ntelnet = 70000', 'listen.telnet must be a port from 0 to 65535, or "off"'],
  ['[board]\ntime_zone = "Mars/Base"', 'board.time_zone must be a time zone such as'],
  [`[board]\nname = "${'x'.repeat(41)}"`, 'board.name must be text in quotes, of 1 to 40 characters'],
  ['board = "Mine"', 'board must be a section'],
  ['[board]\nname = Mine', /line 2 cannot be read.*"quotes"/],
  ['\n[sysop]\nprinter = "C:\\PCB\\LOG"', /line 3 cannot be read.*'single quotes'/],
])('%j is refused by name', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

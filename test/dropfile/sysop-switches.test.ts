import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDropFile, readSysopSwitches, writeSysopSwitches } from '../../src/dropfile/index.ts';
import { ALL_FILES, patched, pcboard12Sys, pcboardSys, usersSys } from './fixtures.ts';
import { folderWith, read } from './scratch.ts';

const BEFORE = { display: true, printer: false, pageBell: true, alarm: false, afterCall: 'nothing' };
const FLIPPED = { display: false, printer: true, pageBell: false, alarm: true, afterCall: 'exit' };

test.each([
  ['12', pcboard12Sys()],
  ['14', pcboardSys({}, 128)],
  ['15', pcboardSys()],
])("PCBoard %s's switches are read, and written back byte for byte", (_, bytes) => {
  const file = read('PCBOARD.SYS', bytes);
  expect(readSysopSwitches(file)).toEqual(BEFORE);
  writeSysopSwitches(file, BEFORE, FLIPPED);
  expect(readFileSync(file.path)).toEqual(patched(bytes, { 0: ' 0-1 0-1X' }));
  expect(readSysopSwitches(file)).toEqual(FLIPPED);
  writeSysopSwitches(file, FLIPPED, BEFORE);
  expect(readFileSync(file.path)).toEqual(bytes);
});

test('a switch that did not change keeps its odd spelling', () => {
  const bytes = pcboardSys({ 2: '0 ', 8: [0] });
  const file = read('PCBOARD.SYS', bytes);
  expect(readSysopSwitches(file)).toEqual(BEFORE);
  writeSysopSwitches(file, BEFORE, { ...BEFORE, alarm: true });
  expect(readFileSync(file.path)).toEqual(patched(bytes, { 6: '-1' }));
});

test('a launch by USERS.SYS uses the PCBOARD.SYS beside it', () => {
  const folder = folderWith({ 'PCBOARD.SYS': pcboardSys(), 'USERS.SYS': usersSys() });
  writeSysopSwitches(readDropFile(join(folder, 'USERS.SYS')), BEFORE, { ...BEFORE, afterCall: 'sysopNext' });
  expect(readFileSync(join(folder, 'PCBOARD.SYS'))).toEqual(pcboardSys({ 8: 'N' }));
  expect(readFileSync(join(folder, 'USERS.SYS'))).toEqual(usersSys());
});

test.each([
  ['names another caller', pcboardSys({ 84: 'Someone Else ' })],
  ['has been emptied', Buffer.alloc(0)],
])('a file that now %s is left alone', (_, bytes) => {
  const file = read('PCBOARD.SYS', pcboardSys());
  writeFileSync(file.path, bytes);
  writeSysopSwitches(file, BEFORE, FLIPPED);
  expect(readFileSync(file.path)).toEqual(bytes);
  expect(readSysopSwitches(file)).toBeNull();
});

test('a file that has gone is not created', () => {
  const file = read('PCBOARD.SYS', pcboardSys());
  rmSync(file.path);
  writeSysopSwitches(file, BEFORE, FLIPPED);
  expect(existsSync(file.path)).toBe(false);
});

test("no board reads DOOR.SYS's switches back, so it has none", () => {
  const file = read('DOOR.SYS', ALL_FILES['DOOR.SYS']);
  expect(readSysopSwitches(file)).toBeNull();
  writeSysopSwitches(file, BEFORE, FLIPPED);
  expect(readFileSync(file.path)).toEqual(ALL_FILES['DOOR.SYS']);
});

import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readDropFile } from '../../src/dropfile/index.ts';
import { foldPath } from '../../src/windows/file-names.ts';
import { ALL_FILES, exitinfoBbs, linesOf, pcboardSys, usersSys } from './fixtures.ts';
import { folderWith } from './scratch.ts';

const chosen = (path, options = {}) => basename(readDropFile(path, options).path);
const filesNamed = (...names) => Object.fromEntries(names.map((name) => [name, ALL_FILES[name]]));
const dorinfos = (...marks) => Object.fromEntries(marks.map((x) => [`DORINFO${x}.DEF`, ALL_FILES['DORINFO3.DEF']]));

describe('paths', () => {
  test.each(['BBS/NODE 1/DOOR.SYS', 'bbs/node 1/door.sys/', 'bBs/NoDe 1', 'Bbs/Node 1/'])('%s is found', (path) => {
    const folder = folderWith({ 'Bbs/Node 1/Door.sys': ALL_FILES['DOOR.SYS'] });
    expect(foldPath(readDropFile(join(folder, path)).path)).toBe(foldPath(join(folder, 'Bbs/Node 1/Door.sys')));
  });

  test('a missing file is not replaced by its neighbour', () => {
    const folder = folderWith(filesNamed('DOOR.SYS'));
    expect(() => readDropFile(join(folder, 'DOOR32.SYS'))).toThrow(/DOOR32.SYS: no such file or folder/);
  });
});

describe('a folder', () => {
  test('gives its newest drop file, and says what it passed over', () => {
    const files = { ...filesNamed('DOOR32.SYS', 'CHAIN.TXT'), 'node.log': 'x' };
    const file = readDropFile(folderWith(files, { 'DOOR32.SYS': 60, 'CHAIN.TXT': 50 }));
    expect(file.format).toBe('chain.txt');
    expect(file.notes).toContain('Older: DOOR32.SYS.');
  });

  test('breaks a near tie by format', () => {
    const files = filesNamed('DOOR32.SYS', 'DOOR.SYS', 'CHAIN.TXT', 'DORINFO3.DEF');
    expect(chosen(folderWith(files, { 'DOOR32.SYS': 2, 'DOOR.SYS': 1 }))).toBe('DOOR32.SYS');
  });

  test("is refused if its newest file is damaged, since an older one may be another caller's", () => {
    const folder = folderWith({ ...filesNamed('DOOR.SYS'), 'DOOR32.SYS': ['0'] }, { 'DOOR.SYS': 60 });
    expect(() => readDropFile(folder)).toThrow(/DOOR32.SYS: line 2/);
  });
});

describe('the x of DORINFOx.DEF', () => {
  test.each(['dorinfo.def', 'DORINFOx.DEF', 'DORINFO#.DEF'])('is found for %s', (name) => {
    const files = { ...dorinfos(2, 4), ...filesNamed('DOOR32.SYS') };
    const path = join(folderWith(files, { 'DORINFO2.DEF': 60, 'DORINFO4.DEF': 59 }), name);
    expect(chosen(path)).toBe('DORINFO4.DEF');
    expect(chosen(path, { node: 2 })).toBe('DORINFO2.DEF');
  });

  test.each([
    [12, ['1', 'C', '12'], '12'],
    [12, ['1', 'B', 'C', 'D'], 'C'],
    [12, ['1', 'b'], 'b'],
    [10, ['1', '0'], '0'],
    [16, ['1', '10'], '10'],
    [20, ['1', 'K'], 'K'],
    [5, ['1', '2'], '1'],
  ])('for node %i among %j is %s', (node, marks, mark) => {
    expect(chosen(folderWith(dorinfos(...marks)), { node })).toBe(`DORINFO${mark}.DEF`);
  });

  test("is never another node's digit", () => {
    expect(() => readDropFile(folderWith(dorinfos(2)), { node: 3 })).toThrow(/no drop file for node 3/);
  });

  test.each(['1', 'C'])('%s gives no node, so the option does', (mark) => {
    const folder = folderWith(dorinfos(mark));
    expect(readDropFile(folder).node).toBeNull();
    expect(readDropFile(folder, { node: 12 })).toMatchObject({ node: 12, sources: { node: '--node' } });
  });
});

describe('companions', () => {
  const whole = { alias: 'Sampler', node: 3, secondsLeft: 5400 };

  test.each(['PCBOARD.SYS', 'users.sys'])('%s is completed by the other', (name) => {
    const folder = folderWith({ 'PCBOARD.SYS': pcboardSys({ 84: 'SAMPLE CALLER' }), 'users.sys': usersSys() });
    expect(readDropFile(join(folder, name))).toMatchObject({
      ...whole,
      sources: { alias: 'users.sys offset 259', secondsLeft: 'PCBOARD.SYS offset 109' },
    });
  });

  test.each(['DOOR.SYS', 'USERINFO.DAT'])('%s is completed by the other', (name) => {
    const folder = folderWith({ 'DOOR.SYS': linesOf('DOOR.SYS').slice(0, 31), ...filesNamed('USERINFO.DAT') });
    expect(readDropFile(join(folder, name))).toMatchObject(whole);
  });

  test.each(['DORINFO3.DEF', 'EXITINFO.BBS'])("%s is completed by the other, with DORINFO's time", (name) => {
    const stranger = { 'DORINFO1.DEF': linesOf('DORINFO3.DEF', { 7: 'Other', 12: '5' }) };
    const folder = folderWith({ ...stranger, ...dorinfos(3), 'EXITINFO.BBS': exitinfoBbs({ 1293: 240 }) });
    expect(readDropFile(join(folder, name))).toMatchObject(whole);
  });

  test.each([
    ['names another caller', usersSys({ 40: 'Someone Else\0' })],
    ['cannot be read', usersSys().subarray(0, 100)],
  ])('one that %s is ignored', (reason, users) => {
    const file = readDropFile(folderWith({ 'PCBOARD.SYS': pcboardSys(), 'USERS.SYS': users }));
    expect(file).toMatchObject({ name: 'Sample Caller', alias: null, companion: null });
    expect(file.notes).toContain(`USERS.SYS is ignored: it ${reason}.`);
  });
});

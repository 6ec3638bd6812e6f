import { expect, test } from 'vitest';
import { readArt } from '../support/art.ts';
import { Emulator, toCp437 } from '../support/emulator.ts';
import { SyncTerm } from './syncterm.ts';

test.each([
  ['clearing', '\x1b[5;5H\x1b[2J', { x: 4, y: 4 }, { x: 0, y: 0 }],
  ['a full row and a line end', `${'x'.repeat(80)}\r\n`, { x: 0, y: 1 }, { x: 0, y: 2 }],
  ['the last cell', '\x1b[24;80Hx', { x: 80, y: 23 }, { x: 0, y: 23 }],
])('the two models part ways after %s, as the real terminals do', async (_, text, inXterm, inSyncTerm) => {
  const [xterm, syncTerm] = [new Emulator({ charset: 'cp437' }), new SyncTerm({ charset: 'cp437' })];
  await xterm.write(Buffer.from(text));
  syncTerm.write(Buffer.from(text));
  expect(xterm.cursor).toMatchObject(inXterm);
  expect(syncTerm.cursor).toMatchObject(inSyncTerm);
});

test('SyncTERM scrolls on the last cell, keeps the bright bit and erases in colour', () => {
  const terminal = new SyncTerm({ charset: 'cp437' });
  terminal.write(Buffer.from('\x1b[2;1H\x1b[91m\x1b[32;44ma\x1b[K\x1b[24;80Hx'));
  expect(terminal.cell(0, 0)).toEqual({ character: 'a', fg: 10, bg: 4, blink: false });
  expect(terminal.cell(79, 0).bg).toBe(4);
});

test.each([
  ['cp437', '\x1b[1;4R'],
  ['utf8', '\x1b[1;2R'],
])('the emulator answers the charset probe as a %s terminal', async (charset, answer) => {
  const replies = [];
  await new Emulator({ charset, reply: (bytes) => replies.push(String(bytes)) }).write(Buffer.from('─\x1b[6n'));
  expect(replies).toEqual([answer]);
});

test('the emulator shows the rows now visible, after scrolling and resizing', async () => {
  const terminal = new Emulator({ charset: 'utf8', rows: 3 });
  await terminal.write(Buffer.from('1\r\n2\r\n3\r\n4  '));
  expect(terminal.lines()).toEqual(['2', '3', '4']);
  terminal.resize(40, 2);
  expect(terminal.text()).toBe('3\n4');
});

test('a screenshot holds the characters and colours on the screen', async () => {
  const terminal = new Emulator({ charset: 'cp437' });
  await terminal.write(toCp437('\x1b[3;79H\x1b[1;33;44m▓█\x1b[0m\x1b[4;1Hé'));
  const art = readArt(terminal.toAns());
  expect(art.lines()).toEqual(terminal.lines().slice(0, 4));
  expect(art.cellAt(79, 2)).toBe(0x4bdb);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkDoor, NARROW_AREA, TestTable } from 'doorhouse/sdk';
import door from './index.js';

test('it keeps the contract', () => checkDoor(door));

test('four in a row wins', () => {
  const table = new TestTable(door);
  for (const key of '123') table.press(0, key).press(1, key);
  assert.throws(() => table.press(1, '4'), /not your turn/);
  table.press(0, '4');
  assert.match(table.screen(1), /Ann wins!/);
  assert.deepEqual(table.scores, [{ seat: 0, table: 'points', value: 45 }]);
});

test('a narrow screen has the game too', () => {
  const table = new TestTable(door, { area: NARROW_AREA }).press(0, '4');
  assert.match(table.screen(1), /Bob \(you\)\s+Bob to play/);
});

test('the computer replies, and a plain-text caller hears of it', () => {
  const table = new TestTable(door, { seats: [{}, { kind: 'computer', name: 'Computer' }] });
  table.press(0, '4').wait(1000);
  assert.match(table.told(0).lines.join(' '), /Computer\..* Ann to play\.$/);
});

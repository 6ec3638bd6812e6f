import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkDoor, TestTable } from 'doorhouse/sdk';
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

test('the computer blocks a line', () => {
  const table = new TestTable(door, { seats: [{}, { kind: 'computer' }] });
  for (const key of '111') table.press(0, key).wait(1000);
  assert.ok(table.told(0).lines.includes('Column 1, from the bottom: Ann, Ann, Ann, Bob.'));
});

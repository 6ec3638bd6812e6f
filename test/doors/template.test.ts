import { expect, test } from 'vitest';
import { DOOR_AREA, NARROW_AREA, TestTable } from '../../src/sdk/public.ts';
import { bytesOfFrames, MOST_BYTES_FOR_A_SLOW_SCREEN } from '../support/line-bytes.ts';
import { templateDoor } from '../support/template-door.ts';

const AREAS = [DOOR_AREA, NARROW_AREA, { ...NARROW_AREA, height: 27 }];
const LONG_NAMES = [{ name: 'A'.repeat(25) }, { name: 'B'.repeat(25) }];
/** Fills the board with no four in a line. */
const DRAWN_GAME = '121212212121343434434343565656656565777777';

function tap(table, column: number) {
  const canvas = table.canvas(table.state.turn);
  const lines = canvas.lines();
  const y = lines.findIndex((line) => /^ +1 +2 +3/.test(line));
  const key = canvas.keyAt({ x: lines[y].indexOf(String(column)), y: y - 5 });
  return key && table.press(table.state.turn, key);
}

test.each(AREAS)('taps on its columns win a game in $width by $height', async (area) => {
  const table = new TestTable(await templateDoor(), { area, seats: LONG_NAMES });
  for (const column of [1, 1, 3, 3, 2, 7, 4]) tap(table, column);
  expect(table.screen(0).replace(/\s+/g, ' ')).toContain(`${LONG_NAMES[0].name} wins!`);
});

test('a full column is neither a button nor on the pad', async () => {
  const door = await templateDoor();
  const table = new TestTable(door, { area: NARROW_AREA });
  for (let disc = 0; disc < 6; disc++) tap(table, 3);
  expect(tap(table, 3)).toBeUndefined();
  expect(door.keys(table.state)[0].presses.join('')).toBe('124567');
});

test.each(AREAS)('every screen of a whole game suits a slow line in $width by $height', async (area) => {
  const table = new TestTable(await templateDoor(), { area, slow: true, seats: LONG_NAMES });
  for (const key of DRAWN_GAME) {
    const [bytes] = bytesOfFrames([table.press(table.state.turn, key).canvas(0)]);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES_FOR_A_SLOW_SCREEN);
  }
  expect(table.result).toEqual({ winners: [0, 1] });
});

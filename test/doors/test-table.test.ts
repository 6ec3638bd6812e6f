import { expect, test } from 'vitest';
import * as sdk from '../../src/sdk/public.ts';
import { matches } from '../support/matches-door.ts';

const { TestTable } = sdk;
const door = { ...matches, help: undefined };

test('the exports, which are a promise for ever, are these', () => {
  expect(Object.keys(sdk).sort().join(' ')).toBe(
    'Canvas DOOR_AREA NARROW_AREA TestTable centredIn checkDoor clickOf clockTime counted drawCentred drawFigures drawFinale drawHeading drawPanel drawParagraphs drawPixels editLine finish fit inset isCharacter isNarrow lettering listed sayAgain seededRng shouldSay splitColumns splitRows staticLayer style wrap',
  );
});

test('each seat and a watcher have their own screen and narration', () => {
  const table = new TestTable(door).press(0, 'x', '2');
  expect(table.screen(1).trim()).toBe('3 left, Bob to move. Secret: of Bob');
  expect(table.screen(null)).toContain('Secret: hidden');
  expect([table.told(0).lines.length, table.told(0).lines.length, table.told(1).lines.length]).toEqual([1, 0, 1]);
  expect(() => table.press(0, '1')).toThrow('It is not your turn.');
  expect(table.leave(1).result).toEqual({ winners: [0] });
});

test('its area chooses the layout, and the door sees that and whether the line is slow', () => {
  const drawNarrow = (_, __, canvas, { area, slow }) =>
    canvas.text(0, area.height - 1, `${area.width}x${area.height}${slow ? ', slow' : ''}`);
  const rows = (options) => new TestTable({ ...door, drawNarrow }, options).screen(0).split('\n');
  expect(rows({})[1]).toContain('5 left');
  expect(rows({ area: sdk.NARROW_AREA })).toEqual([...Array(20).fill(''), '39x21']);
  expect(rows({ area: { ...sdk.NARROW_AREA, height: 37 }, slow: true })).toEqual([
    ...Array(36).fill(''),
    '39x37, slow',
  ]);
});

test('the computer moves when it has thought for long enough, however the time is split', () => {
  const table = new TestTable(door, { seats: [{}, { kind: 'computer' }] }).press(0, '1');
  expect([table.wait(999).state.left, table.wait(1).state.left]).toEqual([4, 3]);
  expect(table.press(0, '1').wait(1000).scores).toEqual([{ seat: 1, table: 'won', value: 1 }]);
});

test('deadlines fall in order within one wait', () => {
  const table = new TestTable({
    ...door,
    deadline: ({ turn, left }) => ({ at: (6 - left) * 100, seat: turn, move: 1 }),
  });
  expect([table.wait(250).state.left, table.wait(1000).result]).toEqual([3, { winners: [0] }]);
});

test.each([
  [() => new TestTable(door, { mode: 'chess' }), 'there is no mode chess; the modes are: game'],
  [() => new TestTable(door, { seats: [{}] }), 'Game takes 2 to 4 seats'],
  [() => new TestTable(door).press(2, '1'), 'there is no seat 2'],
])('a mistake in a test is named (%#)', (mistake, words) => {
  expect(mistake).toThrow(words);
});

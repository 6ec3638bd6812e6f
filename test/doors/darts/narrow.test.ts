import { describe, expect, test } from 'vitest';
import { aimOf } from '../../../doors/darts/aim.ts';
import { BEDS, isSameBed, NUMBERS } from '../../../doors/darts/board.ts';
import { bedShownAt, labelCell } from '../../../doors/darts/board-picture.ts';
import { FRAME_MS } from '../../../doors/darts/hand.ts';
import { compactLayoutFor, layoutFor, lensSpot } from '../../../doors/darts/layout.ts';
import { REGULARS } from '../../../doors/darts/regulars.ts';
import { Colour } from '../../../src/screen/colour.ts';
import { DOOR_AREA } from '../../../src/sdk/index.ts';
import { Oche } from './oche.ts';
import { cellsOf, LONG_NAMES, narrowArea, onTarget, SCENES } from './scenes.ts';

const HEIGHTS = Array.from({ length: 17 }, (_, extra) => 21 + extra);
const COMPACT = [
  ['21 rows', { area: narrowArea(21) }],
  ['28 rows', { area: narrowArea(28) }],
  ['21 rows, slow', { area: narrowArea(21), slow: true }],
  ['wide and slow', { area: DOOR_AREA, slow: true }],
] as const;

/** The text of one part of the screen, run together. */
const wordsIn = (oche: Oche, { x, y, width, height }) =>
  oche
    .picture()
    .lines()
    .slice(y, y + height)
    .map((line) => line.slice(x, x + width))
    .join(' ')
    .replace(/ +/g, ' ');

test.for(Object.keys(SCENES))('%s says what it must at every height', (scene) => {
  const [play, words] = SCENES[scene];
  const oche = play({});
  for (const height of HEIGHTS) {
    oche.engine.area = narrowArea(height);
    const { board, oche: column, slate } = compactLayoutFor(oche.view());
    const parts = [board, column, slate, oche.engine.area, { ...oche.engine.area, x: 17 }];
    expect(parts.map((part) => wordsIn(oche, part)).join('\n'), `${height} rows`).toContain(words);
  }
});

test('the board grows with the rows, and never shrinks', () => {
  const rows = HEIGHTS.map((height) => layoutFor({ area: narrowArea(height) }).board.height);
  expect(rows).toEqual([12, 13, 13, 13, 13, 14, 15, 16, 17, 18, 19, 19, 19, 19, 19, 19, 19]);
});

test.each([21, 22, 25, 26, 27, 28, 29, 30, 31])('in %i rows every bed and every number is on the board', (height) => {
  const oche = new Oche('301', { area: narrowArea(height) });
  const { board } = layoutFor(oche.view());
  const shown = cellsOf({ x: 0, y: 0, width: board.width, height: 2 * board.height }).map((pixel) =>
    bedShownAt(board, pixel),
  );
  expect(BEDS.filter((bed) => !shown.some((each) => isSameBed(each, bed)))).toEqual([]);
  const lines = oche.engine.draw(1).lines();
  for (const number of NUMBERS) {
    const { x, y } = labelCell(board, number);
    expect(/^\d*/.exec(lines[board.y + y].slice(board.x + x, board.x + board.width))[0]).toBe(`${number}`);
  }
});

test.each([21, 27, 32])("in %i rows nothing of a regular's introduction is cut", (height) => {
  for (const [index, { way, says }] of REGULARS.entries()) {
    const area = narrowArea(height);
    const oche = new Oche('ladder', { area, rung: index + 1 });
    expect(wordsIn(oche, { ...area, x: height < 32 ? 17 : 0 })).toContain(says.hello);
    expect(wordsIn(oche, area)).toContain(way);
    expect(wordsIn(oche, area)).toContain('you go down one.');
  }
});

test('a draw between four long names fits the smallest banner', () => {
  const oche = new Oche('killer', { area: narrowArea(21), seats: 4, names: LONG_NAMES });
  oche.state = { ...oche.state, winners: [0, 1, 2, 3] };
  expect(wordsIn(oche, layoutFor(oche.view()).board)).toContain('Test Pilot draw.');
});

test('a watcher sees the darts and the call, and no aim', () => {
  const oche = new Oche('501', { area: narrowArea(27) }).throws('T20 19');
  const text = oche.engine.draw(null).lines().join('\n');
  expect(text).toMatch(/Ann +T20 +19.*\n422 left/);
  expect(text).not.toContain('Aim');
});

describe('the same throw', () => {
  test('the magnifier is cell for cell the one of a wide screen', () => {
    const oche = onTarget(new Oche('301').press([...'d16']));
    const lensOf = (area) => {
      oche.engine.area = area;
      const canvas = oche.picture();
      return cellsOf(layoutFor(oche.view()).lens).map(({ x, y }) => canvas.cellAt(x, y));
    };
    for (const height of HEIGHTS) expect(lensOf(narrowArea(height))).toEqual(lensOf(DOOR_AREA));
  });

  test.for(COMPACT)('%s: the same keys at the same moments throw the same darts', ([, look]) => {
    const darts = (given) => {
      const oche = new Oche('six', given);
      for (const keys of [[], ['t', '1', '9'], ['Up', 'Left'], ['f', 'Down'], ['b'], []])
        oche.wait(1300).press(keys).wait(1111).press([' ']);
      return oche.state.calls.map(({ dart }) => dart);
    };
    expect(darts(look)).toHaveLength(6);
    expect(darts(look)).toEqual(darts({}));
  });

  test.for(COMPACT)('%s: the dart lands on the pixel that is lit in the magnifier', ([, look]) => {
    const oche = new Oche('301', look).press([...'t18']).wait(500);
    const { lens } = layoutFor(oche.view());
    let checked = 0;
    for (let frame = 0; frame < 64; frame++, oche.wait(FRAME_MS)) {
      const canvas = oche.picture();
      const lit = cellsOf(lens).find(({ x, y }) =>
        [Colour.yellow, Colour.brightMagenta].includes((canvas.cellAt(x, y) >> 8) & 15),
      );
      if (!lit) continue;
      const pixel = { x: lit.x - lens.x, y: 2 * (lit.y - lens.y) + Number(canvas.lines()[lit.y][lit.x] === '▄') };
      const { move } = oche.engine.door.onKey(oche.seen, oche.ui, ' ', oche.view());
      expect(move.at).toEqual(lensSpot(aimOf(oche.seen, oche.ui), pixel));
      checked++;
    }
    expect(checked).toBeGreaterThan(10);
  });

  test('a resize in mid-aim keeps the aim, the half-typed name and the pointer', () => {
    const [still, resized] = [new Oche('301'), new Oche('301')];
    for (const oche of [still, resized]) oche.press([...'fd1']).wait(900);
    resized.engine.area = narrowArea(24);
    for (const oche of [still, resized]) oche.press(['6', 'Up']).wait(900);
    expect(resized.text()).toContain('Aim D16');
    expect(resized.press([' ']).state).toEqual(still.press([' ']).state);
  });
});

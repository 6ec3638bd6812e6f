import { describe, expect, test } from 'vitest';
import { aimOf } from '../../../doors/darts/aim.ts';
import { chalked } from '../../../doors/darts/bed-names.ts';
import { bedAt, middleOf, treble } from '../../../doors/darts/board.ts';
import darts from '../../../doors/darts/index.ts';
import { boardCell, layoutFor } from '../../../doors/darts/layout.ts';
import { keysOf } from '../../../src/hub/chrome.ts';
import { DOOR_AREA } from '../../../src/sdk/index.ts';
import { Oche } from './oche.ts';
import { cellsOf, narrowArea, SCENES } from './scenes.ts';

const thrown = (oche: Oche) => oche.state.players[0].darts;
const aimedBed = (oche: Oche) => chalked(bedAt(aimOf(oche.seen, oche.ui)));
const tap = ({ x, y }, right = 0, down = 0) => `Click ${x + right},${y + down}`;
const cellOf = (oche: Oche, bed) => boardCell(layoutFor(oche.view()).board, middleOf(bed));

describe.for([
  ['wide', { area: DOOR_AREA }],
  ['wide and slow', { area: DOOR_AREA, slow: true }],
  ['21 rows', { area: narrowArea(21) }],
  ['30 rows', { area: narrowArea(30) }],
] as const)('%s', ([, look]) => {
  test('a second tap within two columns and a row throws at the aim of the first, and one further off aims again', () => {
    for (const { x: right, y: down } of cellsOf({ x: -3, y: -2, width: 7, height: 5 })) {
      const [oche, bySpace] = [new Oche('301', look), new Oche('301', look)];
      const cell = cellOf(oche, treble(19));
      oche
        .press([tap(cell)])
        .wait(600)
        .press([tap(cell, right, down)]);
      bySpace
        .press([tap(cell)])
        .wait(600)
        .press([' ']);
      const isNear = Math.abs(right) <= 2 && Math.abs(down) <= 1;
      expect(oche.state.visit.darts).toEqual(isNear ? bySpace.state.visit.darts : []);
    }
  });

  test('every two unsteady taps throw one dart, on the board or the magnifier', () => {
    const oche = new Oche('six', look);
    const { lens } = layoutFor(oche.view());
    const spots = [cellOf(oche, treble(20)), { x: lens.x + 7, y: lens.y + 4 }];
    for (let taps = 1; taps <= 12; taps++) {
      oche.wait(300).press([tap(spots[Number(taps > 8)], oche.rng.int(-1, 1), oche.rng.int(0, 1))]);
      expect(thrown(oche)).toBe(Math.floor(taps / 2));
    }
  });

  test('a tap raises a lowered arm and aims it, but never throws', () => {
    const oche = new Oche('301', look);
    const taps = [tap(cellOf(oche, treble(19)))];
    expect(thrown(oche.press(taps).wait(20_000).press(taps))).toBe(0);
    expect(thrown(oche.press(taps))).toBe(1);
    expect(thrown(oche.wait(20_000).press(taps).press(taps))).toBe(2);
  });
});

test('after a resize, the second tap goes where the aim now shows', () => {
  const [first, second] = [new Oche('301'), new Oche('301')];
  const before = cellOf(first, treble(6));
  for (const oche of [first, second]) oche.press([tap(before)]).engine.area = narrowArea(21);
  expect(thrown(first.press([tap(cellOf(first, treble(6)))]))).toBe(1);
  expect(thrown(second.press([tap(before)]))).toBe(0);
});

test('two taps on the magnifier throw, though it moved just before the first arrived', () => {
  const oche = new Oche('six', { area: narrowArea(21) }).throws('1 1 1');
  const taps = [tap(layoutFor(oche.view()).lens, 3, 3)];
  oche.now = oche.state.readyAt + 50;
  expect(thrown(oche.press(taps, 200).wait(600).press(taps, 200))).toBe(4);
});

test('on a small board, a tap beside the suggested bed means that bed', () => {
  for (const right of [-1, 0, 1]) {
    const oche = new Oche('301', { area: narrowArea(27) });
    expect(aimedBed(oche.press([tap(cellOf(oche, treble(20)), right)]))).toBe('T20');
    expect(oche.text()).toContain('Tap there again to throw.');
  }
});

describe("a phone's pad", () => {
  const KEYS = [...'0123456789abcdefghijklmnopqrstuvwxyz ', 'Up', 'Down', 'Left', 'Right'];
  const padOf = (oche: Oche) => darts.keys(oche.seen, oche.ui, oche.view()).flatMap(keysOf);

  test.for(['new', 'killer-four', 'ladder'])('has every key that does something in %s', (scene) => {
    const oche = SCENES[scene][0]({ area: narrowArea(27) });
    const outcomeOf = (key) => JSON.stringify(darts.onKey(oche.seen, oche.ui, key, oche.view()));
    const working = KEYS.filter((key) => outcomeOf(key) !== outcomeOf('Home'));
    // Space and Enter are one key here.
    const pad = padOf(oche).map((key) => (key === 'Enter' ? ' ' : key));
    expect(pad.filter((key) => key !== 'Backspace').sort()).toEqual(working.sort());
  });

  test('has room for them all, with conceding and the three of the house', () => {
    const pad = padOf(SCENES.concede[0]({}).press(['n']));
    expect(pad).toContain('c');
    expect(pad.length + 3).toBeLessThanOrEqual(32);
  });

  test('can name a target and aim off in plain text', () => {
    const pad = padOf(Object.assign(new Oche('301'), { plain: true }));
    expect(pad).toEqual(expect.arrayContaining([...'tdb0123456789lr+-', 'Backspace', 'Enter']));
  });
});

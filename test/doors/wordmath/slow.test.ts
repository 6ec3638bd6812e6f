import { expect, it } from 'vitest';
import door from '../../../doors/wordmath/index.ts';
import { DOOR_AREA, NARROW_AREA } from '../../../src/sdk/index.ts';
import { bytesOfFrames, MOST_BYTES_FOR_A_SLOW_SCREEN } from '../../support/line-bytes.ts';
import { AREAS, GAMES, tableFor, tour } from './tour.ts';

it.each(GAMES)('every screen of %s, %s suits a slow line, afresh or after the last', (mode, difficulty, seed) => {
  const framesByArea = AREAS.map(() => []);
  for (const table of tour(tableFor(mode, difficulty, seed))) {
    table.engine.slow = true;
    for (const [at, area] of AREAS.entries()) {
      table.engine.area = area;
      framesByArea[at].push(table.canvas());
    }
  }
  for (const frames of framesByArea) {
    const afresh = frames.flatMap((frame) => bytesOfFrames([frame]));
    expect(Math.max(...afresh, ...bytesOfFrames(frames))).toBeLessThanOrEqual(MOST_BYTES_FOR_A_SLOW_SCREEN);
  }
});

it.each([DOOR_AREA, NARROW_AREA])("a slow line's clock moves once a minute in $width columns", (area) => {
  const table = tableFor('daily', 'normal', 1, area);
  table.engine.slow = true;
  const screenAt = (now: number) => {
    table.now = now;
    return table.screen().join('\n');
  };
  expect(door.nextFrameAt(table.seen, table.ui, 61_000, table.view)).toBe(120_000);
  expect(screenAt(119_999)).toBe(screenAt(61_000));
  expect(screenAt(120_000)).toContain('Time 2 min');
  table.now = 127_000;
  expect(table.solve().screen()[0]).toContain('Time 2:07');
  expect(door.nextFrameAt(table.seen, table.ui, table.now, table.view)).toBeNull();
});

it('a puzzle for points asks for no frames', () => {
  const { seen, ui, view } = tableFor('classic', 'easy', 1);
  expect(door.nextFrameAt(seen, ui, 0, { ...view, slow: true })).toBeNull();
});

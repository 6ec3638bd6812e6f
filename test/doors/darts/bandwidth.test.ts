import { describe, expect, test } from 'vitest';
import { chalked } from '../../../doors/darts/bed-names.ts';
import { BEDS } from '../../../doors/darts/board.ts';
import { FrameWriter } from '../../../src/screen/frame-writer.ts';
import { Oche } from './oche.ts';

describe.each(['cp437', 'utf8'] as const)('in %s no second of aiming costs more than 960 bytes', (charset) => {
  /** Draws when the hub would: after each key, and whenever the door asks. */
  function busiestSecond(oche: Oche, keys: { at: number; key: string }[], until: number) {
    const writer = new FrameWriter(charset);
    const sent = [];
    writer.write(oche.picture());
    while (oche.now < until) {
      oche.now = Math.min(oche.nextFrame ?? until, keys[0]?.at ?? until);
      if (keys[0]?.at === oche.now) oche.press([keys.shift().key]);
      sent.push({ at: oche.now, bytes: writer.write(oche.picture()).length });
    }
    const secondFrom = (start) => sent.filter(({ at }) => at >= start && at < start + 1000);
    return Math.max(...sent.map(({ at }) => secondFrom(at).reduce((sum, { bytes }) => sum + bytes, 0)));
  }

  test.each(['301', 'bulls', 'njm'])('from fresh to tired out, in %s', (game) => {
    expect(busiestSecond(new Oche(game), [{ at: 12_000, key: 'x' }], 30_000)).toBeLessThanOrEqual(960);
  });

  test('while going to any double or treble', () => {
    const costs = BEDS.filter(({ times }) => times > 1).map((bed) => {
      const keys = [...chalked(bed).replace('Bull', 'B')].map((key, index) => ({ at: 1000 + 200 * index, key }));
      return busiestSecond(new Oche('301', { seed: chalked(bed) }), keys, 3000);
    });
    expect(Math.max(...costs)).toBeLessThanOrEqual(960);
  });

  test.each(['Down', 'Left'])('while %s is held, repeating 30 times a second', (key) => {
    const keys = Array.from({ length: 40 }, (_, index) => ({ at: 1000 + 33 * index, key }));
    expect(
      busiestSecond(new Oche('301').press([...(key === 'Down' ? 'd20' : 'd13')]).wait(500), keys, 4000),
    ).toBeLessThanOrEqual(960);
  });
});

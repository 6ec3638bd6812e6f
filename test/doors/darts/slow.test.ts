import { describe, expect, test } from 'vitest';
import { aimOf, pointerAt } from '../../../doors/darts/aim.ts';
import { FRAME_MS } from '../../../doors/darts/hand.ts';
import { isInLens } from '../../../doors/darts/layout.ts';
import { REGULARS } from '../../../doors/darts/regulars.ts';
import { DOOR_AREA } from '../../../src/sdk/index.ts';
import { bytesOfFrames, MOST_BYTES_FOR_A_SLOW_SCREEN } from '../../support/line-bytes.ts';
import { Oche } from './oche.ts';
import { LONG_NAMES, narrowArea, SCENES } from './scenes.ts';
import { averageOver, EYES, SLOW_BYTES_A_SECOND } from './slow-line.ts';

const sum = (figures: number[]) => figures.reduce((total, each) => total + each, 0);

/** The moments at which the door asks to be drawn, with a key now and then to keep the arm up. */
function* framesOf(oche: Oche, until: number) {
  for (; oche.now < until; oche.now = oche.nextFrame) {
    if (oche.now - oche.ui.lastKeyAt > 10_000) oche.press(['x']);
    yield oche.now;
  }
}

describe.for([
  ['wide', DOOR_AREA],
  ['21 rows', narrowArea(21)],
  ['37 rows', narrowArea(37)],
] as const)('%s', ([, area]) => {
  const look = { area, slow: true };

  test('every kind of screen arrives in eight seconds', () => {
    const games = [
      ...Object.values(SCENES).map(([play]) => play(look)),
      ...REGULARS.map((_, index) => new Oche('ladder', { ...look, rung: index + 1 })),
    ];
    const sizes = games.flatMap((oche) =>
      [oche.picture(), oche.engine.draw(null)].flatMap((frame) => bytesOfFrames([frame])),
    );
    expect(Math.max(...sizes)).toBeLessThanOrEqual(MOST_BYTES_FOR_A_SLOW_SCREEN);
  });

  test.each(['501', 'killer', 'njm'])(
    'four at %s: no screen is too large, and the line keeps up with the darts',
    (game) => {
      const oche = new Oche(game, { ...look, seats: 4, names: LONG_NAMES });
      const [own, watched] = [[], []];
      for (let moves = 0; moves < 80 && !oche.winners; moves++) {
        own.push(oche.wait(1300).picture());
        watched.push(oche.play(oche.botMove(14)).engine.draw(null));
      }
      expect(Math.max(...own.flatMap((frame) => bytesOfFrames([frame])))).toBeLessThanOrEqual(
        MOST_BYTES_FOR_A_SLOW_SCREEN,
      );
      // The computer throws once a second.
      const results = bytesOfFrames(watched).slice(1);
      expect(sum(results) / results.length).toBeLessThan(0.8 * SLOW_BYTES_A_SECOND);
      expect(Math.max(...results)).toBeLessThan(2 * SLOW_BYTES_A_SECOND);
    },
  );

  test.each(['301', 'bulls', 'njm'])(
    'aiming in %s, from fresh to tired out, takes under 160 bytes a second',
    (game) => {
      const oche = new Oche(game, look);
      const frames = Array.from(framesOf(oche, 24_000), () => oche.picture());
      expect(sum(bytesOfFrames(frames).slice(1)) / 24).toBeLessThan(160);
    },
  );
});

test('no frame is left out in which the magnifier shows the pointer, or has just lost it', () => {
  const oche = new Oche('301', { slow: true });
  const isMagnified = (time) => isInLens(aimOf(oche.seen, oche.ui), pointerAt(oche.seen, oche.ui, time));
  const all = Array.from({ length: 96 }, (_, frame) => frame * FRAME_MS);
  const needed = all.filter((time) => isMagnified(time) || isMagnified(time - FRAME_MS));
  const drawn = [...framesOf(oche, 12_000)];
  expect(needed.length).toBeGreaterThan(20);
  expect(drawn).toEqual(expect.arrayContaining(needed));
  expect(drawn.length).toBeLessThan(0.8 * all.length);
});

test('nothing is animated for a 180 or a win', () => {
  const oche = new Oche('three', { slow: true }).throws('T20 T20 T20');
  expect(oche.nextFrame).toBeNull();
  expect(oche.text()).toContain('180 points');
});

test.each(['reacting', 'timed', 'waiting for yellow'])(
  'at 240 bytes a second, %s still pays, and no better than on a fast line',
  (eye) => {
    // Over 100 visits, chance moves an average by more than the five points allowed.
    const visits = 300;
    const slow = averageOver(EYES[eye], { slow: true, visits });
    expect(slow).toBeGreaterThan(averageOver(EYES.untimed, {}) + 25);
    expect(slow).toBeLessThan(averageOver(EYES[eye], { visits }) + 5);
  },
);

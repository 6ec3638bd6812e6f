import { describe, expect, test } from 'vitest';
import { aimOf, pointerAt } from '../../../doors/darts/aim.ts';
import { chalked } from '../../../doors/darts/bed-names.ts';
import { BEDS, bedAt, middleOf } from '../../../doors/darts/board.ts';
import { FRAME_MS, tiredness, wobble } from '../../../doors/darts/hand.ts';
import { BOARD, LENS, lensSpot } from '../../../doors/darts/layout.ts';
import { MODES } from '../../../doors/darts/modes.ts';
import { Colour } from '../../../src/screen/colour.ts';
import { Oche } from './oche.ts';
import {
  averageOf,
  blind,
  byFeel,
  correcting,
  inAnsi,
  inPlainText,
  plainAverageOf,
  reacting,
  timed,
  untimed,
  winsOf,
} from './thrower.ts';

const aim = (oche: Oche) => aimOf(oche.seen, oche.ui);
const aimedBed = (oche: Oche) => chalked(bedAt(aim(oche)));
const thrown = (oche: Oche) => oche.state.players[0].darts;
const path = ({ state }: Oche) => Array.from({ length: 40 }, (_, frame) => wobble(state, frame * FRAME_MS));
const reach = (spots) => Math.sqrt(spots.reduce((sum, { x, y }) => sum + x * x + y * y, 0) / spots.length);
const NARROW = BEDS.filter(({ times }) => times > 1);

describe('steering', () => {
  test.each([
    ['t19', 'T19'],
    ['D16', 'D16'],
    ['b', 'Bull'],
    ['bull', 'Bull'],
    ['25', '25'],
    ['197', '7'],
    ['t1d5', 'D5'],
  ])('typing %s aims at %s', (typed, bed) => {
    expect(aimedBed(new Oche('301').press([...typed]))).toBe(bed);
  });

  test("a name that is no bed's throws nothing, and says so", () => {
    const oche = new Oche('301').press([...'t21 ']);
    expect(thrown(oche)).toBe(0);
    expect(oche.text()).toContain('There is no bed');
  });

  test('the arrows reach the middle of every treble and double', () => {
    for (const middle of NARROW.map(middleOf)) {
      const oche = new Oche('301');
      for (const step of [8.5, 1.7]) {
        const [right, up] = (['x', 'y'] as const).map((axis) => Math.round((middle[axis] - aim(oche)[axis]) / step));
        const [across, along] = [
          Array(Math.abs(right)).fill(right > 0 ? 'Right' : 'Left'),
          Array(Math.abs(up)).fill(up > 0 ? 'Up' : 'Down'),
        ];
        oche.press([...along, ...across, 'f']);
      }
      expect(Math.hypot(aim(oche).x - middle.x, aim(oche).y - middle.y)).toBeLessThan(1.21);
    }
  });

  test('the arrows cannot lose the pointer off the board', () => {
    expect(aim(new Oche('301').press(Array(50).fill('Up')))).toEqual({ x: 0, y: 178.5 });
  });

  test('a click can aim at every bed', () => {
    const cells = Array.from(
      { length: BOARD.width * BOARD.height },
      (_, at) => `Click ${at % BOARD.width},${Math.floor(at / BOARD.width)}`,
    );
    expect(new Set(cells.map((cell) => aimedBed(new Oche('301').press([cell]))))).toEqual(
      new Set([...BEDS.map(chalked), 'Miss']),
    );
  });

  test('one click aims, and a second on that spot throws', () => {
    const oche = new Oche('301');
    const clicks = ['Click 8,10', 'Click 11,10', 'Click 11,10', 'Click 11,10', 'Click 11,10'];
    expect(clicks.map((click) => thrown(oche.press([click])))).toEqual([0, 0, 1, 1, 2]);
  });

  test('the aim stays put until the advice changes', () => {
    expect(aimedBed(new Oche('501').press([...'t19']).throws('19'))).toBe('T19');
    expect(
      aimedBed(
        new Oche('301')
          .with({ left: [51, 301] })
          .press([...'19'])
          .throws('19'),
      ),
    ).toBe('D16');
  });

  test("a key too many does not throw the next player's dart", () => {
    const oche = new Oche('501').press([...'    ']);
    expect(oche.state.players[1].darts).toBe(0);
    expect(oche.wait(3000).press([' ']).state.players[1].darts).toBe(1);
  });
});

describe('the hand', () => {
  test('the dart lands where the magnifier showed the pointer, on the frame that the caller saw', () => {
    const lit = [Colour.yellow, Colour.brightMagenta];
    let checked = 0;
    for (let frame = 4; frame < 400; frame++) {
      const oche = new Oche('301', { seed: `${frame >> 6}` }).press([...'t18']).wait((4 + (frame % 96)) * FRAME_MS);
      const [canvas, centre] = [oche.picture(), aim(oche)];
      const dart = oche.wait(280).press([' '], 280).state.visit.darts[0];
      for (let at = 0; at < LENS.width * LENS.height; at++) {
        const [x, row] = [at % LENS.width, Math.floor(at / LENS.width)];
        const ink = (canvas.cellAt(LENS.x + x, LENS.y + row) >> 8) & 15;
        if (!lit.some((colour) => colour === ink)) continue;
        const y = 2 * row + Number(canvas.lines()[LENS.y + row][LENS.x + x] === '▄');
        expect(dart).toMatchObject(lensSpot(centre, { x, y }));
        expect(ink === Colour.yellow).toBe(chalked(dart) === 'T18');
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(70);
  });

  test('the wobble differs from dart to dart and game to game', () => {
    const oche = new Oche('301');
    const paths = [path(oche), path(oche.throws('1')), path(new Oche('301', { seed: 'b' }))];
    expect(new Set(paths.map((each) => JSON.stringify(each))).size).toBe(3);
  });

  test('the wrong hand shakes much more', () => {
    const atItsSteadiest = (game: string) =>
      Array.from({ length: 30 }, (_, seed) => path(new Oche(game, { seed: `${seed}` }))).flatMap((spots) =>
        spots.sort((one, other) => reach([one]) - reach([other])).slice(0, 5),
      );
    expect(reach(atItsSteadiest('njm'))).toBeGreaterThan(1.5 * reach(atItsSteadiest('301')));
  });

  test('neither aiming again nor lowering the arm escapes the wobble or rests the arm', () => {
    const busy = new Oche('301')
      .wait(16_000)
      .press(['x'])
      .wait(900)
      .press([...'t19t20'])
      .wait(1100);
    const still = new Oche('301').wait(18_000);
    expect(pointerAt(busy.seen, busy.ui, 18_000)).toEqual(pointerAt(still.seen, still.ui, 18_000));
  });

  test('the arm tires up to a limit, and is fresh for the next dart', () => {
    const oche = new Oche('301');
    expect([0, 10_000, 15_000, 20_000, 3_600_000].map((time) => tiredness(oche.state, time))).toEqual([
      0, 0, 0.5, 1, 1,
    ]);
    expect(tiredness(oche.wait(60_000).throws('1').state, 61_000)).toBe(0);
  });

  test('15 idle seconds lower the arm and end the animation, and the next key only raises it', () => {
    const oche = new Oche('301').wait(14_999);
    expect(oche.nextFrame).toBe(15_000);
    expect(oche.wait(1).nextFrame).toBeNull();
    expect(oche.text()).toContain('Arm  ··········');
    expect([thrown(oche.press([' '])), oche.nextFrame]).toEqual([0, 15_125]);
    expect(thrown(oche.press([' ']))).toBe(1);
  });
});

describe('skill', () => {
  test.each([0, 200])('timing the throw scores clearly more than not, with %d ms of lag', (lag) => {
    expect(averageOf(timed, { lag })).toBeGreaterThan(averageOf(untimed, { lag }) + 25);
  });

  test('lag that is not made up for spoils the timing', () => {
    expect(averageOf(timed, { lag: 200, madeUpFor: 0 })).toBeLessThan(averageOf(timed, { lag: 200 }) - 25);
  });

  test('waiting for ever does not pay, but nor does a break ruin the dart', () => {
    const patient = averageOf((oche) => timed(oche, { firstWait: 60_000, fussiness: 4 }));
    expect(patient).toBeLessThan(averageOf(timed) - 25);
    expect(patient).toBeGreaterThan(40);
  });

  test('in plain text, each kind of care scores clearly more, and none as much as good timing', () => {
    const [careless, feeling, careful] = [blind, byFeel, correcting].map((type) => plainAverageOf(type));
    expect(careless).toBeLessThan(averageOf(untimed) - 10);
    expect(feeling).toBeGreaterThan(careless + 20);
    expect(careful).toBeGreaterThan(feeling + 20);
    expect(careful).toBeLessThan(averageOf(timed) - 10);
  });

  test.for([
    ['301', 60],
    ['501', 40],
    ['killer', 8],
    ['short-killer', 12],
    ['njm', 20],
  ])('at %s, blind pressing loses to the default computer, and care beats it', ([game, games]) => {
    const wins = (thrower) => winsOf(thrower, game, MODES[0].computer.usualSkill, games);
    for (const lazy of [inAnsi(untimed), inPlainText(blind)]) expect(wins(lazy)).toBeLessThan(1 / 3);
    for (const careful of [inAnsi(reacting), inPlainText(correcting)]) expect(wins(careful)).toBeGreaterThan(2 / 3);
  });
});

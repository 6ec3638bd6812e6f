/** Every kind of screen that darts has, with the longest names. */

import { aimOf, pointerAt } from '../../../doors/darts/aim.ts';
import { chalked } from '../../../doors/darts/bed-names.ts';
import { bedAt } from '../../../doors/darts/board.ts';
import { FRAME_MS } from '../../../doors/darts/hand.ts';
import { NARROW_AREA } from '../../../src/sdk/index.ts';
import { Oche } from './oche.ts';

export const LONG_NAMES = [
  'Demo Dragon of the North!',
  'Bartholomew Placeholder',
  'Wilhelmina Mock-Turtle',
  'Maximilian Test Pilot',
];

export const narrowArea = (height: number) => ({ ...NARROW_AREA, height });

/** Waits for the pointer to be over the bed that is aimed at. */
export function onTarget(oche: Oche) {
  const isOn = () =>
    chalked(bedAt(pointerAt(oche.seen, oche.ui, oche.now))) === chalked(bedAt(aimOf(oche.seen, oche.ui)));
  oche.now = Math.max(oche.now + 4 * FRAME_MS, oche.state.readyAt);
  for (let frames = 0; frames < 80 && !isOn(); frames++) oche.wait(FRAME_MS);
  return oche;
}

const four = { seats: 4, names: LONG_NAMES };
const KILLER = 'T20 =20 T19 =19 18 T20 =20 D19 =19 T12 =T 20 D17 =17 B T20 =20 10 11 T20 =20 T15 =15 25 20 20 16';
const NJM = '20 6 3 11 20 20 20 6 20 20 3 3 1 11 1 1 6 11';

/** Each gives a game, and words that its screen must show. */
export const SCENES: Record<string, [(look: object) => Oche, string]> = {
  new: [(look) => new Oche('301', look), 'Game on'],
  checkout: [(look) => onTarget(new Oche('301', look).throws('T20 T20 T20 20 5 1 T20')), 'T15 D8'],
  lowered: [(look) => new Oche('501', look).throws('T20').wait(16_000), 'lowered'],
  maximum: [(look) => new Oche('501', look).throws('T20 T20 T20'), 'EIGHTY'],
  won: [
    (look) => new Oche('301', { ...look, names: LONG_NAMES }).throws('T20 T20 T20 20 5 1 T20 T15 D8').wait(3000),
    '6 darts',
  ],
  four: [(look) => onTarget(new Oche('501', { ...look, ...four }).throws('T20 20 5 19 T19 7 1 20 D5 B 25')), 'Bull'],
  race: [(look) => onTarget(new Oche('501', { ...look, isRace: true }).throws('T20 20 5 T19 19 7 20')), '313 left'],
  killer: [
    (look) => onTarget(new Oche('killer', look).throws('T20 =20 T19 =19 18 T20 =20 D19 =19 T12 =T 19')),
    'open row 18',
  ],
  'killer-four': [(look) => new Oche('killer', { ...look, ...four }).throws(`${KILLER} D14`), 'Row 14'],
  concede: [
    (look) => new Oche('short-killer', look).throws(`1 1 20 T20 T20 T19 ${'1 '.repeat(23)}1`).press(['c']),
    'concede',
  ],
  'njm-two': [(look) => onTarget(new Oche('njm', look).throws('20 6 20 20 20 6 1 1 20')), 'FULL'],
  njm: [(look) => new Oche('njm', { ...look, ...four }).throws(NJM), 'FULL'],
  count: [(look) => onTarget(new Oche('count', look).throws('T1 T4 7 D8')), 'House record'],
  bulls: [(look) => onTarget(new Oche('bulls', look).throws('B 25')), 'Bulls, of 10'],
  record: [(look) => new Oche('three', look).throws('T20 20 T19'), '137 points'],
  daily: [
    (look) => {
      const oche = new Oche('daily', look);
      const [first, second] = oche.game.beds.map(chalked);
      return onTarget(oche.throws(`${first} - ${first.slice(1)} ${second}`));
    },
    '23 so far',
  ],
  ladder: [(look) => new Oche('ladder', { ...look, rung: 7 }), 'the board is for'],
  regular: [
    (look) => new Oche('ladder', { ...look, rung: 9 }).press(['Enter']).throws('20 20 20').play({ kind: 'regular' }, 0),
    'Slyboots',
  ],
  'ladder-won': [
    (look) =>
      new Oche('ladder', look)
        .press(['Enter'])
        .with({ left: [40, 200] })
        .throws('D20')
        .wait(3000),
    'rung 2',
  ],
};

export const cellsOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

/** A finished daily, to pass on. It names no target, since knowing them would be a chance to practise. */

import { counted } from '../../src/sdk/index.ts';
import { DARTS_IN_A_VISIT, type State } from './game.ts';
import { HIT_POINTS, totalOf } from './targets.ts';

export function share({ game }: State): string[] {
  if (game.kind !== 'targets') return [];
  const hits = game.earned.filter((each) => each === HIT_POINTS).length;
  const darts = game.beds.length * DARTS_IN_A_VISIT;
  const mark = (earned?: number): string =>
    earned === HIT_POINTS ? '(X)' : earned ? '(o)' : earned === 0 ? '( )' : ' - ';
  const visits = game.beds.map((_, visit) => {
    const earned = Array.from({ length: DARTS_IN_A_VISIT }, (_, dart) => game.earned[visit * DARTS_IN_A_VISIT + dart]);
    const points = earned.reduce((sum: number, each) => sum + (each ?? 0), 0);
    const cheer = points === DARTS_IN_A_VISIT * HIT_POINTS ? '  Three in a bed!' : '';
    return `>>-- ${earned.map(mark).join('')} ${String(points).padStart(2)}${cheer}`;
  });
  return [
    `${totalOf(game)} of ${darts * HIT_POINTS}: ${counted(hits, 'hit')} in ${counted(game.earned.length, 'dart')}`,
    ...visits,
    'X hit, o right number',
  ];
}

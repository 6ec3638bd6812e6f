/** The skill of a throw made by name. Each visit the arm pulls, and the thrower must work out how far and aim off. */

import { listed, seededRng } from '../../src/sdk/index.ts';
import { type Bed, middleOf, type Spot, spotAt } from './board.ts';
import { isWrongHanded, type State } from './game.ts';
import { scattered, WRONG_HAND } from './scatter.ts';

/** On each axis, in centimetres. */
export const PULL = { least: 1, most: 6 };
const FARTHEST_OFF = 9;
const MM = 10;
/** In millimetres. It grows with the pull that is left, or darts thrown blind would now and then group in some treble. */
const SPREAD = 3;
const SPREAD_FOR_ERROR = 0.22;
const LONGEST_NUDGES = 24;

const DIRECTIONS: Record<string, Spot> = {
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
  '+': { x: 0, y: 1 },
  '-': { x: 0, y: -1 },
};
const ALSO: Record<string, string> = { LEFT: 'L', RIGHT: 'R', UP: '+', DOWN: '-', '=': '+' };

/** In millimetres. */
function pullOf({ pullSeed = 0 }: State): Spot {
  const rng = seededRng(`pull ${pullSeed}`);
  const along = (): number => rng.pick([-1, 1]) * rng.int(PULL.least * MM, PULL.most * MM);
  return { x: along(), y: along() };
}

export function landingOf(state: State, target: Bed, aimOff: Spot): { spot: Spot; off: Spot } {
  const [middle, pull] = [middleOf(target), pullOf(state)];
  const left = { x: pull.x + aimOff.x * MM, y: pull.y + aimOff.y * MM };
  const spread = (SPREAD + SPREAD_FOR_ERROR * Math.hypot(left.x, left.y)) * (isWrongHanded(state) ? WRONG_HAND : 1);
  const spot = scattered({ x: middle.x + left.x, y: middle.y + left.y }, spread, seededRng(`dart ${state.shake}`));
  return { spot, off: spotAt(Math.round((spot.x - middle.x) / MM), Math.round((spot.y - middle.y) / MM)) };
}

/** The changes of aim after one more key, such as "L3+2", or null if the key is no part of them. */
export function nudgedOn(nudges: string, key: string): string | null {
  const character = ALSO[key] ?? key;
  const isCount = /^\d$/.test(character) && /[LR+-]$/.test(nudges);
  if (!isCount && !DIRECTIONS[character]) return null;
  return nudges.length < LONGEST_NUDGES ? nudges + character : nudges;
}

export function afterNudges(aimOff: Spot, nudges: string): Spot {
  const within = (centimetres: number): number => Math.max(-FARTHEST_OFF, Math.min(FARTHEST_OFF, centimetres));
  return [...nudges.matchAll(/([LR+-])(\d?)/g)].reduce(({ x, y }, [, sign = '', count]) => {
    const [way = { x: 0, y: 0 }, steps] = [DIRECTIONS[sign], Number(count || 1)];
    return spotAt(within(x + way.x * steps), within(y + way.y * steps));
  }, aimOff);
}

/** "2 left and 1 high". Empty for no distance. */
export function offInWords({ x, y }: Spot): string {
  return listed([
    ...(x === 0 ? [] : [`${Math.abs(x)} ${x < 0 ? 'left' : 'right'}`]),
    ...(y === 0 ? [] : [`${Math.abs(y)} ${y < 0 ? 'low' : 'high'}`]),
  ]);
}

/** Its way can be felt, but not its strength. */
export function pullInWords(state: State): string {
  const { x, y } = pullOf(state);
  return `${x < 0 ? 'left' : 'right'} and ${y < 0 ? 'low' : 'high'}`;
}

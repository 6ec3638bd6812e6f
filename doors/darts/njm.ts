/** The rules of N.J.M. */

import { counted } from '../../src/sdk/index.ts';
import { isShanghai, NUMBERS } from './board.ts';
import {
  DARTS_IN_A_VISIT,
  type Life,
  type Njm,
  ofSeat,
  type Player,
  type Ruling,
  seatsPresent,
  type Throw,
} from './game.ts';

export const FULL = 4;
const SCRATCHED = -1;

export function newNjm(seats: number): Njm {
  return { kind: 'njm', lives: Array.from({ length: seats }, () => ({ number: null, marks: 0, mustHit: false })) };
}

export const isFull = ({ marks }: Life): boolean => marks === FULL;
export const isScratched = ({ marks }: Life): boolean => marks === SCRATCHED;

export function survivors({ lives }: Njm, players: Player[]): number[] {
  return seatsPresent(players).filter((seat) => !isScratched(ofSeat(lives, seat)));
}

export function isFree({ lives }: Njm, number: number): boolean {
  return NUMBERS.includes(number) && !lives.some((life) => life.number === number);
}

export function ruleNjm(game: Njm, thrown: Throw): Ruling<Njm> {
  const { seat, visit } = thrown;
  if (ofSeat(game.lives, seat).number === null) return claimNumber(game, thrown);
  if (isShanghai(visit)) return { game, words: 'Shanghai! That wins at once.', winners: [seat] };
  const hit = countHit(game, thrown);
  const hasFailed = visit.length === DARTS_IN_A_VISIT && ofSeat(hit.game.lives, seat).mustHit;
  if (!hasFailed) return hit;
  return {
    game: changed(hit.game, seat, { marks: SCRATCHED, mustHit: false }),
    words: 'Own number missed: scratched!',
  };
}

/** A miss, a bull or a taken number is thrown again. */
function claimNumber(game: Njm, { seat, dart: { number } }: Throw): Ruling<Njm> {
  if (isFree(game, number))
    return { game: changed(game, seat, { number }), words: `Takes number ${number}.`, endsVisit: true };
  return { game, words: `${NUMBERS.includes(number) ? 'That is taken' : 'No number'}. Throw again.` };
}

/** A dart in a player's number is one hit, whatever the ring. */
function countHit(game: Njm, { seat, dart, players }: Throw): Ruling<Njm> {
  const owner = survivors(game, players).find((each) => ofSeat(game.lives, each).number === dart.number);
  if (owner === undefined) return { game, words: 'No hit.' };
  if (owner === seat) return hitOwn(game, seat);
  const { name } = ofSeat(players, owner);
  return isFull(ofSeat(game.lives, seat)) ? takeMark(game, owner, name) : giveMark(game, owner, name);
}

function hitOwn(game: Njm, seat: number): Ruling<Njm> {
  const life = ofSeat(game.lives, seat);
  const marks = life.marks + (isFull(life) ? -1 : 1);
  const gained = marks === FULL ? 'Four marks: full!' : `Up to ${counted(marks, 'mark')}.`;
  return {
    game: changed(game, seat, { marks, mustHit: false }),
    words: isFull(life) ? `Own number when full: down to ${marks}.` : gained,
  };
}

function giveMark(game: Njm, owner: number, name: string): Ruling<Njm> {
  const life = ofSeat(game.lives, owner);
  if (isFull(life)) return { game, words: `${name} is full already.` };
  const marks = life.marks + 1;
  return {
    game: changed(game, owner, { marks }),
    words: `A gift: ${name} ${marks === FULL ? 'is full' : `has ${marks}`}.`,
  };
}

function takeMark(game: Njm, owner: number, name: string): Ruling<Njm> {
  const life = ofSeat(game.lives, owner);
  const marks = life.marks - 1;
  if (marks === SCRATCHED)
    return { game: changed(game, owner, { marks, mustHit: false }), words: `${name} is scratched!` };
  return {
    game: changed(game, owner, { marks, mustHit: life.mustHit || marks === 0 }),
    words: `${name} is down to ${marks}.`,
  };
}

function changed(game: Njm, seat: number, change: Partial<Life>): Njm {
  return { ...game, lives: game.lives.with(seat, { ...ofSeat(game.lives, seat), ...change }) };
}

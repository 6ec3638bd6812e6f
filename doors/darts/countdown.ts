/** The rules of 301 and 501. */

import { type Bed, points, total } from './board.ts';
import { type Countdown, DARTS_IN_A_VISIT, ofSeat, type Ruling, type Throw } from './game.ts';

const VISITS_KEPT = 5;

export function newCountdown(from: number, seats: number): Countdown {
  const left = Array.from({ length: seats }, () => from);
  return { kind: 'countdown', from, left, chalked: left.map(() => []) };
}

/** A visit that overshoots, leaves 1, or reaches 0 without a double counts for nothing. */
export function isBust(left: number, dart: Bed): boolean {
  const after = left - points(dart);
  return after < 0 || after === 1 || (after === 0 && dart.times !== 2);
}

export function ruleCountdown(game: Countdown, { seat, dart, visit }: Throw): Ruling<Countdown> {
  const before = ofSeat(game.left, seat);
  if (isBust(before, dart)) {
    const left = before + total(visit.slice(0, -1));
    return { game: chalk(game, seat, null, left), words: `Bust! Back to ${left}.`, endsVisit: true };
  }
  const left = before - points(dart);
  const scored = total(visit);
  if (left === 0)
    return { game: chalk(game, seat, scored, left), words: `Game shot! A finish of ${scored}.`, winners: [seat] };
  if (visit.length === DARTS_IN_A_VISIT)
    return { game: chalk(game, seat, scored, left), words: `${scored} scored, ${left} left.` };
  return { game: { ...game, left: game.left.with(seat, left) }, words: `${left} left.` };
}

function chalk(game: Countdown, seat: number, scored: number | null, left: number): Countdown {
  const visits = [...ofSeat(game.chalked, seat), { scored, left }].slice(-VISITS_KEPT);
  return { ...game, left: game.left.with(seat, left), chalked: game.chalked.with(seat, visits) };
}

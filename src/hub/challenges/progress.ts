/** What a step in one of its matches does to a challenge. */

import type { Challenge, Side } from '../../match/challenge.ts';
import { raceWinner, sideAtSeat, withLeg } from '../../match/challenge.ts';
import type { Match } from '../../match/match.ts';
import { seatsToMove } from '../../match/match.ts';
import type { Step } from '../../match/step.ts';
import { DAY } from '../../scores/calendar.ts';
import type { Door } from '../../sdk/index.ts';
import { configOf, type Services } from '../ports/services.ts';
import { askDoor } from '../tables/ask-door.ts';
import type { ChallengeChange } from './ending.ts';
import { endWithoutResult, endWithResult } from './ending.ts';
import { recapFor } from './recap.ts';

type Parts = Pick<Services, 'store' | 'clock' | 'settings'>;

export function sidesToMove(door: Door, match: Match): Side[] {
  return askDoor(door, () => seatsToMove(door, match)).map(sideAtSeat);
}

function afterRace(
  parts: Parts,
  door: Door,
  before: Challenge,
  { match, effects }: Step,
  at: number,
): ChallengeChange | null {
  if (!effects.raceResult || !match.challenge) return null;
  const challenge = withLeg(before, match.challenge.side, { result: effects.raceResult });
  const isOutOfTime = effects.forfeit?.why === 'absent';
  if (challenge.legs.every(({ result }) => result))
    return endWithResult(parts, door, challenge, {
      how: isOutOfTime ? 'outOfTime' : 'played',
      winner: raceWinner(challenge),
      at,
    });
  parts.store.challenges.save(challenge);
  if (door.raceAgainst) parts.store.challenges.keepFinished(challenge.id, match);
  return { challenge, told: [] };
}

function afterTurn(
  parts: Parts,
  door: Door,
  before: Challenge,
  { match, effects }: Step,
  at: number,
): ChallengeChange | null {
  const { store, clock, settings } = parts;
  const { result, forfeit } = effects;
  if (result) {
    const config = configOf(parts, door);
    const challenge = [...match.seats.keys()].reduce(
      (told, seat) => withLeg(told, sideAtSeat(seat), { recap: recapFor(door, match, seat, config) }),
      before,
    );
    const [first, second] = result.winners;
    const winner = first === undefined || second !== undefined ? null : sideAtSeat(first);
    return endWithResult(parts, door, challenge, {
      how: !forfeit ? 'played' : forfeit.why === 'absent' ? 'outOfTime' : 'gaveUp',
      winner,
      at,
    });
  }
  const toMove = sidesToMove(door, match);
  if (toMove.join() === before.toMove.join()) return null;
  const challenge = { ...before, toMove, dueAt: clock.now() + settings().tables.turn_days * DAY };
  store.challenges.save(challenge);
  return { challenge, told: toMove.filter((side) => !before.toMove.includes(side)) };
}

/** Null if the challenge is no different, or the sysop has just called it off. */
export function recordProgress(parts: Parts, door: Door, step: Step): ChallengeChange | null {
  const challenge = parts.store.challenges.byId(step.match.challenge?.id ?? 0);
  if (!challenge || challenge.ending) return null;
  const at = Math.min(parts.clock.now(), step.effects.forfeit?.why === 'absent' ? challenge.dueAt : Infinity);
  if (step.effects.calledOff) return endWithoutResult(parts.store, challenge, 'calledOff', at);
  return (challenge.game.kind === 'race' ? afterRace : afterTurn)(parts, door, challenge, step, at);
}

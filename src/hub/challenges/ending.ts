/** How a challenge ends. It needs only the store, so the sysop's commands can end one with no hub. */

import type { Challenge, Ending, Side } from '../../match/challenge.ts';
import { hasQuit, otherSide, SIDES, sideOf, withLeg } from '../../match/challenge.ts';
import { dayOf } from '../../scores/calendar.ts';
import { gameInWords } from '../../scores/news.ts';
import { cleanText } from '../../screen/text.ts';
import type { Door } from '../../sdk/index.ts';
import type { Services } from '../ports/services.ts';
import type { Notice, Store } from '../ports/store.ts';
import { rate } from '../tables/rating.ts';

/** A challenge as it now is, and the sides for whom that is news. */
export interface ChallengeChange {
  challenge: Challenge;
  told: Side[];
}

export function noticeOf({ id, door }: Pick<Challenge, 'id' | 'door'>): Notice {
  return { kind: 'challenge', door, id };
}

function close(store: Store, open: Challenge, ending: Ending, told: Side[]): ChallengeChange {
  const challenge = { ...open, ending };
  store.challenges.save(challenge);
  for (const { matchId } of challenge.legs) if (matchId !== null) store.matches.remove(matchId);
  for (const side of told) {
    const player = challenge.players[side];
    if (player) store.notices.add(player.id, noticeOf(challenge), ending.at);
  }
  return { challenge, told };
}

/** It costs nobody anything. */
export function endWithoutResult(
  store: Store,
  challenge: Challenge,
  how: 'declined' | 'withdrawn' | 'lapsed' | 'calledOff',
  at: number,
): ChallengeChange {
  const [, opponent] = challenge.players;
  // Somebody who never saw the challenge is told that it is off only if it has lapsed.
  const wasUnread = opponent !== null && store.notices.remove(opponent.id, noticeOf(challenge));
  const hasHeard = opponent !== null && !wasUnread;
  const isTold: [boolean, boolean] = [how !== 'withdrawn', how === 'lapsed' || (how !== 'declined' && hasHeard)];
  return close(
    store,
    challenge,
    { how, winner: null, at },
    SIDES.filter((side) => isTold[side]),
  );
}

/** For a ban, or with `against` for a merge. */
export function callOffChallengesOf(store: Store, playerId: number, at: number, against?: number): void {
  for (const challenge of store.challenges.of(playerId))
    if (against === undefined || challenge.players.some((player) => player?.id === against))
      endWithoutResult(store, challenge, 'calledOff', at);
}

function marginOf({ legs }: Challenge, winner: Side): string {
  const [won, lost] = [winner, otherSide(winner)].map((side) => legs[side].result);
  const [one, other] = [won?.figures[0]?.value, lost?.figures[0]?.value];
  return typeof lost?.score === 'number' && one && other ? cleanText(`${one} against ${other}`, 40) : '';
}

/** It is rated as of when it ended, which for a forfeit may be before this hub began. */
export function endWithResult(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  door: Door,
  played: Challenge,
  ending: Ending,
): ChallengeChange {
  const { winner, at } = ending;
  const levelOf = (side: Side): number =>
    hasQuit({ ...played, ending }, side) ? 0 : winner === otherSide(side) ? 1 : 2;
  const ratings = SIDES.every((side) => levelOf(side) === 0)
    ? []
    : rate(store, {
        door: door.id,
        game: gameInWords(door.name, played.game),
        margin: winner === null ? '' : marginOf(played, winner),
        day: dayOf(at, settings().board.time_zone),
        at,
        contenders: SIDES.map((side) => ({ playerId: played.players[side]?.id ?? 0, level: levelOf(side) })),
      });
  const challenge = ratings.reduce(
    (before, { playerId, ...rating }) => withLeg(before, sideOf(before, playerId), { rating }),
    played,
  );
  return close(store, challenge, ending, SIDES);
}

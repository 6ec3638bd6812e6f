import type { Match } from '../../match/match.ts';
import { playerIdsAt } from '../../match/match.ts';
import type { Context } from '../../match/step.ts';
import type { Door } from '../../sdk/index.ts';
import { SECOND } from '../ports/clock.ts';
import { configOf, type Services } from '../ports/services.ts';

/** What the engine needs from the hub for one step. */
export function contextFor(
  services: Pick<Services, 'store' | 'questions' | 'settings'>,
  door: Door,
  match: Pick<Match, 'seats'>,
  now: number,
): Context {
  const { tables } = services.settings();
  return {
    now,
    config: configOf(services, door),
    limits: { turn: tables.turn_seconds * SECOND, grace: tables.grace_seconds * SECOND },
    questions: (rng) => services.questions.bankFor(playerIdsAt(match), rng),
    memory(seat) {
      const playerId = match.seats[seat]?.playerId;
      return playerId ? services.store.memories.get(playerId, door.id) : null;
    },
  };
}

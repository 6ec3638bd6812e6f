import type { Challenge, Side } from '../../match/challenge.ts';
import { isAwaited, raceWinner, SIDES } from '../../match/challenge.ts';
import type { Door } from '../../sdk/index.ts';
import { Alarm, MINUTE } from '../ports/clock.ts';
import { DoorFault } from '../tables/ask-door.ts';
import { ownerFor } from '../visit.ts';
import type { ChallengeParts, Challenges } from './challenges.ts';
import { endWithoutResult, endWithResult } from './ending.ts';

/** So that a hub which has been down for a month still answers its first caller promptly. */
const SETTLED_AT_ONCE = 20;
const RETRY_AFTER_FAULT = MINUTE;
/** For somebody who is at the table, in the middle of their turn. */
const EXTENSION = 10 * MINUTE;

/** Settles challenges whose stored time has passed, whether under this hub or while none ran. */
export class Deadlines {
  private readonly parts: ChallengeParts;
  private readonly challenges: Challenges;
  private readonly alarm: Alarm;
  private isBusy = false;
  private isClosed = false;

  constructor(parts: ChallengeParts, challenges: Challenges) {
    this.parts = parts;
    this.challenges = challenges;
    this.alarm = new Alarm(parts.clock);
  }

  /** Call whenever a due time may have changed or passed. */
  check(): void {
    if (this.isBusy || this.isClosed) return;
    const { store, clock, log } = this.parts;
    this.isBusy = true;
    this.alarm.clear();
    try {
      let next = store.challenges.soonestDue();
      for (let count = 0; next && next.dueAt <= clock.now() && count < SETTLED_AT_ONCE; count++) {
        this.settle(next);
        next = store.challenges.soonestDue();
      }
      if (next) this.alarm.set(next.dueAt - clock.now(), () => this.check());
    } catch (error) {
      log.error('A challenge that is due could not be settled', error);
      this.alarm.set(RETRY_AFTER_FAULT, () => this.check());
    }
    this.isBusy = false;
  }

  close(): void {
    this.isClosed = true;
    this.alarm.clear();
  }

  private settle(due: Challenge): void {
    const { store, clock, doors, log } = this.parts;
    const { challenges } = this;
    const end = (how: 'lapsed' | 'calledOff'): void => {
      const challenge = store.challenges.byId(due.id);
      if (challenge && !challenge.ending) challenges.commit(() => endWithoutResult(store, challenge, how, due.dueAt));
    };
    const late = SIDES.filter((side) => isAwaited(due, side));
    const door = doors.find(({ id }) => id === due.door);
    if (late.some((side) => this.isAtTable(due, side)))
      store.challenges.save({ ...due, dueAt: clock.now() + EXTENSION });
    else if (!due.isAccepted) end('lapsed');
    else if (!door || (due.game.kind === 'turns' && late.length !== 1)) end('calledOff');
    else {
      try {
        this.forfeit(door, due, late);
      } catch (error) {
        if (!(error instanceof DoorFault)) throw error;
        log.error(`The ${door.id} door failed as a challenge ran out of time`, error.cause);
      }
      // Whatever is left could not be opened, which is no player's fault.
      end('calledOff');
    }
  }

  private isAtTable({ legs, players }: Challenge, side: Side): boolean {
    return this.parts.lobby.openTableOf(legs[side].matchId)?.attendeeOf(ownerFor(players[side]?.id ?? 0)) !== undefined;
  }

  /** A late player forfeits a match by its door's rules, and loses a race that they never began. */
  private forfeit(door: Door, due: Challenge, late: Side[]): void {
    const { parts, challenges } = this;
    for (const side of late) {
      const owner = ownerFor(due.players[side]?.id ?? 0);
      challenges.tableOf(due, side)?.play({ type: 'leave', owner, why: 'absent' });
    }
    const challenge = parts.store.challenges.byId(due.id);
    if (!challenge || challenge.ending || challenge.legs[0].matchId !== null || !challenge.legs[1].result) return;
    challenges.commit(() =>
      endWithResult(parts, door, challenge, { how: 'outOfTime', winner: raceWinner(challenge), at: due.dueAt }),
    );
  }
}

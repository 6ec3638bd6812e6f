import { isLive, isTurnByTurn, type Match } from '../../match/match.ts';
import type { Effects } from '../../match/step.ts';
import { clockTime } from '../../sdk/index.ts';
import { SECOND } from '../ports/clock.ts';
import type { Visit } from '../visit.ts';
import { type Listener, TableTalk } from './talk.ts';
import { FORFEITS } from './wording.ts';

/** A call that has the table on its screen. */
export interface Attendee {
  call: Listener;
  visit: Visit;
  isWatching: boolean;
  isChatting: boolean;
  /** They are to be shown nothing more until `synced`. */
  moved(effects: Effects, byThem: boolean, synced: Promise<void> | null): void;
  /** They must leave the table, for this reason. */
  dismissed(words: string): void;
}

export function nameOf({ seats }: Match, owner: string): string {
  return seats.find((seat) => seat.owner === owner && seat.kind === 'caller')?.name ?? '';
}

/** Who is at a table now, to play or to watch, and what they are told of each step. A seat's owner may be away. */
export class Attendance {
  readonly talk = new TableTalk();
  private readonly attendees = new Set<Attendee>();

  get players(): Attendee[] {
    return [...this.attendees].filter(({ isWatching }) => !isWatching);
  }

  add(attendee: Attendee): void {
    this.attendees.add(attendee);
    this.talk.join(attendee.call);
  }

  remove(attendee: Attendee): void {
    this.attendees.delete(attendee);
    this.talk.leave(attendee.call);
  }

  of(owner: string | null | undefined): Attendee | undefined {
    return this.players.find(({ visit }) => visit.owner === owner);
  }

  absentSeats({ seats }: Match): number[] {
    return seats.flatMap(({ owner }, seat) => (this.of(owner) ? [] : seat));
  }

  tellOfTime(match: Match, { warning, forfeit }: Effects): void {
    if (forfeit && (isLive(match) || isTurnByTurn(match))) {
      const { owner, why } = forfeit;
      this.talk.tell(`${nameOf(match, owner)} ${FORFEITS[why]}, and forfeits.`, this.of(owner)?.call);
    }
    if (!warning) return;
    const time = clockTime(Math.ceil(warning.timeLeft / SECOND) * SECOND);
    const words = `The table is waiting. Move within ${time}, or you forfeit the game.`;
    this.of(warning.owner)?.call.announce(words, true, warning.timeLeft);
  }

  showMove(effects: Effects, mover: string | null | undefined, synced: Promise<void> | null): void {
    for (const attendee of this.attendees) attendee.moved(effects, attendee.visit.owner === mover, synced);
  }

  dismissAll(words: string): void {
    for (const attendee of [...this.attendees]) attendee.dismissed(words);
  }
}

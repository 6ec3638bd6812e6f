/** Who sits at a table. */

import type { Door, GameChoice, Mode } from '../../sdk/index.ts';
import type { SeatRecord } from '../ports/store.ts';
import type { Visit } from '../visit.ts';

/** One keyboard: a caller, and the friends beside them. */
export interface Party {
  visit: Visit;
  friends: string[];
}

export interface Computers {
  count: number;
  skill: number;
}

export function modeOf(door: Door, { mode }: Pick<GameChoice, 'mode'>): Mode | undefined {
  return door.modes.find(({ id }) => id === mode);
}

export function seatRange(mode: Mode | undefined): { fewest: number; most: number } {
  return mode?.seats ?? { fewest: 1, most: 1 };
}

/** "Classic, Easy". */
export function describeGame(door: Door, choice: GameChoice): string {
  const mode = modeOf(door, choice);
  const picks = (mode?.options ?? []).map(
    ({ id, choices }) => choices.find((each) => each.id === choice.options[id])?.name,
  );
  return [mode?.name, ...picks].filter(Boolean).join(', ');
}

const NOBODY = { owner: null, playerId: null, callId: null, skill: 0, hasLeft: false };

export function seatsFor(parties: Party[], { count, skill }: Computers): SeatRecord[] {
  const people = parties.flatMap(({ visit, friends }) => [
    takenBy(visit, { ...NOBODY, kind: 'caller', name: '' }),
    ...friends.map((name) => takenBy(visit, { ...NOBODY, kind: 'friend', name })),
  ]);
  const computers = Array.from(
    { length: count },
    (_, index): SeatRecord => ({
      ...NOBODY,
      kind: 'computer',
      name: count > 1 ? `Computer ${index + 1}` : 'Computer',
      skill,
    }),
  );
  return [...people, ...computers];
}

/** The seat as it is on this call, since a player may have been renamed or merged since it was saved. */
export function takenBy(visit: Visit, seat: SeatRecord): SeatRecord {
  if (seat.kind === 'computer') return seat;
  if (seat.kind === 'friend') return { ...seat, owner: visit.owner };
  return { ...seat, owner: visit.owner, name: visit.name, playerId: visit.player?.id ?? null, callId: visit.callId };
}

export function friendsOf(seats: SeatRecord[], owner: string): string[] {
  return seats.filter((seat) => seat.kind === 'friend' && seat.owner === owner).map(({ name }) => name);
}

export function computersOf(seats: SeatRecord[]): Computers {
  const computers = seats.filter(({ kind }) => kind === 'computer');
  return { count: computers.length, skill: computers[0]?.skill ?? 1 };
}

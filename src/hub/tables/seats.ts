/** Who sits at a table. */

import { type MatchSeat, modeOf } from '../../match/match.ts';
import type { Door, GameChoice, Mode } from '../../sdk/index.ts';
import type { Visit } from '../visit.ts';
import { withFullStop } from './wording.ts';

/** One keyboard: a caller, and the friends beside them. */
export interface Party {
  visit: Visit;
  friends: string[];
}

export interface Computers {
  count: number;
  skill: number;
}

export function seatRange(mode: Mode | undefined): { fewest: number; most: number } {
  return mode?.seats ?? { fewest: 1, most: 1 };
}

function picksOf(door: Door, choice: GameChoice): { option: string; pick: string }[] {
  return (modeOf(door, choice)?.options ?? []).map(({ id, name, choices }) => ({
    option: name,
    pick: choices.find((each) => each.id === choice.options[id])?.name ?? '',
  }));
}

/** "Classic, Easy". Several options are left out, since their values mean nothing without their names. */
export function describeGame(door: Door, choice: GameChoice): string {
  const [only, another] = picksOf(door, choice);
  const mode = modeOf(door, choice)?.name ?? '';
  if (!only || another) return mode;
  return `${mode}, ${/^\d{1,2}$/.test(only.pick) ? `${only.pick} ${only.option.toLowerCase()}` : only.pick}`;
}

/** "Symbols: 6. Code length: 4." */
export function describeOptions(door: Door, choice: GameChoice): string {
  return picksOf(door, choice)
    .map(({ option, pick }) => withFullStop(`${option}: ${pick}`))
    .join(' ');
}

const NOBODY = { owner: null, playerId: null, callId: null, skill: 0, hasLeft: false };

export function seatsFor(parties: Party[], { count, skill }: Computers): MatchSeat[] {
  const people = parties.flatMap(({ visit, friends }) => [
    takenBy(visit, { ...NOBODY, kind: 'caller', name: '' }),
    ...friends.map((name) => takenBy(visit, { ...NOBODY, kind: 'friend', name })),
  ]);
  const computers = Array.from(
    { length: count },
    (_, index): MatchSeat => ({
      ...NOBODY,
      kind: 'computer',
      name: count > 1 ? `Computer ${index + 1}` : 'Computer',
      skill,
    }),
  );
  return [...people, ...computers];
}

/** The seat as it is on this call, since a player may have been renamed or merged since it was saved. */
export function takenBy(visit: Visit, seat: MatchSeat): MatchSeat {
  if (seat.kind === 'computer') return seat;
  if (seat.kind === 'friend') return { ...seat, owner: visit.owner };
  return { ...seat, owner: visit.owner, name: visit.name, playerId: visit.player?.id ?? null, callId: visit.callId };
}

export function friendsOf(seats: MatchSeat[], owner: string): string[] {
  return seats.filter((seat) => seat.kind === 'friend' && seat.owner === owner).map(({ name }) => name);
}

export function computersOf(seats: MatchSeat[]): Computers {
  const computers = seats.filter(({ kind }) => kind === 'computer');
  return { count: computers.length, skill: computers[0]?.skill ?? 1 };
}

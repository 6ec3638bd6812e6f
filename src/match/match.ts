/** A match is one game of one door, as plain data. `step` is the only thing that changes it. */

import type { Door, GameChoice, Mode, Seat } from '../sdk/door.ts';

export interface MatchSeat extends Seat {
  /** Whose keyboard plays it; null for the computer. */
  owner: string | null;
  /** Whose scores it makes; null but for a signed-in caller's own seat. */
  playerId: number | null;
  callId: number | null;
  /** The computer's. */
  skill: number;
  hasLeft: boolean;
}

export type Presence = 'here' | 'chatting' | 'away';

/** How long one keyboard has kept a live match waiting since its last move, as of `Match.elapsed`. */
export interface Delay {
  presence: Presence;
  thinking: number;
  absent: number;
  isWarned: boolean;
  /** The house was shut for longer than their grace, so staying away ends the match with no result. */
  isExcused: boolean;
}

export interface Match extends GameChoice {
  /** Null until it has been stored, which a guest's own match never is. */
  id: number | null;
  door: string;
  version: number;
  state: unknown;
  seats: MatchSeat[];
  /** By seat. */
  uis: unknown[];
  /** By owner. Only a live match has any. */
  delays: Record<string, Delay>;
  seed: string;
  moves: number;
  /** Game time. */
  elapsed: number;
  wasPutAway: boolean;
  /** The day that it counts for. */
  day: string;
  startedAt: number;
  /** The challenge that it is played for, and the side of that which has seat 0. */
  challenge?: { id: number; side: 0 | 1 };
  /** In a game of turns, by seat: the state that an absent player last saw, once there have been moves since. */
  lastSeen?: Record<number, unknown>;
}

/** A live match has several callers, and runs on without them. Any other waits for its callers to return. */
export function isLive({ seats, challenge }: Match): boolean {
  return !challenge && seats.filter(({ kind }) => kind === 'caller').length > 1;
}

/** Two callers who need not be on together. */
export function isTurnByTurn({ challenge, isRace }: Match): boolean {
  return challenge !== undefined && !isRace;
}

export function modeOf(door: Door, { mode }: Pick<GameChoice, 'mode'>): Mode | undefined {
  return door.modes.find(({ id }) => id === mode);
}

export function canOpen(door: Door, match: Match): boolean {
  const isReadable = match.version === door.version || (match.version < door.version && door.migrate !== undefined);
  return isReadable && modeOf(door, match) !== undefined;
}

export function seatsOf({ seats }: Match, owner: string): number[] {
  return seats.flatMap((seat, index) => (seat.owner === owner && !seat.hasLeft ? [index] : []));
}

export function seatsToMove(door: Door, { state, seats }: Match): number[] {
  const awaited = door.toMove?.(state) ?? [...seats.keys()];
  if (!Array.isArray(awaited)) throw new TypeError('toMove must return a list of seats, such as [0]');
  return awaited.filter((seat) => !seats[seat]?.hasLeft);
}

/** The keyboards that are still in the game. */
export function ownersIn(door: Door, { state, seats }: Match): string[] {
  const owners = seats.flatMap(({ owner, hasLeft }, seat) =>
    owner && !hasLeft && !door.whyOut?.(state, seat) ? owner : [],
  );
  return [...new Set(owners)];
}

export function playerIdsAt({ seats }: Pick<Match, 'seats'>): number[] {
  const ids: number[] = [];
  for (const { playerId, hasLeft } of seats) if (playerId && !hasLeft) ids.push(playerId);
  return ids;
}

/** `lastSeen` as it is to be once these seats are away, and perhaps a move has been made without them. */
export function lastSeenBy({ state, lastSeen = {} }: Match, absent: number[], isMoving: boolean): Match['lastSeen'] {
  const behind = absent.filter((seat) => isMoving || seat in lastSeen);
  return Object.fromEntries(behind.map((seat) => [seat, seat in lastSeen ? lastSeen[seat] : state]));
}

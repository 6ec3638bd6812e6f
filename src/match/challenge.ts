/** A challenge is a game between two players who need not be on together: two solo matches, or one of turns. */

import type { ChallengeGame, RaceResult } from '../sdk/door.ts';

/** Side 0 issued it. */
export type Side = 0 | 1;
export const SIDES: Side[] = [0, 1];

export interface NamedPlayer {
  id: number;
  name: string;
  board: string;
}

/** One side's part in a challenge. */
export interface Leg {
  /** Null until they have begun. In a game of turns both have the same. */
  matchId: number | null;
  /** Of a race that they have finished. */
  result: RaceResult | null;
  /** How a game of turns ended, if they were not there. */
  recap: string[];
  rating: { rating: number; change: number } | null;
}

export interface Ending {
  how: 'played' | 'gaveUp' | 'outOfTime' | 'declined' | 'withdrawn' | 'lapsed' | 'calledOff';
  winner: Side | null;
  at: number;
}

export interface Challenge {
  id: number;
  door: string;
  game: ChallengeGame;
  /** By side. The second is null while it is open to anybody. */
  players: [NamedPlayer, NamedPlayer | null];
  legs: [Leg, Leg];
  isAccepted: boolean;
  /** In a game of turns, the sides that are to move. */
  toMove: Side[];
  issuedAt: number;
  /** When it lapses, or whoever it waits for forfeits. */
  dueAt: number;
  ending: Ending | null;
}

export const NEW_LEG: Leg = { matchId: null, result: null, recap: [], rating: null };

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** Whoever looks at somebody else's open challenge does so from the free side. */
export function sideOf({ players }: Challenge, playerId: number): Side {
  return players[0].id === playerId ? 0 : 1;
}

/** Whoever accepts a game of turns is there to move, and so has the first seat. */
export function sideAtSeat(seat: number): Side {
  return seat === 0 ? 1 : 0;
}

export function withLeg(challenge: Challenge, side: Side, changes: Partial<Leg>): Challenge {
  const [first, second] = challenge.legs;
  return { ...challenge, legs: side === 0 ? [{ ...first, ...changes }, second] : [first, { ...second, ...changes }] };
}

/** Whether the next thing to do is theirs: to answer, to play their race, or to move. */
export function isAwaited({ ending, game, legs, isAccepted, toMove }: Challenge, side: Side): boolean {
  if (ending) return false;
  if (game.kind === 'race') return legs[side].result === null;
  return isAccepted ? toMove.includes(side) : side === 1;
}

/** It is awaited of them, and will cost them the game if they leave it. */
export function isOwed(challenge: Challenge, side: Side): boolean {
  return isAwaited(challenge, side) && (challenge.isAccepted || challenge.legs[side].matchId !== null);
}

/** Not once their race is begun, or a bad result could be withdrawn. */
export function mayWithdraw({ ending, isAccepted, legs }: Challenge): boolean {
  return !ending && !isAccepted && legs[0].matchId === null;
}

export function hasResult({ ending }: Challenge): boolean {
  return ending?.how === 'played' || ending?.how === 'gaveUp' || ending?.how === 'outOfTime';
}

export function raceWinner({ legs }: Challenge): Side | null {
  const [first = 0, second = 0] = legs.map(({ result }) => result?.score ?? -Infinity);
  return first === second ? null : first > second ? 0 : 1;
}

/** Of one that has a result: they gave up, failed or ran out of days. */
export function hasQuit({ game, legs, ending }: Challenge, side: Side): boolean {
  return game.kind === 'race'
    ? typeof legs[side].result?.score !== 'number'
    : ending?.how !== 'played' && ending?.winner !== side;
}

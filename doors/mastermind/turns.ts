/** Who moves next, and who has won. */

import { playerAt, type State, seatsWhere, type Turn } from './game.ts';

const stillPlaying = (state: State): number[] => seatsWhere(state, ({ status }) => status === 'playing');

export function toMove(state: State): number[] {
  if (state.ending) return [];
  return state.turn ? [state.turn.seat] : stillPlaying(state);
}

export function whyOut(state: State, seat: number): 'beaten' | 'gaveUp' | null {
  const { status } = playerAt(state, seat);
  if (status === 'playing' || status === 'cracked') return null;
  return status === 'quit' || status === 'left' ? 'gaveUp' : 'beaten';
}

/** The first seat with the fewest guesses. Its board stays covered until the keyboard has changed hands. */
export function nextTurn(state: State): Turn {
  const guesses = (seat: number): number => playerAt(state, seat).rows.length;
  const [seat = 0] = stillPlaying(state).sort((one, other) => guesses(one) - guesses(other));
  const hasSecrets = playerAt(state, seat).kind !== 'computer' && guesses(seat) > 0;
  return { seat, step: hasSecrets ? 'covered' : 'guessing' };
}

/** Null while the game goes on. */
export function winnersOf(state: State): number[] | null {
  const playing = stillPlaying(state);
  const cracked = seatsWhere(state, ({ status }) => status === 'cracked');
  const [first] = cracked;
  if (first !== undefined) {
    const round = playerAt(state, first).rows.length;
    const isOwedAGuess = (seat: number): boolean => playerAt(state, seat).rows.length < round;
    return state.turn && playing.some(isOwedAGuess) ? null : cracked;
  }
  if (state.mode !== 'duel') return playing.length === 0 ? [] : null;
  const people = seatsWhere(state, ({ kind }) => kind !== 'computer');
  const peopleHaveGone = people.length > 0 && !people.some((seat) => playing.includes(seat));
  return playing.length < 2 || peopleHaveGone ? playing : null;
}

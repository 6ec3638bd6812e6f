/** What each seat, and a watcher, may know. */

import type { Row, Seen, SeenRow, State } from './game.ts';

export function seenBy(state: State, seat: number | null): Seen {
  const { mode, size, timer, turn, computerGuessesAt, ending } = state;
  // A watcher may have today's code still to play, and the last guess would give it away.
  const isAllShown = seat === null ? ending !== null && mode !== 'daily' : ending !== null || mode === 'breaker';
  // Out of turn, a shared screen may be in front of a rival.
  const isOwnBoardShown = !turn || (turn.seat === seat && turn.step !== 'covered');

  const seenRow = ({ guess, exact, misplaced, review }: Row, owner: number): SeenRow => ({
    exact,
    misplaced,
    guess: isAllShown || (owner === seat && isOwnBoardShown) ? guess : null,
    review: isAllShown ? review : null,
  });
  const players = state.players.map((player, owner) => ({
    ...player,
    rows: player.rows.map((row) => seenRow(row, owner)),
  }));
  return { seat, mode, size, timer, turn, computerGuessesAt, ending, players, code: isAllShown ? state.code : null };
}

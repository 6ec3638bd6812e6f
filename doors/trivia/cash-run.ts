import type { Difficulty } from '../../src/sdk/index.ts';
import {
  changePlayers,
  contenders,
  ended,
  type Game,
  type Player,
  playerAt,
  type Rulebook,
  type State,
} from './game.ts';

export const PRIZE = 5;
/** Less than a blind guess at the first would have been worth, so that dodging never pays. */
export const PRIZE_AFTER_DODGE = 1;
export const USUAL_ROUNDS = 10;

export function prizeFor({ dodged }: Player, round: number): number {
  return dodged?.includes(round) ? PRIZE_AFTER_DODGE : PRIZE;
}

/** A longer game starts again after ten, since the tables take its first ten rounds. Tie-breaks are hard. */
export function risingDifficulty({ round, rounds }: Pick<Game, 'round' | 'rounds'>): Difficulty {
  const progress = round > rounds ? 1 : ((round - 1) % USUAL_ROUNDS) / Math.min(rounds, USUAL_ROUNDS);
  if (progress < 0.3) return 'easy';
  return progress < 0.7 ? 'medium' : 'hard';
}

/** Most cash wins. Players tied for the lead play further rounds among themselves until the tie breaks. */
function judgeRound(state: State): State {
  if (state.round < state.rounds) return state;
  const cashOf = (seat: number): number => playerAt(state, seat).score;
  const most = Math.max(...contenders(state).map(cashOf));
  const leaders = contenders(state).filter((seat) => cashOf(seat) === most);
  if (leaders.length === 1) return ended(state, 'played', leaders);
  const beaten = contenders(state).filter((seat) => cashOf(seat) < most);
  return { ...changePlayers(state, beaten, { status: 'out' }), news: { kind: 'tieBreak', seats: leaders } };
}

export const CASH_RUN: Rulebook = {
  chances: () => 1,
  difficulty: risingDifficulty,
  reward: (player, { round }) => ({ ...player, score: player.score + prizeFor(player, round) }),
  judgeRound,
};

import type { Card, KeyedCard, Seen, State } from './game.ts';

function withoutKey({ id: _id, right: _right, ...card }: KeyedCard): Card {
  return card;
}

/** Nobody sees a right answer before its reveal, or a question before it is put. A watcher sees no daily question. */
export function seenBy(state: State, seat: number | null): Seen {
  const { mode, players, isLive, categories, phase, timer, rounds, round, level, turn, news, ending } = state;
  const isHidden = mode === 'daily' && seat === null;
  return {
    mode,
    players,
    isLive,
    categories,
    phase,
    timer,
    rounds,
    round,
    level,
    turn,
    news,
    ending,
    seat,
    card: state.card && !isHidden ? withoutKey(state.card) : null,
    reveal: isHidden ? null : state.reveal,
  };
}

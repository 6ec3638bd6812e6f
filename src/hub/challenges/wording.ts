/** A challenge in one sentence, as one of its sides is told of it. */

import type { Challenge, Ending, Side } from '../../match/challenge.ts';
import { hasQuit, isAwaited, otherSide, SIDES } from '../../match/challenge.ts';
import { DAY } from '../../scores/calendar.ts';
import { gameInWords } from '../../scores/news.ts';
import { counted } from '../../sdk/index.ts';
import { MINUTE } from '../ports/clock.ts';

export interface Headline {
  /** A word or two. */
  tag: string;
  tone: 'urgent' | 'good' | 'bad' | 'plain';
  text: string;
}

/** "3 days", "5 hours" or "20 minutes". */
export function roughly(milliseconds: number): string {
  const minutes = Math.max(1, Math.round(milliseconds / MINUTE));
  if (minutes < 120) return counted(minutes, 'minute');
  return minutes < 47.5 * 60
    ? counted(Math.round(minutes / 60), 'hour')
    : counted(Math.round(milliseconds / DAY), 'day');
}

export function signed(change: number): string {
  return `${change < 0 ? '' : '+'}${change}`;
}

/** To follow a headline. Empty unless it was rated. */
export function ratingWords({ legs }: Challenge, side: Side): string {
  const { rating } = legs[side];
  return rating ? ` Your rating is ${rating.rating} (${signed(rating.change)}).` : '';
}

function resultOf(challenge: Challenge, { how, winner }: Ending, side: Side, rival: string, game: string): Headline {
  if (SIDES.every((each) => hasQuit(challenge, each)))
    return { tag: 'No result', tone: 'plain', text: `Neither you nor ${rival} finished ${game}.` };
  if (winner === null) return { tag: 'A draw', tone: 'plain', text: `You drew with ${rival} in ${game}.` };
  const why =
    how === 'played' || !hasQuit(challenge, otherSide(winner))
      ? ''
      : `: ${winner === side ? rival : 'you'} ${how === 'gaveUp' ? 'gave up' : 'ran out of days'}`;
  return winner === side
    ? { tag: 'You won', tone: 'good', text: `You beat ${rival} in ${game}${why}.` }
    : { tag: 'You lost', tone: 'bad', text: `${rival} beat you in ${game}${why}.` };
}

function endingOf(challenge: Challenge, ending: Ending, side: Side, rival: string, game: string): Headline {
  const [challenger, opponent] = challenge.players;
  const whose = `${side === 0 ? 'your' : `${challenger.name}'s`} challenge to ${game}`;
  const plain = (tag: string, text: string): Headline => ({ tag, tone: 'plain', text });
  switch (ending.how) {
    case 'declined':
      return plain('Declined', `${side === 0 ? rival : 'You'} declined ${whose}.`);
    case 'withdrawn':
      return plain('Withdrawn', `${side === 0 ? 'You' : rival} withdrew a challenge to ${game}.`);
    case 'lapsed':
      return plain(
        'Lapsed',
        `${side === 1 ? 'You did not answer' : opponent ? `${rival} did not answer` : 'Nobody took up'} ${whose}. It costs nothing.`,
      );
    case 'calledOff':
      return plain('Called off', `There is no result in ${whose}: it was called off.`);
    default:
      return resultOf(challenge, ending, side, rival, game);
  }
}

export function headlineOf(challenge: Challenge, side: Side, doorName: string, now: number): Headline {
  const { players, legs, ending, isAccepted, dueAt } = challenge;
  const rival = players[otherSide(side)]?.name ?? 'anybody';
  const game = gameInWords(doorName, challenge.game);
  const left = `${roughly(dueAt - now)} left.`;
  if (ending) return endingOf(challenge, ending, side, rival, game);
  if (side === 1 && !isAccepted)
    return players[1]
      ? { tag: 'Challenge', tone: 'urgent', text: `${rival} challenges you to ${game}.` }
      : { tag: 'Open', tone: 'good', text: `${rival} challenges anybody to ${game}.` };
  if (isAwaited(challenge, side)) {
    const isTimed = challenge.game.kind === 'race' && legs[side].matchId !== null;
    const against = isAccepted ? `Against ${rival} in ${game}.` : `You have challenged ${rival} to ${game}.`;
    return { tag: 'Your turn', tone: 'urgent', text: `${against} ${isTimed ? 'Your clock is running! ' : ''}${left}` };
  }
  const awaited = players[1] ? `For ${rival} to ${isAccepted ? 'play' : 'answer'}` : 'For anybody to take up';
  return { tag: 'Waiting', tone: 'plain', text: `${awaited}: ${game}. ${left}` };
}

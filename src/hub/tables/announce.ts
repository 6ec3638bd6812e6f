/** Who is told what, once a move is on disk. */

import { listed } from '../../sdk/index.ts';
import type { Hub } from '../hub.ts';
import { scoreText } from '../rankings.ts';
import type { Entered, Entries } from './ledger.ts';
import type { Table } from './table.ts';

export function announce(
  hub: Hub,
  table: Table,
  { scores, result, reported }: Entries,
  { ratings, records }: Entered,
): void {
  const { door } = table;
  const { seats } = table.game;
  const nameAt = (seat: number): string => seats[seat]?.name ?? '';
  const kept = scores.filter(({ seat }) => seats[seat]?.playerId);
  for (const { seat, ranking, value } of kept)
    hub.log.info(`${nameAt(seat)} scored ${scoreText(ranking.table, value)} in ${door.name}, ${ranking.table.name}`);
  if (reported) hub.log.info(`${nameAt(reported.seat)} doubts a question; doorhouse trivia reports shows it`);
  if (result && table.isLive) {
    const winners = listed(result.winners.map(nameAt)) || 'Nobody';
    hub.log.info(`${winners} won a game of ${door.name} among ${table.names}`);
  }
  for (const { playerId, rating, change } of ratings) {
    const { call } = table.players.find(({ visit }) => visit.player?.id === playerId) ?? {};
    const walkover = seats.some((seat) => seat.hasLeft && seat.playerId !== playerId) ? 'A player forfeited. ' : '';
    const words = `${walkover}Your ${door.name} rating is now ${rating} (${change < 0 ? '' : '+'}${change}).`;
    call?.overhear(words, 'outcome');
  }
  for (const { seat, ranking, value } of records) {
    const words = `New record! ${nameAt(seat)}: ${scoreText(ranking.table, value)} in ${ranking.table.name}.`;
    for (const call of hub.calls.values()) if (call.place?.door === door.id) call.overhear(words, 'outcome');
  }
  if (kept.length > 0 || ratings.length > 0) hub.events.emit('scored', door);
}

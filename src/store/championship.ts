/** The championship, and the rated games that the news tells of. */

import type { Award, ChampionshipRow, ChampionshipStore, StoryStore } from '../scores/records.ts';
import { type Database, UP_TO_COUNT } from './database.ts';

const STORIES_KEPT = 50;

const TOTALS = `SELECT player_id AS playerId, name, board, points, days
  FROM championship_totals CROSS JOIN players ON id = player_id WHERE month = :month AND NOT banned`;

type Total = Omit<ChampionshipRow, 'rank'>;

export function rivalSource(rivalId: number): string {
  return `#${rivalId}`;
}

export function championshipStore(database: Database): ChampionshipStore {
  return {
    award({ source, ...award }) {
      const name = 'rivalId' in source ? rivalSource(source.rivalId) : `${award.door} ${source.table}`;
      const sql = `INSERT INTO championship_awards VALUES (NULL, :playerId, :day, :name, :door, :points)
        ON CONFLICT DO UPDATE SET points = excluded.points WHERE points != excluded.points`;
      return database.run(sql, { ...award, name }).changes > 0;
    },

    awardsOf: (playerId, month) =>
      database
        .all<Omit<Award, 'source'> & { source: string }>(
          `SELECT player_id AS playerId, day, door, source, points FROM championship_awards
           WHERE player_id = :playerId AND day BETWEEN :month || '-01' AND :month || '-31' ORDER BY +id`,
          { playerId, month },
        )
        .map(({ source, ...award }) => ({
          ...award,
          source: source.startsWith('#')
            ? { rivalId: Number(source.slice(1)) }
            : { table: source.slice(award.door.length + 1) },
        })),

    // REPLACE would not fire the trigger that keeps the counts.
    setTotal: (playerId, month, points, days) =>
      database.transaction(() => {
        database.run('DELETE FROM championship_totals WHERE player_id = ? AND month = ?', playerId, month);
        if (points > 0)
          database.run('INSERT INTO championship_totals VALUES (?, ?, ?, ?)', playerId, month, points, days);
      }),

    top(month, count) {
      const rows = database.all<Total>(`${TOTALS} ORDER BY points DESC, days, player_id ${UP_TO_COUNT}`, {
        month,
        count,
      });
      return rows.map((row) => ({ ...row, rank: 1 + rows.findIndex(({ points }) => points === row.points) }));
    },

    placeOf(month, playerId) {
      const row = database.get<Total>(`${TOTALS} AND player_id = :playerId`, { month, playerId });
      if (!row) return null;
      const ahead = database.get<{ count: number }>(
        `SELECT total(players) - (SELECT count(*) FROM players CROSS JOIN championship_totals ON player_id = id
           WHERE banned AND month = :month AND points > :points) AS count
         FROM championship_counts WHERE month = :month AND points > :points`,
        { month, points: row.points },
      );
      return { ...row, rank: 1 + (ahead?.count ?? 0) };
    },

    earlierMonth: (month) =>
      database.get<{ month: string | null }>(
        'SELECT max(month) AS month FROM championship_totals WHERE month < ?',
        month,
      )?.month ?? null,
  };
}

export function storyStore(database: Database): StoryStore {
  return {
    add(story, winnerId, loserId) {
      const row = [winnerId, loserId, story.door, story.at, JSON.stringify(story)];
      const { id } = database.run('INSERT INTO stories VALUES (NULL, ?, ?, ?, ?, ?)', ...row);
      database.run('DELETE FROM stories WHERE id <= ?', id - STORIES_KEPT);
    },

    since: (at) =>
      database
        .all<Record<'story' | 'winner' | 'loser', string>>(
          `SELECT story, winners.name AS winner, losers.name AS loser FROM stories
           CROSS JOIN players AS winners ON winners.id = winner_id CROSS JOIN players AS losers ON losers.id = loser_id
           WHERE at > ? AND NOT winners.banned AND NOT losers.banned ORDER BY at DESC, stories.id DESC`,
          at,
        )
        .map(({ story, ...names }) => ({ ...JSON.parse(story), ...names })),
  };
}

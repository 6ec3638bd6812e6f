import type { RankedScore, Ranking, ScoreStore } from '../hub/ports/store.ts';
import type { Database } from './database.ts';

const IN_RANKING = 'season = :season AND door = :door AND score_table = :table AND day = :day';
const STANDINGS = `SELECT player_id AS playerId, name, board, score, at
  FROM standings JOIN players ON id = player_id WHERE ${IN_RANKING}`;

/** Follows an insert into standings: of two figures for one player, the better stays. */
export const KEEP_THE_BETTER = `ON CONFLICT DO UPDATE SET score = excluded.score, sort_key = excluded.sort_key,
  at = excluded.at WHERE excluded.sort_key < sort_key`;

type Standing = Omit<RankedScore, 'rank'>;

function keyOf({ door, table, day }: Ranking, season = ''): Record<string, string> {
  return { season, door, table: table.id, day };
}

function sortKeyOf({ table }: Ranking, score: number): number {
  return table.better === 'lower' ? score : -score;
}

export function scoreStore(database: Database): ScoreStore {
  const runTotal = (ranking: Ranking, callId: number): number =>
    database.get<{ total: number }>(
      `SELECT coalesce(sum(value), 0) AS total FROM results WHERE call_id = :callId AND ${IN_RANKING}`,
      { ...keyOf(ranking), callId },
    )?.total ?? 0;
  const standingOf = (ranking: Ranking, playerId: number): Standing | undefined =>
    database.get(`${STANDINGS} AND player_id = :playerId`, { ...keyOf(ranking), playerId });

  return {
    runTotal,

    record: (ranking, result) =>
      database.transaction(() => {
        const row = { ...keyOf(ranking), ...result };
        database.run(
          `INSERT INTO results (door, score_table, day, player_id, call_id, value, at)
           VALUES (:door, :table, :day, :playerId, :callId, :value, :at)`,
          row,
        );
        const score = ranking.table.keep === 'bestRun' ? runTotal(ranking, result.callId) : result.value;
        database.run(
          `INSERT INTO standings VALUES (:season, :door, :table, :day, :playerId, :score, :sortKey, :at)
           ${KEEP_THE_BETTER}`,
          { ...row, score, sortKey: sortKeyOf(ranking, score) },
        );
      }),

    best: (ranking, playerId) => standingOf(ranking, playerId)?.score ?? null,

    top(ranking, count, season) {
      const rows = database.all<Standing>(`${STANDINGS} ORDER BY sort_key, at LIMIT :count`, {
        ...keyOf(ranking, season),
        count,
      });
      let rank = 0;
      return rows.map((row, index) => {
        if (row.score !== rows[index - 1]?.score) rank = index + 1;
        return { ...row, rank };
      });
    },

    placeOf(ranking, playerId) {
      const standing = standingOf(ranking, playerId);
      if (!standing) return null;
      const ahead = database.get<{ count: number }>(
        `SELECT count(*) AS count FROM standings WHERE ${IN_RANKING} AND sort_key < :sortKey`,
        { ...keyOf(ranking), sortKey: sortKeyOf(ranking, standing.score) },
      );
      return { ...standing, rank: (ahead?.count ?? 0) + 1 };
    },
  };
}

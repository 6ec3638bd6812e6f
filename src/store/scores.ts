import type { RankedScore, Ranking, ScoreStore } from '../scores/records.ts';
import { type Database, UP_TO_COUNT } from './database.ts';
import { IN_RANKING, keepMarksClose, type RankingKey, rankAt, SEASON } from './ranks.ts';

const STANDINGS = `SELECT player_id AS playerId, name, board, score, counts, at, sort_key AS sortKey
  FROM standings JOIN players ON id = player_id WHERE ${IN_RANKING}`;
const THEIR_RESULTS = `FROM results WHERE player_id = :playerId AND ${IN_RANKING}`;
const NEW_STANDING = `INTO standings VALUES (${SEASON}, :door, :table, :day, :playerId, :score, :counts, :sortKey, :at)`;
/** Of two players with as many wins, the one with fewer losses is ahead. */
const WEIGHT_OF_A_LOSS = 1e-6;
const WEIGHT_OF_A_PERFECT_GAME = 1e-6;

/** Follows an insert into standings: of two figures for one player, the better stays. */
export const KEEP_THE_BETTER = `ON CONFLICT DO UPDATE SET score = excluded.score, sort_key = excluded.sort_key,
  at = excluded.at WHERE excluded.sort_key < sort_key`;
/** REPLACE would not fire the trigger that keeps the rank marks. */
const KEEP_THE_LATER = `ON CONFLICT DO UPDATE SET score = excluded.score, counts = excluded.counts,
  sort_key = excluded.sort_key, at = excluded.at`;

type Standing = Omit<RankedScore, 'rank' | 'counts'> & { counts: string; sortKey: number };

interface Figure {
  score: number;
  counts?: number[];
  /** What it ranks as, if not its score. */
  ranksAs?: number;
}

function keyOf({ door, table, day }: Ranking, season = ''): RankingKey {
  return { season, door, table: table.id, day };
}

function ranked({ playerId, name, board, score, counts, at }: Standing, rank: number): RankedScore {
  return { rank, playerId, name, board, score, counts: JSON.parse(counts), at };
}

function rowFor(
  { table }: Ranking,
  { score, counts = [], ranksAs = score }: Figure,
): Pick<Standing, 'score' | 'counts' | 'sortKey'> {
  return { score, counts: JSON.stringify(counts), sortKey: table.better === 'lower' ? ranksAs : -ranksAs };
}

/** Only a best that falls short of perfect is kept from one score to the next. Other figures are worked out from results. */
export function needsRecomputing({ table }: Ranking, score: number): boolean {
  return (table.keep !== 'best' && table.keep !== 'bestRun') || score === table.perfect;
}

function perfectGames(database: Database, { table }: Ranking, score: number, key: Record<string, unknown>): Figure {
  const sql = `SELECT count(*) AS games ${THEIR_RESULTS} AND value = :score`;
  const { games = 1 } = database.get<{ games: number }>(sql, { score, ...key }) ?? {};
  const lead = (games - 1) * WEIGHT_OF_A_PERFECT_GAME;
  return { score, counts: games > 1 ? [games] : [], ranksAs: table.better === 'higher' ? score + lead : score - lead };
}

function workOut(database: Database, { table }: Ranking, key: Record<string, unknown>): Figure {
  const count = table.keep === 'latest' ? 1 : table.keep === 'mean' ? (table.over?.games ?? -1) : -1;
  const {
    games = 0,
    total = 0,
    wins = 0,
    losses = 0,
  } = database.get<Record<string, number>>(
    `SELECT count(*) AS games, total(value) AS total, total(value = 2) AS wins, total(value = 0) AS losses
       FROM (SELECT value ${THEIR_RESULTS} ORDER BY id DESC ${UP_TO_COUNT})`,
    { count, ...key },
  ) ?? {};
  if (table.keep === 'tally')
    return { score: wins, counts: [wins, losses, games - wins - losses], ranksAs: wins - losses * WEIGHT_OF_A_LOSS };
  if (table.keep !== 'mean') return { score: total };
  const { games: wanted, unplayed } = table.over ?? { games, unplayed: 0 };
  return { score: total / games, counts: [games], ranksAs: (total + (wanted - games) * unplayed) / wanted };
}

export function recomputeStanding(
  database: Database,
  ranking: Ranking,
  playerId: number,
  at: number,
  season = '',
): void {
  const key = { playerId, ...keyOf(ranking, season) };
  const { perfect } = ranking.table;
  const figure =
    perfect === undefined ? workOut(database, ranking, key) : perfectGames(database, ranking, perfect, key);
  const row = rowFor(ranking, figure);
  database.run(`INSERT ${NEW_STANDING} ${KEEP_THE_LATER}`, { at, ...key, ...row });
  if (season === '') keepMarksClose(database, key, row.sortKey);
}

export function scoreStore(database: Database): ScoreStore {
  const runTotal = (ranking: Ranking, callId: number): number =>
    database.get<{ total: number }>(
      `SELECT total(value) AS total FROM results WHERE call_id = :callId AND ${IN_RANKING}`,
      { callId, ...keyOf(ranking) },
    )?.total ?? 0;
  const standingOf = (ranking: Ranking, playerId: number): Standing | undefined =>
    database.get(`${STANDINGS} AND player_id = :playerId`, { playerId, ...keyOf(ranking) });

  return {
    runTotal,

    record: (ranking, result) =>
      database.transaction(() => {
        const row = Object.assign(keyOf(ranking), result);
        database.run(
          `INSERT INTO results (season, door, score_table, day, player_id, call_id, value, at)
           VALUES (${SEASON}, :door, :table, :day, :playerId, :callId, :value, :at)`,
          row,
        );
        if (needsRecomputing(ranking, result.value)) recomputeStanding(database, ranking, result.playerId, result.at);
        else {
          const score = ranking.table.keep === 'bestRun' ? runTotal(ranking, result.callId) : result.value;
          const standing = Object.assign(rowFor(ranking, { score }), row);
          if (database.run(`INSERT ${NEW_STANDING} ${KEEP_THE_BETTER}`, standing).changes > 0)
            keepMarksClose(database, row, standing.sortKey);
        }
      }),

    best: (ranking, playerId) => standingOf(ranking, playerId)?.score ?? null,

    top(ranking, count, season) {
      const rows = database.all<Standing>(`${STANDINGS} ORDER BY sort_key, at ${UP_TO_COUNT}`, {
        count,
        ...keyOf(ranking, season),
      });
      let rank = 0;
      return rows.map((row, index) => {
        if (row.sortKey !== rows[index - 1]?.sortKey) rank = index + 1;
        return ranked(row, rank);
      });
    },

    earlierDay: (ranking) =>
      database.get<{ day: string | null }>(
        `SELECT max(day) AS day FROM standings
         WHERE season = ${SEASON} AND door = :door AND score_table = :table AND day < :day`,
        keyOf(ranking),
      )?.day ?? null,

    betterThan: (door, table, figure, count) =>
      database
        .all<Standing & { day: string }>(
          `SELECT player_id AS playerId, name, board, score, counts, at, day FROM standings JOIN players ON id = player_id
           WHERE season = ${SEASON} AND door = :door AND score_table = :table AND sort_key < :sortKey
           ORDER BY at DESC LIMIT :count`,
          { season: '', door, table: table.id, sortKey: table.better === 'lower' ? figure : -figure, count },
        )
        .map(({ counts, ...row }) => ({ ...row, counts: JSON.parse(counts) })),

    placeOf(ranking, playerId) {
      const standing = standingOf(ranking, playerId);
      return standing ? ranked(standing, rankAt(database, keyOf(ranking), standing.sortKey)) : null;
    },

    count: (ranking) => rankAt(database, keyOf(ranking), Infinity) - 1,
  };
}

/** Board against board. In every table but the daily ones, first place earns its board 10 points and tenth earns 1. */

import type { Door } from '../sdk/index.ts';
import { fit } from '../sdk/index.ts';
import { boardLabel } from './boards.ts';
import type { RankedScore, Ranking, ScoreRecords } from './records.ts';
import { SHEET_WIDTH } from './sheet.ts';
import { standingsOf } from './standings.ts';

const SCORING_PLACES = 10;

export const LEAGUE_RULE = 'In each score table, first place earns 10 points and tenth earns 1.';

export interface Placing extends RankedScore {
  door: Door;
  ranking: Ranking;
}

export interface LeagueRow {
  rank: number;
  board: string;
  points: number;
  firsts: number;
  players: number;
}

export function placingsIn(store: ScoreRecords, doors: Door[]): Placing[] {
  return doors
    .flatMap((door) => standingsOf(store, door, '', SCORING_PLACES))
    .flatMap(({ door, ranking, rows }) => (ranking.table.daily ? [] : rows.map((row) => ({ door, ranking, ...row }))));
}

export function placingsByBoard(placings: Placing[], tags: string[] = []): Map<string, Placing[]> {
  const byBoard = new Map(tags.map((tag): [string, Placing[]] => [tag, []]));
  for (const placing of placings) byBoard.set(placing.board, [...(byBoard.get(placing.board) ?? []), placing]);
  return byBoard;
}

/** `tags` are the registered boards, which are listed even before they score. */
export function leagueOf(placings: Placing[], tags: string[]): LeagueRow[] {
  const rows = [...placingsByBoard(placings, tags)].map(([board, theirs]) => {
    return {
      board,
      points: theirs.reduce((sum, { rank }) => sum + SCORING_PLACES + 1 - rank, 0),
      firsts: theirs.filter(({ rank }) => rank === 1).length,
      players: new Set(theirs.map(({ playerId }) => playerId)).size,
    };
  });
  const points = rows.sort((one, other) => other.points - one.points).map((row) => row.points);
  return rows.map((row) => ({ rank: 1 + points.indexOf(row.points), ...row }));
}

export function leagueIn(store: ScoreRecords, doors: Door[]): LeagueRow[] {
  return leagueOf(
    placingsIn(store, doors),
    store.boards.all().map(({ tag }) => tag),
  );
}

function columns(rank: string, board: string, ...figures: (string | number)[]): string {
  return fit(
    `${rank.padStart(6)}  ${fit(board, 16)}${figures.map((figure) => String(figure).padStart(15)).join('')}`,
    SHEET_WIDTH,
  );
}

export const LEAGUE_HEADING = columns('Rank', 'Board', 'Points', 'First places', 'Players');

export function leagueLine({ rank, board, points, firsts, players }: LeagueRow): string {
  return columns(`${rank}.`, boardLabel(board), points, firsts, players);
}

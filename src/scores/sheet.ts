/** Scores as words and rows of text, the same on screen, on the web and in bulletins. */

import type { ColourName, ScoreTable } from '../sdk/index.ts';
import { clockTime, counted, fit } from '../sdk/index.ts';
import { boardLabel, MAX_NAME_LENGTH } from './boards.ts';
import { dayOf, monthName } from './calendar.ts';
import type { ChampionshipRow, RankedScore, Ranking } from './records.ts';
import { RATING_TABLE } from './standings.ts';

export const SHEET_WIDTH = 73;

const MEDALS: ColourName[] = ['yellow', 'white', 'brown'];

export function rankingTitle({ table, day }: Ranking): string {
  return day ? `${table.name}, ${day}` : table.name;
}

export function scoreText({ unit, unitName }: ScoreTable, score: number): string {
  if (unitName) return `${score} ${score === 1 ? unitName.one : unitName.many}`;
  if (unit === 'guesses') return `${score} ${score === 1 ? 'guess' : 'guesses'}`;
  if (unit === 'days' || unit === 'darts') return counted(score, unit.slice(0, -1));
  return unit === 'time' ? clockTime(score) : `${unit === 'dollars' ? '$' : ''}${score}`;
}

/** What stands for a player in a table, in at most 16 characters. */
export function figureText(table: ScoreTable, { score, counts }: Pick<RankedScore, 'score' | 'counts'>): string {
  if (table.keep === 'tally') return counts.join('-');
  // A unit's name gives way before the number is cut.
  const fitted = (named: string, bare: string): string => (named.length <= 16 ? named : bare);
  if (table.keep !== 'mean') {
    const times = score === table.perfect && counts[0] ? ` x${counts[0]}` : '';
    return table.unitName ? fitted(scoreText(table, score) + times, score + times) : scoreText(table, score) + times;
  }
  const number = `${table.unit === 'dollars' ? '$' : ''}${score.toFixed(table.unit === 'guesses' || table.unit === 'dollars' ? 2 : 1)}`;
  const mean = table.unit === 'time' ? clockTime(score) : number;
  const [games = 0] = counts;
  const few = table.over && games < table.over.games ? ` (${counted(games, 'game')})` : '';
  return table.unitName ? fitted(`${mean} ${table.unitName.many}${few}`, mean + few) : mean + few;
}

export function figureHeading(table: ScoreTable): string {
  if (table === RATING_TABLE) return 'Rating';
  if (table.keep === 'tally') return 'Won-lost-drawn';
  if (table.keep === 'mean') return 'Average';
  return table.unit === 'time' ? 'Time' : table.unit === 'days' ? 'Streak' : 'Score';
}

function columns(rank: string, name: string, board: string, score: string, date: string): string {
  return fit(
    `${rank.padStart(6)}  ${fit(name, MAX_NAME_LENGTH)}  ${fit(board, 8)}${score.padStart(16)}    ${date}`,
    SHEET_WIDTH,
  );
}

export function sheetHeading({ table }: Ranking): string {
  return columns('Rank', 'Player', 'Board', figureHeading(table), 'Date');
}

export function sheetRow({ table }: Ranking, row: RankedScore, timeZone: string): string {
  return columns(`${row.rank}.`, row.name, boardLabel(row.board), figureText(table, row), dayOf(row.at, timeZone));
}

export const CHAMPIONSHIP_HEADING = columns('Rank', 'Player', 'Board', 'Points', 'Days');
export const HALL_HEADING = columns('', 'Champion', 'Board', 'Points', 'Month');

export function championshipRow({ rank, name, board, points, days }: ChampionshipRow): string {
  return columns(`${rank}.`, name, boardLabel(board), String(points), String(days));
}

/** "Mar 2030". */
export function shortMonth(month: string): string {
  return `${monthName(month).slice(0, 3)} ${month.slice(0, 4)}`;
}

export function hallRow(month: string, { name, board, points }: ChampionshipRow): string {
  return columns('', name, boardLabel(board), String(points), shortMonth(month));
}

/** "1st", "2nd", "11th". */
export function ordinal(rank: number): string {
  return `${rank}${(Math.floor(rank / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

export function rankColour(rank: number): ColourName {
  return MEDALS[rank - 1] ?? 'grey';
}

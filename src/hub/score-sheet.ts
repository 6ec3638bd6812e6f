/** A score table as rows of text, the same on screen and in bulletins. */

import { type ColourName, fit } from '../sdk/index.ts';
import { boardLabel, MAX_NAME_LENGTH } from './boards.ts';
import { dayOf } from './calendar.ts';
import type { RankedScore, Ranking } from './ports/store.ts';
import { figureHeading, figureText } from './rankings.ts';

export const SHEET_WIDTH = 73;

const MEDALS: ColourName[] = ['yellow', 'white', 'brown'];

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

export function rankColour(rank: number): ColourName {
  return MEDALS[rank - 1] ?? 'grey';
}

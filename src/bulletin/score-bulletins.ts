import { LEAGUE_HEADING, LEAGUE_RULE, type LeagueRow, leagueLine, type Placing } from '../hub/league.ts';
import { figureText, rankingTitle } from '../hub/rankings.ts';
import { HOUSE_THEME } from '../hub/scenes/scene.ts';
import { SHEET_WIDTH, sheetHeading, sheetRow } from '../hub/score-sheet.ts';
import type { Standings } from '../hub/standings.ts';
import { type Door, fit } from '../sdk/index.ts';
import type { Files } from './formats.ts';
import { type Sheet, sheetFiles } from './sheet.ts';

const MOST_PLACINGS = 50;

export interface Masthead {
  board: string;
  sysop: string | null;
  timeZone: string;
}

export function doorBulletin({ board, sysop, timeZone }: Masthead, door: Door, tables: Standings[]): Files {
  return sheetFiles((safe) => ({
    board: safe(board),
    subject: `${door.name} high scores`,
    theme: door.theme,
    tables: tables.map(({ ranking, rows }) => ({
      title: rankingTitle(ranking),
      heading: sheetHeading(ranking),
      rows: rows.map((row) => ({
        rank: row.rank,
        text: sheetRow(ranking, { ...row, name: safe(row.name) }, timeZone),
      })),
    })),
    footer: `${door.name}: ${door.blurb}.${sysop ? ` Sysop: ${safe(sysop)}` : ''}`,
  }));
}

function placingColumns(rank: string, name: string, table: string, score: string): string {
  return fit(`${rank.padStart(6)}  ${fit(name, 20)} ${fit(table, 43 - score.length)} ${score}`, SHEET_WIDTH);
}

/** With `own`, it is one board's bulletin: the league, and then that board's best places. */
export function leagueBulletin(
  { board }: Masthead,
  league: LeagueRow[],
  own?: { tag: string; placings: Placing[] },
): Files {
  const leagueTable = {
    title: 'League',
    heading: LEAGUE_HEADING,
    rows: league.map((row) => ({ rank: row.rank, text: leagueLine(row) })),
  };
  const best = own?.placings.toSorted((one, other) => one.rank - other.rank).slice(0, MOST_PLACINGS) ?? [];
  return sheetFiles((safe): Sheet => {
    const rows = best.map(({ door, ranking: { table }, ...row }) => ({
      rank: row.rank,
      text: placingColumns(`${row.rank}.`, safe(row.name), `${door.name}: ${table.name}`, figureText(table, row)),
    }));
    const ownTable = {
      title: `The best of ${own?.tag}`,
      heading: placingColumns('Rank', 'Player', 'Table', 'Score'),
      rows,
    };
    return {
      board: safe(board),
      subject: own ? `${own.tag} in the league` : 'board against board',
      theme: HOUSE_THEME,
      tables: [leagueTable, ownTable].filter((table) => table.rows.length > 0),
      footer: LEAGUE_RULE,
    };
  });
}

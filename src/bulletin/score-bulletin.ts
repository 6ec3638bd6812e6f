/** A door's score tables as the two files that a BBS displays. */

import type { RankedScore, Ranking } from '../hub/ports/store.ts';
import { rankingTitle } from '../hub/rankings.ts';
import { rankColour, SHEET_WIDTH, sheetHeading, sheetRow } from '../hub/score-sheet.ts';
import { Canvas, type Door, drawHeading, drawPanel, style } from '../sdk/index.ts';
import { ansiFile, asciiFile, safeInAnsi, safeInAscii, WIDTH } from './formats.ts';

const NO_SCORES = 'Nobody has scored yet. The top line is yours for the taking.';

export interface Bulletin {
  door: Door;
  board: string;
  sysop: string | null;
  timeZone: string;
  /** Only those that have scores. */
  tables: { ranking: Ranking; rows: RankedScore[] }[];
}

/** Done before names are padded, since it may change their length. */
function withSafeNames(bulletin: Bulletin, safe: (text: string) => string): Bulletin {
  return {
    ...bulletin,
    board: safe(bulletin.board),
    sysop: bulletin.sysop && safe(bulletin.sysop),
    tables: bulletin.tables.map(({ ranking, rows }) => ({
      ranking,
      rows: rows.map((row) => ({ ...row, name: safe(row.name), board: safe(row.board) })),
    })),
  };
}

function footer({ door, sysop }: Bulletin): string {
  return `${door.name}: ${door.blurb}.${sysop ? ` Sysop: ${sysop}` : ''}`;
}

export function asciiBulletin(given: Bulletin): Buffer {
  const bulletin = withSafeNames(given, safeInAscii);
  const { door, board, tables, timeZone } = bulletin;
  return asciiFile(`${board}: ${door.name} high scores`, [
    ...(tables.length === 0 ? ['', ` ${NO_SCORES}`] : []),
    ...tables.flatMap(({ ranking, rows }) => [
      '',
      ` ${rankingTitle(ranking)}`,
      ...[sheetHeading(ranking), '-'.repeat(SHEET_WIDTH), ...rows.map((row) => sheetRow(ranking, row, timeZone))].map(
        (line) => `   ${line}`,
      ),
    ]),
    '',
    ` ${footer(bulletin)}`,
  ]);
}

export function ansiBulletin(given: Bulletin): Buffer {
  const bulletin = withSafeNames(given, safeInAnsi);
  const { door, board, tables, timeZone } = bulletin;
  const heightOf = (rows: RankedScore[]): number => rows.length + 3;
  const body = tables.reduce((sum, { rows }) => sum + heightOf(rows), 0) || 2;
  const canvas = new Canvas(WIDTH, body + 3);
  drawHeading(canvas, door.theme, board, `${door.name} high scores`);
  if (tables.length === 0) canvas.text(3, 2, NO_SCORES, style('white'));
  let y = 2;
  for (const { ranking, rows } of tables) {
    drawPanel(canvas, { x: 0, y, width: WIDTH, height: heightOf(rows) }, door.theme, rankingTitle(ranking));
    canvas.text(3, y + 1, sheetHeading(ranking), style('cyan'));
    for (const [index, row] of rows.entries())
      canvas.text(3, y + 2 + index, sheetRow(ranking, row, timeZone), style(rankColour(row.rank)));
    y += heightOf(rows);
  }
  canvas.text(1, y + (tables.length === 0 ? 2 : 0), footer(bulletin), style(door.theme.frame));
  return ansiFile(canvas);
}

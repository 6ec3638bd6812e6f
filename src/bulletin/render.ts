/** A door's score tables as the two files that a BBS displays. */

import type { RankedScore, Ranking } from '../hub/ports/store.ts';
import { rankingTitle } from '../hub/rankings.ts';
import { rankColour, SHEET_WIDTH, sheetHeading, sheetRow } from '../hub/score-sheet.ts';
import { DEFAULT_STYLE, type Style, styleChange } from '../screen/colour.ts';
import { toAscii, wireByteOf } from '../screen/cp437.ts';
import { Canvas, type Door, drawHeading, drawPanel, style } from '../sdk/index.ts';

const WIDTH = 79;
const NO_SCORES = 'Nobody has scored yet. The top line is yours for the taking.';

export interface Bulletin {
  door: Door;
  board: string;
  sysop: string | null;
  timeZone: string;
  /** Only those that have scores. */
  tables: { ranking: Ranking; rows: RankedScore[] }[];
}

/**
 * Boards expand `|04`, `@X0C`, `@CLS@`, Wildcat's `@0C@`, Renegade's `%UN` and `^1`, and the backtick codes of door
 * kits. Each such mark becomes one that no board acts on. Control codes such as Ctrl-A never get this far.
 */
function defuse(text: string): string {
  return text
    .replaceAll('|', '!')
    .replaceAll('@', 'a')
    .replaceAll('`', "'")
    .replace(/[%^~](?=[A-Za-z\d])/g, '-');
}

/** `spell` is applied before names are padded, since it may change their length, and before they are defused. */
function withSafeNames(bulletin: Bulletin, spell: (text: string) => string): Bulletin {
  const safe = (text: string): string => defuse(spell(text));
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
  const bulletin = withSafeNames(given, toAscii);
  const { door, board, tables, timeZone } = bulletin;
  const lines = [
    '='.repeat(WIDTH),
    ` ${board}: ${door.name} high scores`,
    '='.repeat(WIDTH),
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
  ];
  return Buffer.from(lines.map((line) => `${toAscii(line).slice(0, WIDTH).trimEnd()}\r\n`).join(''), 'latin1');
}

/** Colours only, with no cursor movement, so that a BBS can page through it. */
function ansiFile(canvas: Canvas): Buffer {
  let text = '\x1b[0m';
  for (let y = 0; y < canvas.height; y++) {
    let pen: Style = DEFAULT_STYLE;
    let line = '';
    for (let x = 0; x < canvas.width; x++) {
      const cell = canvas.cellAt(x, y);
      const isBlankOnSamePaper = (cell & 0xff) === 0x20 && ((cell >> 8) & 0x70) === (pen & 0x70);
      const wanted: Style = isBlankOnSamePaper ? pen : cell >> 8;
      line += styleChange(pen, wanted) + String.fromCharCode(wireByteOf(cell & 0xff));
      pen = wanted;
    }
    text += `${pen & 0x70 ? line : line.replace(/ +$/, '')}\x1b[0m\r\n`;
  }
  return Buffer.from(text, 'latin1');
}

export function ansiBulletin(given: Bulletin): Buffer {
  const bulletin = withSafeNames(given, (text) => text.normalize('NFKC'));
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

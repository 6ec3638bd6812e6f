/** A door's score file as cells, so that none of its own escape codes goes any further. */

import { AnsiParser } from '../../screen/ansi-parser.ts';
import { BLANK_CELL, Canvas } from '../../screen/canvas.ts';
import { glyphOf } from '../../screen/cp437.ts';
import { plainCharacter } from '../../screen/plain-stream.ts';
import { ShadowScreen } from '../../screen/shadow-screen.ts';
import { DOOR_AREA, style } from '../../sdk/index.ts';

export const NO_DOOR_SCORES = 'There are no scores to show yet.';
const MAX_ROWS = 200;
const MAX_SCREENS = 50;
const COLUMNS = 80;
const BEFORE_CLEARING = /(?=\f|\x1b\[2J|\x1b\[(?:1;1)?H\x1b\[0?J)/;
/** Too short to scroll off more rows than the screen remembers. */
const PIECE = /.{1,80}/gsu;
const PIECES_IN_A_STEP = 50;

type Row = number[];

const isInked = (cell: number): boolean => (cell & 0xff) !== 0x20;
const isBlank = (row: Row | undefined): boolean => !row?.some(isInked);
const isFull = (row: Row | undefined): boolean => isInked(row?.[COLUMNS - 1] ?? BLANK_CELL);

/** What a door clears the screen for, such as a second table, goes underneath. */
function* play(screens: string[]): Generator<void, { rows: Row[]; overflows: boolean }, void> {
  const canvas = new Canvas(COLUMNS, MAX_ROWS + 1);
  const manner = { rows: canvas.height, isPc: true, hasBareLineFeeds: true };
  const screen = new ShadowScreen(manner, { reply: () => {}, bell: () => {} });
  const parser = new AnsiParser(screen, true);
  const rows: Row[] = [];
  let pieces = 0;
  for (const text of screens) {
    yield;
    let scrolledOff: Uint16Array[] = [];
    for (const [piece] of text.matchAll(PIECE)) {
      if (++pieces % PIECES_IN_A_STEP === 0) yield;
      parser.feed(piece);
      scrolledOff = screen.takeScrolledOff();
      if (scrolledOff.length > 0) break;
    }
    parser.settle();
    screen.draw(canvas);
    const rowsUsed = Math.ceil((canvas.cells.findLastIndex(isInked) + 1) / COLUMNS);
    const shown = Array.from({ length: rowsUsed + 1 }, (_, y) => canvas.cells.subarray(y * COLUMNS, (y + 1) * COLUMNS));
    rows.push(...[...scrolledOff, ...shown].map((cells) => Array.from(cells)));
    if (scrolledOff.length > 0) return { rows, overflows: true };
  }
  return { rows, overflows: false };
}

/** A line end after a full row leaves a blank one. If every full row has that, it was not meant. */
function withoutGaps(rows: Row[]): Row[] {
  const full = rows.flatMap((row, y) => (isFull(row) ? [y] : []));
  const isDoubled = full.length > 1 && full.every((y) => isBlank(rows[y + 1]));
  const kept = rows
    .filter((_, y) => !(isDoubled && isFull(rows[y - 1])))
    .filter((row, y, all) => !(isBlank(row) && isBlank(all[y - 1])));
  return isBlank(kept.at(-1)) ? kept.slice(0, -1) : kept;
}

/** It only repeats the space or rule before it. */
function repeats(row: Row, x: number): boolean {
  const code = (row[x] ?? 0) & 0xff;
  return code === ((row[x - 1] ?? 0) & 0xff) && (code === 0x20 || !/[\p{L}\d]/u.test(glyphOf(code)));
}

/** The last column that is spare in all these rows, or -1. */
function spareColumn(rows: Row[]): number {
  return [...Array(COLUMNS).keys()].findLastIndex((x) => rows.every((row) => repeats(row, x)));
}

/** Our screens and bulletins have 79 columns, and the eightieth may be the last digit of a score. */
function narrowed(rows: Row[]): Row[] {
  const common = rows.some(isFull) ? spareColumn(rows) : COLUMNS - 1;
  return rows.map((row) => row.toSpliced(common < 0 && isFull(row) ? spareColumn([row]) : common, 1));
}

/** Null when it shows nothing. A large file takes long, so there are places to pause. */
export function* scorePicture(content: string, isCutShort: boolean): Generator<void, Canvas | null, void> {
  const screens = (content.includes('\n') ? content : content.replaceAll('\r', '\n')).split(BEFORE_CLEARING);
  const played = yield* play(screens.slice(0, MAX_SCREENS));
  yield;
  const all = withoutGaps(played.rows);
  if (all.length === 0) return null;
  const rows = narrowed(all.slice(0, MAX_ROWS));
  const hasMore = isCutShort || played.overflows || screens.length > MAX_SCREENS || all.length > MAX_ROWS;
  const picture = new Canvas(DOOR_AREA.width, rows.length + (hasMore ? 1 : 0));
  for (const [y, row] of rows.entries()) picture.cells.set(row, y * picture.width);
  if (hasMore) picture.text(0, rows.length, 'The rest is too long to show.', style('cyan'));
  return picture;
}

/** Breaks at a space where it can, and indents what goes on. */
function folded(row: Row, width: number): Row[] {
  if (isBlank(row.slice(width))) return [row.slice(0, width)];
  const space = row.findLastIndex((cell, x) => x <= width && !isInked(cell));
  const end = space > width / 2 ? space : width;
  const rest = row.slice(end);
  return [row.slice(0, end), ...folded([BLANK_CELL, BLANK_CELL, ...rest.slice(rest.findIndex(isInked))], width)];
}

/** Takes out the gaps that most rows share, so that columns stay in line. A row that is still too long is folded. */
export function squeezed(picture: Canvas, width: number): Canvas {
  const rows: Row[] = Array.from({ length: picture.height }, (_, y) => [
    ...picture.cells.subarray(y * picture.width, (y + 1) * picture.width),
  ]);
  for (let columns = picture.width; columns > width; columns--) {
    const votes = Array.from({ length: columns }, (_, x) => rows.filter((row) => repeats(row, x)).length);
    const shared = votes.lastIndexOf(Math.max(...votes));
    for (const row of rows) {
      const spare = repeats(row, shared) ? shared : row.findLastIndex((_, x) => repeats(row, x));
      if (spare >= 0) row.splice(spare, 1);
    }
  }
  const lines = rows.flatMap((row) => folded(row, width));
  const narrow = new Canvas(width, lines.length);
  for (const [y, line] of lines.entries()) narrow.cells.set(line, y * width);
  return narrow;
}

/** A line of ASCII for each row. */
export function plainRows(picture: Canvas): string[] {
  return picture.lines().map((line) => line.replace(/[^ -~]/g, plainCharacter).trimEnd());
}

/** The board: the code under its shield, the guesses so far, and the one being made. */

import { type Area, type Canvas, type DoorConfig, drawCentred, staticLayer, style } from '../../src/sdk/index.ts';
import type { Code } from './code.ts';
import { drawMarks, drawPeg, MARK_INKS, type PegLook, spacePegs } from './draw-pegs.ts';
import { playerAt, type Seen, type SeenRow, taskOf } from './game.ts';
import { isConfirmingQuit, type Ui } from './input.ts';
import { rungAt } from './ladder.ts';
import { BOARD_FRAME_ROWS, type BoardLayout, firstInView, historyLines } from './layout.ts';
import { INK, THEME } from './palette.ts';

/** Every board has its corner at the left, under the heading. */
export const CODE_ROW = 2;
const TOP_ROW = CODE_ROW + 2;
const PEGS_COLUMN = 5;
/** Enough for most games. */
const USUAL_LINES = 8;

export interface Line {
  y: number;
  /** Counted from 1. */
  number: number;
  row: SeenRow | null;
}

/** A short game has gaps between its rows. A longer one closes up, a redraw that on a slow line must be rare. */
function hasGaps(seen: Seen, guesses: number, { lines, isLean }: BoardLayout, roomyLines: number): boolean {
  const needed = Math.max(guesses + (seen.ending ? 0 : 1), seen.rung ? rungAt(seen.rung).par : 0);
  return lines <= roomyLines || (needed <= roomyLines && (!isLean || roomyLines >= USUAL_LINES));
}

/** The rows in view, then the empty lines under them. */
export function linesOf(seen: Seen, seat: number, scroll: number, board: BoardLayout): Line[] {
  const { rows } = playerAt(seen, seat);
  const roomyLines = Math.floor((board.area.height - BOARD_FRAME_ROWS) / 2);
  const isRoomy = hasGaps(seen, rows.length, board, roomyLines);
  const first = firstInView(rows.length, historyLines(seen, board), scroll);
  const inView = rows.slice(first, first + historyLines(seen, board));
  return Array.from({ length: isRoomy ? Math.min(roomyLines, board.lines) : board.lines }, (_, line) => ({
    y: TOP_ROW + line * (isRoomy ? 2 : 1),
    number: line < inView.length ? first + line + 1 : rows.length + line - inView.length + 1,
    row: inView[line] ?? null,
  }));
}

export function marksAreaOf({ area, marksWidth }: BoardLayout): Area {
  return { x: area.width - 1 - marksWidth, y: 0, width: marksWidth, height: 1 };
}

/** Where the parts of a line go. */
interface Columns {
  pegs: number[];
  look: PegLook;
  marks: Area;
}

function columnsOf({ size }: Seen, board: BoardLayout): Columns {
  const marks = marksAreaOf(board);
  const width = marks.x - 1 - PEGS_COLUMN;
  const [pitch, look] = spacePegs(size.length, width, 6, board.isLean);
  const left = PEGS_COLUMN + Math.floor((width - 1 - pitch * (size.length - 1)) / 2);
  const pegs: number[] = [];
  for (let place = 0; place < size.length; place++) pegs.push(left + place * pitch);
  return { pegs, look, marks };
}

function drawCode(canvas: Canvas, y: number, code: Code | null, { pegs, look }: Columns, config: DoorConfig): void {
  for (const [place, x] of pegs.entries()) drawPeg(canvas, x, y, code?.[place] ?? null, config, look);
}

function drawDraft(canvas: Canvas, y: number, columns: Columns, seen: Seen, ui: Ui, config: DoorConfig): void {
  const isTakingKeys = !isConfirmingQuit(seen, ui);
  columns.pegs.forEach((x, place) => {
    const symbol = ui.draft[place] ?? null;
    if (symbol === null) canvas.text(x - 1, y, '[ ]', place === ui.cursor ? INK.prompt : INK.text);
    else drawPeg(canvas, x, y, symbol, config, columns.look);
    if (place !== ui.cursor || !isTakingKeys) return;
    canvas.text(x - 1, y + 1, '▀▀▀', INK.prompt);
    canvas.cursor = { x, y };
  });
  if (ui.draft.includes(null)) return;
  canvas.fill({ ...columns.marks, y }, ' ', INK.text);
  drawCentred(canvas, y, '« Enter', INK.prompt, columns.marks);
  if (isTakingKeys) canvas.button({ ...columns.marks, y }, 'Enter');
}

const drawFrame = staticLayer((canvas, { width, height }, divider: number, isLean: boolean) => {
  const edges = { 0: '╔═╤╗', [CODE_ROW]: '╠═╪╣', [height - 1]: '╚═╧╝' };
  const leanEdges = { 0: '════', [CODE_ROW]: '────', [height - 1]: '════' };
  for (let row = 0; row < height; row++) {
    const [left, fill = '', middle = '', right] = isLean ? (leanEdges[row] ?? '    ') : (edges[row] ?? '║ │║');
    canvas.text(0, row, `${left}${fill.repeat(width - 2)}${right}`, INK.board);
    canvas.text(divider, row, middle, INK.board);
  }
});

/** How many guesses are out of view at each end. */
export function hiddenGuesses(lines: Line[], guesses: number): { earlier: number; later: number } {
  const shown = lines.filter(({ row }) => row);
  return { earlier: (shown[0]?.number ?? 1) - 1, later: guesses - (shown.at(-1)?.number ?? 0) };
}

function drawScrollHint(canvas: Canvas, y: number, key: 'Up' | 'Down', words: string, { seat }: Seen): void {
  const end = canvas.text(PEGS_COLUMN, y, ` ${key}: ${words} `, INK.prompt);
  // A watcher's keys never reach the game.
  if (seat !== null) canvas.button({ x: PEGS_COLUMN, y, width: end - PEGS_COLUMN, height: 1 }, key);
}

export function drawBoard(
  canvas: Canvas,
  board: BoardLayout,
  seen: Seen,
  seat: number,
  ui: Ui,
  config: DoorConfig,
): void {
  const { area, isLean } = board;
  const { name, rows } = playerAt(seen, seat);
  const { length } = seen.size;
  const task = taskOf(seen, seen.seat);
  const lines = linesOf(seen, seat, ui.scroll, board);
  const columns = columnsOf(seen, board);
  const { marks } = columns;
  const pitch = 2 * length - 1 <= marks.width ? 2 : 1;
  const marksColumn = marks.x + Math.floor((marks.width - pitch * (length - 1) - 1) / 2);
  const par = marks.width < 9 ? '─ par ─' : '── par ──';
  drawFrame(canvas, area, marks.x - 1, isLean);
  canvas.text(2, area.y, ` ${seen.mode === 'breaker' ? "The computer's board" : name} `, style(THEME.accent));

  for (const { y, number, row } of lines) {
    const isDraft = task === 'guess' && number === rows.length + 1;
    canvas.text(1, y, String(number).padStart(3), isDraft ? INK.prompt : row ? INK.label : INK.faint);
    if (!row && seen.rung && number === rungAt(seen.rung).par) drawCentred(canvas, y, par, INK.good, marks);
    if (row) {
      drawCode(canvas, y, row.guess, columns, config);
      drawMarks(canvas, marksColumn, y, row, { length, pitch, inks: isLean ? MARK_INKS.lean : MARK_INKS.full });
    } else if (isDraft) drawDraft(canvas, y, columns, seen, ui, config);
    else if (canvas.cursor?.y !== y - 1) for (const x of columns.pegs) canvas.text(x, y, 'o', INK.faint);
  }
  const { earlier, later } = hiddenGuesses(lines, rows.length);
  if (earlier > 0) drawScrollHint(canvas, CODE_ROW + 1, 'Up', `${earlier} earlier`, seen);
  if (later > 0) drawScrollHint(canvas, area.y + area.height - 1, 'Down', `${later} later`, seen);

  if (task === 'setCode') drawDraft(canvas, CODE_ROW, columns, seen, ui, config);
  else drawCode(canvas, CODE_ROW, seen.code, columns, config);
  canvas.text(1, CODE_ROW, 'Code', seen.code ? INK.figure : INK.label);
  if (task !== 'setCode' || ui.draft.includes(null)) drawCentred(canvas, CODE_ROW, 'Marks', INK.label, marks);
}

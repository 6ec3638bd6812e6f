/** The other players in a duel: their marks, and never a peg. */

import {
  type Area,
  type Canvas,
  drawCentred,
  drawPanel,
  fit,
  inset,
  isNarrow,
  type Style,
  style,
  type View,
} from '../../src/sdk/index.ts';
import { drawMarks, drawMarksKey, MARK_INKS } from './draw-pegs.ts';
import { playerAt, type Seen } from './game.ts';
import { firstInView, LEAN_RACE_LINES, RIVAL_LABEL_WIDTH, rivalRows, rivalsOf, WIDE_RIVAL_LINES } from './layout.ts';
import { STATUS_TEXT } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { guessCount } from './wording.ts';

const NUMBER_WIDTH = 4;
const HEADING_LINES = 2;
/** From this width a column has room for a line beside it. */
const ROOMY_WIDTH = 17;
const MOST_NARROW_COLUMNS = 3;

const inksFor = (isLean: boolean): typeof MARK_INKS.full => (isLean ? MARK_INKS.plain : MARK_INKS.full);
const nameInk = ({ turn }: Seen, seat: number): Style => (turn?.seat === seat ? INK.prompt : INK.figure);

function progressOf(seen: Seen, seat: number): [text: string, ink: Style] {
  const { rows, status } = playerAt(seen, seat);
  if (status === 'playing') return [guessCount(rows.length), INK.label];
  return [STATUS_TEXT[status], status === 'cracked' ? INK.good : INK.bad];
}

function titleOf(seen: Seen): string {
  return seen.seat === null ? 'The race' : rivalsOf(seen).length > 1 ? 'Rivals' : 'Rival';
}

export function drawRule(canvas: Canvas, area: Area, title = ''): void {
  canvas.fill({ ...area, height: 1 }, '─', style(THEME.frame));
  if (title) canvas.text(area.x + 2, area.y, ` ${title} `, style(THEME.accent));
}

function drawColumn(canvas: Canvas, area: Area, seen: Seen, seat: number, scroll: number, view: View): void {
  const { name, rows } = playerAt(seen, seat);
  const { length } = seen.size;
  const isLean = view.slow === true;
  const centred = (line: number, text: string, ink: Style): void =>
    drawCentred(canvas, area.y + line, fit(text, area.width - 1).trimEnd(), ink, area);
  centred(0, name, nameInk(seen, seat));
  centred(1, ...progressOf(seen, seat));

  const pitch = NUMBER_WIDTH + 2 * length - 1 <= area.width ? 2 : 1;
  const x = area.x + Math.max(0, Math.floor((area.width - NUMBER_WIDTH - pitch * length - 1) / 2));
  const lines = area.height - HEADING_LINES;
  const shown = Math.min(lines, isLean ? LEAN_RACE_LINES : isNarrow(view.area) ? lines : WIDE_RIVAL_LINES);
  const spacing = !isLean && seen.players.every((player) => 2 * player.rows.length <= lines) ? 2 : 1;
  const first = firstInView(rows.length, shown, scroll);
  rows.slice(first, first + shown).forEach((row, line) => {
    const y = area.y + HEADING_LINES + line * spacing + spacing - 1;
    canvas.text(x, y, String(first + line + 1).padStart(NUMBER_WIDTH - 1), INK.label);
    drawMarks(canvas, x + NUMBER_WIDTH, y, row, { length, pitch, inks: inksFor(isLean) });
  });
}

/** A column for each. On a narrow screen, four stand two above two. */
export function drawRivals(canvas: Canvas, area: Area, seen: Seen, scroll: number, view: View): void {
  const seats = rivalsOf(seen);
  const isLean = view.slow === true;
  const tiers = isNarrow(view.area) && seats.length > MOST_NARROW_COLUMNS ? 2 : 1;
  const across = Math.ceil(seats.length / tiers);
  const inside = inset(area, 1);
  const [width, height] = [Math.floor(inside.width / across), Math.floor((inside.height + 1) / tiers) - 1];
  const bottom = area.y + area.height - 1;
  if (isLean) {
    drawRule(canvas, area, titleOf(seen));
    drawRule(canvas, { ...area, y: bottom });
  } else drawPanel(canvas, area, THEME, titleOf(seen));
  if (tiers > 1) canvas.fill({ ...inside, y: inside.y + height, height: 1 }, '─', INK.faint);
  seats.forEach((seat, index) => {
    const [column, tier] = [index % across, Math.floor(index / across)];
    const own = { x: inside.x + column * width, y: inside.y + tier * (height + 1), width, height };
    if (column > 0 && width >= ROOMY_WIDTH && !isLean) canvas.fill({ ...own, x: own.x - 1, width: 1 }, '│', INK.faint);
    drawColumn(canvas, own, seen, seat, scroll, view);
  });
  drawMarksKey(canvas, area.x + 2, bottom, ['exact', 'misplaced'], inksFor(isLean));
}

/** A row or two for each, with their latest marks from left to right. */
export function drawRivalRows(canvas: Canvas, area: Area, seen: Seen, scroll: number, isLean: boolean): void {
  const { length } = seen.size;
  const { height, guesses } = rivalRows(seen, area);
  const { x, width } = inset(area, 1, 0);
  drawRule(canvas, area, titleOf(seen));
  rivalsOf(seen).forEach((seat, index) => {
    const { name, rows, status } = playerAt(seen, seat);
    const y = area.y + 1 + index * height;
    const first = firstInView(rows.length, guesses, scroll);
    const [progress, ink] = progressOf(seen, seat);
    const isBeside = height === 1 && status === 'playing';
    const [words, end] = isBeside ? [String(rows.length), RIVAL_LABEL_WIDTH - 1] : [progress, width];
    canvas.text(x, y, fit(name, end - words.length - 1), nameInk(seen, seat));
    canvas.text(x + end - words.length, y, words, ink);
    if (height === 1 && !isBeside) return;
    rows.slice(first, first + guesses).forEach((row, place) => {
      const column = x + (isBeside ? RIVAL_LABEL_WIDTH : 0) + place * (length + 1);
      drawMarks(canvas, column, y + height - 1, row, { length, pitch: 1, inks: inksFor(isLean) });
    });
  });
}

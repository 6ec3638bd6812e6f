/** The panel beside the answers in Cash Run and the daily quiz. */

import { type Area, type Canvas, drawCentred, drawPanel, fit, type Point } from '../../src/sdk/index.ts';
import { isAlone, playerAt, type Seen } from './game.ts';
import { drawLarge } from './lettering.ts';
import { GOLD, GREENBACK, INK, THEME } from './palette.ts';
import { awaitedSeat } from './turns.ts';

export const MARKS_IN_A_ROW = 10;
/** At $100 the dollar sign has to go. */
const MOST_LARGE_FIGURES = 3;
const SHORTEST_RUN_SHOWN = 3;

/** The latest, with a dot for each round to come. If there are more than fit, an arrow stands for the earlier ones. */
export function drawMarks(canvas: Canvas, { x, y }: Point, marks: boolean[], rounds: number, pitch = 2): void {
  const latest = marks.slice(-MARKS_IN_A_ROW);
  for (let place = 0; place < Math.max(latest.length, Math.min(rounds, MARKS_IN_A_ROW)); place++) {
    const mark = latest[place];
    if (place === 0 && marks.length > latest.length) canvas.text(x, y, '«', INK.text);
    else if (mark === undefined) canvas.text(x + place * pitch, y, '·', INK.faint);
    else canvas.text(x + place * pitch, y, mark ? '√' : 'x', mark ? INK.good : INK.bad);
  }
}

/** Empty, until the run of right answers is worth a cheer. */
export function runText(marks: boolean[]): string {
  const run = marks.length - 1 - marks.lastIndexOf(false);
  return run >= SHORTEST_RUN_SHOWN ? `${run} in a row!` : '';
}

function drawWinnings(canvas: Canvas, area: Area, seen: Seen): void {
  const { score, marks } = playerAt(seen, 0);
  const isCash = seen.mode === 'cash';
  const run = runText(marks);
  drawPanel(canvas, area, THEME, isCash ? 'Cash' : 'Points');
  const figure = `${isCash ? '$' : ''}${score}`.slice(-MOST_LARGE_FIGURES);
  drawLarge(canvas, { ...area, y: area.y + 2 }, figure, isCash ? GREENBACK : GOLD);
  const x = area.x + Math.ceil(area.width / 2) - Math.min(MARKS_IN_A_ROW, seen.rounds);
  drawMarks(canvas, { x, y: area.y + 9 }, marks, seen.rounds);
  if (run) drawCentred(canvas, area.y + area.height - 1, ` ${run} `, INK.gold, area);
}

function drawContestants(canvas: Canvas, area: Area, seen: Seen): void {
  const { players, rounds } = seen;
  const pitch = Math.min(3, Math.floor((area.height - 2) / players.length));
  const top = area.y + Math.ceil((area.height - pitch * players.length) / 2);
  const most = Math.max(1, ...players.map(({ score }) => score));
  drawPanel(canvas, area, THEME, 'Cash');
  players.forEach(({ name, status, score, marks }, seat) => {
    const y = top + seat * pitch;
    const isUp = seat === awaitedSeat(seen);
    const sign = isUp ? '►' : status === 'in' ? ' ' : 'x';
    const cash = `$${score}`.padStart(5);
    const ink = isUp ? INK.selected : status === 'in' ? INK.text : INK.faint;
    const x = canvas.text(area.x + 1, y, fit(`${sign} ${name}`, area.width - 3 - cash.length), ink);
    canvas.text(x, y, cash, status !== 'in' ? INK.faint : score === most ? INK.gold : INK.cash);
    if (pitch > 1) drawMarks(canvas, { x: area.x + 3, y: y + 1 }, marks, rounds);
  });
}

export function drawScoreboard(canvas: Canvas, area: Area, seen: Seen): void {
  if (isAlone(seen)) drawWinnings(canvas, area, seen);
  else drawContestants(canvas, area, seen);
}

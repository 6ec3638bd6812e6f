/** The last rows of a screen: what to do now, or how the game ended. */

import { type Area, type Canvas, type Point, type Style, wrap } from '../../src/sdk/index.ts';
import { playerAt, type Seen, taskOf } from './game.ts';
import { isConfirmingQuit, type Ui } from './input.ts';
import { isPastPar } from './ladder.ts';
import { MESSAGE_INDENT } from './layout.ts';
import { PAST_PAR, quitQuestion, reviewVerdict, taskText } from './messages.ts';
import type { BoardPage } from './pages.ts';
import { INK } from './palette.ts';
import { marksText } from './wording.ts';

/** Two sentences that need two rows have one each, if they can. */
function linesIn({ width }: Area, text: string): string[] {
  const room = width - MESSAGE_INDENT;
  const wrapped = wrap(text.trimEnd(), room);
  const bySentence = text
    .trimEnd()
    .split(/(?<=\w[.?]) (?=[A-Z])/)
    .flatMap((sentence) => wrap(sentence, room));
  return bySentence.length === wrapped.length ? bySentence : wrapped;
}

/** Returns the cell after the text. */
function drawText(canvas: Canvas, area: Area, text: string, ink: Style): Point {
  const { x, y, height } = area;
  let end = { x, y };
  canvas.text(x + 1, y, '»', INK.label);
  for (const [row, line] of linesIn(area, text).slice(0, height).entries())
    end = { x: canvas.text(x + MESSAGE_INDENT, y + row, line, ink), y: y + row };
  return end;
}

/** The board shows where to type, so in place of a prompt this puts the last marks into words, if there is room. */
function promptText(area: Area, seen: Seen, seat: number): string {
  const task = taskOf(seen, seen.seat);
  const { name, rows } = playerAt(seen, seat);
  const last = rows.at(-1);
  if (task === 'setCode') return 'Set your secret code.';
  if (task !== 'guess') return taskText(seen);
  const ask = isPastPar(seen)
    ? PAST_PAR
    : `${seen.turn ? `${name}, make` : 'Make'} your ${last ? 'next' : 'first'} guess.`;
  const both = last ? `${marksText(last)}. ${ask}` : ask;
  return linesIn(area, both).length <= area.height ? both : ask;
}

export function drawMessage(canvas: Canvas, area: Area, seen: Seen, page: BoardPage, ui: Ui): void {
  if (page.type === 'review') drawText(canvas, area, reviewVerdict(seen), INK.prompt);
  else if (isConfirmingQuit(seen, ui)) {
    const { x, y } = drawText(canvas, area, quitQuestion(seen), INK.bad);
    canvas.cursor = { x: Math.min(x + 1, area.width - 1), y };
  } else if (ui.error) drawText(canvas, area, ui.error, INK.bad);
  else drawText(canvas, area, promptText(area, seen, page.seat), INK.prompt);
}

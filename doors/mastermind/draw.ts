import { type Area, type Canvas, DOOR_AREA, drawHeading, fit, type Style, type View } from '../../src/sdk/index.ts';
import { drawBoard } from './draw-board.ts';
import { drawLoserScreen, drawWinnerScreen } from './draw-finale.ts';
import { drawChallenge, drawRack, drawSoloPanels, SIDE, UNDER_RACK } from './draw-panels.ts';
import { drawReview } from './draw-review.ts';
import { drawRivals } from './draw-rivals.ts';
import { playerAt, type Seen, taskOf } from './game.ts';
import { isConfirmingQuit, type Ui } from './input.ts';
import { quitQuestion, taskText, titleOf, verdict } from './messages.ts';
import { pageAt } from './pages.ts';
import { INK, THEME } from './palette.ts';
import { marksText } from './wording.ts';

const WHOLE_WIDTH: Area = { ...SIDE, x: 0, width: DOOR_AREA.width };
const MESSAGE = { x: 3, y: 21, width: DOOR_AREA.width - 3 };

/** Returns the column after the text. */
function drawMessage(canvas: Canvas, text: string, ink: Style): number {
  canvas.text(1, MESSAGE.y, '»', INK.label);
  return canvas.text(MESSAGE.x, MESSAGE.y, fit(text, MESSAGE.width).trimEnd(), ink);
}

/** The board shows where to type, so in place of a prompt this puts the last marks into words. */
function promptText(seen: Seen, seat: number): string {
  const task = taskOf(seen, seen.seat);
  const { name, rows } = playerAt(seen, seat);
  const last = rows.at(-1);
  if (task === 'setCode') return 'Set your secret code.';
  if (task !== 'guess') return taskText(seen);
  const ask = `${seen.turn ? `${name}, make` : 'Make'} your ${last ? 'next' : 'first'} guess.`;
  return last ? `${marksText(last)}. ${ask}` : ask;
}

function drawPrompt(canvas: Canvas, seen: Seen, seat: number, ui: Ui): void {
  if (isConfirmingQuit(seen, ui))
    canvas.cursor = { x: drawMessage(canvas, quitQuestion(seen), INK.bad) + 1, y: MESSAGE.y };
  else if (ui.error) drawMessage(canvas, ui.error, INK.bad);
  else drawMessage(canvas, promptText(seen, seat), INK.prompt);
}

function drawSide(canvas: Canvas, seen: Seen, ui: Ui, view: View): void {
  if (seen.mode === 'breaker' && seen.code) {
    drawReview(canvas, seen, 0, ui.scroll);
    return;
  }
  drawRack(canvas, seen, view.config);
  if (seen.mode === 'duel') drawRivals(canvas, UNDER_RACK, seen, ui.scroll);
  else if (taskOf(seen, seen.seat) === 'setCode') drawChallenge(canvas);
  else drawSoloPanels(canvas, seen, view);
}

function drawPlay(canvas: Canvas, seen: Seen, seat: number, ui: Ui, view: View): void {
  if (seen.mode === 'duel' && seen.seat === null) drawRivals(canvas, WHOLE_WIDTH, seen, 0);
  else {
    drawBoard(canvas, seen, seat, ui, view.config);
    drawSide(canvas, seen, ui, view);
  }
  drawPrompt(canvas, seen, seat, ui);
}

export function draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const page = pageAt(seen, ui.page, view.config);
  drawHeading(canvas, THEME, 'Mastermind', titleOf(seen));
  switch (page.type) {
    case 'play':
      drawPlay(canvas, seen, page.seat, ui, view);
      break;
    case 'review':
      drawBoard(canvas, seen, page.seat, ui, view.config);
      drawReview(canvas, seen, page.seat, ui.scroll);
      drawMessage(canvas, verdict(seen), INK.prompt);
      break;
    case 'winner':
      drawWinnerScreen(canvas, seen, view);
      break;
    case 'loser':
      drawLoserScreen(canvas, seen, view);
  }
}

/** Only the clock moves by itself. */
export function nextFrameAt({ ending, timer }: Seen, _ui: Ui, now: number): number | null {
  return timer && !ending ? (Math.floor(now / 1000) + 1) * 1000 : null;
}

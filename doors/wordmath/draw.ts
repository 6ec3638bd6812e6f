/** The wide layout. */

import {
  type Area,
  type Canvas,
  centredIn,
  DOOR_AREA,
  drawCentred,
  drawHeading,
  splitColumns,
  splitRows,
  type View,
} from '../../src/sdk/index.ts';
import { drawKey, drawWorking, KEY_ROWS, widestWorking, workingSize } from './draw-division.ts';
import { drawLettersPanel, LETTERS_HEIGHT } from './draw-letters.ts';
import { drawCentredText, drawMessage, drawPrompt, drawSolved, fitsIn } from './draw-message.ts';
import { stakeOf, standingOf } from './figures.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { drawBox, type Look, lookOf } from './look.ts';
import { HIDDEN_TEXT, titleOf } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { promptText } from './prompt.ts';
import { isTimed, isWon } from './scoring.ts';
import { messageFor, winText } from './screen-text.ts';

const HIDDEN_ROW = 10;
const FRAME_WIDTH = 4;
const FINALE_ROWS = 8;

function figuresOf(seen: Seen, view: View): string {
  const figures = [stakeOf(seen, view), ...standingOf(seen, view)];
  return (isTimed(seen) ? figures.reverse() : figures).join('  ');
}

function drawDivision(canvas: Canvas, panel: Area, seen: Seen, look: Look): void {
  const [working, key] = splitRows(drawBox(canvas, panel, 'Long division', look), -KEY_ROWS);
  drawWorking(canvas, centredIn(working, workingSize(seen.puzzle, look.pitch)), seen, look);
  drawKey(canvas, key, seen, look);
}

/** A long message takes the letters' place, and a very long one some of the division's too. */
function drawBody(canvas: Canvas, body: Area, seen: Seen, ui: Ui, view: View): void {
  const message = messageFor(seen, ui, view);
  const splitAt = (pitch: number): [Area, Area] => splitColumns(body, widestWorking(pitch) + FRAME_WIDTH);
  const pitch = !view.slow && fitsIn(splitAt(3)[1], message) ? 3 : 2;
  const look = lookOf(seen, ui, view, pitch, message.cells);
  const [division, side] = splitAt(pitch);
  const [letters, below] = splitRows(side, LETTERS_HEIGHT);
  drawDivision(canvas, division, seen, look);
  if (isWon(seen)) {
    const [finale, words] = splitRows(drawBox(canvas, side, 'Solved!', look), FINALE_ROWS);
    drawSolved(canvas, finale, seen, look);
    drawCentredText(canvas, words, winText(seen, view));
  } else if (!fitsIn(below, message)) drawMessage(canvas, side, message, look);
  else {
    drawLettersPanel(canvas, letters, seen, ui, look);
    drawMessage(canvas, below, message, look);
  }
}

export function draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const [heading, body, prompt] = splitRows(view.area ?? DOOR_AREA, 1, -1);
  drawHeading(canvas, THEME, `WordMath · ${titleOf(seen)}`, seen.hidden ? '' : figuresOf(seen, view), heading);
  if (seen.hidden) drawCentred(canvas, HIDDEN_ROW, HIDDEN_TEXT, INK.text, body);
  else drawBody(canvas, body, seen, ui, view);
  if (seen.ending || seen.hidden) return;
  const text = promptText(seen, ui);
  drawPrompt(canvas, prompt, text, ui);
  const offer = text.indexOf('(!');
  if (offer >= 0 && !seen.isWatcher)
    canvas.button({ ...prompt, x: prompt.x + 3 + offer, width: text.length - offer }, '!');
}

/** The narrow layout. */

import {
  type Area,
  type Canvas,
  centredIn,
  drawHeading,
  inset,
  NARROW_AREA,
  splitRows,
  style,
  type Theme,
  type View,
} from '../../src/sdk/index.ts';
import { DIGITS } from './division.ts';
import { drawKey, drawWorking, KEY_ROWS, workingSize } from './draw-division.ts';
import { drawLetters, drawLettersPanel } from './draw-letters.ts';
import { drawCentredText, drawMessage, drawPrompt, drawSolved, SOLVED_ROWS } from './draw-message.ts';
import { stakeOf, standingOf } from './figures.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { type Look, lookOf } from './look.ts';
import { HIDDEN_TEXT, titleOf } from './messages.ts';
import { type BoardPlan, flowed, isRoomy, type Line, pitchFor, planFor, smallDivisionIn } from './narrow-plan.ts';
import { INK, THEME } from './palette.ts';
import { promptText } from './prompt.ts';
import { isWon } from './scoring.ts';
import { heightOf, inked, winText } from './screen-text.ts';

/** The corner that every division leaves empty, under its divisor. The first row is for a title. */
const CORNER: Area = { x: 0, y: 4, width: DIGITS.length + 2, height: DIGITS.length + 1 };
const MOST_FINALE_ROWS = 8;
const OVER_TEXT_PROMPT = 'Letter or digit (Enter for board): ';

function drawLines(canvas: Canvas, x: number, lines: Line[]): void {
  for (const { y, text, ink } of lines) canvas.text(x, y, text, ink);
}

/** Without a row of its own it goes over the divisor, where the upper row is the longer. */
function drawStanding(canvas: Canvas, area: Area, figures: string[]): void {
  const rows = isRoomy(area) ? [figures.join('  ')] : figures.toReversed();
  for (const [row, text] of rows.entries()) canvas.text(area.x, area.y + 1 + row, text, INK.label);
}

function drawBoard(canvas: Canvas, plan: BoardPlan, seen: Seen, ui: Ui, look: Look): void {
  const { division, key, letters, words, message } = plan;
  const x = division.x + CORNER.width + 1 - seen.puzzle.divisor.length * look.pitch;
  drawWorking(canvas, { x, y: division.y }, seen, look);
  if (key) drawKey(canvas, key, seen, look);
  if (letters) drawLettersPanel(canvas, letters, seen, ui, look);
  else if (!seen.ending) {
    const [title, rows] = splitRows({ ...CORNER, x: division.x, y: division.y + CORNER.y }, 1);
    canvas.text(title.x, title.y, '─ may be ───', style(THEME.frame));
    drawLetters(canvas, rows, seen, ui, { ...look, pitch: 1 });
  }
  if (plan.isFramed) drawMessage(canvas, words, message, look);
  else {
    const [, text] = splitRows(words, heightOf(message.paragraphs, words.width) < words.height ? 1 : 0);
    drawLines(canvas, text.x, flowed(message.paragraphs, text));
  }
}

/** The solved division is at full size if there is room, and otherwise small, beside the words. */
function drawWin(canvas: Canvas, body: Area, seen: Seen, look: Look, view: View): void {
  const paragraphs = winText(seen, view);
  const size = workingSize(seen.puzzle, look.pitch);
  const spare = body.height - size.height - (KEY_ROWS + 2) - heightOf(paragraphs, body.width);
  if (spare > SOLVED_ROWS) {
    const [finale, division, , key, , words] = splitRows(
      body,
      Math.min(MOST_FINALE_ROWS, spare),
      size.height,
      1,
      KEY_ROWS,
      1,
    );
    drawSolved(canvas, finale, seen, look);
    drawWorking(canvas, centredIn(division, size), seen, look);
    drawKey(canvas, key, seen, look);
    drawCentredText(canvas, words, paragraphs);
    return;
  }
  const [finale, rest] = splitRows(body, Math.min(MOST_FINALE_ROWS, body.height - size.height));
  const division = smallDivisionIn(rest, seen);
  const [key, , words] = splitRows({ ...rest, width: division.x - rest.x - 1 }, KEY_ROWS, 1);
  drawSolved(canvas, finale, seen, look);
  drawWorking(canvas, division, seen, { ...look, pitch: 1 });
  drawKey(canvas, key, seen, { ...look, pitch: 2 });
  // The last hint's reasoning is left out if it does not fit, since only one digit was left.
  const fits = heightOf(paragraphs, words.width) <= words.height;
  drawCentredText(canvas, words, fits ? paragraphs : winText({ ...seen, news: null }, view));
}

function drawPuzzle(canvas: Canvas, area: Area, seen: Seen, ui: Ui, view: View): void {
  const [, prompt] = splitRows(area, -1);
  const plan = planFor(seen, ui, view);
  const look = lookOf(seen, ui, view, pitchFor(view), plan.message.cells);
  if (plan.shows === 'board') {
    if (!seen.isWatcher) drawStanding(canvas, area, standingOf(seen, view));
    drawBoard(canvas, plan, seen, ui, look);
  } else {
    if (plan.division) drawWorking(canvas, plan.division, seen, { ...look, pitch: plan.division.pitch });
    drawLines(canvas, area.x, plan.lines);
  }
  if (seen.ending || seen.isWatcher) return;
  drawPrompt(canvas, prompt, plan.shows === 'text' ? OVER_TEXT_PROMPT : promptText(seen, ui, true), ui);
}

export function drawNarrow(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const area = view.area ?? NARROW_AREA;
  const [heading, body] = splitRows(area, 1);
  // A blue bar would run into the quotient's tiles.
  const theme: Theme = isRoomy(area) ? THEME : { ...THEME, bar: 'black' };
  drawHeading(canvas, theme, titleOf(seen), seen.hidden ? '' : stakeOf(seen, view), heading);
  if (seen.hidden) drawCentredText(canvas, inset(body, 6, 0), inked([HIDDEN_TEXT], INK.text));
  else if (isWon(seen)) drawWin(canvas, body, seen, lookOf(seen, ui, view, pitchFor(view)), view);
  else drawPuzzle(canvas, area, seen, ui, view);
}

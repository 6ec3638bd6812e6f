/** The panels beside the board during play. */

import {
  type Area,
  type Canvas,
  type ColourName,
  clockTime,
  type DoorConfig,
  drawCentred,
  drawPanel,
  type View,
} from '../../src/sdk/index.ts';
import { countCodes } from './code.ts';
import { CROSS, DOT, drawPeg } from './draw-pegs.ts';
import { playerAt, type Seen } from './game.ts';
import { drawLarge } from './lettering.ts';
import { clockOf, DAILY_RULE, type Figure, standingFigures } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { charactersOf, keysOf } from './settings.ts';
import { withCommas } from './wording.ts';

export const SIDE: Area = { x: 43, y: 1, width: 36, height: 20 };
const RACK: Area = { ...SIDE, height: 4 };
export const UNDER_RACK: Area = { ...SIDE, y: 5, height: 16 };
const COUNTERS: Area = { ...SIDE, y: 5, height: 5 };
const LEGEND: Area = { ...SIDE, y: 10, height: 6 };
const STANDING: Area = { ...SIDE, y: 16, height: 5 };
const GUESS_COUNTER_WIDTH = 14;
const LONGEST_LARGE_CLOCK = '59:59'.length;

export function drawRack(canvas: Canvas, { size }: Seen, config: DoorConfig): void {
  drawPanel(canvas, RACK, THEME, 'Pegs');
  const keys = keysOf(config, size);
  const keysDiffer = keys.some((key, symbol) => key !== charactersOf(config)[symbol]);
  const pitch = Math.min(5, Math.floor((RACK.width - 2) / size.symbols));
  const left = RACK.x + Math.floor((RACK.width - pitch * (size.symbols - 1)) / 2);
  keys.forEach((key, symbol) => {
    drawPeg(canvas, left + symbol * pitch, RACK.y + 1, symbol, config, pitch > 4);
    canvas.button({ x: left + symbol * pitch - (pitch >> 1), y: RACK.y, width: pitch, height: RACK.height }, key);
    if (keysDiffer) canvas.text(left + symbol * pitch, RACK.y + 2, key, INK.prompt);
  });
  if (!keysDiffer) drawCentred(canvas, RACK.y + 2, 'The code may repeat a peg', INK.text, RACK);
}

function drawCounter(canvas: Canvas, area: Area, title: string, text: string, colours: ColourName[]): void {
  drawPanel(canvas, area, THEME, title);
  if (text.length > LONGEST_LARGE_CLOCK) drawCentred(canvas, area.y + 2, text, INK.figure, area);
  else drawLarge(canvas, { ...area, y: area.y + 1 }, text, colours);
}

function drawCounters(canvas: Canvas, seen: Seen, now: number): void {
  const time = clockOf(seen, now);
  const guessArea = time === null ? COUNTERS : { ...COUNTERS, width: GUESS_COUNTER_WIDTH };
  drawCounter(canvas, guessArea, 'Guess', String(playerAt(seen, 0).rows.length + 1), ['white', 'brightCyan', 'cyan']);
  if (time === null) return;
  const area = { ...COUNTERS, x: COUNTERS.x + GUESS_COUNTER_WIDTH, width: COUNTERS.width - GUESS_COUNTER_WIDTH };
  const colours: ColourName[] = seen.timer?.nearlyUp ? ['brightRed', 'brightRed', 'red'] : ['white', 'yellow', 'brown'];
  drawCounter(canvas, area, seen.timer?.limit ? 'Time left' : 'Time', clockTime(time), colours);
}

function drawLegend(canvas: Canvas): void {
  const { x, y } = LEGEND;
  drawPanel(canvas, LEGEND, THEME, 'Marks');
  canvas.text(x + 2, y + 1, CROSS, INK.cross);
  canvas.text(x + 4, y + 1, 'exact: right peg, right place', INK.text);
  canvas.text(x + 2, y + 2, DOT, INK.dot);
  canvas.text(x + 4, y + 2, 'misplaced: right peg, but in', INK.text);
  canvas.text(x + 4, y + 3, 'the wrong place', INK.text);
  canvas.text(x + 2, y + 4, 'Their order tells you nothing.', INK.label);
}

function drawStanding(canvas: Canvas, seen: Seen, view: View): void {
  const { x, y, width } = STANDING;
  const figures: Figure[] = [['Codes in this game', withCommas(countCodes(seen.size))], ...standingFigures(seen, view)];
  drawPanel(canvas, STANDING, THEME, 'Figures');
  figures.forEach(([label, value], row) => {
    canvas.text(x + 2, y + 1 + row, label, INK.label);
    canvas.text(x + width - 2 - value.length, y + 1 + row, value, INK.figure);
  });
  if (seen.mode === 'daily') canvas.text(x + 2, y + 3, DAILY_RULE, INK.text);
}

export function drawSoloPanels(canvas: Canvas, seen: Seen, view: View): void {
  drawCounters(canvas, seen, view.now);
  drawLegend(canvas);
  drawStanding(canvas, seen, view);
}

const CHALLENGE = [
  'Set a code, and the computer',
  'will try to break it.',
  '',
  'It never looks at your pegs. It',
  'gets only the crosses and dots,',
  'just as you would.',
  '',
  'How long can you hold it off?',
];

export function drawChallenge(canvas: Canvas): void {
  drawPanel(canvas, UNDER_RACK, THEME, 'Turn the tables');
  CHALLENGE.forEach((line, row) => {
    canvas.text(UNDER_RACK.x + 2, UNDER_RACK.y + 2 + row, line, row === CHALLENGE.length - 1 ? INK.figure : INK.text);
  });
}

/** The panels beside the board during play. */

import {
  type Area,
  type Canvas,
  type ColourName,
  centredIn,
  clockTime,
  drawCentred,
  drawFigures,
  drawPanel,
  drawParagraphs,
  type Figure,
  inset,
  splitColumns,
  splitRows,
  staticLayer,
  type View,
} from '../../src/sdk/index.ts';
import { drawLadder } from './draw-ladder.ts';
import { CROSS, DOT, drawPeg, spacePegs } from './draw-pegs.ts';
import { isTimed, playerAt, type Seen } from './game.ts';
import { isComposing, type Ui } from './input.ts';
import { drawLarge } from './lettering.ts';
import { clockOf, codesFigure, DAILY_RULE, standingFigures } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { keysDiffer, keysOf } from './settings.ts';

const GUESS_COUNTER_WIDTH = 14;
const LONGEST_LARGE_CLOCK = '59:59'.length;

/** The pegs in play on the top row of an area, and their keys under them if those differ. */
export function drawPegsInPlay(canvas: Canvas, area: Area, target: Area, seen: Seen, ui: Ui, view: View): void {
  const { config, slow = false } = view;
  const { size } = seen;
  const [pitch, look] = spacePegs(size.symbols, area.width - 2, 5, slow);
  const left = centredIn(area, { width: pitch * (size.symbols - 1) }).x;
  const showsKeys = keysDiffer(config, size);
  keysOf(config, size).forEach((key, symbol) => {
    const x = left + symbol * pitch;
    drawPeg(canvas, x, area.y, symbol, config, look);
    if (showsKeys) canvas.text(x, area.y + 1, key, INK.prompt);
    if (isComposing(seen, ui)) canvas.button({ ...target, x: x - (pitch >> 1), width: pitch }, key);
  });
}

export function drawRack(canvas: Canvas, rack: Area, seen: Seen, ui: Ui, view: View): void {
  drawPanel(canvas, rack, THEME, 'Pegs');
  drawPegsInPlay(canvas, inset(rack, 0, 1), rack, seen, ui, view);
  if (!keysDiffer(view.config, seen.size)) drawCentred(canvas, rack.y + 2, 'The code may repeat a peg', INK.text, rack);
}

function drawCounter(canvas: Canvas, area: Area, title: string, text: string, colours: ColourName[]): void {
  drawPanel(canvas, area, THEME, title);
  if (text.length > LONGEST_LARGE_CLOCK) drawCentred(canvas, area.y + 2, text, INK.figure, area);
  else drawLarge(canvas, { ...area, y: area.y + 1 }, text, colours);
}

function drawCounters(canvas: Canvas, area: Area, seen: Seen, now: number): void {
  const time = clockOf(seen, now);
  const [guess, clock] = splitColumns(area, time === null ? area.width : GUESS_COUNTER_WIDTH);
  drawCounter(canvas, guess, 'Guess', String(playerAt(seen, 0).rows.length + 1), ['white', 'brightCyan', 'cyan']);
  const colours: ColourName[] = seen.timer?.nearlyUp ? ['brightRed', 'brightRed', 'red'] : ['white', 'yellow', 'brown'];
  if (time !== null) drawCounter(canvas, clock, seen.timer?.limit ? 'Time left' : 'Time', clockTime(time), colours);
}

const drawLegend = staticLayer((canvas, area) => {
  const [marks, words] = splitColumns(drawPanel(canvas, area, THEME, 'Marks'), 2);
  const meanings = ['exact: right peg, right place', 'misplaced: right peg, but in the wrong place'];
  drawParagraphs(canvas, marks, [CROSS, DOT], [INK.cross, INK.dot]);
  canvas.text(
    marks.x,
    drawParagraphs(canvas, words, meanings, INK.text).y,
    'Their order tells you nothing.',
    INK.label,
  );
});

const drawBriefLegend = staticLayer((canvas, area) => {
  const [marks, words] = splitColumns(drawPanel(canvas, area, THEME, 'Marks'), 2);
  drawParagraphs(canvas, marks, [CROSS, DOT], [INK.cross, INK.dot]);
  drawParagraphs(canvas, words, ['right peg, right place', 'right peg, wrong place'], INK.text);
});

export function drawLadderPanels(canvas: Canvas, area: Area, rung: number): void {
  const [ladder, legend] = splitRows(area, -4);
  drawLadder(canvas, ladder, rung);
  drawBriefLegend(canvas, legend);
}

export function drawSoloPanels(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  const [counters, legend, standing] = splitRows(area, 5, 6);
  const figures: Figure[] = [codesFigure(seen), ...standingFigures(seen, view)];
  drawCounters(canvas, counters, seen, view.now);
  drawLegend(canvas, legend);
  drawFigures(canvas, drawPanel(canvas, standing, THEME, 'Figures'), figures, INK.label, INK.figure);
  if (isTimed(seen)) canvas.text(standing.x + 2, standing.y + 3, DAILY_RULE, INK.text);
}

const INVITATION = [
  'Set a code, and the computer will try to break it.',
  'It never looks at your pegs. It gets only the crosses and dots, just as you would.',
];

export function drawInvitation(canvas: Canvas, area: Area, hasGaps: boolean): void {
  const paragraphs = INVITATION.flatMap((paragraph) => (hasGaps ? [paragraph, ''] : [paragraph]));
  const rest = drawParagraphs(canvas, area, paragraphs, INK.text);
  drawParagraphs(canvas, rest, ['How long can you hold it off?'], INK.figure);
}

export const drawChallenge = staticLayer((canvas, area) =>
  drawInvitation(canvas, inset(drawPanel(canvas, area, THEME, 'Turn the tables'), 0, 1), true),
);

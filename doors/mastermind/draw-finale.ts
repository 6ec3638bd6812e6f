/** The winner screen and the loser screen. */

import {
  type Area,
  type Canvas,
  type ColourName,
  centredIn,
  drawCentred,
  drawFigures,
  drawFinale,
  drawPanel,
  drawParagraphs,
  type Finale,
  inset,
  type Point,
  seededRng,
  splitRows,
  staticLayer,
  style,
  type View,
  wrap,
} from '../../src/sdk/index.ts';
import { drawBigPeg } from './draw-pegs.ts';
import { playerAt, type Seen } from './game.ts';
import { hasClimbed } from './ladder.ts';
import { drawLarge, drawSmall } from './lettering.ts';
import { logicText, scoreText, secretText, standingFigures, verdict } from './messages.ts';
import { INK, THEME } from './palette.ts';

const CODE_ROW = 11;
const PEG_PITCH = 8;
const CONFETTI_PIECES = 110;
const GOLD: ColourName[] = ['white', 'white', 'yellow', 'yellow'];
const RED: ColourName[] = ['white', 'brightRed', 'brightRed', 'red'];

const LOCK_WIDTH = 12;
const OPEN_SHACKLE = ['  ▄█▀▀▀▀█▄  ', '  ██    ▀▀  ', '  ██        '];
const SHUT_SHACKLE = ['            ', '  ▄█▀▀▀▀█▄  ', '  ██    ██  '];
const LOCK_BODY = ['▓████▀▀████▓', '▓████▄▄████▓', '▀▓████████▓▀'];

const LOCK_HEIGHT = OPEN_SHACKLE.length + LOCK_BODY.length;
const SMALL_LETTER_ROWS = 3;
/** No name is longer, so none is broken. */
const LEAST_EVEN_WIDTH = 26;

function drawLock(canvas: Canvas, { x, y }: Point, isOpen: boolean): void {
  const colours: ColourName[] = isOpen
    ? ['white', 'grey', 'grey', 'yellow', 'yellow', 'brown']
    : ['grey', 'grey', 'darkGrey', 'brightRed', 'red', 'red'];
  for (const [row, line] of [...(isOpen ? OPEN_SHACKLE : SHUT_SHACKLE), ...LOCK_BODY].entries())
    canvas.text(x, y + row, line, style(colours[row] ?? 'grey'));
}

const drawDrips = staticLayer((canvas, { width }, margin: number) => {
  const rng = seededRng('gloom');
  for (let x = 0; x < width; x++) {
    const isBesideBanner = x < margin || x >= width - margin;
    const drip = isBesideBanner ? rng.pick(['▓▒░', '▓▓▒▒░', '▓▒▒░', '▒░']) : rng.pick(['▒', '░', '▒░']);
    for (const [row, shade] of [...drip].entries()) canvas.text(x, row, shade, style('red'));
  }
});

const codeLabel = (seen: Seen): string => (seen.code ? 'The code was' : secretText(seen));

/** Across an area, with its middle on a row. */
function drawBigPegs(canvas: Canvas, area: Area, y: number, { size, code }: Seen, { config }: View): void {
  const pitch = PEG_PITCH * size.length <= area.width ? PEG_PITCH : PEG_PITCH - 2;
  const { x } = centredIn(area, { width: pitch * (size.length - 1) });
  for (let place = 0; place < size.length; place++)
    drawBigPeg(canvas, { x: x + place * pitch, y }, pitch - 1, code?.[place] ?? null, config);
}

function drawCode(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  const cleared = centredIn(area, { width: PEG_PITCH * seen.size.length });
  canvas.fill({ x: cleared.x, y: CODE_ROW - 3, width: cleared.width + 1, height: 6 }, ' ', INK.text);
  drawCentred(canvas, CODE_ROW - 3, codeLabel(seen), INK.label, area);
  drawBigPegs(canvas, area, CODE_ROW, seen, view);
}

function notesOf(seen: Seen, view: View): string[] {
  return [...(seen.turn || seen.seat === null ? [] : logicText(seen, seen.seat)), ...scoreText(seen, view)];
}

function drawReport(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  const said = wrap(verdict(seen), area.width - 4);
  const notes = notesOf(seen, view);
  const standing = standingFigures(seen, view).map(([label, value]) => `${label}: ${value}`);
  const panel = centredIn(area, { height: said.length + notes.length + Math.min(1, standing.length) + 2 });
  drawPanel(canvas, panel, THEME);
  const inks = [...said.map(() => INK.prompt), ...notes.map(() => INK.text), INK.label];
  drawParagraphs(canvas, inset(panel, 1), [...said, ...notes, standing.join('    ')], inks, 'centre');
}

function finaleOf(seen: Seen, hasWon: boolean): Finale {
  if (hasWon && seen.rung && !hasClimbed(seen)) return { words: 'OVER PAR', colours: RED };
  if (hasWon) return { words: seen.mode === 'duel' ? 'WINNER!' : 'CRACKED!', colours: GOLD, confetti: CONFETTI_PIECES };
  return { words: playerAt(seen, 0).status === 'outOfTime' ? 'TIME UP' : 'GAME OVER', colours: RED };
}

export function drawResult(canvas: Canvas, area: Area, seen: Seen, view: View, hasWon: boolean): void {
  const [top, report] = splitRows(area, 14);
  const finale = finaleOf(seen, hasWon);
  if (!hasWon && !view.slow) drawDrips(canvas, top, 8);
  drawFinale(canvas, top, 2, drawLarge, view.slow ? { ...finale, confetti: 0 } : finale);
  if (!view.slow)
    for (const x of [top.x + 2, top.x + top.width - 2 - LOCK_WIDTH]) drawLock(canvas, { x, y: CODE_ROW - 3 }, hasWon);
  drawCode(canvas, top, seen, view);
  drawReport(canvas, inset(report, 2, 0), seen, view);
}

/** In lines of about one length, since a word left alone in the middle of a row looks lost. */
function wrapEvenly(text: string, width: number): string[] {
  const lines = wrap(text, width);
  const isAsShort = width > LEAST_EVEN_WIDTH && wrap(text, width - 1).length === lines.length;
  return lines.length > 1 && isAsShort ? wrapEvenly(text, width - 1) : lines;
}

/** At the foot of an area, as tall as its words need. Returns the room above it. */
function drawNarrowReport(canvas: Canvas, area: Area, seen: Seen, view: View): Area {
  const linesOf = (text: string): string[] => wrapEvenly(text, area.width - 4);
  const [said, notes] = [linesOf(verdict(seen)), notesOf(seen, view).flatMap(linesOf)];
  const figures = standingFigures(seen, view);
  const [above, panel] = splitRows(area, -(said.length + notes.length + figures.length + 2));
  const inks = [...said.map(() => INK.prompt), ...notes.map(() => INK.text)];
  const rest = drawParagraphs(canvas, drawPanel(canvas, panel, THEME), [...said, ...notes], inks, 'centre');
  drawFigures(canvas, rest, figures, INK.label, INK.figure);
  return above;
}

/** The words, the lock if there is room for it, and the code, spread down the rows that the report leaves. */
export function drawNarrowResult(canvas: Canvas, area: Area, seen: Seen, view: View, hasWon: boolean): void {
  const top = drawNarrowReport(canvas, area, seen, view);
  const label = wrapEvenly(codeLabel(seen), top.width - 2);
  const codeRows = label.length + 3;
  const spare = top.height - SMALL_LETTER_ROWS - codeRows;
  const lockRows = !view.slow && spare >= LOCK_HEIGHT + 3 ? LOCK_HEIGHT + 1 : 0;
  const gap = Math.min(1, Math.max(0, spare - lockRows - 1));
  const block = centredIn(top, { height: SMALL_LETTER_ROWS + gap + lockRows + codeRows });
  const [words, , lock, code] = splitRows(block, SMALL_LETTER_ROWS, gap, lockRows);
  const { words: text, colours, confetti = 0 } = finaleOf(seen, hasWon);
  const [sky] = splitRows(top, words.y - top.y);

  if (!hasWon && !view.slow) drawDrips(canvas, sky, top.width);
  const pieces = view.slow || !confetti ? 0 : 3 * top.height;
  drawFinale(canvas, top, sky.height, drawSmall, { words: text, colours: colours.slice(1), confetti: pieces });
  if (lockRows > 0) drawLock(canvas, centredIn(lock, { width: LOCK_WIDTH }), hasWon);
  canvas.fill(inset(code, 1, 0), ' ', INK.text);
  drawBigPegs(canvas, top, drawParagraphs(canvas, code, label, INK.label, 'centre').y + 1, seen, view);
}

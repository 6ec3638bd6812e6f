/** The winner screen and the loser screen. */

import { drawConfetti } from '../../src/sdk/art.ts';
import {
  type Area,
  type Canvas,
  type ColourName,
  DOOR_AREA,
  drawCentred,
  drawPanel,
  seededRng,
  style,
  type View,
  wrap,
} from '../../src/sdk/index.ts';
import { drawBigPeg } from './draw-pegs.ts';
import { playerAt, type Seen } from './game.ts';
import { drawLarge } from './lettering.ts';
import { DAILY_SECRET, logicText, scoreText, standingFigures, verdict } from './messages.ts';
import { INK, THEME } from './palette.ts';

const BANNER: Area = { ...DOOR_AREA, y: 3, height: 4 };
const SKY: Area = { ...DOOR_AREA, y: 1, height: 14 };
const REPORT: Area = { x: 2, y: 15, width: 75, height: 6 };
const CODE_ROW = 11;
const PEG_PITCH = 8;
const CONFETTI_PIECES = 110;

const LOCK = { top: 8, columns: [2, 65] };
const OPEN_SHACKLE = ['  ▄█▀▀▀▀█▄  ', '  ██    ▀▀  ', '  ██        '];
const SHUT_SHACKLE = ['            ', '  ▄█▀▀▀▀█▄  ', '  ██    ██  '];
const LOCK_BODY = ['▓████▀▀████▓', '▓████▄▄████▓', '▀▓████████▓▀'];

function drawLocks(canvas: Canvas, isOpen: boolean): void {
  const colours: ColourName[] = isOpen
    ? ['white', 'grey', 'grey', 'yellow', 'yellow', 'brown']
    : ['grey', 'grey', 'darkGrey', 'brightRed', 'red', 'red'];
  [...(isOpen ? OPEN_SHACKLE : SHUT_SHACKLE), ...LOCK_BODY].forEach((line, row) => {
    for (const x of LOCK.columns) canvas.text(x, LOCK.top + row, line, style(colours[row] ?? 'grey'));
  });
}

function drawGloom(canvas: Canvas): void {
  const rng = seededRng('gloom');
  for (let x = 0; x < SKY.width; x++) {
    const isBesideBanner = x < 8 || x >= SKY.width - 8;
    const drip = isBesideBanner ? rng.pick(['▓▒░', '▓▓▒▒░', '▓▒▒░', '▒░']) : rng.pick(['▒', '░', '▒░']);
    [...drip].forEach((shade, row) => {
      canvas.text(x, SKY.y + row, shade, style('red'));
    });
  }
}

function drawCode(canvas: Canvas, { size, code }: Seen, { config }: View): void {
  const left = Math.floor((DOOR_AREA.width - PEG_PITCH * (size.length - 1)) / 2);
  canvas.fill({ x: left - 4, y: CODE_ROW - 3, width: PEG_PITCH * size.length + 1, height: 6 }, ' ', INK.text);
  drawCentred(canvas, CODE_ROW - 3, code ? 'The code was' : DAILY_SECRET, INK.label);
  for (let place = 0; place < size.length; place++) {
    drawBigPeg(canvas, left + place * PEG_PITCH, CODE_ROW, code?.[place] ?? null, config);
  }
}

function drawReport(canvas: Canvas, seen: Seen, view: View): void {
  const standing = standingFigures(seen, view).map(([label, value]) => `${label}: ${value}`);
  const reviewed = seen.turn || seen.seat === null ? [] : logicText(seen, seen.seat);
  const lines = [
    ...wrap(verdict(seen), REPORT.width - 4).map((text) => ({ text, ink: INK.prompt })),
    ...[...reviewed, ...scoreText(seen)].map((text) => ({ text, ink: INK.text })),
    ...(standing.length > 0 ? [{ text: standing.join('    '), ink: INK.label }] : []),
  ];
  const top = REPORT.y + Math.floor((REPORT.height - lines.length) / 2);
  drawPanel(canvas, { ...REPORT, y: top - 1, height: lines.length + 2 }, THEME);
  lines.forEach(({ text, ink }, row) => {
    drawCentred(canvas, top + row, text, ink);
  });
}

export function drawWinnerScreen(canvas: Canvas, seen: Seen, view: View): void {
  drawConfetti(canvas, SKY, CONFETTI_PIECES);
  drawLarge(canvas, BANNER, seen.mode === 'duel' ? 'WINNER!' : 'CRACKED!', ['white', 'white', 'yellow', 'yellow']);
  drawLocks(canvas, true);
  drawCode(canvas, seen, view);
  drawReport(canvas, seen, view);
}

export function drawLoserScreen(canvas: Canvas, seen: Seen, view: View): void {
  const words = playerAt(seen, 0).status === 'outOfTime' ? 'TIME UP' : 'GAME OVER';
  drawGloom(canvas);
  drawLarge(canvas, BANNER, words, ['white', 'brightRed', 'brightRed', 'red']);
  drawLocks(canvas, false);
  drawCode(canvas, seen, view);
  drawReport(canvas, seen, view);
}

import {
  type Area,
  type Canvas,
  clockTime,
  counted,
  drawCentred,
  drawHeading,
  drawPanel,
  type Style,
  type View,
} from '../../src/sdk/index.ts';
import { lettersOf } from './division.ts';
import { drawMessage } from './draw-message.ts';
import type { Seen } from './game.ts';
import { promptText, type Ui } from './input.ts';
import { layOut, SOLUTION_LABEL } from './layout.ts';
import { HIDDEN_TEXT, titleOf } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { pointsOf, tableOf, timeOf } from './scoring.ts';

const DIVISION_PANEL: Area = { x: 0, y: 1, width: 24, height: 20 };
const LETTERS_PANEL: Area = { x: 25, y: 1, width: 34, height: 4 };
const SCORE_PANEL: Area = { x: 60, y: 1, width: 19, height: 4 };
const PROMPT_ROW = 21;
const HIDDEN_ROW = 10;

/** The letter or digit that the caller is asked about, or that a hint has just placed. */
function selectedSymbols({ news, ending }: Seen, { prompt }: Ui): string[] {
  if (prompt.type === 'partner') return [prompt.of];
  return news?.type === 'hinted' && !ending ? [news.letter, String(news.digit)] : [];
}

function inkFor(symbol: string, selected: string[]): Style {
  if (selected.includes(symbol)) return INK.selected;
  if (symbol >= '0' && symbol <= '9') return INK.digit;
  return symbol >= 'A' && symbol <= 'Z' ? INK.letter : INK.rule;
}

function drawDivision(canvas: Canvas, seen: Seen, selected: string[]): void {
  drawPanel(canvas, DIVISION_PANEL, THEME, 'Long division');
  const lines = layOut(seen.puzzle, seen.digits, seen.pairs);
  const left = DIVISION_PANEL.x + 2;
  const top = DIVISION_PANEL.y + Math.floor((DIVISION_PANEL.height - lines.length) / 2);
  const digitsRow = lines.length - 2;
  const taken = Object.values(seen.pairs).map(String);
  lines.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) {
      const symbol = line.charAt(column);
      if (symbol === ' ') continue;
      const isFreeDigit = row === digitsRow && !taken.includes(symbol) && !selected.includes(symbol);
      canvas.text(left + column, top + row, symbol, isFreeDigit ? INK.text : inkFor(symbol, selected));
    }
  });
  canvas.text(left, top + lines.length - 1, SOLUTION_LABEL, INK.label);
  for (const digit of seen.digits)
    canvas.button({ x: left + SOLUTION_LABEL.length + digit, y: top + digitsRow, width: 1, height: 2 }, String(digit));
}

function drawLetters(canvas: Canvas, { puzzle, pairs }: Seen, selected: string[]): void {
  drawPanel(canvas, LETTERS_PANEL, THEME, 'Letters');
  const letters = lettersOf(puzzle).sort();
  const left = LETTERS_PANEL.x + Math.floor((LETTERS_PANEL.width - letters.length * 3) / 2);
  letters.forEach((letter, index) => {
    const x = left + index * 3;
    const digit = pairs[letter];
    const label = selected.includes(letter) ? `[${letter}]` : ` ${letter} `;
    canvas.button({ x, y: LETTERS_PANEL.y, width: 3, height: LETTERS_PANEL.height }, letter);
    canvas.text(x, LETTERS_PANEL.y + 1, label, inkFor(letter, selected));
    canvas.text(x + 1, LETTERS_PANEL.y + 2, String(digit ?? '·'), digit === undefined ? INK.faint : INK.digit);
  });
}

type Figure = [label: string, value: string];

function scoreFigures(seen: Seen, view: View): { title: string; figures: Figure[] } {
  const unkept: Figure = ['Guest:', 'not kept'];
  if (seen.mode === 'daily') {
    const time: Figure = ['Time', clockTime(timeOf(seen, view.now))];
    return { title: 'Today', figures: [time, view.guest ? unkept : ['Streak', counted(view.streak, 'day')]] };
  }
  const { run, best } = view.standing(tableOf(seen));
  return {
    title: `${seen.ending ? 'Won' : 'Worth'} ${pointsOf(seen)}`,
    figures: [['This run', String(run)], view.guest ? unkept : ['Best run', String(best ?? '-')]],
  };
}

function drawScore(canvas: Canvas, seen: Seen, view: View): void {
  const { title, figures } = scoreFigures(seen, view);
  const { x, y, width } = SCORE_PANEL;
  drawPanel(canvas, SCORE_PANEL, THEME, title);
  figures.forEach(([label, value], row) => {
    canvas.text(x + 2, y + 1 + row, label, INK.label);
    canvas.text(x + width - 2 - value.length, y + 1 + row, value, INK.letter);
  });
}

function drawPrompt(canvas: Canvas, seen: Seen, ui: Ui): void {
  canvas.text(1, PROMPT_ROW, '»', INK.label);
  const end = canvas.text(3, PROMPT_ROW, promptText(seen, ui), INK.figure);
  const typed = ui.prompt.type === 'guess' ? ui.prompt.text : '';
  canvas.cursor = { x: canvas.text(end, PROMPT_ROW, typed, INK.letter), y: PROMPT_ROW };
}

export function draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const selected = selectedSymbols(seen, ui);
  drawHeading(canvas, THEME, 'WordMath', titleOf(seen));
  if (seen.hidden) {
    drawCentred(canvas, HIDDEN_ROW, HIDDEN_TEXT, INK.text);
    return;
  }
  drawDivision(canvas, seen, selected);
  drawLetters(canvas, seen, selected);
  drawScore(canvas, seen, view);
  drawMessage(canvas, seen, ui, view);
  if (!seen.ending) drawPrompt(canvas, seen, ui);
}

/** Only the daily puzzle's clock moves by itself. */
export function nextFrameAt(seen: Seen, _ui: Ui, now: number): number | null {
  return seen.mode === 'daily' && !seen.ending && !seen.hidden ? (Math.floor(now / 1000) + 1) * 1000 : null;
}

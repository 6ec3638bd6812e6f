/** Survival's own pictures: the lives, and the screen on which a stake is chosen. */

import { sprite } from '../../src/sdk/art.ts';
import {
  type Area,
  type BackgroundName,
  type Canvas,
  centredIn,
  drawCentred,
  drawPanel,
  inset,
  splitRows,
  style,
} from '../../src/sdk/index.ts';
import { mayChoose, playerAt, type Seen, type Subject, shownCard } from './game.ts';
import { drawLarge } from './lettering.ts';
import { difficultyText, LIFE_AT_STAKE, levelText, stakePrompt, stakeText } from './messages.ts';
import { GOLD, INK, THEME } from './palette.ts';
import { LIVES, livesOf, STAKES, stakeOf } from './survival.ts';

const drawHeart = sprite([' hh hh ', 'hLhhhhh', 'hhhhhhh', ' hhhhh ', '  hhh  ', '   h   ']);
const HEART_PITCH = 8;
const MOST_LARGE_FIGURES = 3;
const CHIP = { width: 23, height: 5, pitch: 26 };
export const CHIP_COLOURS: BackgroundName[] = ['green', 'brown', 'red'];

export function drawLives(canvas: Canvas, area: Area, seen: Seen): void {
  const { x, y } = centredIn(area, { width: LIVES * HEART_PITCH - 1, height: 3 });
  for (let life = 0; life < LIVES; life++) {
    const isKept = life < livesOf(playerAt(seen, 0));
    drawHeart(
      canvas,
      { x: x + life * HEART_PITCH, y },
      isKept ? { h: 'red', L: 'white' } : { h: 'darkGrey', L: 'black' },
    );
  }
}

/** Beside the answers. */
export function drawStanding(canvas: Canvas, area: Area, seen: Seen): void {
  const { score } = playerAt(seen, 0);
  const { stake } = shownCard(seen) ?? {};
  const [figure, lives] = splitRows(drawPanel(canvas, area, THEME, 'Points'), 7);
  if (String(score).length > MOST_LARGE_FIGURES) drawCentred(canvas, figure.y + 3, String(score), INK.gold, figure);
  else drawLarge(canvas, inset(figure, 0, 1), String(score), GOLD);
  drawLives(canvas, lives, seen);
  if (stake) drawCentred(canvas, area.y + area.height - 1, ` +${stake.wins} or -${stake.loses} `, INK.gold, area);
}

export function drawChip(canvas: Canvas, area: Area, name: string, terms: string[], paper: BackgroundName): void {
  const { x, y, width, height } = area;
  canvas.text(x, y, '▄'.repeat(width), style(paper));
  canvas.fill(inset(area, 0, 1), ' ', style('white', paper));
  canvas.text(x, y + height - 1, '▀'.repeat(width), style(paper));
  drawCentred(canvas, y + 1, `[${name.charAt(0)}] ${name}`, style('yellow', paper), area);
  for (const [row, words] of terms.entries()) drawCentred(canvas, y + 2 + row, words, style('white', paper), area);
}

export function drawStakes(canvas: Canvas, area: Area, seen: Seen, offer: Subject): void {
  const [, lives, , subject, question, chips, note] = splitRows(area, 3, 3, 1, 5, 2, 6);
  const panel = centredIn(subject, { width: 45 });
  drawLives(canvas, lives, seen);
  drawPanel(canvas, panel, THEME, 'The next question is on');
  drawCentred(canvas, panel.y + 2, offer.category, INK.figure, panel);
  canvas.text(
    panel.x + panel.width - difficultyText(offer).length - 4,
    panel.y,
    ` ${difficultyText(offer)} `,
    INK.label,
  );
  drawCentred(canvas, question.y + 1, stakePrompt(seen).join(' '), INK.gold, question);
  const { x } = centredIn(chips, { width: CHIP.pitch * (STAKES.length - 1) + CHIP.width });
  STAKES.forEach(({ name }, size) => {
    const stake = stakeOf(seen, size);
    const chip = { x: x + size * CHIP.pitch, y: chips.y, width: CHIP.width, height: CHIP.height };
    if (stake) drawChip(canvas, chip, name, stakeText(stake).split(', '), CHIP_COLOURS[size] ?? 'blue');
    if (mayChoose(seen)) canvas.button(chip, name.charAt(0));
  });
  const level = levelText(seen);
  drawCentred(canvas, note.y, level ? ` ${level} ` : LIFE_AT_STAKE, level ? INK.news : INK.label, note);
}

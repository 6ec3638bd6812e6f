/** The compact screen on which a stake is chosen. */

import {
  type Area,
  type Canvas,
  centredIn,
  drawCentred,
  drawPanel,
  drawParagraphs,
  inset,
  splitRows,
  style,
} from '../../../src/sdk/index.ts';
import { CHIP_COLOURS, drawChip, drawLives } from '../draw-survival.ts';
import { mayChoose, type Seen, type Subject } from '../game.ts';
import { difficultyText, LIFE_AT_STAKE, levelText, stakePrompt } from '../messages.ts';
import { INK, THEME } from '../palette.ts';
import { STAKES, stakeOf } from '../survival.ts';
import { drawSubject } from './draw-top.ts';
import { linesOf } from './layout.ts';

const CHIP_ROWS = 5;
const SUBJECT_TITLE = 'The next question is on';
const ROWS = { lives: 4, subject: 4, note: 3, prompt: 2 };

function drawChips(canvas: Canvas, area: Area, seen: Seen, slow: boolean): void {
  const pitch = Math.floor((area.width + 1) / STAKES.length);
  STAKES.forEach(({ name }, size) => {
    const { wins = 0, loses = 0 } = stakeOf(seen, size) ?? {};
    const chip = { ...area, x: area.x + size * pitch, width: pitch - 1 };
    const [terms, colour] = [[`win ${wins}`, `lose ${loses}`], CHIP_COLOURS[size] ?? 'blue'];
    if (slow) {
      drawCentred(canvas, chip.y + 1, ` [${name.charAt(0)}] ${name} `, style('yellow', colour), chip);
      drawParagraphs(canvas, splitRows(chip, 2)[1], terms, INK.text, 'centre');
    } else drawChip(canvas, chip, name, terms, colour);
    if (mayChoose(seen)) canvas.button(chip, name.charAt(0));
  });
}

function drawOffer(canvas: Canvas, area: Area, seen: Seen, offer: Subject): void {
  const height = ROWS.lives + ROWS.subject + ROWS.note + ROWS.prompt;
  const [lives, subject, note] = splitRows(centredIn(area, { height }), ROWS.lives, ROWS.subject, ROWS.note);
  const level = levelText(seen);
  drawLives(canvas, lives, seen);
  const room = drawPanel(canvas, subject, THEME, SUBJECT_TITLE);
  drawParagraphs(canvas, room, [offer.category, difficultyText(offer)], [INK.figure, INK.label], 'centre');
  drawParagraphs(canvas, note, linesOf([level || LIFE_AT_STAKE], note), level ? INK.news : INK.label, 'centre');
  drawParagraphs(canvas, splitRows(area, -ROWS.prompt)[1], stakePrompt(seen), INK.gold, 'centre');
}

/** In the rows of the question that follows, which then has its subject already and little to rub out. */
function drawBareOffer(canvas: Canvas, area: Area, seen: Seen, offer: Subject): void {
  const lines = linesOf([`${SUBJECT_TITLE} ${offer.category}.`, stakePrompt(seen).join(' ')], area);
  drawSubject(canvas, area, offer);
  const rest = drawParagraphs(canvas, inset(area, 1), lines, INK.figure);
  drawParagraphs(canvas, rest, linesOf([levelText(seen)], area), INK.news);
}

/** The stakes lie below where the answers will be, so that a second tap answers nothing. */
export function drawStakes(canvas: Canvas, area: Area, seen: Seen, offer: Subject, slow: boolean): void {
  const [above, chips] = splitRows(area, -CHIP_ROWS);
  (slow ? drawBareOffer : drawOffer)(canvas, above, seen, offer);
  drawChips(canvas, chips, seen, slow);
}

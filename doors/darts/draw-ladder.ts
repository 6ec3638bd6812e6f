/** The regulars: the screen that introduces one, and their face while they throw. */

import {
  type Area,
  type Canvas,
  centredIn,
  drawHeading,
  drawPanel,
  drawParagraphs,
  fit,
  inset,
  NARROW_AREA,
  type Style,
  splitColumns,
  splitRows,
  style,
} from '../../src/sdk/index.ts';
import type { Ladder, Seen } from './game.ts';
import { LADDER_RULE } from './ladder.ts';
import { THEME } from './palette.ts';
import { drawPortrait, type PortraitId } from './portraits.ts';
import { REGULAR, REGULARS, regularAt } from './regulars.ts';
import { titleOf } from './wording.ts';

export const PORTRAIT_FRAME = { ...THEME, frame: 'brown' } as const;

const ROWS_FOR_LARGE_PORTRAIT = 32;

function rungLine(rung: number, name: string, current: number): { text: string; ink: Style } {
  return {
    text: `${rung < current ? ' √' : String(rung).padStart(2)} ${name}`,
    ink: rung === current ? style('white', 'red') : style(rung < current ? 'brightGreen' : 'grey'),
  };
}

function drawRungs(canvas: Canvas, panel: Area, current: number): void {
  const { x, y, width } = inset(drawPanel(canvas, panel, THEME, 'The ladder'), -1, 0);
  for (const [index, { name }] of REGULARS.entries()) {
    const row = y + 2 * (REGULARS.length - 1 - index);
    const { text, ink } = rungLine(index + 1, name, current);
    canvas.text(x, row, fit(text, width), ink);
    if (index > 0) canvas.text(x, row + 1, '─'.repeat(width), style('darkGrey'));
  }
}

export function drawIntroduction(canvas: Canvas, area: Area, { game }: Seen, { rung }: Ladder): void {
  const { name, portrait, way, says } = regularAt(rung);
  const [heading, body] = splitRows(area, 1);
  const [left, middle, right] = splitColumns(body, 32, -19);
  const [picture, rule] = splitRows(left, 18);
  const [speech, , facts] = splitRows(inset(middle, 1, 1), 8, 1);
  drawHeading(canvas, THEME, 'Darts · Pub ladder', `Rung ${rung} of ${REGULARS.length}`, heading);
  drawPanel(canvas, picture, PORTRAIT_FRAME, name);
  drawPortrait(canvas, inset(picture, 1), portrait);
  drawParagraphs(canvas, inset(rule, 1, 0), [LADDER_RULE], style('cyan'), 'centre');
  drawParagraphs(
    canvas,
    inset(drawPanel(canvas, speech, { ...THEME, frame: 'white' }), 0, 1),
    [says.hello],
    style('yellow'),
  );
  canvas.text(speech.x - 1, speech.y + 3, '<┤', style('white'));
  const inks = [style('cyan'), style('white'), style('grey'), style('cyan'), style('white')];
  drawParagraphs(canvas, inset(facts, 2, 0), ['Plays', titleOf(game), '', 'Word at the bar', way], inks);
  drawRungs(canvas, right, rung);
}

/** In two lists of five, with the top rung first. */
function drawRungsAbreast(canvas: Canvas, { x, y, width }: Area, current: number): void {
  const [rows, half] = [REGULARS.length / 2, Math.floor(width / 2)];
  for (const [place, { name }] of REGULARS.toReversed().entries()) {
    const { text, ink } = rungLine(REGULARS.length - place, name, current);
    canvas.text(x + Math.floor(place / rows) * (half + 1), y + (place % rows), fit(text, half), ink);
  }
}

/** In 39 columns. The portrait is doubled where there are the rows for it, and a line fast enough. */
export function drawCompactIntroduction(
  canvas: Canvas,
  area: Area,
  { game }: Seen,
  { rung }: Ladder,
  isSlow = false,
): void {
  const { name, portrait, way, says } = regularAt(rung);
  const isLarge = area.height >= ROWS_FOR_LARGE_PORTRAIT && !isSlow;
  const spare = area.height - (isLarge ? ROWS_FOR_LARGE_PORTRAIT : NARROW_AREA.height);
  const gap = (nth: number): number => Math.min(2, Math.floor((spare + 4 - nth) / 4));
  const [heading, , top, , facts, , rungs, , rule] = splitRows(
    area,
    1,
    gap(4),
    isLarge ? 21 : 10,
    gap(3),
    3,
    gap(1),
    5,
    gap(2),
    2,
  );
  drawHeading(canvas, THEME, 'Pub ladder', `Rung ${rung} of ${REGULARS.length}`, heading);
  const [picture, speech] = isLarge ? splitRows(top, 18) : splitColumns(top, 17);
  const frame = isLarge ? centredIn(picture, { width: 32 }) : picture;
  drawPanel(canvas, frame, PORTRAIT_FRAME, isLarge ? name : '');
  drawPortrait(canvas, inset(frame, 1), portrait);
  if (isLarge) drawParagraphs(canvas, speech, [says.hello], style('yellow'), 'centre');
  else
    drawParagraphs(
      canvas,
      inset(speech, 1, 1),
      [name, '', says.hello],
      [style('white'), style('grey'), style('yellow')],
    );
  canvas.text(canvas.text(facts.x + 1, facts.y, 'Plays ', style('cyan')), facts.y, titleOf(game), style('white'));
  drawParagraphs(canvas, inset(splitRows(facts, 1)[1], 1, 0), [way], style('grey'));
  drawRungsAbreast(canvas, inset(rungs, 1, 0), rung);
  drawParagraphs(canvas, inset(rule, 1, 0), [LADDER_RULE], style('cyan'));
}

/** The regular whose face takes the magnifier's place, while they throw and after the game. */
export function portraitShown({ ladder, winners, turn, visit }: Seen): PortraitId | null {
  return ladder && (winners || (turn === REGULAR && visit.seat === REGULAR)) ? regularAt(ladder.rung).portrait : null;
}

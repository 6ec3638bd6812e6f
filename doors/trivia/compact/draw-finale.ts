/** The compact screen after a game. */

import { sprite } from '../../../src/sdk/art.ts';
import {
  type Area,
  type Canvas,
  centredIn,
  drawCentred,
  drawFinale,
  drawParagraphs,
  type Finale,
  fit,
  inset,
  splitRows,
  style,
  type View,
} from '../../../src/sdk/index.ts';
import { climberShown, cupColours, drawTrophy, finaleOf } from '../draw-finale.ts';
import { drawPyramidToFit } from '../draw-pyramids.ts';
import { isAlone, playerAt, rightAnswers, type Seen } from '../game.ts';
import { drawMedium, MEDIUM_ROWS } from '../lettering.ts';
import { endingText, finishingOrder, resultText, standingTexts, tallyText } from '../messages.ts';
import { INK, THEME, threeOf } from '../palette.ts';
import { drawCentredMarks } from './draw-board.ts';
import { linesOf } from './layout.ts';

const TROPHY = { width: 25, height: 10 };
const CUP = { width: 15, height: 5 };
const CONFETTI_IN_A_ROW = 4;
const SOLO_ROWS = 2;

const drawCup = sprite([
  '   LLLLLLLLd   ',
  'LLLLLLLLLLLdddd',
  'L  LWLLLLLLd  d',
  'LL LWLLLLLLd dd',
  ' LLLLLLLLLdddd ',
  '     LLLLd     ',
  '      LLd      ',
  '      LLd      ',
  '    rrrrrrr    ',
  '   rrrrrrrrr   ',
]);

/** The cup or the pyramid, as large as will fit. */
function drawPrize(canvas: Canvas, area: Area, seen: Seen, finale: Finale): void {
  if (area.height < CUP.height) return;
  const climber = climberShown(seen, finale);
  if (climber !== null) drawPyramidToFit(canvas, area, seen, climber);
  else if (area.height < TROPHY.height) drawCup(canvas, centredIn(area, CUP), cupColours(finale));
  else drawTrophy(canvas, centredIn(area, TROPHY), cupColours(finale));
}

function drawSoloResult(canvas: Canvas, area: Area, seen: Seen): void {
  const player = playerAt(seen, 0);
  drawCentredMarks(canvas, area, player.marks, 0);
  drawCentred(canvas, area.y + 1, tallyText(player), INK.text, area);
}

function drawTableResult(canvas: Canvas, { x, y, width, height }: Area, seen: Seen): void {
  const players = finishingOrder(seen);
  const figureWidth = 1 + Math.max(...players.map((player) => resultText(seen, player).length));
  for (const edge of [y, y + height - 1]) canvas.text(x, edge, '─'.repeat(width), style(THEME.frame));
  canvas.text(x + 1, y, ' Results ', INK.gold);
  players.forEach((player, place) => {
    const { name, marks } = player;
    const isWinner = place < (seen.ending?.winners.length ?? 0);
    const figures =
      resultText(seen, player).padStart(figureWidth) + ` ${rightAnswers(marks)}/${marks.length}`.padStart(6);
    const line = fit(`${isWinner ? '*' : ' '} ${name}`, width - figures.length) + figures;
    canvas.text(x, y + 1 + place, line, isWinner ? INK.gold : INK.text);
  });
}

export function drawResult(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  const finale = finaleOf(seen, view);
  const wasPlayed = seen.ending?.reason !== 'noQuestions' || seen.reveal !== null;
  const ending = linesOf([endingText(seen)], area);
  const standings = linesOf(wasPlayed ? standingTexts(seen, view) : [], area);
  const resultRows = !wasPlayed ? 0 : isAlone(seen) ? SOLO_ROWS : seen.players.length + 2;
  const spare = area.height - MEDIUM_ROWS - 1 - ending.length - resultRows - standings.length;
  const prizeRows = Math.min(spare, view.slow || !wasPlayed ? 1 : TROPHY.height + 2);
  const gap = spare > prizeRows ? 1 : 0;
  const whole = centredIn(area, { height: area.height - spare + prizeRows + gap });
  const [, , words, prize, results, , foot] = splitRows(
    whole,
    MEDIUM_ROWS,
    1,
    ending.length,
    prizeRows,
    resultRows,
    gap,
  );
  const sky = { ...area, height: results.y - area.y };
  const confetti = finale.confetti && !view.slow ? CONFETTI_IN_A_ROW * sky.height : 0;
  drawFinale(canvas, sky, whole.y - sky.y, drawMedium, { ...finale, colours: threeOf(finale.colours), confetti });
  canvas.fill(words, ' ', INK.text);
  drawParagraphs(canvas, inset(words, 1, 0), ending, INK.figure, 'centre');
  if (!wasPlayed) return;
  drawPrize(canvas, prize, seen, finale);
  (isAlone(seen) ? drawSoloResult : drawTableResult)(canvas, results, seen);
  drawParagraphs(canvas, foot, standings, INK.label, 'centre');
}

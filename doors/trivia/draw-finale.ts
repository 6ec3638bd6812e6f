/** The screen after a game. */

import { sprite } from '../../src/sdk/art.ts';
import type { Area, Canvas, ColourName, View } from '../../src/sdk/index.ts';
import {
  centredIn,
  drawCentred,
  drawFinale,
  drawPanel,
  type Finale,
  fit,
  inset,
  splitColumns,
  splitRows,
} from '../../src/sdk/index.ts';
import { drawGreatPyramid } from './draw-pyramids.ts';
import { drawMarks } from './draw-scoreboard.ts';
import { isAlone, playerAt, rightAnswers, type Seen } from './game.ts';
import { drawLarge } from './lettering.ts';
import { endingText, finishingOrder, resultText, scoreText, standingTexts, tallyText } from './messages.ts';
import { EMBER, GOLD, INK, SILVER, THEME } from './palette.ts';

export const drawTrophy = sprite([
  '     LLLLLLLLLLLLLdd     ',
  '     LLLLLLLLLLLLLdd     ',
  ' LLLL LWWLLLLLLLLdd dddd ',
  'LL  LLLWWLLLLLLLLdddd  dd',
  'L     LWWLLLLLLLLdd     d',
  'L     LWWLLLLLLLLdd     d',
  'LL    LWWLLLLLLLLdd    dd',
  ' LL   LWWLLLLLLLddd   dd ',
  '  LLL  LWLLLLLLLdd  ddd  ',
  '    LLLLWLLLLLLdddddd    ',
  '        LLLLLLddd        ',
  '          LLLdd          ',
  '           LLd           ',
  '           LLd           ',
  '          LLLdd          ',
  '        LLLLLLLdd        ',
  '      rrrrrrrrrrrrr      ',
  '      rrrLLLLLLLrrr      ',
  '      rrrLLLLLLLrrr      ',
  '     rrrrrrrrrrrrrrr     ',
]);
const GOLD_CUP = { L: 'yellow', d: 'brown', W: 'white', r: 'red' } as const;
const PEWTER_CUP = { L: 'grey', d: 'darkGrey', W: 'white', r: 'blue' } as const;

const GAME_OVER: Finale = { words: 'GAME OVER', colours: EMBER };
const cheer = (words: string): Finale => ({ words, colours: GOLD, confetti: 150 });

/** With nobody to beat, a player is cheered for the share that they got right. */
function soloFinale(seen: Seen): Finale {
  const { marks } = playerAt(seen, 0);
  const share = rightAnswers(marks) / marks.length;
  if (share === 1) return cheer('PERFECT!');
  if (seen.mode === 'pyramid') return cheer('SUMMIT!');
  if (share >= 0.7) return cheer('GREAT!');
  return share >= 0.4 ? { words: 'NICE TRY', colours: SILVER } : GAME_OVER;
}

/** Everybody runs out of lives in the end, so it is the score that is cheered. */
function survivalFinale(seen: Seen, view: View): Finale {
  const { score } = playerAt(seen, 0);
  if (score > 0 && view.standing('survival').best === score)
    return cheer(view.leader('survival')?.score === score ? 'RECORD!' : 'GREAT!');
  return GAME_OVER;
}

export function finaleOf(seen: Seen, view: View): Finale {
  const { ending, isLive, seat } = seen;
  if (seen.mode === 'survival') return survivalFinale(seen, view);
  if (!ending || ending.winners.length === 0) return GAME_OVER;
  if (ending.reason === 'timeOuts') return { words: 'DRAW', colours: SILVER };
  if (isAlone(seen)) return soloFinale(seen);
  const hasLost = isLive && seat !== null && !ending.winners.includes(seat);
  return hasLost ? GAME_OVER : cheer('WINNER!');
}

export function cupColours({ confetti }: Finale): Record<string, ColourName> {
  return confetti ? GOLD_CUP : PEWTER_CUP;
}

/** The seat whose pyramid is shown in place of a cup, if there is one. */
export function climberShown(seen: Seen, { confetti }: Finale): number | null {
  if (seen.mode !== 'pyramid' || (confetti && !isAlone(seen))) return null;
  return seen.isLive && seen.seat !== null ? seen.seat : (seen.ending?.winners[0] ?? 0);
}

function drawSoloResult(canvas: Canvas, area: Area, seen: Seen): void {
  const player = playerAt(seen, 0);
  const panel = centredIn(area, { height: 9 });
  drawPanel(canvas, panel, THEME, 'Result');
  const x = panel.x + Math.floor(panel.width / 2) - Math.min(10, player.marks.length);
  drawCentred(canvas, panel.y + 2, scoreText(seen, player.score), INK.gold, panel);
  drawMarks(canvas, { x, y: panel.y + 4 }, player.marks, 0);
  drawCentred(canvas, panel.y + 6, tallyText(player), INK.text, panel);
}

function drawTableResult(canvas: Canvas, area: Area, seen: Seen): void {
  const players = finishingOrder(seen);
  const pitch = players.length <= 4 ? 2 : 1;
  const { x, y } = drawPanel(canvas, centredIn(area, { height: (players.length + 1) * pitch + 1 }), THEME, 'Results');
  players.forEach((player, place) => {
    const { name, marks } = player;
    const figure = resultText(seen, player);
    const isWinner = place < (seen.ending?.winners.length ?? 0);
    const line = `${fit(name, 26)}${figure.padStart(7)}${`${rightAnswers(marks)}/${marks.length}`.padStart(7)}`;
    canvas.text(x, y - 1 + (place + 1) * pitch, `${isWinner ? '*' : ' '} ${line}`, isWinner ? INK.gold : INK.text);
  });
}

export function drawResult(canvas: Canvas, area: Area, seen: Seen, view: View): void {
  const [, ending, body, standing] = splitRows(area, 8, 2, -1);
  const [prize, , results] = splitColumns(inset(body, 1, 0), 29, 2);
  const finale = finaleOf(seen, view);
  drawFinale(canvas, inset(area, 0, 1), 1, drawLarge, finale);
  drawCentred(canvas, ending.y, `  ${endingText(seen)}  `, INK.figure, ending);
  if (seen.ending?.reason === 'noQuestions' && !seen.reveal) return;
  const climber = climberShown(seen, finale);
  if (climber !== null) {
    canvas.fill(prize, ' ', INK.text);
    drawGreatPyramid(canvas, prize, seen, climber);
  } else drawTrophy(canvas, inset(prize, 2, 0), cupColours(finale));
  if (isAlone(seen)) drawSoloResult(canvas, results, seen);
  else drawTableResult(canvas, results, seen);
  drawCentred(canvas, standing.y, standingTexts(seen, view).join('    '), INK.label, standing);
}

/** The screen after a game. */

import { drawConfetti } from '../../src/sdk/art.ts';
import {
  type Area,
  type Canvas,
  type ColourName,
  DOOR_AREA,
  drawCentred,
  drawPanel,
  fit,
  type View,
} from '../../src/sdk/index.ts';
import { drawGreatPyramid } from './draw-pyramids.ts';
import { drawMarks } from './draw-scoreboard.ts';
import { isAlone, playerAt, rightAnswers, type Seen } from './game.ts';
import { drawLarge } from './lettering.ts';
import { endingText, finishingOrder, scoreText, standingTexts, tallyText } from './messages.ts';
import { EMBER, GOLD, INK, SILVER, THEME } from './palette.ts';
import { painted, pictureOf } from './pixels.ts';

const BANNER: Area = { ...DOOR_AREA, y: 2, height: 6 };
const SKY: Area = { ...DOOR_AREA, y: 1, height: DOOR_AREA.height - 2 };
const ENDING_ROW = 8;
const PRIZE: Area = { x: 1, y: 10, width: 29, height: 11 };
const RESULTS: Area = { x: 32, y: 10, width: 46, height: 11 };
const CONFETTI_PIECES = 150;

const TROPHY = [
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
];
const GOLD_CUP = painted(pictureOf(TROPHY, { L: 'yellow', d: 'brown', W: 'white', r: 'red' }));
const PEWTER_CUP = painted(pictureOf(TROPHY, { L: 'grey', d: 'darkGrey', W: 'white', r: 'blue' }));

interface Banner {
  words: string;
  colours: ColourName[];
}

const GAME_OVER: Banner = { words: 'GAME OVER', colours: EMBER };

/** With nobody to beat, a player is cheered for the share that they got right. */
function soloBanner(seen: Seen): Banner {
  const { marks } = playerAt(seen, 0);
  const share = rightAnswers(marks) / marks.length;
  if (share === 1) return { words: 'PERFECT!', colours: GOLD };
  if (seen.mode === 'pyramid') return { words: 'SUMMIT!', colours: GOLD };
  if (share >= 0.7) return { words: 'GREAT!', colours: GOLD };
  return share >= 0.4 ? { words: 'NICE TRY', colours: SILVER } : GAME_OVER;
}

function bannerFor(seen: Seen): Banner {
  const { ending, isLive, seat } = seen;
  if (!ending || ending.winners.length === 0) return GAME_OVER;
  if (ending.reason === 'timeOuts') return { words: 'DRAW', colours: SILVER };
  if (isAlone(seen)) return soloBanner(seen);
  const hasLost = isLive && seat !== null && !ending.winners.includes(seat);
  return hasLost ? GAME_OVER : { words: 'WINNER!', colours: GOLD };
}

function centredPanel(canvas: Canvas, rows: number, title: string): Area {
  const panel = { ...RESULTS, y: RESULTS.y + Math.floor((RESULTS.height - rows - 2) / 2), height: rows + 2 };
  drawPanel(canvas, panel, THEME, title);
  return panel;
}

function drawSoloResult(canvas: Canvas, seen: Seen): void {
  const player = playerAt(seen, 0);
  const panel = centredPanel(canvas, 7, 'Result');
  const x = panel.x + panel.width / 2 - Math.min(10, player.marks.length);
  drawCentred(canvas, panel.y + 2, scoreText(seen, player.score), INK.gold, panel);
  drawMarks(canvas, { x, y: panel.y + 4 }, player.marks, 0);
  drawCentred(canvas, panel.y + 6, tallyText(player), INK.text, panel);
}

function drawTableResult(canvas: Canvas, seen: Seen): void {
  const players = finishingOrder(seen);
  const pitch = players.length <= 4 ? 2 : 1;
  const panel = centredPanel(canvas, players.length * pitch + pitch - 1, 'Results');
  players.forEach(({ name, status, score, height, marks }, place) => {
    const figure = status === 'left' ? 'left' : seen.mode === 'pyramid' ? `level ${height}` : `$${score}`;
    const isWinner = place < (seen.ending?.winners.length ?? 0);
    const line = `${fit(name, 26)}${figure.padStart(7)}${`${rightAnswers(marks)}/${marks.length}`.padStart(7)}`;
    canvas.text(
      panel.x + 2,
      panel.y + (place + 1) * pitch,
      `${isWinner ? '*' : ' '} ${line}`,
      isWinner ? INK.gold : INK.text,
    );
  });
}

export function drawFinale(canvas: Canvas, seen: Seen, view: View): void {
  const { words, colours } = bannerFor(seen);
  const isCelebration = colours === GOLD;
  if (isCelebration) drawConfetti(canvas, SKY, CONFETTI_PIECES);
  drawLarge(canvas, BANNER, words, colours);
  drawCentred(canvas, ENDING_ROW, `  ${endingText(seen)}  `, INK.figure);
  if (seen.ending?.reason === 'noQuestions' && !seen.reveal) return;
  const climber = seen.isLive && seen.seat !== null ? seen.seat : (seen.ending?.winners[0] ?? 0);
  if (seen.mode === 'pyramid' && (isAlone(seen) || !isCelebration)) {
    canvas.fill(PRIZE, ' ', INK.text);
    drawGreatPyramid(canvas, PRIZE, seen, climber);
  } else canvas.paste(isCelebration ? GOLD_CUP : PEWTER_CUP, PRIZE.x + 2, PRIZE.y);
  if (isAlone(seen)) drawSoloResult(canvas, seen);
  else drawTableResult(canvas, seen);
  drawCentred(canvas, DOOR_AREA.height - 1, standingTexts(seen, view).join('    '), INK.label);
}

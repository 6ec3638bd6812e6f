/** The big panel: instructions, news, hints, errors and the end of the game. */

import { type Area, type Canvas, drawCentred, drawPanel, type Style, type View, wrap } from '../../src/sdk/index.ts';
import { CELEBRATION_ROWS, drawCelebration } from './celebration.ts';
import type { Seen } from './game.ts';
import { MESSAGE_ROWS, MESSAGE_WIDTH } from './hints.ts';
import type { Ui } from './input.ts';
import { endingText, HOW_TO_GUESS, instructions, newsText, reading, wrongKeyText } from './messages.ts';
import { INK, THEME } from './palette.ts';
import { isWon } from './scoring.ts';

const PANEL: Area = { x: 25, y: 5, width: MESSAGE_WIDTH + 4, height: MESSAGE_ROWS + 2 };
const INSIDE: Area = { x: PANEL.x + 2, y: PANEL.y + 1, width: MESSAGE_WIDTH, height: MESSAGE_ROWS };

interface Paragraph {
  text: string;
  ink: Style;
}

interface Message {
  title: string;
  paragraphs: Paragraph[];
}

const inked = (texts: string[], ink: Style): Paragraph[] => texts.map((text) => ({ text, ink }));

/** A long hint has no room for blank rows, so its paragraphs alternate in colour. */
function alternating(texts: string[]): Paragraph[] {
  return texts.map((text, index) => ({ text, ink: index % 2 === 0 ? INK.hint : INK.letter }));
}

function messageFor(seen: Seen, { notice, prompt }: Ui, view: View): Message {
  const { news } = seen;
  if (seen.ending) return { title: 'Puzzle over', paragraphs: inked(endingText(seen, view), INK.letter) };
  if (notice?.type === 'error') return { title: 'Not so fast', paragraphs: inked([notice.text], INK.error) };
  if (notice) return { title: 'The division in words', paragraphs: alternating(reading(seen, (number) => number)) };
  if (prompt.type === 'guess') return { title: 'Guess the word', paragraphs: inked([HOW_TO_GUESS], INK.letter) };
  if (news?.type === 'hinted') {
    return { title: `Hint: ${news.letter} is ${news.digit}`, paragraphs: alternating(newsText(news)) };
  }
  const said = inked(news ? newsText(news) : [], news?.type === 'missed' ? INK.error : INK.digit);
  const wrongKey = inked(wrongKeyText(seen), INK.error);
  if (wrongKey.length > 0) return { title: 'Not yet', paragraphs: [...said, ...wrongKey] };
  return { title: 'How to play', paragraphs: [...inked(instructions(seen), INK.text), ...said] };
}

/** Blank rows go above and between the paragraphs when there is room. */
function drawParagraphs(canvas: Canvas, paragraphs: Paragraph[]): void {
  const blocks = paragraphs.map(({ text, ink }) => ({ rows: wrap(text, INSIDE.width), ink }));
  const gap = blocks.reduce((total, { rows }) => total + rows.length + 1, 0) <= INSIDE.height ? 1 : 0;
  let y = INSIDE.y;
  for (const { rows, ink } of blocks) {
    y += gap;
    for (const row of rows) canvas.text(INSIDE.x, y++, row, ink);
  }
}

function drawWin(canvas: Canvas, seen: Seen, view: View): void {
  drawPanel(canvas, PANEL, THEME, 'Solved!');
  drawCelebration(canvas, INSIDE);
  const lastHint = seen.news?.type === 'hinted' ? newsText(seen.news) : [];
  const rows = [...inked(lastHint, INK.hint), ...inked(endingText(seen, view), INK.figure)].flatMap(({ text, ink }) =>
    inked(wrap(text, INSIDE.width), ink),
  );
  const top = INSIDE.y + CELEBRATION_ROWS + Math.floor((INSIDE.height - CELEBRATION_ROWS - rows.length) / 2);
  rows.forEach(({ text, ink }, index) => {
    drawCentred(canvas, top + index, text, ink, INSIDE);
  });
}

export function drawMessage(canvas: Canvas, seen: Seen, ui: Ui, view: View): void {
  if (isWon(seen)) {
    drawWin(canvas, seen, view);
    return;
  }
  const { title, paragraphs } = messageFor(seen, ui, view);
  drawPanel(canvas, PANEL, THEME, title);
  drawParagraphs(canvas, paragraphs);
}

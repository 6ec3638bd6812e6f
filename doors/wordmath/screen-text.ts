/** Which words a screen shows: instructions, news, a hint, an error or the end of the game. */

import { type Style, type View, wrap } from '../../src/sdk/index.ts';
import type { Cell } from './division.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import {
  BRIEFLY,
  briefestInstructions,
  briefInstructions,
  endingText,
  HOW_TO_GUESS,
  HOW_TO_PENCIL,
  newsText,
  reading,
  wrongKeyText,
} from './messages.ts';
import { INK } from './palette.ts';

export type Paragraph = { text: string; ink: Style };

export interface Message {
  title: string;
  paragraphs: Paragraph[];
  /** The gist, in two narrow rows. */
  brief?: Paragraph[];
  /** What it speaks of in the division. */
  cells?: Cell[] | undefined;
}

export const inked = (texts: string[], ink: Style): Paragraph[] => texts.map((text) => ({ text, ink }));

export function heightOf(paragraphs: Paragraph[], width: number): number {
  return paragraphs.reduce((rows, { text }) => rows + wrap(text, width).length, 0);
}

/** A long hint has no room for blank rows, so its paragraphs alternate in colour. */
function alternating(texts: string[]): Paragraph[] {
  return texts.map((text, index) => ({ text, ink: index % 2 === 0 ? INK.hint : INK.letter }));
}

function lesson(title: string, text: string, brief: string[]): Message {
  return { title, paragraphs: inked([text], INK.letter), brief: inked(brief, INK.letter) };
}

function latestNews(seen: Seen): Message {
  const { news } = seen;
  if (news?.type === 'hinted')
    return {
      title: `Hint: ${news.letter} is ${news.digit}`,
      paragraphs: alternating(newsText(news)),
      cells: news.cells,
    };
  const isMiss = news?.type === 'missed';
  const said = inked(news ? newsText(news) : [], isMiss ? INK.bad : INK.digit);
  const wrongKey = inked(wrongKeyText(seen), INK.bad);
  if (wrongKey.length > 0)
    return {
      title: 'Not yet',
      paragraphs: [...said, ...wrongKey],
      brief: isMiss ? said : inked(BRIEFLY.wrongKey, INK.bad),
    };
  return {
    title: 'How to play',
    paragraphs: [...inked(briefInstructions(seen), INK.text), ...said],
    brief: isMiss ? said : [...said, ...inked(briefestInstructions(seen).slice(said.length), INK.text)],
  };
}

export function messageFor(seen: Seen, { notice, prompt }: Ui, view: View): Message {
  if (seen.ending) return { title: 'Puzzle over', paragraphs: inked(endingText(seen, view), INK.letter) };
  if (notice?.type === 'error') return { title: 'Not so fast', paragraphs: inked([notice.text], INK.bad) };
  if (notice?.type === 'reading')
    return { title: 'The division in words', paragraphs: alternating(reading(seen, (number) => number)) };
  if (prompt.type === 'guess') return lesson('Guess the word', HOW_TO_GUESS, BRIEFLY.guess);
  if (prompt.type === 'pencil') return lesson('Pencil marks', HOW_TO_PENCIL, BRIEFLY.pencil);
  return latestNews(seen);
}

/** With the hint that won it, if one did. */
export function winText(seen: Seen, view: View): Paragraph[] {
  return [
    ...inked(seen.news?.type === 'hinted' ? newsText(seen.news) : [], INK.hint),
    ...inked(endingText(seen, view), INK.figure),
  ];
}

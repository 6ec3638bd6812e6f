/** A bulletin made of sentences, such as the news. */

import { HOUSE_THEME } from '../hub/scene.ts';
import type { NewsItem } from '../scores/news.ts';
import { NEWS_COLOURS, NO_NEWS } from '../scores/news.ts';
import type { ColourName } from '../sdk/index.ts';
import { Canvas, drawHeading, drawPanel, style, wrap } from '../sdk/index.ts';
import type { Files } from './formats.ts';
import { ansiFile, asciiFile, safeInAnsi, safeInAscii, WIDTH } from './formats.ts';

const TEXT_WIDTH = WIDTH - 8;
const MOST_TURNS = 20;

interface List {
  board: string;
  /** In the ASCII file's heading. */
  subject: string;
  /** In the ANSI file's. */
  aside: string;
  sections: { title: string; lines: { text: string; colour: ColourName }[] }[];
}

function ascii({ board, subject, sections }: List): Buffer {
  const body = sections.flatMap(({ title, lines }, index) => [
    '',
    ...(index > 0 ? [` ${title}`] : []),
    ...lines.flatMap(({ text }) =>
      wrap(safeInAscii(text), TEXT_WIDTH).map((line, row) => `${row === 0 ? ' *' : '  '} ${line}`),
    ),
  ]);
  return asciiFile(`${safeInAscii(board)}: ${subject}`, body);
}

function ansi({ board, aside, sections }: List): Buffer {
  const panels = sections.map(({ title, lines }) => ({
    title,
    rows: lines.flatMap(({ colour, text }) =>
      wrap(safeInAnsi(text), TEXT_WIDTH).map((line, row) => ({ colour, text: `${row === 0 ? '■' : ' '} ${line}` })),
    ),
  }));
  const canvas = new Canvas(
    WIDTH,
    panels.reduce((sum, { rows }) => sum + rows.length + 4, 2),
  );
  drawHeading(canvas, HOUSE_THEME, safeInAnsi(board), aside);
  let y = 2;
  for (const { title, rows } of panels) {
    drawPanel(canvas, { x: 0, y, width: WIDTH, height: rows.length + 4 }, HOUSE_THEME, title);
    for (const [row, { colour, text }] of rows.entries()) canvas.text(3, y + 2 + row, text, style(colour));
    y += rows.length + 4;
  }
  return ansiFile(canvas);
}

export function listFiles(list: List): Files {
  return { ascii: ascii(list), ansi: ansi(list) };
}

export function newsBulletin(board: string, day: string, items: NewsItem[], turns: string[]): Files {
  const news = (items.length > 0 ? items : [NO_NEWS]).map(({ kind, text }) => ({ text, colour: NEWS_COLOURS[kind] }));
  const listed = turns.length > MOST_TURNS ? [...turns.slice(0, MOST_TURNS), 'And more, which are due later.'] : turns;
  const sections: List['sections'] = [
    { title: "Today's news", lines: news },
    { title: 'Whose turn', lines: listed.map((text) => ({ text, colour: 'yellow' })) },
  ];
  return listFiles({
    board,
    subject: `news of ${day}`,
    aside: day,
    sections: sections.filter(({ lines }) => lines.length > 0),
  });
}

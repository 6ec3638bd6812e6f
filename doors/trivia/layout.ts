/** Fits any question on the screen, giving up the compass, the scoreboard, the frame and at last whole words. */

import { type Area, wrap } from '../../src/sdk/index.ts';
import { memoize } from '../../src/sdk/layer.ts';
import type { Card, Reveal } from './game.ts';

const BOARD_WIDTH = 29;
const BOARD_HEIGHT = 12;
export const ROSE_WIDTH = 5;
/** Of an answer's number, on its left. */
export const CAP_WIDTH = 3;

const PANEL_TOP = 2;
const FEWEST_TEXT_ROWS = 3;
const MOST_TILE_ROWS = 2;
const LONG_WORD = 8;
const NOTICE_ROWS = 1;

export interface Layout {
  panel: Area;
  isFramed: boolean;
  text: string[];
  shape: 'compass' | 'list';
  /** The lines of each answer. */
  answers: string[][];
  answerArea: Area;
  board: Area | null;
  credit: string[];
}

type Wrapper = (text: string, width: number) => string[];

function chop(text: string, width: number): string[] {
  return Array.from({ length: Math.ceil(text.length / width) }, (_, row) => text.slice(row * width, (row + 1) * width));
}

/** In as few lines as `wrap`, but without a last word left on its own. A question is drawn at every tick of its clock. */
export const wrapEvenly = memoize((text: string, width: number): string[] => {
  const lines = wrap(text, width);
  const evened = wrap(text, Math.min(width, Math.ceil(text.length / lines.length) + LONG_WORD));
  return evened.length === lines.length && evened.join(' ') === text ? evened : lines;
});

export function tileWidth(areaWidth: number): number {
  return Math.floor((areaWidth - ROSE_WIDTH) / 2);
}

export function tallest(answers: string[][]): number {
  return Math.max(...answers.map(({ length }) => length));
}

function listRoom(areaWidth: number): number {
  return areaWidth - CAP_WIDTH - 1;
}

function creditLines({ credit }: Card, area: Area): string[] {
  return credit ? wrap(credit, area.width - 2) : [];
}

function framedLayout(card: Card, area: Area, shape: Layout['shape'], hasBoard: boolean): Layout {
  const text = wrapEvenly(card.text, area.width - 4);
  const credit = creditLines(card, area);
  const height = Math.max(FEWEST_TEXT_ROWS, text.length) + 2;
  const below = area.height - PANEL_TOP - height - Math.max(1, credit.length);
  const margin = below > BOARD_HEIGHT ? 1 : 0;
  const panel = { ...area, y: PANEL_TOP + margin, height };
  const y = panel.y + height;
  const rows = below - margin;
  const width = hasBoard ? area.width - BOARD_WIDTH - 1 : area.width;
  const answerArea = { x: area.x, y, width, height: hasBoard ? Math.min(rows, BOARD_HEIGHT) : rows };
  const room = shape === 'compass' ? tileWidth(answerArea.width) - CAP_WIDTH - 2 : listRoom(answerArea.width);
  const answers = card.answers.map((answer) => wrap(answer, room));
  const board = hasBoard ? { x: width + 1, y, width: BOARD_WIDTH, height: BOARD_HEIGHT } : null;
  return { panel, isFramed: true, text, shape, answers, answerArea, board, credit };
}

function fits({ shape, answers, answerArea: { height }, board }: Layout, card: Card): boolean {
  if (board && height < board.height) return false;
  if (shape === 'list') return answers.flat().length <= height;
  const keepsWordsWhole = answers.every((lines, index) => lines.join(' ') === card.answers[index]);
  return keepsWordsWhole && tallest(answers) <= MOST_TILE_ROWS && 3 * (tallest(answers) + 2) <= height;
}

/** The last resort. The answers use the credit's rows, and at the reveal those that played no part give them back. */
function unframedLayout(card: Card | Reveal, area: Area, breakUp: Wrapper): Layout {
  const text = breakUp(card.text, area.width);
  const isRevealed = 'right' in card;
  const credit = isRevealed ? creditLines(card, area) : [];
  const answers = card.answers.map((answer, index) =>
    isRevealed && index !== card.right && index !== card.picked ? [] : breakUp(answer, listRoom(area.width)),
  );
  const panel = { ...area, y: PANEL_TOP, height: text.length };
  const y = panel.y + panel.height + (isRevealed ? NOTICE_ROWS : 0);
  const answerArea = { ...area, y, height: area.height - y - credit.length };
  return { panel, isFramed: false, text, shape: 'list', answers, answerArea, board: null, credit };
}

export function layoutOf(card: Card | Reveal, area: Area): Layout {
  const bestFirst = [
    () => framedLayout(card, area, 'compass', true),
    () => framedLayout(card, area, 'list', true),
    () => framedLayout(card, area, 'compass', false),
    () => framedLayout(card, area, 'list', false),
    () => unframedLayout(card, area, wrap),
  ];
  for (const plan of bestFirst) {
    const layout = plan();
    if (fits(layout, card)) return layout;
  }
  return unframedLayout(card, area, chop);
}

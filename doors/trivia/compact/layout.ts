/** Fits any question on a compact screen: as tiles over a scoreboard if there is room, and otherwise as pages of text. */

import { type Area, DOOR_AREA, isNarrow, splitRows, type View, wrap } from '../../../src/sdk/index.ts';
import { answerState, type Card, type Reveal, type Seen } from '../game.ts';
import { CAP_WIDTH, wrapEvenly } from '../layout.ts';
import { ANSWER_TOMORROW, leavingCostText, lossText, newsText, nextText, REPORTED } from '../messages.ts';
import { mostSlowRows, paginate } from '../pages.ts';
import { isWarned, type Ui } from '../ui.ts';

/** The heading, and whose turn it is. */
export const TOP_ROWS = 2;

/** Room is kept for a question and a credit of these lengths, so that the answers seldom move. */
const USUAL_LENGTH = { question: 140, credit: 60 };
const FRAME_ROWS = 2;
const BOARD_ROWS = { fewest: 3, ample: 9 };
/** The rows that a tile has besides its words. It gets more than a finger needs only once the scoreboard has plenty. */
const PADDING = { slow: 1, enough: 2, most: 4 };
/** The category above a page, and the rule under it. */
const PAGE_EDGES = 2;

export interface Tiled {
  kind: 'tiled';
  panel: Area;
  text: string[];
  tiles: { area: Area; lines: string[] }[];
  board: Area;
  /** For the notices and the credit. */
  foot: Area;
  notices: string[];
  credit: string[];
}

export interface TextRow {
  text: string;
  /** A number is an answer's index. */
  of: 'question' | 'credit' | number;
  isFirst?: boolean;
}

export interface Paged {
  kind: 'paged';
  /** They head every page. */
  notices: string[];
  pages: TextRow[][];
}

/** A slow line gets the compact screens at any width, without their pictures, since they cost the fewest bytes. */
export function isCompact({ area, slow = false }: View): boolean {
  return slow || isNarrow(area);
}

/** What follows from an answer, in one short line. */
export function sequelText(seen: Seen, reveal: Reveal): string {
  return reveal.right === null ? ANSWER_TOMORROW : lossText(reveal) || nextText(seen);
}

function noticesOf(seen: Seen, card: Card | Reveal, ui: Ui): string[] {
  if ('right' in card) return [newsText(seen), card.isReported ? REPORTED : ''];
  return isWarned(seen, ui) ? [leavingCostText(seen)] : [];
}

/** Within a margin of one column. */
export function linesOf(texts: string[], { width }: Area): string[] {
  return texts.filter(Boolean).flatMap((text) => wrapEvenly(text, width - 2));
}

function creditOf(card: Card | Reveal, area: Area): string[] {
  return 'right' in card ? linesOf([card.credit], area) : [];
}

function answerLines({ answers }: Card, { width }: Area): string[][] {
  return answers.map((answer) => wrap(answer, width - CAP_WIDTH - 3));
}

function tiledLayout(seen: Seen, card: Card | Reveal, ui: Ui, { area = DOOR_AREA, slow }: View): Tiled | null {
  const text = wrapEvenly(card.text, area.width - 4);
  const answers = answerLines(card, area);
  const [notices, credit] = [linesOf(noticesOf(seen, card, ui), area), creditOf(card, area)];
  const needed = { text: text.length, answers: answers.flat().length, foot: notices.length + credit.length };
  if (slow && needed.text + needed.answers + needed.foot + BOARD_ROWS.fewest > mostSlowRows(area.width)) return null;

  const usualText = Math.ceil(USUAL_LENGTH.question / (area.width - 4));
  const usualFoot = Math.ceil(USUAL_LENGTH.credit / (area.width - 2));
  const boardRows = (padding: number, textRows: number, footRows: number): number =>
    area.height - TOP_ROWS - FRAME_ROWS - textRows - needed.answers - padding * answers.length - footRows;
  const [fullText, fullFoot] = [Math.max(usualText, needed.text), Math.max(usualFoot, needed.foot)];
  const roomiestFirst = [
    [fullText, fullFoot],
    [needed.text, fullFoot],
    [needed.text, needed.foot],
  ] as const;

  for (let padding = slow ? PADDING.slow : PADDING.most; padding >= 0; padding--) {
    const wanted = padding > PADDING.enough ? BOARD_ROWS.ample : BOARD_ROWS.fewest;
    if (padding > 1 && boardRows(padding, usualText, usualFoot) < wanted) continue;
    const [textRows, footRows] = roomiestFirst.find((rows) => boardRows(padding, ...rows) >= BOARD_ROWS.fewest) ?? [];
    if (textRows === undefined || footRows === undefined) continue;
    const heights = answers.map(({ length }) => length + padding);
    const tileRows = needed.answers + padding * answers.length;
    const [, panel, list, board, foot] = splitRows(
      area,
      TOP_ROWS,
      textRows + FRAME_ROWS,
      tileRows,
      boardRows(padding, textRows, footRows),
    );
    const areas: Area[] = splitRows(list, ...heights);
    const tiles = answers.map((lines, index) => ({ lines, area: areas[index] ?? list }));
    return { kind: 'tiled', panel, text, tiles, board, foot, notices, credit };
  }
  return null;
}

function pagedLayout(seen: Seen, card: Card | Reveal, ui: Ui, { area = DOOR_AREA, slow }: View): Paged {
  const notices = linesOf([...noticesOf(seen, card, ui), 'right' in card ? sequelText(seen, card) : ''], area);
  const room = area.height - TOP_ROWS - PAGE_EDGES;
  const height = Math.min(room, slow ? mostSlowRows(area.width) : room) - notices.length;
  const rowsOf = (lines: string[], of: TextRow['of']): TextRow[] =>
    lines.map((text, row) => ({ text, of, isFirst: row === 0 }));
  const question = rowsOf(linesOf([card.text], area), 'question');
  const credit = rowsOf(creditOf(card, area), 'credit');
  const answers = answerLines(card, area).map(rowsOf);
  const spaced = paginate([question, ...answers, credit], height, [{ text: '', of: 'question' }]);
  if (spaced.length === 1) return { kind: 'paged', notices, pages: spaced };
  const pages = paginate([question, ...answers, credit], height);
  if (pages.length === 1 || !('right' in card)) return { kind: 'paged', notices, pages };
  // A reveal may pass before its page is turned, so the answers that matter come first.
  const marked = answers.filter((_, index) => answerState(card, index) !== 'notPicked');
  return { kind: 'paged', notices, pages: paginate([...marked, question, credit], height) };
}

export function compactLayoutOf(seen: Seen, card: Card | Reveal, ui: Ui, view: View): Tiled | Paged {
  return tiledLayout(seen, card, ui, view) ?? pagedLayout(seen, card, ui, view);
}

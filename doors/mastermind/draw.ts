import type { Area, Canvas, View } from '../../src/sdk/index.ts';
import { DOOR_AREA, drawHeading, isNarrow, splitColumns, splitRows } from '../../src/sdk/index.ts';
import { drawBoard } from './draw-board.ts';
import { drawCompactGame } from './draw-compact.ts';
import { drawNarrowResult, drawResult } from './draw-finale.ts';
import { drawMessage } from './draw-message.ts';
import { drawChallenge, drawLadderPanels, drawRack, drawSoloPanels } from './draw-panels.ts';
import { drawReview } from './draw-review.ts';
import { drawRivals } from './draw-rivals.ts';
import { type Seen, taskOf } from './game.ts';
import type { Ui } from './input.ts';
import { compactLayout, isCompact, isReviewed, WIDE_BOARD } from './layout.ts';
import { shortTitleOf, titleOf } from './messages.ts';
import { type BoardPage, pageAt } from './pages.ts';
import { THEME } from './palette.ts';
import { sizeText } from './wording.ts';

function drawSide(canvas: Canvas, area: Area, seen: Seen, ui: Ui, view: View): void {
  const [rack, rest] = splitRows(area, 4);
  drawRack(canvas, rack, seen, ui, view);
  if (seen.mode === 'duel') drawRivals(canvas, rest, seen, ui.scroll, view);
  else if (taskOf(seen, seen.seat) === 'setCode') drawChallenge(canvas, rest);
  else if (seen.rung) drawLadderPanels(canvas, rest, seen.rung);
  else drawSoloPanels(canvas, rest, seen, view);
}

function drawWideGame(canvas: Canvas, body: Area, seen: Seen, page: BoardPage, ui: Ui, view: View): void {
  const [, side] = splitColumns(body, WIDE_BOARD.area.width + 1);
  drawBoard(canvas, WIDE_BOARD, seen, page.seat, ui, view.config);
  if (isReviewed(seen, page)) drawReview(canvas, side, seen, page.seat, ui.scroll);
  else drawSide(canvas, side, seen, ui, view);
}

/** In either layout. */
export function draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const { area = DOOR_AREA } = view;
  const page = pageAt(seen, ui.page, view.config);
  const [heading, rest] = splitRows(area, 1);
  const [body, lastRow] = splitRows(rest, -1);
  if (isNarrow(area)) drawHeading(canvas, THEME, shortTitleOf(seen), sizeText(seen.size), heading);
  else drawHeading(canvas, THEME, 'Mastermind', titleOf(seen), heading);
  if (!('seat' in page)) {
    if (isNarrow(area)) drawNarrowResult(canvas, rest, seen, view, page.type === 'winner');
    else drawResult(canvas, body, seen, view, page.type === 'winner');
    return;
  }
  const compact = isCompact(view) ? compactLayout(seen, page, view) : null;
  const message = compact?.message ?? lastRow;
  if (page.type === 'play' && seen.mode === 'duel' && seen.seat === null)
    drawRivals(canvas, splitRows(rest, -message.height)[0], seen, 0, view);
  else if (compact) drawCompactGame(canvas, compact, seen, page.seat, ui, view);
  else drawWideGame(canvas, body, seen, page, ui, view);
  drawMessage(canvas, message, seen, page, ui);
}

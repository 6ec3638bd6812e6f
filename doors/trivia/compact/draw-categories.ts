/** The categories on a compact screen, each a tile. */

import { type Area, type Canvas, centredIn, drawParagraphs, fit, inset, splitRows } from '../../../src/sdk/index.ts';
import { type Category, mayChoose, type Seen } from '../game.ts';
import { CAP_WIDTH } from '../layout.ts';
import { choiceText, EMPTY_BANK } from '../messages.ts';
import { INK } from '../palette.ts';
import { isRanked } from '../scoring.ts';
import { categoriesShown, PAGE_SIZE, pageCount, pageStart, type Ui } from '../ui.ts';
import { drawBareTile, drawTile, type Tile } from './draw-tile.ts';

const NOTE_ROWS = 2;
const TALLEST_TILE = 4;

export function categoryPageText(seen: Seen, ui: Ui): string {
  return pageCount(seen) > 1 ? `Page ${pageStart(ui) / PAGE_SIZE + 1} of ${pageCount(seen)}` : '';
}

/** The count gives way to a long name. */
function lineOf({ name, count, isChosen }: Category, width: number): string {
  const label = `${isChosen ? '√' : ' '} ${name}`;
  const figure = ` ${count}`;
  return label.length + figure.length > width ? label : fit(label, width - figure.length) + figure;
}

export function drawCategories(canvas: Canvas, area: Area, seen: Seen, ui: Ui, slow: boolean): void {
  if (seen.categories.length === 0) {
    drawParagraphs(canvas, centredIn(inset(area, 1, 0), { height: 2 }), [EMPTY_BANK], INK.bad, 'centre');
    return;
  }
  const listed = Math.min(PAGE_SIZE, seen.categories.length);
  const room = area.height - NOTE_ROWS;
  // The last tile can do without the gap under it.
  const pitch = Math.min(slow ? 2 : TALLEST_TILE, Math.max(Math.floor(room / listed), room >= 2 * listed - 1 ? 2 : 1));
  const height = Math.min(room, pitch * listed);
  const [list, note] = splitRows(centredIn(area, { height: height + NOTE_ROWS }), height);
  canvas.clip(list, () =>
    categoriesShown(seen, ui).forEach((category, row) => {
      const place = { ...list, y: list.y + row * pitch, height: pitch };
      const key = String(row + 1);
      const tile: Tile = {
        label: key,
        lines: [lineOf(category, place.width - CAP_WIDTH - 2)],
        state: category.isChosen ? 'open' : 'notPicked',
        hasCursor: mayChoose(seen) && pageStart(ui) + row === ui.cursor,
      };
      (slow ? drawBareTile : drawTile)(canvas, place, tile);
      if (mayChoose(seen)) canvas.button(place, key);
    }),
  );
  drawParagraphs(canvas, inset(note, 1, 0), [choiceText(seen)], isRanked(seen) ? INK.label : INK.bad, 'centre');
}

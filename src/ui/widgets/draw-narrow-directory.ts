/** One category at a time, in one column. The field is at the top, where a phone's keyboard cannot cover it. */

import {
  type Area,
  type Canvas,
  drawCentred,
  drawPanel,
  drawParagraphs,
  inset,
  splitRows,
  style,
  type Theme,
} from '../../sdk/index.ts';
import { type DirectoryView, drawButton, drawEntry, drawFindField, NONE_FOUND, pageLabel } from './draw-directory.ts';
import { drawAbridgedHeading, drawMore, MORE, shortened } from './narrow.ts';

const BLURB_ROWS = 2;
/** The heading, a gap, the field, the frame and the blurb. */
const OTHER_ROWS = 5 + BLURB_ROWS;
/** A phone's pad has a button for each. */
const LONGEST_PAGE = 20;

export function narrowPageLength({ height }: Area): number {
  return Math.min(LONGEST_PAGE, height - OTHER_ROWS);
}

export function drawNarrowDirectory(canvas: Canvas, area: Area, theme: Theme, view: DirectoryView): void {
  const { heading, categories, listed, selected, typed } = view;
  const { entries } = listed;
  const pageLength = narrowPageLength(area);
  const [, field, panel, blurb] = splitRows(area, 2, 1, pageLength + 2);
  drawAbridgedHeading(canvas, area, theme, heading);
  drawFindField(canvas, { x: 2, y: field.y }, theme, typed);

  drawPanel(canvas, panel, theme);
  const count = ` (${entries.length})`;
  drawCentred(
    canvas,
    panel.y,
    ` ${shortened(listed.name, panel.width - 10 - count.length)}${count} `,
    style('white'),
    panel,
  );
  if (categories.length > 1) {
    drawButton(canvas, 1, panel.y, ' « ', 'Left', theme);
    drawButton(canvas, panel.width - 4, panel.y, ' » ', 'Right', theme);
  }

  const list = inset(panel, 1);
  const first = selected - (selected % pageLength);
  for (const row of entries.slice(first, first + pageLength).keys())
    drawEntry(canvas, { ...list, y: list.y + row, height: 1 }, theme, { ...view, isInCategories: false }, first + row);
  if (entries.length === 0) drawCentred(canvas, list.y + 1, NONE_FOUND, style('grey'), list);
  if (entries.length > pageLength)
    drawMore(
      canvas,
      panel,
      list.y + list.height,
      theme,
      MORE.key,
      `${pageLabel(entries, selected, pageLength)} ${MORE.key}`,
    );
  drawParagraphs(canvas, inset(blurb, 2, 0), [entries[selected]?.blurb ?? ''], style('cyan'));
}

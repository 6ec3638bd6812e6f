/** Rows that are too many for one screen. */

/** A block is split only if no page could hold it. `gap` goes between the blocks on a page. */
export function paginate<Row>(blocks: Row[][], height: number, gap: Row[] = []): Row[][] {
  const pages: Row[][] = [];
  for (const block of blocks) {
    const last = pages.at(-1);
    if (last && last.length + gap.length + block.length <= height) last.push(...gap, ...block);
    else for (let first = 0; first < block.length; first += height) pages.push(block.slice(first, first + height));
  }
  return pages;
}

/** What a slow line carries in the time allowed for a screen, less the heading and the colours. */
const MOST_SLOW_TEXT_BYTES = 1200;
/** For the jump to its start. */
const BYTES_BEFORE_A_ROW = 6;

/** How many full rows of text a slow line can be sent at once. */
export function mostSlowRows(width: number): number {
  return Math.floor(MOST_SLOW_TEXT_BYTES / (width + BYTES_BEFORE_A_ROW));
}

/** How a menu goes into 39 columns. Blurbs go beside the labels, or under them, or only the chosen one's shows. */

import { type Area, type Canvas, fit, NARROW_AREA, splitRows, wrap } from '../../sdk/index.ts';
import { introOf, KEY_WIDTH, labelWidthOf, type Menu, type MenuItem } from './menu-parts.ts';
import { abridged } from './narrow.ts';

/** Inside the frame. */
export const MENU_WIDTH = NARROW_AREA.width - 2;
export const TEXT_WIDTH = MENU_WIDTH - 2;
const ITEM_WIDTH = MENU_WIDTH - KEY_WIDTH - 1;
const EXTRA_WIDTH = MENU_WIDTH >> 1;
const TITLE_WIDTH = MENU_WIDTH - 4;
/** A label up to this long shares its line with the sentence after it. */
const LONGEST_TAG = 12;
const FEWEST_LIST_ROWS = 4;
/** A phone's pad has a button for each. */
const MOST_ITEMS_SHOWN = 20;

export interface Row {
  /** Counts through the items, and then the extras. */
  index: number;
  label: string;
  blurb: string;
  /** It goes on from the row above. */
  isMore: boolean;
}

export interface Plan {
  /** Above the panel. */
  art: Canvas | null;
  panel: Area;
  title: string;
  /** In the frame. Where that has no room for it, it is in `asideRows`. */
  aside: string;
  asideRows: string[];
  intro: string[];
  /** The list, as much at a time as there is room for. */
  pages: Row[][];
  listRows: number;
  /** Kept for the blurb of the chosen item, if the list has no room for them all. */
  blurbRows: number;
  extras: (Row & { x: number; width: number })[][];
}

/** What a list of sentences gives an item. */
export function sentenceRows({ label, blurb = '' }: Pick<MenuItem, 'label' | 'blurb'>): Pick<Row, 'label' | 'blurb'>[] {
  if (label.length > LONGEST_TAG || !label) return stackedRows(label, blurb);
  return wrap(blurb ? `${label}: ${blurb}` : label, ITEM_WIDTH).map((line, row) =>
    row === 0 ? { label, blurb: line.slice(label.length) } : { label: '', blurb: line },
  );
}

function stackedRows(label: string, blurb = ''): Pick<Row, 'label' | 'blurb'>[] {
  return [
    ...(label || !blurb ? wrap(label, ITEM_WIDTH) : []).map((line) => ({ label: line, blurb: '' })),
    ...(blurb ? wrap(blurb, ITEM_WIDTH) : []).map((line) => ({ label: '', blurb: line })),
  ];
}

/** The rows of each item. */
function listOf(menu: Menu, hasBlurbs: boolean): Row[][] {
  const labelWidth = labelWidthOf(menu);
  const fitsBeside = menu.items.every(({ blurb = '' }) => labelWidth + blurb.length <= ITEM_WIDTH);
  const wordsOf = ({ label, blurb = '' }: MenuItem): Pick<Row, 'label' | 'blurb'>[] => {
    if (!hasBlurbs) return stackedRows(label);
    if (fitsBeside) return [{ label: fit(label, labelWidth), blurb }];
    return menu.wraps ? sentenceRows({ label, blurb }) : stackedRows(label, blurb);
  };
  return menu.items.map((item, index) => wordsOf(item).map((words, row) => ({ ...words, index, isMore: row > 0 })));
}

/** Two to a row, unless one is too long for that. */
function extrasOf({ items, extras = [] }: Menu): Plan['extras'] {
  const rows: Plan['extras'] = [];
  for (const [place, item] of extras.entries()) {
    const label = item.shortLabel ?? item.label;
    const width = KEY_WIDTH + label.length > EXTRA_WIDTH ? MENU_WIDTH : EXTRA_WIDTH;
    const [first, second] = rows.at(-1) ?? [];
    const x = first && !second && first.width + width <= MENU_WIDTH ? first.width : 0;
    if (x === 0) rows.push([]);
    rows.at(-1)?.push({ index: items.length + place, label, blurb: '', isMore: false, x, width });
  }
  return rows;
}

/** No item is divided between two. */
function pagesOf(list: Row[][], height: number): Row[][] {
  const pages: Row[][][] = [[]];
  for (const rows of list) {
    const page = pages.at(-1) ?? [];
    const isFull = page.length === MOST_ITEMS_SHOWN || page.flat().length + rows.length > height;
    if (isFull && page.length > 0) pages.push([rows]);
    else page.push(rows);
  }
  return pages.map((page) => page.flat().slice(0, height));
}

/** The panel is at the top of the room, and no taller than it needs to be. */
function planIn(menu: Menu, room: Area): Omit<Plan, 'art'> & { isWhole: boolean } {
  const { aside = '', items } = menu;
  const title = abridged(menu.title, TITLE_WIDTH);
  const isAsideInFrame = title.length + aside.length + 3 <= TITLE_WIDTH;
  const asideRows = aside && !isAsideInFrame ? wrap(aside, TEXT_WIDTH) : [];
  const extras = extrasOf(menu);
  const fixed = 2 + asideRows.length + (extras.length > 0 ? extras.length + 1 : 0);
  const wholeIntro = introOf(menu, TEXT_WIDTH);
  const free = room.height - fixed - wholeIntro.length;

  const [full, labels] = [listOf(menu, true), listOf(menu, false)];
  const longestBlurb = Math.max(0, ...items.map(({ blurb }) => (blurb ? wrap(blurb, TEXT_WIDTH).length : 0)));
  const showsOneBlurb =
    !menu.wraps &&
    full.flat().length > Math.max(free, labels.flat().length + longestBlurb) &&
    items.every(({ label }) => label);
  const [list, blurbRows] = showsOneBlurb ? [labels, longestBlurb] : [full, 0];

  const fewest = Math.min(FEWEST_LIST_ROWS, list.flat().length);
  const pages = pagesOf(list, Math.max(fewest, free - blurbRows));
  const listRows = Math.max(...pages.map(({ length }) => length));
  const intro = wholeIntro.slice(0, Math.max(0, room.height - fixed - blurbRows - listRows));
  const height = fixed + intro.length + listRows + blurbRows;
  const isWhole = pages.length === 1 && intro.length === wholeIntro.length && height <= room.height;
  const panel = { ...room, height: Math.min(height, room.height) };
  return {
    panel,
    title,
    aside: isAsideInFrame ? aside : '',
    asideRows,
    intro,
    pages,
    listRows,
    blurbRows,
    extras,
    isWhole,
  };
}

export function planPopup(menu: Menu, area: Area): Plan {
  const plan = planIn(menu, area);
  return { ...plan, art: null, panel: { ...plan.panel, y: (area.height - plan.panel.height) >> 1 } };
}

/** A heading takes the place of art under which the menu would not be whole. */
export function planPage(menu: Menu, area: Area, art: Canvas | null): Plan {
  const under = art && planIn(menu, splitRows(area, art.height)[1]);
  return under?.isWhole ? { ...under, art } : { ...planIn(menu, splitRows(area, 1)[1]), art: null };
}

/** A list of sentences is read from the top, even while an extra is chosen. */
export function pageShown({ pages }: Plan, menu: Menu, selected: number): number {
  if (menu.wraps && selected >= menu.items.length) return 0;
  return Math.max(
    0,
    pages.findLastIndex(([first]) => first && first.index <= selected),
  );
}

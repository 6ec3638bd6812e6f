/** The window's shape, and a phone's keyboard, which takes some of it. */

import type { Size } from './messages.ts';

export const WIDE: Size = { columns: 80, rows: 24 };
const NARROW = { columns: 40, fewestRows: 24, mostRows: 40 };
/** In pixels. site.css has the same figure. */
const WIDEST_NARROW_WINDOW = 600;
/** A browser's own bars come and go by less. */
const LEAST_KEYBOARD_HEIGHT = 120;

export const isTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

/** A cell is twice as high as it is wide. */
export function sizeFor({ clientWidth: width, clientHeight: height }: HTMLElement): Size {
  if (innerWidth > WIDEST_NARROW_WINDOW && innerWidth >= innerHeight) return WIDE;
  const rows = Math.floor(height / ((2 * width) / NARROW.columns)) || 0;
  return { columns: NARROW.columns, rows: Math.max(NARROW.fewestRows, Math.min(NARROW.mostRows, rows)) };
}

/** While a keyboard is up, the body has the class `has-keyboard`, and the height that is left above it. */
export function watchKeyboard(): void {
  const { body } = document;
  // Android makes the window smaller, and iOS only the part of it that is seen.
  const measure = (): { width: number; height: number } => ({
    width: document.documentElement.clientWidth,
    height: visualViewport ? visualViewport.height * visualViewport.scale : innerHeight,
  });
  let whole = measure();
  const update = (): void => {
    const now = measure();
    const isExpected = isTouch() && (document.activeElement instanceof HTMLInputElement || hasKeyboard());
    const isUp = isExpected && now.width === whole.width && now.height < whole.height - LEAST_KEYBOARD_HEIGHT;
    body.classList.toggle('has-keyboard', isUp);
    body.style.height = isUp ? `${now.height}px` : '';
    if (isUp) scrollTo(0, 0);
    else whole = now;
  };
  for (const target of [window, visualViewport]) target?.addEventListener('resize', update);
}

export function hasKeyboard(): boolean {
  return document.body.classList.contains('has-keyboard');
}

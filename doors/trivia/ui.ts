/** Where one player is looking. */

import type { Category, Seen } from './game.ts';

export interface Ui {
  /** In the list of categories, or of the questions that were missed. */
  cursor: number;
  /** The number of the question at which they have been told what leaving costs. */
  warnedAt?: number;
  /** How often they have turned the page of a question, or a reveal, that is too long for one screen. */
  turned?: { of: string; times: number };
}

/** One for each digit key. */
export const PAGE_SIZE = 9;

export function initialUi(): Ui {
  return { cursor: 0 };
}

export function pageStart({ cursor }: Ui): number {
  return cursor - (cursor % PAGE_SIZE);
}

export function pageCount({ categories }: Seen): number {
  return Math.ceil(categories.length / PAGE_SIZE);
}

export function categoriesShown({ categories }: Seen, ui: Ui): Category[] {
  return categories.slice(pageStart(ui), pageStart(ui) + PAGE_SIZE);
}

export function isWarned({ card }: Seen, { warnedAt }: Ui): boolean {
  return card !== null && card.number === warnedAt;
}

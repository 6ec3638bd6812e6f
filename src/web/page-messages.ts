/** What our page and the hub say to each other, as JSON in text frames. Binary frames are the terminal's bytes. */

import { NARROW_FRAME, WIDE_FRAME } from '../hub/layout.ts';
import type { CallEnd, Caller, Size } from '../hub/ports/line.ts';
import type { Pad } from './pad.ts';

const MOST_ROWS = 40;
const MAX_NAME_LENGTH = 64;

/** How what follows is drawn. Plain text is not always the caller's choice: a door may have no narrow layout. */
export interface PageView extends Size {
  isPlain: boolean;
  isPlainChosen: boolean;
}

export type ToPage =
  { ticket: string } | { view: PageView } | { pad: Pad } | { copy: string | null } | { end: CallEnd; why?: string };

/** The first on a connection has all that the page knows. A later one has what has changed. */
export interface FromPage {
  ticket: string;
  plain?: boolean | undefined;
  size?: Size | undefined;
  opens?: Caller['opens'];
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function nameIn(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' && value.length <= MAX_NAME_LENGTH ? value : undefined;
}

/** Whatever is asked for, a page is 80 by 24, or 40 by 24 to 40. */
function sizeIn(value: unknown): Size {
  const { columns, rows } = fieldsOf(value);
  if (columns !== NARROW_FRAME.columns || typeof rows !== 'number') return WIDE_FRAME;
  return { columns, rows: Math.max(NARROW_FRAME.rows, Math.min(MOST_ROWS, Math.floor(rows))) };
}

/** Whatever makes no sense is left out. */
export function parseMessage(text: string): FromPage {
  try {
    const { ticket, plain, size, opens } = fieldsOf(JSON.parse(text));
    const door = nameIn(fieldsOf(opens).door);
    return {
      ticket: nameIn(ticket) ?? '',
      plain: typeof plain === 'boolean' ? plain : undefined,
      size: size === undefined ? undefined : sizeIn(size),
      opens: door ? { door, mode: nameIn(fieldsOf(opens).mode) } : undefined,
    };
  } catch {
    return { ticket: '' };
  }
}

/** What our page and the hub say to each other, as JSON in text frames. Binary frames are the terminal's bytes. */

import { NARROW_FRAME, WIDE_FRAME } from '../hub/layout.ts';
import type { AccountForm, CallEnd, Caller, Size } from '../hub/ports/line.ts';
import type { Pad } from './pad.ts';

const MOST_ROWS = 40;
const MAX_NAME_LENGTH = 64;

/** How what follows is drawn. Plain text is not always the caller's choice: a door may have no narrow layout. */
export interface PageView extends Size {
  isPlain: boolean;
  isPlainChosen: boolean;
}

export type ToPage =
  | { ticket: string }
  | { view: PageView }
  | { pad: Pad }
  | { copy: string | null }
  /** The forms that can be sent now, and whether what is typed now is a secret. */
  | { account: { forms: AccountForm['kind'][]; isSecret: boolean } }
  /** Why a form was refused, or null. */
  | { formFault: string | null }
  /** One to keep. Null asks the page to have its cookie checked. */
  | { token: string | null }
  | { end: CallEnd; why?: string };

/** The hub checks the lengths of the two fields, and says what is wrong with them. */
export interface PageForm extends Pick<AccountForm, 'kind' | 'handle' | 'password'> {
  staysSignedIn: boolean;
}

/** The first on a connection has all that the page knows. A later one has what has changed. */
export interface FromPage {
  ticket: string;
  plain?: boolean | undefined;
  size?: Size | undefined;
  opens?: Caller['opens'];
  /** The page is reconnecting by itself. */
  isRetry?: boolean;
  form?: PageForm | undefined;
  /** The caller is filling in a form, and so is not idle. */
  isActive?: boolean;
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

function formIn(value: unknown): PageForm | undefined {
  const { kind, handle, password, staysSignedIn } = fieldsOf(value);
  if ((kind !== 'logIn' && kind !== 'signUp') || typeof handle !== 'string' || typeof password !== 'string')
    return undefined;
  return { kind, handle, password, staysSignedIn: staysSignedIn === true };
}

/** Whatever makes no sense is left out. */
export function parseMessage(text: string): FromPage {
  try {
    const { ticket, plain, size, opens, isRetry, form, isActive } = fieldsOf(JSON.parse(text));
    const door = nameIn(fieldsOf(opens).door);
    return {
      ticket: nameIn(ticket) ?? '',
      plain: typeof plain === 'boolean' ? plain : undefined,
      size: size === undefined ? undefined : sizeIn(size),
      opens: door ? { door, mode: nameIn(fieldsOf(opens).mode) } : undefined,
      isRetry: isRetry === true,
      form: formIn(form),
      isActive: isActive === true,
    };
  } catch {
    return { ticket: '' };
  }
}

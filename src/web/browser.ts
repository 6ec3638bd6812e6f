/** What a request tells of the browser that made it, and the cookie with which it stays signed in. */

import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { type Credentials, DAYS_SIGNED_IN, TOKEN_LENGTH } from '../hub/credentials.ts';
import { hashSecret } from '../hub/passwords.ts';
import type { Store } from '../hub/ports/store.ts';

const SECONDS_SIGNED_IN = DAYS_SIGNED_IN * 24 * 60 * 60;
const TOKEN = `[0-9a-f]{${TOKEN_LENGTH}}`;

/** The first that fits is taken, since each browser also claims to be those after it. */
const PROGRAMS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Windows: /Windows/, Mac: /Mac/, Linux: /Linux/ };

export interface Browser {
  /** For the player's list, such as "Firefox on Android". No word of it is the browser's own. */
  name: string;
  token: string | undefined;
}

export function browserOf(headers: IncomingHttpHeaders): Browser {
  const [program = 'A browser', system] = [PROGRAMS, SYSTEMS].map(
    (signs) => Object.entries(signs).find(([, sign]) => sign.test(headers['user-agent'] ?? ''))?.[0],
  );
  const token = new RegExp(`(?:^|; )${cookieName(headers)}=(${TOKEN})(?:;|$)`).exec(headers.cookie ?? '')?.[1];
  return { name: system ? `${program} on ${system}` : program, token };
}

/** A host's ports share their cookies. Named so, one signs in only the page that set it, whatever web.origins lists. */
function cookieName({ origin = '' }: IncomingHttpHeaders): string {
  return `doorhouse-${hashSecret(origin).slice(0, 16)}`;
}

/** It has no Path, so the browser sends it only to ws and below, wherever a proxy has put that. */
function cookieWith(token: string | null, headers: IncomingHttpHeaders): string {
  const secure = headers.origin?.startsWith('https:') ? '; Secure' : '';
  return `${cookieName(headers)}=${token ?? ''}; Max-Age=${token ? SECONDS_SIGNED_IN : 0}; HttpOnly; SameSite=Strict${secure}`;
}

export const COOKIE_PATHS = ['/ws/stay', '/ws/sign-out'];

/** A body is a token or nothing. */
export function hasRightLength({ headers }: IncomingMessage): boolean {
  return ['0', String(TOKEN_LENGTH)].includes(headers['content-length'] ?? '');
}

/**
 * `stay` puts the token in the body into the cookie, or renews the one that is there. `sign-out` revokes that.
 * Either way a token that signs nobody in is cleared, and the answer says whether the browser is signed in.
 */
export async function updateCookie(
  { credentials, store }: { credentials: Credentials; store: Store },
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { headers } = request;
  const offered = await text(request);
  const { token: held = '' } = browserOf(headers);
  const wanted = path === '/ws/sign-out' ? '' : offered || held;
  const kept = credentials.browserWith(wanted) ? wanted : null;
  const dropped = held !== kept && credentials.browserWith(held);
  if (dropped) store.credentials.remove(dropped.id);
  response.writeHead(200, {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'Set-Cookie': cookieWith(kept, headers),
  });
  response.end(JSON.stringify(kept !== null));
}

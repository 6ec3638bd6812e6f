import { Problem } from '../home/problem.ts';
import type { Label } from './formats/format.ts';
import { LIMITS } from './limits.ts';
import { tidy } from './vet.ts';

/** What callers are shown. One that is too long is refused, since cutting it would drop the licence. */
export function creditLine({ credit = '', licence = '' }: Label): string {
  const line = [credit, licence]
    .map(tidy)
    .filter((part) => part !== '')
    .map((part) => (/[.!?]$/.test(part) ? part : `${part}.`))
    .join(' ');
  if (line.length <= LIMITS.creditLength) return line;
  throw new Problem(`the credit and licence come to ${line.length} characters; shorten them to ${LIMITS.creditLength}`);
}

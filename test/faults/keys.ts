import type { Rng } from '../../src/sdk/index.ts';
import { KEYS } from '../support/terminal.ts';

const COMMON = [...'\r\r\r\r\r\r111222334456789'];
const LETTERS = [...'abcdefghijklmnoprstuvwxyzABLOPRSY .+-/=!#?é€😀'];
const ODD = [
  '\x00',
  '\x03',
  '\x07',
  '\x15',
  '\n',
  '\x1b[',
  '\x1b[999;999R',
  '\x1b[200~',
  '\x1b[99999999999A',
  '\x1b[Z',
];

/** Any bytes that a keyboard, a mouse or a noisy line might send, weighted so that a caller gets somewhere. */
export function randomKey(rng: Rng): Buffer {
  const roll = rng.int(1, 100);
  if (roll <= 38) return Buffer.from(rng.pick(COMMON));
  if (roll <= 72) return Buffer.from(rng.pick(LETTERS));
  if (roll <= 92) return Buffer.from(rng.pick([...Object.values(KEYS), KEYS.Tab, KEYS.Esc, KEYS.Esc, 'q']));
  if (roll <= 95) return Buffer.from(`\x1b[<0;${rng.int(0, 90)};${rng.int(0, 30)}M`);
  return roll <= 98 ? Buffer.from(rng.pick(ODD)) : Buffer.of(rng.int(0, 255), rng.int(0, 255));
}

import { expect, test } from 'vitest';
import { chooseLink, describeLink } from '../../src/relay/link.ts';

const SOCKET = { link: { kind: 'socket', handle: 9 }, handle: 9, software: 'Made-up BBS' };
const MYSTIC = { ...SOCKET, software: 'Mystic 1.12 A46' };
const NO_LINK = { link: null, handle: null, software: null };
const LINUX = { windows: false, stdin: 'terminal', isSocket: (handle) => handle === 9 };
const WINDOWS = { ...LINUX, windows: true };
const NOT_INHERITED = { ...LINUX, isSocket: () => false };

test.each([
  ['WWIV STDIO on Windows', 'auto', SOCKET, { ...WINDOWS, stdin: 'pipe' }, 'standard I/O'],
  ['Synchronet Standard on Windows', 'auto', NO_LINK, { ...WINDOWS, stdin: 'pipe' }, 'standard I/O'],
  ['a named socket that was not passed on', 'auto', SOCKET, NOT_INHERITED, 'standard I/O'],
  ['an unknown board with a socket', 'auto', SOCKET, LINUX, 'inherited socket 9, with telnet'],
  ['Mystic, which leaks the socket that it names', 'auto', MYSTIC, LINUX, 'standard I/O'],
  ['Mystic on Windows', 'auto', MYSTIC, WINDOWS, 'inherited socket 9, with telnet'],
  ['Mystic on Windows, for an SSH caller', 'auto', MYSTIC, { ...WINDOWS, stdin: 'pipe' }, 'standard I/O'],
  ['Synchronet Socket on Windows', 'auto', { ...SOCKET, software: 'Synchronet' }, WINDOWS, 'inherited socket 9, raw'],
  ['forced stdio', 'STDIO', SOCKET, LINUX, 'standard I/O'],
  ['a forced raw socket', 'socket', { ...NO_LINK, handle: 9 }, LINUX, 'inherited socket 9, raw'],
  ['a forced telnet socket', 'telnet:9', NO_LINK, LINUX, 'inherited socket 9, with telnet'],
  ['a port', 'dial:4000', NO_LINK, WINDOWS, 'local port 4000'],
  ['a path with a colon', 'dial:/tmp/a:b', NO_LINK, LINUX, 'Unix socket /tmp/a:b'],
])('%s', (_, io, clues, here, expected) => {
  expect(describeLink(chooseLink(io, clues, here).link)).toBe(expected);
});

test.each([
  ['auto', SOCKET, { ...NOT_INHERITED, windows: true }, /handle 9 is not a socket.*Standard I\/O.*--io stdio/],
  ['auto', SOCKET, { ...NOT_INHERITED, stdin: 'nothing' }, /descriptor 9 is not a socket/],
  ['auto', { ...NO_LINK, link: { kind: 'unusable', type: 'serial' } }, LINUX, /serial link/],
  ['socket', NO_LINK, LINUX, /give it as --io socket:HANDLE/],
  ['dial:-1', NO_LINK, LINUX, /not a port; set the door to its socket mode/],
  ['fossil', NO_LINK, LINUX, /--io fossil is unknown; use auto/],
])('--io %s is refused with its cure', (io, clues, here, message) => {
  expect(() => chooseLink(io, clues, here)).toThrow(message);
});

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { lacks } from '../support/installation.ts';
import { openHouse } from '../support/open-house.ts';
import { call, dial, over } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

/** Each has a G where, taken for a key, it would choose Guest. */
const GREETINGS = [
  ['HTTP', 'GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n'],
  ['HTTP', 'GET /\r\n'],
  ['HTTP', `GET /${'long'.repeat(200)} HTTP/1.1\r\n\r\n`],
  ['HTTP', 'PURGE /games HTTP/1.1\r\n\r\n'],
  ['HTTP', 'M-SEARCH * HTTP/1.1\r\nG: 1\r\n\r\n'],
  ['HTTP', 'GRAB 192.0.2.1:443 HTTP/1.1\r\n\r\n'],
  ['HTTP', 'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\nG'],
  ['HTTP', 'REGISTER sip:bbs.example SIP/2.0\r\n\r\n'],
  ['SSH', 'SSH-2.0-Go\r\n'],
  ['TLS', '\x16\x03\x01\x00\x47\x01\x00\x00\x43\x03\x03'],
  ['TLS', '\x80\x47\x01\x03\x01\x00\x1e'],
  ['HTTP', 'PROXY TCP4 192.0.2.1 192.0.2.2 1 2\r\nGET / HTTP/1.1\r\n\r\n'],
  ['PROXY', '\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x0cG'],
  ['RLogin', '\0guess\0Greg\0xterm/38400\0'],
  ['binary', '\x03\0\0\x47\x0e\xe0\0\0\0\0\0'],
  ['SOCKS', '\x05\x01\0G'],
  ['another', 'EHLO games.example\r\n'],
  ['another', 'MGLNDD_192.0.2.1_23\n'],
  ['another', 'Gh0st\xad\0\0\0'],
  ['another', '*1\r\n$3\r\nGET\r\n'],
  ['another', '{"get":1}\n'],
];

/** A client that answers nothing, and whose every write has been read before the next is made. */
async function atThePrompt() {
  const house = await openHouse();
  const accepted = once(house.server, 'connection');
  const caller = await call(house.port, new Terminal('plain'), 'silent');
  const [ours] = await accepted;
  await house.clock.advance(SECOND);
  await caller.sees('Your choice');
  async function send(text: string) {
    if (ours.writableEnded) return;
    const read = once(ours, 'data');
    caller.send(Buffer.from(text, 'latin1'));
    await read;
    await house.clock.advance(100);
  }
  return { ...house, caller, send };
}

const callsIn = (database) => database.all('SELECT * FROM calls');

describe.each(GREETINGS)('%s, as %.30j', (protocol, greeting) => {
  test('takes no node on the telnet port, and the log says what it was', async () => {
    const { port, logged, database } = await openHouse();
    const caller = await call(port, new Terminal('plain'), 'silent');
    caller.send(Buffer.from(greeting, 'latin1'));
    await caller.isCutOff();
    expect(logged.at(-1)).toMatch(new RegExp(`turned away from the telnet port: it spoke .*${protocol}`));
    expect(callsIn(database)).toEqual([]);
  });

  test('nor a byte at a time, after our prompt', async () => {
    const { caller, send, database, hub } = await atThePrompt();
    for (const byte of greeting) await send(byte);
    expect(callsIn(database)).toEqual([]);
    expect(hub.arrivals.size).toBe(0);
    await caller.isCutOff();
  });

  test('nor on the other ports, from the address of a board', async () => {
    const { rlogin, web, hub, clock, database } = await openHouse();
    hub.store.boards.add({ tag: 'ABC', secretHash: 'hash', addresses: ['127.0.0.1'] });
    for (const port of protocol === 'RLogin' ? [web] : [rlogin, web]) {
      const caller = over(await dial(port), new Terminal('plain'), 'none');
      caller.send(Buffer.from(greeting, 'latin1'));
      await expect.poll(() => clock.advance(5 * SECOND).then(() => caller.closed)).toBe(true);
    }
    expect(callsIn(database)).toEqual([]);
  });
});

// A small g on its own is a caller's key, and never waits.
test.each(['get / http/1.0\r\n\r\n', 'gemini://127.0.0.1/\r\n'])('%j in one piece takes no node', async (greeting) => {
  const { caller, send, database } = await atThePrompt();
  await send(greeting);
  await caller.isCutOff();
  expect(callsIn(database)).toEqual([]);
});

test('a greeting whose end comes too late to tell it from a key gives its node back', async () => {
  const { send, hub, clock } = await atThePrompt();
  await send('G');
  await clock.advance(SECOND);
  expect(hub.calls.size).toBe(1);
  await send('ET / HTTP/1.1\r\n');
  expect(hub.calls.size).toBe(0);
});

describe('a caller who types ahead gets in', () => {
  test.each([
    ['G', 'Hello, guest'],
    ['G\r', 'WordMath at'],
    ['NGET SMART\rGET / HTTP/1.1\rGET / HTTP/1.1\r', 'Hello, GET SMART'],
  ])('with %j and a telnet client, without waiting', async (keys, screen) => {
    const caller = await call((await openHouse()).port);
    caller.type(keys);
    await caller.sees(screen);
  });

  test.each([
    ['g', 0],
    ['\0g', SECOND],
    ['G', SECOND],
    ['GW', SECOND],
    ['PROXY UNKNOWN\r\ng', 0],
  ])('with %j and a bare socket, after %i ms', async (keys, wait) => {
    const { send, clock, hub } = await atThePrompt();
    await send(keys);
    await clock.advance(wait);
    expect(hub.calls.get(1).name).toBe('Guest 1');
  });
});

test.for([
  ['curl', 'HTTP', ['-q', '--noproxy', '*', '--http0.9', 'http://127.0.0.1:PORT/']],
  ['openssl', 'TLS', ['s_client', '-connect', '127.0.0.1:PORT']],
  ['plink', 'RLogin', ['-batch', '-rlogin', '-l', 'greg', '-P', 'PORT', '127.0.0.1']],
])('%s is turned away', async ([program, protocol, words], { skip }) => {
  skip(lacks(program));
  const { port, logged } = await openHouse();
  const child = execFile(
    program,
    words.map((word) => word.replace('PORT', port)),
    { timeout: 30_000 },
  );
  await once(child, 'close');
  await expect.poll(() => logged).toEqual([expect.stringContaining(`it spoke ${protocol}`)]);
});

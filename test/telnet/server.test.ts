import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { openHouse } from '../support/open-house.ts';
import { call, dial } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const letters = (count: number) => Buffer.alloc(count, 'x');

const onlyCall = (hub) => [...hub.arrivals, ...hub.calls.values()][0];

async function welcomed(port: number, terminal = new Terminal()) {
  const caller = await call(port, terminal);
  await caller.sees('New caller');
  return caller;
}

test('the server speaks first, and offers ECHO, SGA, BINARY, TTYPE and NAWS', async () => {
  const [offer] = await once(await dial((await openHouse()).port), 'data');
  expect(offer).toEqual(hex('fffb01 fffb03 fffb00 fffd03 fffd00 fffd18 fffd1f'));
});

describe('the next key still works after', () => {
  test.each([
    ['a key with no line end', hex('78')],
    ['SGA turned on and off', hex('fffd03 fffe03')],
    ['a refused option', hex('fffc1f')],
    ['a short window size', hex('fffa1f 0050 fff0')],
    ['a width of 0', hex('fffa1f 0000 0018 fff0')],
    ['a width of 65535', hex('fffa1f ffffffff 0018 fff0')],
    ['GMCP that was never offered', hex('fffac9 fff0')],
    ['malformed GMCP', Buffer.concat([hex('fffac9'), Buffer.from('Core.Hello {oops'), hex('fff0')])],
    ['a 255 that is not doubled', hex('fffa1f 00ff 0018 fff0')],
    ['a subnegotiation that never ends', Buffer.concat([hex('fffa18 ff41'), letters(20_000)])],
    ['a 5,000-byte subnegotiation', Buffer.concat([hex('fffa18'), letters(5000), hex('fff0')])],
    ['a 5,000-byte paste', letters(5000)],
    ['an option refused, then offered twice', hex('fffc1f fffb1f fffb1f')],
    ['AYT, IP and BRK', hex('fff6 fff4 fff3')],
    ['UTF-8 split by a command', hex('c3 fff1 a9')],
  ])('%s', async (_, bytes) => {
    const { port, logged, hub } = await openHouse();
    const caller = await welcomed(port);
    caller.send(bytes);
    // Keys beyond the limit of those waiting are dropped, so press until there is room.
    const enterAsGuest = () => {
      caller.type('g');
      return hub.calls.get(1)?.name;
    };
    await expect.poll(enterAsGuest, { interval: 100 }).toBe('Guest 1');
    await caller.sees(/Guest 1 .* min left/);
    expect(logged.filter((line) => line.startsWith('ERROR'))).toEqual([]);
  });
});

test('byte FF goes out doubled, with its neighbours', async () => {
  const { port, hub } = await openHouse();
  const caller = await welcomed(port);
  const arrival = once(caller.socket, 'data');
  onlyCall(hub).line.write(hex('41 ff 42'));
  expect((await arrival)[0]).toEqual(hex('41 ffff 42'));
});

describe('the node is freed when', () => {
  test.each([
    ['the client closes', (socket) => socket.end()],
    ['the client closes with data unread', (socket) => socket.pause().end('\x0c')],
    ['the client resets', (socket) => socket.resetAndDestroy()],
  ])('%s', async (_, leave) => {
    const { port, hub } = await openHouse();
    leave((await welcomed(port)).socket);
    await expect.poll(() => onlyCall(hub)).toBeUndefined();
  });

  test('we end the call, and the connection really closes', async () => {
    const { port, hub } = await openHouse();
    const caller = await welcomed(port);
    onlyCall(hub).end('kicked');
    await caller.isCutOff();
  });
});

test('a client that asks for refusals and never reads is cut off, and others play on', async () => {
  const { port, server, clock } = await openHouse();
  const accepted = once(server, 'connection');
  const deaf = (await dial(port)).pause();
  const [ours] = await accepted;
  const requests = Buffer.alloc(3 * 100_000).fill(hex('fffd05'));
  deaf.write(requests);
  await expect.poll(() => ours.writableEnded).toBe(true);
  await clock.advance(2000);
  expect(ours.destroyed).toBe(true);
  await welcomed(port);
});

test('a client that never reads has frames skipped, and gets the latest when it does', async () => {
  const { port, hub } = await openHouse();
  const caller = await welcomed(port);
  caller.socket.pause();
  const { line } = onlyCall(hub);
  for (let round = 0; round < 20_000 && !line.congested; round++) {
    caller.press('Ctrl-L');
    await sleep(0);
  }
  expect(line.congested).toBe(true);
  caller.type(`${'\x0c'.repeat(2000)}g`);
  await expect.poll(() => hub.calls.get(1)?.name).toBe('Guest 1');
  expect(line.stream.socket.writableLength).toBeLessThan(100_000);
  caller.socket.resume();
  await caller.sees('Hello, guest');
});

describe('a client that answers nothing', () => {
  async function silentCaller() {
    const house = await openHouse();
    const accepted = once(house.server, 'connection');
    const caller = await call(house.port, new Terminal('plain'), 'silent');
    const [socket] = await accepted;
    await house.clock.advance(900);
    await caller.sees('Your choice');
    return { ...house, caller, socket };
  }

  test('has a plain prompt within a second, and no escape byte from then on', async () => {
    const { caller } = await silentCaller();
    caller.type('g');
    await caller.sees('Hello, guest');
    expect(caller.raw.slice(caller.raw.indexOf('Welcome'))).not.toContain('\x1b');
  });

  test('never finds a late answer in what it is typing', async () => {
    const { caller, clock, socket } = await silentCaller();
    caller.type('nLa');
    await caller.sees('Handle: La');
    const arrived = once(socket, 'data');
    caller.send(
      Buffer.concat([hex('fffb18 fffa18 00 585445524d fff0 fffa1f 0050 0018 fff0'), Buffer.from('\x1b[1;2R\x1b[2')]),
    );
    await arrived;
    await clock.advance(300);
    caller.type('4;80Rte\r');
    await caller.sees(/Handle: Late\n/);
  });

  test('gets colour after all if it answers before it types', async () => {
    const { caller } = await silentCaller();
    caller.type('\x1b[1;2R\x1b[24;80R');
    await caller.sees('┌─ Welcome');
  });
});

test('a terminal that calls itself xterm but draws CP437 is sent CP437', async () => {
  const terminal = new Terminal('cp437');
  Object.assign(terminal, { kind: 'utf8' });
  await (await welcomed((await openHouse()).port, terminal)).sees('┌─ Welcome');
});

test('a window that is too small gets plain text, until it is made larger', async () => {
  const caller = await welcomed((await openHouse()).port);
  caller.send(hex('fffa1f 0027 0018 fff0'));
  await caller.sees('L. Log in');
  caller.send(hex('fffa1f 0050 0018 fff0'));
  await caller.sees('[L] Log in');
});

describe.each([
  ['CR', ['\r']],
  ['CR LF', ['\r\n']],
  ['CR NUL', ['\r\0']],
  ['LF', ['\n']],
  ['CR, then LF in the next packet', ['\r', '\n']],
  ['CR, then NUL in the next packet', ['\r', '\0']],
])('%s', (_, packets) => {
  test('is one Enter', async () => {
    const caller = await welcomed((await openHouse()).port);
    for (const packet of packets) {
      caller.type(packet);
      await caller.sees('What is your handle?');
    }
    caller.type('Zed');
    await caller.sees('Handle: Zed');
    expect(await caller.text()).not.toContain('Type your handle');
  });
});

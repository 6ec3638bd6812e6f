import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { findHome } from '../../src/home/home.ts';
import { openLog } from '../../src/home/log.ts';
import { MINUTE } from '../../src/hub/ports/clock.ts';
import { Installation } from '../support/installation.ts';
import { openHouse } from '../support/open-house.ts';
import { dial, over } from '../support/telnet-client.ts';

const callFrom = async (port: number, from: string) => over(await dial(port, from));

async function welcomed(port: number, from: string) {
  const caller = await callFrom(port, from);
  await caller.sees('New caller');
  return caller;
}

test('a connection takes no node until it has said who it is, and has a minute of silence', async () => {
  const { port, hub, clock, logged } = await openHouse({ config: '[limits]\ncalls = 1' });
  const [silent, real] = [await welcomed(port, '127.0.0.2'), await welcomed(port, '127.0.0.3')];
  expect(hub.calls.size).toBe(0);
  real.type('g');
  await real.sees('Node 1');
  await clock.advance(MINUTE);
  await silent.isCutOff();
  expect(logged).toEqual(['Node 1: Guest 1 is on (telnet, 127.0.0.3)']);
});

test('pressing keys does not stretch the time to log in', async () => {
  const { port, clock } = await openHouse();
  const caller = await welcomed(port, '127.0.0.2');
  for (const key of 'abcdef') {
    caller.type(key);
    await caller.sees(`${key.toUpperCase()} is not on this menu`);
    await clock.advance(MINUTE / 2);
  }
  await caller.isCutOff();
});

test('an address has only so many connections, and calls a minute; others are not affected', async () => {
  const config = '[limits]\nconnections_per_address = 2\nconnects_per_minute = 3';
  const { port, clock, server } = await openHouse({ config });
  const first = await welcomed(port, '127.0.0.2');
  first.type('g');
  const second = await welcomed(port, '127.0.0.2');
  await (await callFrom(port, '127.0.0.2')).sees('Too many connections are open');
  await welcomed(port, '127.0.0.3');

  for (const caller of [first, second]) caller.hangUp();
  await expect.poll(promisify(server.getConnections.bind(server))).toBe(1);
  await welcomed(port, '127.0.0.2');
  await (await callFrom(port, '127.0.0.2')).sees('Please wait a minute');
  await clock.advance(MINUTE);
  await welcomed(port, '127.0.0.2');
});

test('when too many are waiting the oldest gives way, but never a caller who is in', async () => {
  const { port } = await openHouse({ config: '[limits]\nwaiting = 2' });
  const guest = await welcomed(port, '127.0.0.2');
  guest.type('g');
  await guest.sees('Hello, guest');
  const waiting = [];
  for (const last of [3, 4, 5]) waiting.push(await welcomed(port, `127.0.0.${last}`));
  await expect.poll(() => [guest, ...waiting].map(({ closed }) => closed)).toEqual([false, true, false, false]);
});

test('deny beats allow, and those shut out get no word and little log', async () => {
  const { port, logged } = await openHouse({ config: '[access]\nallow = ["127.0.1.0/24"]\ndeny = ["127.0.1.9"]' });
  await welcomed(port, '127.0.1.2');
  for (const from of ['127.0.0.2', ...Array(10).fill('127.0.1.9')]) {
    const caller = await callFrom(port, from);
    await caller.isCutOff();
    expect(caller.raw).toBe('');
  }
  expect(logged).toHaveLength(4);
});

test('sign-ups from one address are limited', async () => {
  const { port } = await openHouse({ config: '[limits]\nsign_ups = 1' });
  await (await callFrom(port, '127.0.0.2')).signUp('First');
  const second = await callFrom(port, '127.0.0.2');
  second.type('nSecond\rmade-up-secret\rmade-up-secret\r');
  await second.sees('Too many sign-ups');
});

test('a PROXY header is believed from a listed proxy only', async () => {
  const { port, logged } = await openHouse({ config: '[access]\nproxies = ["127.0.0.2"]\ndeny = ["192.0.2.66"]' });
  const through = async (proxy: string, address: string, keys: string) => {
    const socket = await dial(port, proxy);
    socket.write(`PROXY TCP4 ${address} 192.0.2.1 4000 23\r\n${keys}`);
    return over(socket);
  };
  await (await through('127.0.0.2', '192.0.2.7', 'g')).sees('Hello, guest');
  await (await through('127.0.0.2', '192.0.2.66', 'g')).isCutOff();
  // From anybody else it is ignored.
  await (await through('127.0.0.3', '192.0.2.8', '')).sees(/Log in|handle/);
  expect(logged).toEqual([
    'Node 1: Guest 1 is on (telnet, 192.0.2.7)',
    expect.stringContaining('192.0.2.66 was turned away'),
  ]);
});

test.each([
  ['keys', Buffer.alloc(200_000, 'x')],
  ['an endless escape sequence', Buffer.from(`\x1b[${'1;'.repeat(100_000)}`)],
  ['endless subnegotiations', Buffer.alloc(200_000).fill(Buffer.from('fffa1801', 'hex'))],
])('a flood of %s ends that call and no other', async (_, flood) => {
  const { port, logged } = await openHouse();
  const [flooder, other] = [await welcomed(port, '127.0.0.2'), await welcomed(port, '127.0.0.3')];
  flooder.type('g');
  await flooder.sees('Hello, guest');
  flooder.send(flood);
  await expect.poll(() => logged).toContain('Node 1: Guest 1 sent a flood');
  other.type(`${'x'.repeat(5000)}g`);
  await other.sees('Hello, guest');
});

test('the log cannot be forged or flooded, and rotates', () => {
  const house = new Installation();
  const log = openLog(findHome(house.home));
  log.info('Name\n2030-01-01T00:00:00.000Z error \x1b[2Jforged');
  for (let line = 0; line < 2000; line++) log.info('chatter');
  log.error('still heard');
  const lines = house.log.trimEnd().split('\n');
  expect(lines[0]).toMatch(/ info {2}Name 2030\S+ error \[2Jforged$/);
  expect(lines.slice(600).map((line) => line.slice(25))).toEqual([
    expect.stringContaining('too much to log'),
    'error still heard',
  ]);

  house.put('data/doorhouse.log', 'x'.repeat(1024 * 1024));
  log.error('last of the old');
  log.error('first of the new');
  expect(house.read('data/doorhouse.log.1')).toMatch(/last of the old\n$/);
  expect(house.log).toMatch(/^\S+ error first of the new\n$/);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { hashSecret } from '../../src/hub/passwords.ts';
import { RloginInput } from '../../src/transport/rlogin-input.ts';
import { openHouse } from '../support/open-house.ts';
import { dial, over, rlogin } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

async function league() {
  const house = await openHouse();
  house.hub.store.boards.add({ tag: 'ABC', secretHash: hashSecret('abc-secret'), addresses: [] });
  house.hub.store.boards.add({ tag: 'XYZ', secretHash: hashSecret('xyz-secret'), addresses: ['127.0.0.9'] });
  return house;
}

const MENU = 'Main menu';
const GAME = 'WordMath at';

test.each([
  [['abc-secret', '[ABC]Some One', 'xtrn=wordmath'], GAME, 'ABC'],
  [['ABC-SECRET', '[abc] Some One', 'XTRN=WORDMATH/38400'], GAME, 'ABC'],
  [['abc-secret', '[ABC]Some One', 'wordmath'], GAME, 'ABC'],
  [['abc-secret', 'Some One', 'ansi/38400'], MENU, 'ABC'],
  [['abc-secret', '[ABC]Some One', 'xtrn='], MENU, 'ABC'],
  [['Some One', '[XYZ]Some One', '/'], MENU, 'XYZ'],
  [['', 'Some One', ''], MENU, 'XYZ'],
])('%j gets in', async (fields, screen, board) => {
  const { rlogin: port, hub, logged } = await league();
  const caller = await rlogin(port, fields, '127.0.0.9');
  await caller.sees(new RegExp(`┌─ ${screen}`));
  expect(caller.raw[0]).toBe('\0');
  expect(hub.calls.get(1).visit.player).toMatchObject({ name: 'Some One', board });
  expect(logged.join()).not.toMatch(/secret|ERROR/i);
  caller.type('qy');
  await caller.isCutOff();
});

test.each([
  ['xtrn=lord', 'lord'],
  ['XTRN=Lord/38400', 'lord'],
  ['xtrn=dumbo', 'dumbo'],
  [`xtrn=${'x'.repeat(300)}`, 'x'.repeat(16)],
])('%s opens the menu, and the caller and the log are told why', async (wish, code) => {
  const { rlogin: port, logged } = await league();
  const caller = await rlogin(port, ['abc-secret', '[ABC]Some One', wish]);
  await caller.sees(new RegExp(`┌─ ${MENU}[\\s\\S]*There is no game called ${code} here`));
  expect(logged.join()).toMatch(new RegExp(`ERROR ABC asked by RLogin for xtrn=${code}, .* the games are: wordmath`));
});

test.each([
  [
    "another board's secret",
    ['xyz-secret', '[ABC]Some One', ''],
    '127.0.0.2',
    'it is not ABC by its secret or address',
  ],
  [
    "another board's address",
    ['hush-hush', '[ABC]Some One', ''],
    '127.0.0.9',
    'it is not ABC by its secret or address',
  ],
  ['an unknown tag', ['abc-secret', '[NEW]Some One', ''], '127.0.0.2', 'its tag is not registered'],
  ['its fields swapped', ['[ABC]Some One', 'hush-hush', ''], '127.0.0.2', 'it sent no [TAG]'],
  ['no alias', ['abc-secret', '[ABC] ', ''], '127.0.0.2', 'it sent no alias'],
])('a call with %s is turned away, and no secret is logged', async (_, fields, from, cause) => {
  const { rlogin: port, logged, database } = await league();
  const caller = await rlogin(port, fields, from);
  await caller.sees('Your BBS is not recognised here');
  await caller.isCutOff();
  expect(logged).toEqual([expect.stringContaining(cause)]);
  expect(logged.join()).not.toMatch(/-secret|hush/);
  expect(database.all('SELECT * FROM players')).toEqual([]);
});

test('with no board registered nobody gets in, and is told what to do', async () => {
  await (await rlogin((await openHouse()).rlogin, ['x', '[ABC]Some One', ''])).sees(/doorhouse board add\s+TAG/);
});

test('a handshake may come a byte at a time, with keys after it, and a CP437 alias', async () => {
  const caller = over(await dial((await league()).rlogin), new Terminal('cp437'), 'none');
  for (const byte of Buffer.from('\0abc-secret\0[ABC]Jos\x82\0wordmath', 'latin1')) {
    caller.send(Buffer.of(byte));
    await sleep(1);
  }
  caller.type('\0\r\r');
  await caller.sees(/Letter or digit[\s\S]*José │/);
});

test('a handshake that is junk, endless or never comes is dropped', async () => {
  const { rlogin: port, clock } = await league();
  const [junk, endless, silent] = await Promise.all([1, 2, 3].map(async () => over(await dial(port))));
  junk.type('GET / HTTP/1.0\r\n\r\n');
  endless.type(`\0${'x'.repeat(600)}`);
  for (const caller of [junk, endless]) await caller.isCutOff();
  await clock.advance(10_000);
  await silent.isCutOff();
});

test("one alias on two boards is two players, neither is the direct caller, and a board's crowd trips no limit", async () => {
  const { rlogin: port, hub, direct } = await league();
  await direct().signUp('Twin');
  const fields = [
    ['abc-secret', '[ABC]Twin', ''],
    ['xyz-secret', '[XYZ]Twin', ''],
    ...Array.from({ length: 60 }, (_, index) => ['abc-secret', `[ABC]Caller ${index}`, '']),
  ];
  await Promise.all(fields.map((each) => rlogin(port, each, '127.0.0.2')));
  await expect.poll(() => hub.calls.size).toBe(63);
  const twins = [...hub.calls.values()].filter(({ name }) => name === 'Twin');
  expect(twins.map(({ visit }) => visit.board).sort()).toEqual(['ABC', 'XYZ', 'direct']);
});

/** 24 rows of 113 columns. The 113 is q, which at the menu is Goodbye. */
const WINDOW_SIZE = Buffer.from('ffff7373 0018 0071 0064 0064'.replaceAll(' ', ''), 'hex');

test('a window-size message sets the size and is never keys, wherever it is split', () => {
  const bytes = Buffer.concat([Buffer.from('a\xffb\xff', 'latin1'), WINDOW_SIZE, WINDOW_SIZE, Buffer.from('ss')]);
  for (let first = 0; first <= bytes.length; first++) {
    for (let second = first; second <= bytes.length; second++) {
      const [keys, sizes] = [[], []];
      const input = new RloginInput({ received: (more) => keys.push(...more), resized: (size) => sizes.push(size) });
      for (const [from, to] of [[0, first], [first, second], [second]]) input.feed(bytes.subarray(from, to));
      expect(Buffer.from(keys).toString('latin1')).toBe('a\xffb\xffss');
      expect(sizes).toEqual(Array(2).fill({ rows: 24, columns: 113 }));
    }
  }
});

test('a window size may come in the packet of the handshake, or later', async () => {
  const { rlogin: port, hub } = await league();
  const caller = over(await dial(port), new Terminal('cp437'), 'none');
  caller.send(Buffer.concat([Buffer.from('\0abc-secret\0[ABC]Some One\0ansi\0'), WINDOW_SIZE]));
  await caller.sees(MENU);
  const { terminal } = hub.calls.get(1);
  expect(terminal.size).toEqual({ rows: 24, columns: 113 });
  caller.send(Buffer.from('ffff73730032008400000000', 'hex'));
  await expect.poll(() => terminal.size).toEqual({ rows: 50, columns: 132 });
  await caller.sees(MENU);
});

test('a flood of window sizes ends the call', async () => {
  const caller = await rlogin((await league()).rlogin, ['abc-secret', '[ABC]Some One', '']);
  await caller.sees(MENU);
  caller.send(Buffer.alloc(12 * 10_000, WINDOW_SIZE));
  await caller.isCutOff();
});

test('a board that is removed while we ask after the terminal lets nobody in', async () => {
  const { rlogin: port, hub, clock, database } = await league();
  const socket = await dial(port);
  socket.write('\0abc-secret\0[ABC]Some One\0ansi\0');
  await expect.poll(() => hub.arrivals.size).toBe(1);
  hub.store.boards.remove('ABC');
  await clock.advance(1000);
  expect(hub.arrivals.size + hub.calls.size).toBe(0);
  expect(database.all('SELECT * FROM players')).toEqual([]);
});

test('handshakes that come all at once are answered a few at a time, and one whose caller has gone is not', async () => {
  const { rlogin: port, hub } = await league();
  const sockets = await Promise.all(Array.from({ length: 30 }, () => dial(port)));
  // It is let in after all of those.
  await (await rlogin(port, ['abc-secret', '[ABC]Last In', ''])).sees(MENU);
  const answer = vi.spyOn(hub, 'answer');
  for (const [index, socket] of sockets.entries()) socket.write(`\0abc-secret\0[ABC]Caller ${index}\0\0`);
  sockets.at(-1).resetAndDestroy();
  const answeredInTurns = [];
  for (let turn = 0, before = 0; turn < 10_000 && before < 29; turn++) {
    await new Promise(setImmediate);
    answeredInTurns.push(answer.mock.calls.length - before);
    before = answer.mock.calls.length;
  }
  expect(Math.max(...answeredInTurns)).toBeLessThanOrEqual(4);
  await expect.poll(() => hub.calls.size + hub.arrivals.size).toBe(30);
  expect(answer).toHaveBeenCalledTimes(29);
});
